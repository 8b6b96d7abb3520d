"""What a finished character takes to the table: rules, counters and one-tap rolls."""

from rulebinder.play import Context, QuickRoll, Rule, Tracker, use_trackers
from rulebinder.play.procedures import procedures
from rulebinder.play.rollers import Roller, rollers

from ._character import Character
from ._counters import HIT_POINTS, SURGES
from ._names import names_of

# A sheet knows a weapon only by its attack, so that is how a feat's equipment is matched.
ATTACK_WITH = {"Bow": "Mind", "Thrown weapon": "Dexterity"}
TWO_WEAPONS, SNEAK_ATTACK = "rule/two-weapons", "rule/sneak-attack"


def own_rules(ctx: Context, character: Character) -> list[Rule]:
    """Each choice, followed by the rules that it grants or spends."""
    rules = []
    for rule in character.chosen:
        linked = [*rule.get("features", ()), *([rule["spends"]] if "spends" in rule else [])]
        rules += [rule, *map(ctx.rule, linked)]
    if character.answers["two_weapons"]:
        rules.append(ctx.rule(TWO_WEAPONS))
    return list(dict.fromkeys(rules))


def trackers(ctx: Context, character: Character) -> list[Tracker]:
    found = []
    if "hit_points" in character.figures:
        found.append(Tracker(HIT_POINTS, "Hit points", character.figures["hit_points"]))
    found.append(Tracker(SURGES, "Healing surges", max(character.figures["surges"], 0), "day"))
    limited = dict.fromkeys([*own_rules(ctx, character), *ctx.rules("move")])
    return found + use_trackers(ctx, limited, **character.values)


def quick_rolls(ctx: Context, character: Character) -> list[QuickRoll]:
    rolls = _attacks(ctx, character)
    rolls.append(QuickRoll("Healing surge", ctx.rule("rule/healing-surges"), "surge"))
    for rule in own_rules(ctx, character):
        if rule.kind != "move" and rule != ctx.rule(TWO_WEAPONS):
            for roller in rollers(rule):
                rolls += _own_rolls(character, roller) if roller.has_dice else []
            rolls += [QuickRoll(each.title, rule, each.key) for each in procedures(rule)]
    for move in ctx.rules("move"):
        rolls += _for_each_stat(move.name, Roller(move)) if "roll" in move else []
    return rolls


def _own_rolls(character: Character, roller: Roller) -> list[QuickRoll]:
    """A roll from a class or a feat. One that needs a weapon is offered for each that fits."""
    rule, unit, weapons = roller.rule, roller.roll.unit, character.answers["weapons"]
    if all(item.key != "weapon" for item in roller.inputs):
        label = roller.name if roller.key else f"{rule.name} ({unit})" if unit else rule.name
        return _for_each_stat(label, roller)
    attack = ATTACK_WITH.get(rule.get("equipment", ""))
    return [
        QuickRoll(f"{name} {unit or 'roll'} ({roller.name})", rule, roller.key, {"weapon": dice})
        for name, weapon in zip(names_of(weapons, "Weapon"), weapons, strict=True)
        if (dice := weapon["dice"]) and attack in (None, weapon["attack"])
    ]


def _for_each_stat(label: str, roller: Roller) -> list[QuickRoll]:
    """Where there is a choice of stat, a printed sheet must say which one its figure uses."""
    rule, key, spends = roller.rule, roller.key, _spends(roller)
    choice = next((item for item in roller.inputs if item.kind == "choice"), None)
    if choice is None:
        return [QuickRoll(label, rule, key, spends=spends)]
    return [
        QuickRoll(f"{label} ({stat})", rule, key, {choice.key: stat}, spends)
        for stat, _ in choice.choices
    ]


def _spends(roller: Roller) -> str:
    """An entry's main roll is its use. Its other rolls follow from that, or are free."""
    rule = roller.rule
    return "" if roller.key else rule.get("spends", rule.id if "uses" in rule else "")


def sneak_damage(ctx: Context, character: Character) -> int | None:
    rule = ctx.rule(SNEAK_ATTACK)
    can_sneak = rule in own_rules(ctx, character)
    return ctx.calc(rule.notation(), rule, **character.values) if can_sneak else None


def _attacks(ctx: Context, character: Character) -> list[QuickRoll]:
    rule, weapons = ctx.rule("rule/attacks-and-damage"), character.answers["weapons"]
    paired, sneak = character.answers["two_weapons"], sneak_damage(ctx, character)
    rolls = []
    for name, weapon in zip(names_of(weapons, "Weapon"), weapons, strict=True):
        # A light weapon is one that attacks with Dexterity.
        if paired and weapon["attack"] == "Dexterity":
            rolls.append(QuickRoll(f"{name} attack (two weapons)", ctx.rule(TWO_WEAPONS)))
        else:
            rolls.append(QuickRoll(f"{name} attack", rule, values={"attack": weapon["attack"]}))
        damage = {"weapon": weapon["dice"], "damage_stat": weapon["attack"]}
        rolls.append(QuickRoll(f"{name} damage", rule, "damage", damage))
        if sneak is not None:
            more = {"damage_bonus": character.values["damage_bonus"] + sneak}
            rolls.append(QuickRoll(f"{name} sneak damage", rule, "damage", damage | more))
    rolls += [
        QuickRoll(f"{label} attack", rule, values={"attack": label})
        for label, _ in ctx.value_input("attack", rule).choices
    ]
    if paired and all(weapon["attack"] != "Dexterity" for weapon in weapons):
        rolls.append(QuickRoll("Attack with two weapons", ctx.rule(TWO_WEAPONS)))
    return rolls
