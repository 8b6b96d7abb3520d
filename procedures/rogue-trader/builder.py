"""The ship builder. What a component costs and does comes wholly from its entry."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from rulebinder.play import (
    Block,
    Context,
    Fault,
    Input,
    Line,
    QuickRoll,
    Result,
    Rule,
    Section,
    Sheet,
    Table,
    Tracker,
    unmet,
    use_trackers,
)

from ._benefits import Benefit, Total, benefits_of, situational, total_result, totals
from ._legality import component_faults
from ._parts import FIGURES, Part, cost_cells, figures_in, fitted

TITLE = "Ship builder"

TESTS = "rule/tests"
FITTING = "rule/fitting-components"
# Each budget's label, the figure that takes from it, and the one that adds to it.
BUDGETS = {
    "power": ("Power", "power_drawn", "power_supplied"),
    "space": ("Space", "space_used", "space_supplied"),
    "ship_points": ("Ship points", "ship_points", ""),
}
RATINGS = ("morale", "population", "integrity", "turrets", "manoeuvrability", "crew_skill")
TRACKED = ("integrity", "population", "morale")


def sheet(ctx: Context) -> Sheet:
    hull_input = Input("hull", "Hull class", "entry", choices=_choices(ctx, "hull"), required=False)
    hull = ctx.ask(hull_input)
    budget_inputs = [_figure(key, label, hull) for key, (label, _, _) in BUDGETS.items()]
    rating_inputs = [_rating(ctx, key, hull) for key in RATINGS]
    piloting = replace(ctx.value_input("piloting"), group="Ship's own figures")
    own = {item.key: ctx.ask(item) for item in (*budget_inputs, *rating_inputs, piloting)}

    picker = Input(
        "components", "Components", "entries", choices=_choices(ctx, "component"), repeat=True
    )
    components = ctx.ask(picker)
    typed_parts, typed_effects = _part_rows(), _effect_rows(ctx)
    parts = [fitted(each, hull) for each in components] + [
        Part(row["name"] or "Unnamed part", figures_in(row)) for row in ctx.ask(typed_parts)
    ]
    chosen = [hull, *components] if hull else components
    benefits = benefits_of(ctx, chosen) + [
        Benefit(row["name"] or "By hand", row["to"], row["of"], row["add"])
        for row in ctx.ask(typed_effects)
    ]
    summed = totals(ctx, benefits)
    changes = {each.to: each.amount for each in summed if not each.of}
    final = {key: base + changes.get(key, 0) for key, base in own.items() if base is not None}

    budgets, overspent = _budgets(ctx, own, parts)
    blank = [label.lower() for key, (label, _, _) in BUDGETS.items() if own[key] is None]
    skills = {"skill": final.get("crew_skill"), "piloting": final.get("piloting")}
    return Sheet(
        [
            Section(
                "Hull",
                [hull_input, *budget_inputs, *rating_inputs, piloting],
                [ctx.rule(FITTING).note("figures")],
            ),
            Section("Components", [picker], [*budgets, *_manifest(ctx, parts, components)]),
            Section("Core-book parts", [typed_parts, typed_effects]),
            *_effect_sections(ctx, own, summed, benefits),
        ],
        faults=[*overspent, *component_faults(ctx, hull, parts)],
        values={key: max(value, 0) for key, value in skills.items() if value is not None},
        chosen=list(dict.fromkeys([*components, *_unlocked(ctx, chosen)])),
        trackers=[
            *(
                Tracker(key, ctx.book.effects[key], max(final[key], 0))
                for key in TRACKED
                if key in final
            ),
            *use_trackers(ctx, chosen),
        ],
        rolls=_rolls(ctx, chosen, summed, crewed="crew_skill" in final),
        unchecked=[*([] if hull else ["hull"]), *blank],
    )


def _choices(ctx: Context, kind: str) -> list[tuple[str, str]]:
    return [(each.id, each.name) for each in ctx.rules(kind)]


def _figure(key: str, label: str, hull: Rule | None) -> Input:
    """Blank unless the hull's entry gives the figure."""
    return Input(key, label, default=hull.get(key) if hull else None, minimum=0, required=False)


