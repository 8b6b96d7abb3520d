"""What a finished character takes to the table: rules, counters and one-tap rolls."""

from rulebinder.play import Context, QuickRoll, Rule, Tracker, use_trackers
from rulebinder.play.rollers import rollers

from ._character import Character
from ._names import names_of


def own_rules(ctx: Context, character: Character) -> list[Rule]:
    """Each choice, followed by the rules that it grants or spends."""
    rules = []
    for rule in character.chosen:
        linked = [*rule.get("features", ()), *([rule["spends"]] if "spends" in rule else [])]
        rules += [rule, *map(ctx.rule, linked)]
    if character.answers["two_weapons"]:
        rules.append(ctx.rule("rule/two-weapons"))
    return list(dict.fromkeys(rules))


def trackers(ctx: Context, character: Character) -> list[Tracker]:
    found = []
    if "hit_points" in character.figures:
        found.append(Tracker("hit_points", "Hit points", character.figures["hit_points"]))
    found.append(Tracker("surges", "Healing surges", max(character.figures["surges"], 0), "day"))
    limited = dict.fromkeys([*own_rules(ctx, character), *ctx.rules("move")])
    return found + use_trackers(ctx, limited, **character.values)


def quick_rolls(ctx: Context, character: Character) -> list[QuickRoll]:
    rolls = _attacks(ctx, character)
    rolls.append(QuickRoll("Healing surge", ctx.rule("rule/healing-surges"), "heal"))
    for rule in own_rules(ctx, character):
        if rule.kind != "move":
            rolls += [
                QuickRoll(roller.name if roller.key else rule.name, rule, roller.key)
                for roller in rollers(rule)
                if roller.has_dice
            ]
            rolls += [QuickRoll(rule.name, rule, name) for name in rule.procedures]
    return rolls + [QuickRoll(move.name, move) for move in ctx.rules("move") if "roll" in move]


def _attacks(ctx: Context, character: Character) -> list[QuickRoll]:
    rule, weapons = ctx.rule("rule/attacks-and-damage"), character.answers["weapons"]
    rolls = []
    for name, weapon in zip(names_of(weapons, "Weapon"), weapons, strict=True):
        damage = {"weapon": weapon["dice"], "damage_stat": weapon["attack"]}
        rolls.append(QuickRoll(f"{name} attack", rule, values={"attack": weapon["attack"]}))
        rolls.append(QuickRoll(f"{name} damage", rule, "damage", damage))
    return rolls + [
        QuickRoll(f"{label} attack", rule, values={"attack": label})
        for label, _ in ctx.value_input("attack", rule).choices
    ]
