"""A melee attack: the weapon's type, the wielder's strength, and the weapon's technology."""

from rulebinder.play import Context, InputError, Line, Result, Rule

from ._blow import BONUSES, Blow, ask_choice, ask_count, ask_flag, ask_value, notes_of
from ._counters import PSIONIC
from ._psionics import full_pool


def melee_blow(ctx: Context, weapon: Rule) -> Blow:
    types, upsizing = ctx.rule("rule/melee-weapon-types"), ctx.rule("rule/upsized-weapons")
    made_as = [weapon["type"], *weapon.get("other_types", [])] if "type" in weapon else None
    size = ask_choice(ctx, "type", "Type", made_as or list(types.table()))
    marine, suited = ask_value(ctx, "marine"), ask_value(ctx, "suited")
    upsized = size != "Unarmed" and ask_flag(
        ctx, "upsized", "Upsized weapon", BONUSES, default=True
    )
    if upsized and not suited:
        size = "Very heavy"
    row = types.row(size)
    dice, _, adds_an_attribute = row["To hit"].partition(" + ")
    blow = Blow(dice, row["Wounds"])
    blow.more_wounds = (
        marine * ctx.rule("trait/more-human-than-human").number("strength")
        + suited * ctx.rule("rule/powered-suits").number("assist")
        + (upsized and suited) * upsizing.number("more_wounds")
    )
    if upsized and not suited:
        blow.remarks.append(upsizing.note("unsuited"))
    if size == "Very heavy":
        blow.more_soak += types.number("crushing")
    if adds_an_attribute:
        _attribute(ctx, blow)
    if row["Arena"] and ask_flag(ctx, "favoured", f"In a {row['Arena'].lower()} arena"):
        blow.bonus += types.number("favoured")
    _off_hand(ctx, weapon, blow, size)
    if "technology" in weapon:
        technology = ctx.rule(weapon["technology"])
        if apply := TECHNOLOGIES.get(technology.slug):
            apply(ctx, technology, blow)
        else:
            blow.remarks.append(Line("Apply its technology yourself.", rule=technology))
    blow.remarks += notes_of(weapon)
    return blow


def _attribute(ctx: Context, blow: Blow) -> None:
    names = {each.name: each.slug for each in ctx.rules("attribute")}
    blow.attribute = ask_choice(
        ctx, "attribute", "Attribute added", sorted(names, key=lambda n: n != "Brawn")
    )
    blow.bonus += int(ctx.ask(ctx.value_input(names[blow.attribute])))


def _off_hand(ctx: Context, weapon: Rule, blow: Blow, size: str) -> None:
    parrying = ctx.rule("rule/parrying-weapons")
    less_a_die = parrying.table().get(size, {}).get("Roll to hit", "")
    advantages = weapon.get("advantages", 0)
    if weapon.get("dice_lost"):
        blow.dice = less_a_die or blow.dice
    elif less_a_die and not advantages and ask_flag(ctx, "parrying", "With a parrying weapon"):
        blow.dice, advantages = less_a_die, parrying.number("advantages")
    if not advantages:
        return
    on_hit = ask_count(ctx, "on_hit", "Advantages on hitting", advantages)
    on_defence = ask_count(ctx, "on_other", "Advantages on defence", advantages)
    if on_hit + on_defence > advantages:
        raise InputError("on_other", f"There are only {advantages} advantages to share.")
    blow.bonus += on_hit * parrying.number("to_hit")
    blow.spent_on_wounds += (advantages - on_hit - on_defence) * parrying.number("more_wounds")
    if on_defence:
        penalty = -on_defence * parrying.number("defence")
        blow.remarks.append(Result("defence", "To a foe's roll", penalty, rule=parrying))


def _power(ctx: Context, rule: Rule, blow: Blow) -> None:
    charged = ask_count(ctx, "charged", "Wounds bought", rule.number("most_wounds"), once=True)
    blow.more_soak += rule.number("soak")
    blow.more_wounds += charged
    blow.awesome_points += charged * rule.number("price")


def _chain(ctx: Context, rule: Rule, blow: Blow) -> None:
    blow.bonus -= rule.number("clumsy")
    if ask_flag(ctx, "focus", "As a focus action", once=True):
        blow.multiplier = rule.number("multiplier")
        stuck = f"To free it from a hard target, test Brawn or Daring at {rule['stuck']}."
        blow.remarks += [Line(stuck, rule=rule), rule.note("multiplied")]


def _force(ctx: Context, rule: Rule, blow: Blow) -> None:
    to_hit = ask_count(ctx, "force_hit", "To hit bought", None, once=True)
    wounds = ask_count(ctx, "force_wounds", "Wounds bought", None, once=True)
    blow.bonus += to_hit
    blow.more_wounds += wounds
    cost = to_hit * rule.number("hit_price") + wounds * rule.number("wound_price")
    level = ask_value(ctx, "level")
    pool = full_pool(ctx, level=level)
    reason = f"at level {level} your pool is {pool}"
    if (left := ctx.count(PSIONIC)) is not None and left < pool:
        pool, reason = left, f"you have {left} left"
    if cost > pool:
        message = f"That costs {cost} psionic points, and {reason}."
        raise InputError("force_wounds" if wounds else "force_hit", message)
    blow.psionic_points = cost
    if cost:
        blow.remarks.append(Result("psionic", "Psionic points", cost, f"of {pool}"))


TECHNOLOGIES = {"power-weapons": _power, "chain-weapons": _chain, "force-weapons": _force}
