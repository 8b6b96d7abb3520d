"""A character's choices, and the figures that the rules make of them."""

from dataclasses import dataclass, replace
from typing import Any

from rulebinder.play import Context, Effect, Input, Rule, effects, total

STATS = {"strength": "str_bonus", "dexterity": "dex_bonus", "mind": "mind_bonus"}
SKILLS = ("physical", "subterfuge", "knowledge", "communication")
ATTACKS = ("str_attack", "dex_attack", "mind_attack")

# The entry and the roll that give each figure which effects can change.
FORMULAS = {
    "armour_class": ("rule/armour-class", None),
    "surges": ("rule/healing-surges", "per_day"),
    "capacity": ("rule/carrying-capacity", None),
    "feat_slots": ("rule/feat-slots", None),
    "highest_spell": ("rule/spells", "highest"),
}
# Limits of the form, not of the game: one roll of hit dice must stay within the dice limit.
HIGHEST_LEVEL = 100
MOST_WEAPONS = 12


@dataclass(frozen=True)
class Character:
    fields: dict[str, Input]
    answers: dict[str, Any]
    chosen: list[Rule]  # race, class and feats
    effects: list[Effect]
    values: dict[str, int]  # the game's values, as its rollers take them
    figures: dict[str, int]

    def inputs(self, *keys: str) -> list[Input]:
        return [self.fields[key] for key in keys]

    def counts(self, effect: Effect) -> bool:
        """Whether the effect is already in the sheet's figures."""
        known = effect.to in self.values or effect.to in FORMULAS or effect.to == "hit_points"
        return known and not effect.when and not effect.of


def read_character(ctx: Context) -> Character:
    fields = {item.key: item for item in _fields(ctx)}
    answers = {key: ctx.ask(item) for key, item in fields.items()}
    chosen = [rule for rule in (answers["race"], answers["class"], *answers["feats"]) if rule]

    base = {key: int(item.default) for key, item in _plain_values(ctx).items()}
    base |= {key: answers[key] for key in base if key in answers}
    base |= {stat: answers[f"rolled_{stat}"] for stat in STATS}
    skills = ctx.rule("rule/skills")
    base |= dict.fromkeys(SKILLS, ctx.calc(skills.notation(), skills, bonuses=0))

    # Twice over, as a feat's effect can depend on a score that the race has raised.
    values = base
    for _ in range(2):
        found = effects(ctx, chosen, **values)
        values = {key: value + total(found, key) for key, value in base.items()}

    figures = {key: ctx.calc(key, None, **values) for key in (*STATS.values(), *ATTACKS)}
    figures["extra_damage"] = ctx.calc("extra_damage", None, **values)
    for key, (ref, name) in FORMULAS.items():
        rule = ctx.rule(ref)
        figures[key] = ctx.calc(rule.notation(name), rule, **values) + total(found, key)
    if answers["hit_dice"] is not None:
        figures["hit_points"] = (
            values["strength"] + answers["hit_dice"] + total(found, "hit_points")
        )
    return Character(fields, answers, chosen, found, values, figures)


def hit_dice(ctx: Context, levels: int) -> str:
    return f"{levels}d{ctx.rule('rule/hit-points').number('sides')}"


def _plain_values(ctx: Context) -> dict[str, Input]:
    """The game's numbers and tick boxes that have a default for effects to add to."""
    keys = [key for key, spec in ctx.book.values.items() if isinstance(spec.get("default"), int)]
    return {key: ctx.value_input(key) for key in keys}


def _fields(ctx: Context) -> list[Input]:
    calling = _one_of(ctx, "class")
    return [
        _one_of(ctx, "race"),
        calling,
        replace(ctx.value_input("level"), maximum=HIGHEST_LEVEL),
        *(replace(ctx.value_input(stat), key=f"rolled_{stat}", help="") for stat in STATS),
        Input("hit_dice", "Total of your hit dice", minimum=0, required=False),
        ctx.value_input("armour_worn", ctx.rule("rule/armour-class")),
        ctx.value_input("armour_bonus"),
        Input("shield", "Uses a shield", "toggle"),
        Input("two_weapons", "Fights with two weapons", "toggle"),
        _weapons(ctx),
        ctx.value_input("stone"),
        _feats(ctx, ctx.ask(calling)),
    ]


def _one_of(ctx: Context, kind: str) -> Input:
    choices = [(rule.id, rule.name) for rule in ctx.rules(kind)]
    return Input(kind, kind.capitalize(), "entry", choices=choices, required=False)


def _weapons(ctx: Context) -> Input:
    columns = [
        Input("name", "Name", "text", required=False),
        Input("dice", "Damage dice", "dice"),
        ctx.value_input("attack", ctx.rule("rule/attacks-and-damage")),
    ]
    return Input("weapons", "Weapons", "rows", maximum=MOST_WEAPONS, columns=columns)


def _feats(ctx: Context, calling: Rule | None) -> Input:
    """The character's own feats come first. Those of other classes say whose they are."""
    own, others = [], []
    for feat in ctx.rules("feat"):
        if "class" not in feat or ctx.rule(feat["class"]) == calling:
            own.append((feat.id, feat.name))
        else:
            others.append((feat.id, f"{feat.name} ({ctx.rule(feat['class']).name})"))
    return Input("feats", "Feats", "entries", choices=own + others)
