"""What is illegal about a character, and which rule says so."""

from collections.abc import Iterator

from rulebinder.play import Context, Fault, unmet
from rulebinder.rules import bounds

from ._character import STATS, Character, hit_dice


def faults(ctx: Context, character: Character) -> list[Fault]:
    return [*_dice(ctx, character), *_equipment(character), *_feats(ctx, character)]


def _dice(ctx: Context, character: Character) -> Iterator[Fault]:
    stats = ctx.rule("rule/stats")
    possible = ctx.odds(stats.notation("score"), stats)
    for stat in STATS:
        score = character.answers[f"rolled_{stat}"]
        if score not in possible:
            limits = f"{min(possible)} to {max(possible)}"
            yield Fault(f"{stat.capitalize()} is {score}, but a stat rolls {limits}.", stats)
    rolled, level = character.answers["hit_dice"], character.answers["level"]
    low, high = bounds(hit_dice(ctx, level))
    if rolled is not None and not low <= rolled <= high:
        message = f"Hit dice at level {level} total {low} to {high}, not {rolled}."
        yield Fault(message, ctx.rule("rule/hit-points"))


def _equipment(character: Character) -> Iterator[Fault]:
    calling = character.answers["class"]
    if calling is None:
        return
    worn, weights = character.answers["armour_worn"], character.fields["armour_worn"].meanings
    if int(weights[worn]) > int(weights[calling.get("armour", worn)]):
        yield Fault(f"The {calling.name} class cannot wear {worn.lower()} armour.", calling)
    if character.answers["shield"] and not calling.get("shields", True):
        yield Fault(f"The {calling.name} class cannot use a shield.", calling)
    if character.answers["two_weapons"] and not calling.get("two_weapons", True):
        yield Fault(f"The {calling.name} class cannot fight with two weapons.", calling)


def _feats(ctx: Context, character: Character) -> Iterator[Fault]:
    feats, slots = character.answers["feats"], character.figures["feat_slots"]
    if len(feats) > slots:
        message = f"You have {len(feats)} feats, but room for only {slots} at this level."
        yield Fault(message, ctx.rule("rule/feat-slots"))
    for feat in feats:
        for kind in ("class", "race"):
            if kind in feat and (needed := ctx.rule(feat[kind])) != character.answers[kind]:
                yield Fault(f"{feat.name} is only for the {needed.name} {kind}.", feat)
    for rule in character.chosen:
        yield from unmet(ctx, rule, character.chosen, character.values | character.figures)
