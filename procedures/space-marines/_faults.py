"""The rules that a marine can break."""

from collections import Counter
from collections.abc import Iterator

from rulebinder.play import Context, Fault, Rule, total, unmet

from ._marine import GENERATION, Marine, advances, advances_left, load, points_left

IMPROVEMENTS = {
    "Attack": ["damage", "accuracy"],
    "Attribute roll": ["attribute roll"],
    "Spends Awesome Points": ["cost"],
}


def faults(ctx: Context, marine: Marine) -> list[Fault]:
    found = [*_attributes(ctx, marine), *_advances(ctx, marine), *_talents(ctx, marine)]
    for rule in marine.rules:
        found += unmet(ctx, rule, marine.rules, marine.values)
    carried, capacity = load(ctx, marine), total(marine.effects, "capacity")
    if carried > capacity:
        message = (
            f"You carry {float(carried):g} loads, and Brawn allows {capacity} without penalty."
        )
        found.append(Fault(message, ctx.rule("attribute/brawn")))
    return found


def is_own(marine: Marine, talent: Rule) -> bool:
    if talent.kind == "power":
        return marine.is_librarian
    return talent.get("template") in {template.id for template in marine.templates}


def _attributes(ctx: Context, marine: Marine) -> Iterator[Fault]:
    rule, body = ctx.rule(GENERATION), ctx.rule("trait/more-human-than-human")
    if (left := points_left(ctx, marine)) < 0:
        yield Fault(f"Attributes use {-left} more than the {rule['points']} points.", rule)
    below = sum(max(-marine.points(each.slug), 0) for each in marine.attributes)
    if below > rule.number("lowest_total"):
        yield Fault(f"{below} points are below 0, and the limit is {rule['lowest_total']}.", rule)
    raised = {effect.to for effect in marine.effects if effect.rule == body}
    for each in marine.attributes:
        if -marine.points(each.slug) > rule.number("lowest_each"):
            yield Fault(f"{each.name} can go only {rule['lowest_each']} below 0.", rule)
        limiter, key = (body, "raised_maximum") if each.slug in raised else (rule, "maximum")
        if marine.values[each.slug] > limiter.number(key):
            yield Fault(f"{each.name} cannot pass {limiter[key]}.", limiter)
    duty = ctx.rule("trait/total-commitment")
    if marine.values["commitment"] < duty.number("least_commitment"):
        yield Fault(f"Commitment must be at least {duty['least_commitment']}.", duty)
    if marine.answers["code"] < duty.number("least_code"):
        yield Fault(f"The code of honour must be at least {duty['least_code']}.", duty)


def _advances(ctx: Context, marine: Marine) -> Iterator[Fault]:
    rule, answers = ctx.rule("rule/character-advancement"), marine.answers
    if (left := advances_left(ctx, marine)) < 0:
        allowed = advances(ctx, marine)
        message = f"You have taken {allowed - left} talents and advances, and your level gives"
        limiter = ctx.rule("rule/overlay-templates") if answers.get("overlay_start") else rule
        yield Fault(f"{message} {allowed}.", limiter)
    elif left == 0 and not answers.get("overlay_start"):
        first = marine.templates[0]
        if not any(talent.get("template") == first.id for talent in marine.talents):
            message = f"Your starting talent must be one of the {first.name}'s."
            yield Fault(message, ctx.rule(GENERATION))
    if answers["bought_wounds"] > (most := max(marine.base("brawn"), 0)):
        yield Fault(f"Your base Brawn lets you buy {most} Wounds at most.", rule)
    counted = [*marine.talents, *answers["upgrades"]]
    if 2 * sum(is_own(marine, talent) for talent in counted) < len(counted):
        yield Fault("At least half of your talents must be your templates' own.", rule)


def _talents(ctx: Context, marine: Marine) -> Iterator[Fault]:
    upgrades = marine.answers["upgrades"]
    for talent in dict.fromkeys(marine.talents):
        if talent.get("access") == "Exclusive" and not is_own(marine, talent):
            message = f"{talent.name} is exclusive to a template that you do not have."
            yield Fault(message, ctx.rule("rule/learning-talents"))
    improving = ctx.rule("rule/improved-talents")
    for talent, times in Counter(upgrades).items():
        suited = _improvements(talent)
        if talent not in marine.talents:
            yield Fault(f"You cannot improve {talent.name} without having it.", improving)
        elif not suited:
            yield Fault(f"No improvement suits {talent.name}.", improving)
        elif times > len(suited):
            message = f"{talent.name} is improved {times} times, and its limit is {len(suited)}"
            yield Fault(f"{message}: {', '.join(suited)}.", improving)
    if marine.is_librarian:
        ranks, rank = ctx.rule("rule/librarian-ranks"), marine.answers["rank"]
        most = ranks.row(rank)["Powers"]
        powers = sum(each.kind == "power" for each in [*marine.talents, *upgrades])
        if most.isdigit() and powers > int(most):
            yield Fault(f"You have {powers} powers and upgrades. {rank} rank allows {most}.", ranks)


def _improvements(talent: Rule) -> list[str]:
    """Every improvement that a talent could take."""
    found = [each for nature in talent.get("counts_as", []) for each in IMPROVEMENTS[nature]]
    if talent.get("frequency") in ("Rested", "Arena"):
        found.append("frequency")
    if talent.get("time") == "Focus action":
        found += [f"speed ({action.lower()})" for action in talent.get("faster") or ["Move action"]]
    if "upgrade" in talent:
        found.append("its own upgrade")
    return found