def _rating(ctx: Context, key: str, hull: Rule | None) -> Input:
    item = replace(_figure(key, ctx.book.effects[key], hull), group="Ship's own figures")
    return replace(item, minimum=None) if key == "manoeuvrability" else item


def _part_rows() -> Input:
    columns = [
        Input("name", "Name", "text", required=False),
        *(Input(key, label, minimum=0, required=False) for key, label in FIGURES.items()),
    ]
    return Input("parts", "Parts", "rows", columns=columns, help="Anything not in the list above.")


def _effect_rows(ctx: Context) -> Input:
    columns = [
        Input("name", "Part", "text", required=False),
        Input("to", "Changes", "choice", choices=list(ctx.book.effects.items())),
        Input("of", "Skill or objective", "text", required=False),
        Input("add", "By"),
    ]
    return Input("part_effects", "Their effects", "rows", columns=columns)


def _budgets(
    ctx: Context, own: Mapping[str, int | None], parts: Sequence[Part]
) -> tuple[list[Block], list[Fault]]:
    blocks: list[Block] = []
    faults = []
    for key, (label, takes, gives) in BUDGETS.items():
        used = sum(part.figures[takes] for part in parts)
        supplied = sum(part.figures.get(gives, 0) for part in parts)
        base = own[key]
        if base is None:
            detail = f"{supplied} supplied" if supplied else ""
            blocks.append(Result(f"{key}_used", f"{label} used", used, detail))
            continue
        limit = base + supplied
        detail = f"{used} of {limit} used" + (f", with {supplied} supplied" if supplied else "")
        blocks.append(Result(f"{key}_left", f"{label} left", limit - used, detail))
        if used > limit:
            message = f"{label}: the parts need {used}, and the ship has {limit}."
            faults.append(Fault(message, ctx.rule(FITTING)))
    if parts and ctx.value("hull") is None:
        blocks.append(Line("Choose a hull class to check what fits, and what it costs there."))
    return blocks, faults


def _manifest(ctx: Context, parts: Sequence[Part], components: Sequence[Rule]) -> list[Block]:
    if not parts:
        return []
    rows = [[part.name, *cost_cells(part)] for part in parts]
    table = Table("Costs", ["Part", "Power", "Space", "SP"], rows)
    doubled = len(set(components)) < len(components)
    return [table, ctx.rule(FITTING).note("copies")] if doubled else [table]


def _effect_sections(
    ctx: Context,
    own: Mapping[str, int | None],
    summed: Sequence[Total],
    benefits: Sequence[Benefit],
) -> list[Section]:
    """One for the ship's own figures, and one for each effect that is split by subject."""
    changed = {each.to for each in summed if not each.of}
    steady = [Total(key, "", ()) for key in RATINGS if own[key] is not None and key not in changed]
    titled: dict[str, list[Block]] = {"The ship": []}
    for each in (*summed, *steady):
        title = ctx.book.effects.get(each.to, each.to) if each.of else "The ship"
        base = None if each.of else own.get(each.to)
        titled.setdefault(title, []).append(total_result(ctx, each, base))
    titled["Only at times"] = situational(ctx, benefits)
    return [Section(title, blocks=blocks) for title, blocks in titled.items() if blocks]


def _unlocked(ctx: Context, chosen: Sequence[Rule]) -> list[Rule]:
    """The actions that the ship has because of what is fitted."""
    return [
        each
        for each in ctx.rules("action")
        if each.get("requires") and not unmet(ctx, each, chosen, {})
    ]


def _rolls(
    ctx: Context, chosen: Sequence[Rule], summed: Sequence[Total], crewed: bool
) -> list[QuickRoll]:
    rolls = [
        QuickRoll(each.name, each, None if "roll" in each else each.procedures[0])
        for each in dict.fromkeys([*_unlocked(ctx, chosen), *chosen])
        if each.kind != "hull" and ("roll" in each or each.procedures)
    ]
    if crewed:
        tests = [each for each in summed if each.to == "test" and each.of]
        bonuses = {"Crew test": 0} | {f"{each.of} {each.amount:+}": each.amount for each in tests}
        rolls += [
            QuickRoll(label, ctx.rule(TESTS), values={"modifier": bonus})
            for label, bonus in bonuses.items()
        ]
    return rolls
