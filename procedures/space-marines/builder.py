"""The marine builder's sheet."""

from rulebinder.play import Block, Context, Line, Result, Section, Sheet, Table, total

from ._blow import number
from ._faults import faults, is_own
from ._in_play import psionic_points, quick_rolls, trackers
from ._marine import Marine, advances, advances_left, load, points_left, read_marine, to_level
from .profile import summary

TITLE = "Marine builder"
IN_FIGURES = ("max_wounds", "capacity", "aegis")


def sheet(ctx: Context) -> Sheet:
    marine = read_marine(ctx)
    parts = (_identity, _attributes, _talents, _wargear, _attacks, _other_bonuses)
    sections = [part(ctx, marine) for part in parts]
    return Sheet(
        [section for section in sections if section.inputs or section.blocks],
        faults(ctx, marine),
        marine.values,
        [rule for rule in marine.rules if rule.kind != "class"],
        trackers(ctx, marine),
        quick_rolls(ctx, marine),
    )


def _identity(ctx: Context, marine: Marine) -> Section:
    blocks: list[Block] = [
        Result("max_wounds", "Wounds", marine.max_wounds, _sources(marine, "max_wounds")),
        Result("to_level", "Awesome Points a level", to_level(ctx, marine)),
    ]
    if marine.is_librarian:
        blocks.append(Result("psionic_points", "Psionic points", psionic_points(ctx, marine)))
    elif marine.answers["overlay"] == (chaplain := ctx.rule("class/chaplain")):
        blocks.append(chaplain.note("talents"))
        if marine.answers["overlay_start"]:
            blocks.append(chaplain.note("advances"))
    keys = ("level", "overlay", "overlay_start", "rank", "purity_seals", "code")
    return Section("Level and templates", marine.inputs(*keys), blocks)


def _attributes(ctx: Context, marine: Marine) -> Section:
    blocks: list[Block] = [Result("points_left", "Points left", points_left(ctx, marine))]
    blocks += [
        Result(each.slug, each.name, marine.values[each.slug], _base(marine, each.slug), rule=each)
        for each in marine.attributes
    ]
    blocks.append(
        Line("Type the points that you assign. The template's bonuses are added for you.")
    )
    inputs = marine.inputs(*(f"points_{each.slug}" for each in marine.attributes))
    return Section("Attributes", inputs, blocks)


def _talents(ctx: Context, marine: Marine) -> Section:
    left, allowed = advances_left(ctx, marine), advances(ctx, marine)
    blocks: list[Block] = [
        Result("advances_left", "Talents and advances left", left, f"of {allowed}")
    ]
    blocks += [
        Line(f"{talent.name} needs the GM's consent.", rule=ctx.rule("rule/learning-talents"))
        for talent in marine.talents
        if talent.get("access") == "Restricted" and not is_own(marine, talent)
    ]
    if (battlemaster := ctx.rule("talent/battlemaster")) in marine.talents:
        most, label = marine.answers["level"], "Battlemaster points"
        blocks.append(Result("battlemaster", label, most, "at most, an attack", rule=battlemaster))
    if marine.answers["upgrades"]:
        improving = ctx.rule("rule/improved-talents")
        blocks.append(Line("Each improvement needs the GM's approval.", rule=improving))
    roles = ctx.rule("rule/chapter-roles")
    blocks += [
        Line(f"{each.name} is a rare honour below level {roles['usual_level']}.", rule=roles)
        for each in marine.answers["specialisms"]
        if each.get("honour") and marine.answers["level"] < roles.number("usual_level")
    ]
    if marine.answers["bought_wounds"]:
        blocks.append(ctx.rule("rule/character-advancement").note("base_brawn"))
    powers = ["powers"] if marine.is_librarian or ctx.given.get("powers") else []
    raised = (f"raised_{each.slug}" for each in marine.attributes)
    inputs = marine.inputs("talents", "specialisms", *powers, "upgrades", "bought_wounds", *raised)
    return Section("Talents and advances", inputs, blocks)


def _wargear(ctx: Context, marine: Marine) -> Section:
    capacity, armour = total(marine.effects, "capacity"), marine.answers["armour"]
    blocks: list[Block] = [Result("load", "Loads", load(ctx, marine), f"of {capacity}")]
    if armour and "grade" in armour:
        grades = ctx.rule("table/armour-grades")
        penalty = number(grades.row(armour["grade"])["Cunning"])
        blocks += [
            Result("soak", "Extra soak", armour.get("soak", 0), armour["grade"], rule=armour),
            Result("cunning_penalty", "Cunning penalty", penalty, rule=grades),
            grades.note("cunning"),
        ]
    if any("load" not in each for each in marine.wargear if each != armour):
        blocks.append(Line("The draft gives no load for some of this. Add any under Other loads."))
    return Section("Wargear", marine.inputs("armour", "other_load", "weapons", "gear"), blocks)


def _attacks(ctx: Context, marine: Marine) -> Section:
    carried = [
        (weapon.name, *row)
        for weapon in dict.fromkeys(marine.answers["weapons"])
        if (row := summary(ctx, weapon, marine.values))
    ]
    fists = summary(ctx, ctx.rule("rule/melee-weapon-types"), marine.values | {"type": "Unarmed"})
    rows = [*carried, ("Unarmed", *fists)]
    return Section("Attacks", blocks=[Table("", ["Weapon", "To hit", "Wounds", "Also"], rows)])


def _other_bonuses(ctx: Context, marine: Marine) -> Section:
    shown = {*IN_FIGURES, *(each.slug for each in marine.attributes)}
    lines = [
        Line(" ".join(filter(None, [e.label, e.of, f"{e.amount:+}", e.when])) + ".", rule=e.rule)
        for e in marine.effects
        if e.when or e.of or e.to not in shown
    ]
    return Section("Other bonuses", blocks=lines)


def _sources(marine: Marine, key: str) -> str:
    return ", ".join(f"{e.rule.name} {e.amount:+}" for e in marine.effects if e.to == key)


def _base(marine: Marine, attribute: str) -> str:
    bonuses = _sources(marine, attribute)
    return bonuses and f"Base {marine.base(attribute)}, {bonuses}"
