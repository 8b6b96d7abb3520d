"""The character builder's sheet and its actions."""

from typing import Any

from rulebinder.play import Action, Block, Context, Effect, Line, Result, Section, Sheet

from ._character import (
    ATTACKS,
    HIGHEST_LEVEL,
    SKILLS,
    STATS,
    Character,
    hit_dice,
    read_character,
)
from ._faults import faults
from ._in_play import SNEAK_ATTACK, own_rules, quick_rolls, sneak_damage, trackers

TITLE = "Character builder"
# The value through which effects reach each of these figures.
FEEDS = {**dict.fromkeys(ATTACKS, "attack_bonus"), "extra_damage": "damage_bonus"}


def sheet(ctx: Context) -> Sheet:
    character = read_character(ctx)
    values: dict[str, Any] = {
        key: bool(value) if ctx.value_input(key).kind == "toggle" else value
        for key, value in character.values.items()
    }
    if weapons := character.answers["weapons"]:
        values["weapon"] = weapons[0]["dice"]
    parts = (_identity, _stats, _skills, _health, _feats, _attacks, _defence, _other_bonuses)
    sections = [part(ctx, character) for part in parts]
    return Sheet(
        [section for section in sections if section.inputs or section.blocks],
        faults(ctx, character),
        values,
        own_rules(ctx, character),
        trackers(ctx, character),
        quick_rolls(ctx, character),
    )


def act(ctx: Context, action: str) -> dict[str, Any]:
    answers = read_character(ctx).answers
    if action == "roll_stats":
        stats = ctx.rule("rule/stats")
        return {
            f"rolled_{stat}": ctx.roll(stats.notation("score"), _name(ctx, stat), stats).total
            for stat in STATS
        }
    if action == "level_up":
        gained = ctx.roll(hit_dice(ctx, 1), "Hit die").total
        return {"level": answers["level"] + 1, "hit_dice": answers["hit_dice"] + gained}
    return {"hit_dice": ctx.roll(hit_dice(ctx, answers["level"]), "Hit dice").total}


def _identity(ctx: Context, character: Character) -> Section:
    calling = character.answers["class"]
    unknown = calling and "armour" not in calling
    text = "Ask your GM for this class's skill bonus, armour and spells."
    notes = [Line(text, rule=calling)] if unknown else []
    return Section("Race, class and level", character.inputs("race", "class", "level"), notes)


def _stats(ctx: Context, character: Character) -> Section:
    scores = [
        Result(
            stat,
            _name(ctx, stat),
            character.values[stat],
            f"bonus {_signed(character.figures[bonus])}",
        )
        for stat, bonus in STATS.items()
    ]
    return Section(
        "Stats",
        character.inputs(*(f"rolled_{stat}" for stat in STATS)),
        [Line("Type the scores as rolled. Your race's bonus is added for you."), *scores],
        [Action("roll_stats", "Roll stats")],
    )


def _skills(ctx: Context, character: Character) -> Section:
    return Section("Skills", blocks=[_figure(ctx, character, skill) for skill in SKILLS])


def _health(ctx: Context, character: Character) -> Section:
    level = character.answers["level"]
    actions = [Action("roll_hit_dice", f"Roll hit dice ({hit_dice(ctx, level)})")]
    healing = ctx.rule("rule/healing-surges")["healing"]
    blocks: list[Block] = [_figure(ctx, character, "surges", f"a day, each healing {healing}")]
    if "hit_points" not in character.figures:
        blocks.append(Line("Roll your hit dice, or type their total, to get your hit points."))
    else:
        blocks.insert(0, _figure(ctx, character, "hit_points"))
        if level < HIGHEST_LEVEL:
            actions.append(Action("level_up", f"Roll for level {level + 1}"))
    return Section("Hit points", character.inputs("hit_dice"), blocks, actions)


def _feats(ctx: Context, character: Character) -> Section:
    filled = f"with {len(character.answers['feats'])} filled"
    blocks: list[Block] = [_figure(ctx, character, "feat_slots", filled)]
    turning = ctx.rule("rule/turn-undead")
    if turning in own_rules(ctx, character):
        blocks.append(turning.note("conflict"))
    return Section("Feats", character.inputs("feats"), blocks)


def _attacks(ctx: Context, character: Character) -> Section:
    keys = (*ATTACKS, "extra_damage", "highest_spell")
    figures = [_figure(ctx, character, key) for key in keys]
    if (sneak := sneak_damage(ctx, character)) is not None:
        rule = ctx.rule(SNEAK_ATTACK)
        figures.append(Result("sneak_attack", rule.name, sneak, "extra damage", rule=rule))
    notes = [ctx.rule("rule/attacks-and-damage").note("strength")]
    return Section(
        "Attacks and spells",
        character.inputs("weapons", "two_weapons"),
        [*figures, *(notes if character.answers["weapons"] else [])],
    )


def _defence(ctx: Context, character: Character) -> Section:
    blocks: list[Block] = [
        _figure(ctx, character, "armour_class"),
        _figure(ctx, character, "capacity", "stone"),
    ]
    if character.values["stone"] > character.figures["capacity"]:
        text = "You can carry this much only for a short while."
        blocks.append(Line(text, "bad", ctx.rule("rule/carrying-capacity")))
    inputs = character.inputs("armour_worn", "armour_bonus", "shield", "stone")
    return Section("Armour and load", inputs, blocks)


def _other_bonuses(ctx: Context, character: Character) -> Section:
    """The effects that are in no figure above."""
    shown = {*STATS, *SKILLS, *character.figures, *FEEDS.values(), "hit_points"}
    lines = [
        Line(_describe(effect, character), rule=effect.rule)
        for effect in character.effects
        if not (character.counts(effect) and effect.to in shown)
    ]
    return Section("Other bonuses", blocks=lines)


def _describe(effect: Effect, character: Character) -> str:
    subject = f"{effect.label} ({effect.of})" if effect.of else effect.label
    if isinstance(effect.rule.book.values.get(effect.to, {}).get("default"), bool):
        return f"{subject} {effect.when}".strip() + "."
    if effect.when not in (each.get("when", "") for each in effect.rule["effects"]):
        return f"{subject} + {effect.when}."  # dice, which have no one amount
    proviso = effect.when or ("" if character.counts(effect) else "(add it yourself)")
    return f"{subject} {_signed(effect.amount)} {proviso}".strip() + "."


def _figure(ctx: Context, character: Character, key: str, detail: str = "") -> Result:
    """A figure, with the entries that add to it."""
    sources = [
        f"{effect.rule.name} {_signed(effect.amount)}"
        for effect in character.effects
        if effect.to in (key, FEEDS.get(key)) and character.counts(effect)
    ]
    value = (character.values | character.figures)[key]
    included = f"including {', '.join(sources)}" if sources else ""
    return Result(key, _name(ctx, key), value, ", ".join(filter(None, (detail, included))))


def _name(ctx: Context, key: str) -> str:
    return str(ctx.book.effects.get(key) or ctx.book.values[key]["name"])


def _signed(number: int) -> str:
    return f"{number:+}".replace("-", "−")
