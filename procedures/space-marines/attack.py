"""An attack, from the roll to hit to the Wounds that reach the wearer."""

from fractions import Fraction

from rulebinder.play import Action, Block, Chart, Context, Line, Result, State, Step, View
from rulebinder.rules import bounds, mean

from ._blow import Blow, notes_of, plus
from ._counters import PSIONIC, Carried, ask_carried, spend_awesome_points
from ._odds import ask_blow, harm_odds, wound_odds
from ._target import Target, ask_target

TITLE = "Attack"


def view(ctx: Context, state: State | None) -> View:
    blow, target = _set_up(ctx)
    supply, actions = _supply(ctx, blow, ask_carried(ctx, blow.source))
    harms = harm_odds(blow, target)
    wounds = wound_odds(harms)
    figures: list[Block] = [
        Result("hit", "Hits", 1 - harms.get(None, Fraction(0)), _roll(blow), chance=True),
        Result("damage", "Damage", _span(*map(blow.wounds, bounds(blow.damage)))),
        Result("average", "Average Wounds", mean(wounds)),
    ]
    ends = zip(bounds(blow.soak), map(blow.wounds, bounds(blow.damage)), strict=True)
    if ignored := _span(*(blow.ignored(*end) for end in ends)):
        figures.append(Result("ignored", "Soak ignored", ignored))
    if ctx.entry.get("jams"):
        figures.append(Result("jam", "Jams", _chance_of_doubles(blow.dice), chance=True))
    told = ["ammo"] if supply else []
    figures += [each for each in blow.remarks if isinstance(each, Result) and each.key not in told]
    if blow.awesome_points:
        figures.append(Result("awesome", "Awesome Points", blow.awesome_points))
    lines = [each for each in blow.remarks if isinstance(each, Line)]
    notes = [each for each in blow.remarks if not isinstance(each, (Result, Line))]
    if ignored:
        notes.append(target.by_roll.note("ignoring"))
    if target.cover is not None:
        notes.append(ctx.rule("table/cover").note("through"))
    if target.armour and target.armour.get("powered"):
        notes.append(ctx.rule("rule/powered-suits").note("soak"))
    notes.append(ctx.rule("rule/ranged-combat").note("face_die"))
    at_the_foot = notes_of(ctx.entry)
    notes = [note for note in notes if note not in at_the_foot]
    blocks = [*figures, *supply, *lines, Chart("Wounds to the target", wounds), *notes]
    return View(blocks, actions)


def act(ctx: Context, state: State | None, action: str) -> Step:
    blow, target = _set_up(ctx)
    carried = ask_carried(ctx, blow.source)
    if carried and action == "reload":
        ctx.change(carried.ammo, carried.weapon["shots"])
        ctx.change(carried.reloads, -1)
        return Step([Line("Reloaded, as a focus action.")])
    if carried:
        ctx.change(carried.ammo, -blow.ammo)
    ctx.change(PSIONIC, -blow.psionic_points)
    spend_awesome_points(ctx, blow.awesome_points)
    return _attack(ctx, blow, target)


def _supply(ctx: Context, blow: Blow, carried: Carried | None) -> tuple[list[Block], list[Action]]:
    """What the open build has left to attack with, and what it can therefore do."""
    attack = Action("attack", "Roll the attack")
    if carried is None:
        return [], [attack]
    left, full = ctx.count(carried.ammo) or 0, carried.weapon.get("shots")
    label = "Ammo left" if full else f"{carried.weapon.name}s left"
    blocks: list[Block] = [Result("left", label, left, f"this uses {blow.ammo}")]
    can_reload = full and left < full and ctx.count(carried.reloads)
    reloading = [Action("reload", "Reload")] if can_reload else []
    if left >= blow.ammo:
        return blocks, [attack, *reloading]
    lack = "There is too little ammo for this attack." if full else "Your sheet has none left."
    return [*blocks, Line(lack, "bad")], reloading


def _attack(ctx: Context, blow: Blow, target: Target) -> Step:
    rolled = ctx.roll(_roll(blow), "To hit")
    faces = [die.face for pool in rolled.pools for die in pool.dice]
    lines: list[Block] = []
    if ctx.entry.get("jams") and len(faces) > len(set(faces)):
        lines.append(Line("Doubles: it jams. Clearing it is a move action.", "bad"))
    armour_soak = target.armour_soak(rolled.total)
    if armour_soak is None:
        return Step([Line("A miss.", "bad"), Result("wounds", "Wounds to the target", 0), *lines])
    wounds = blow.wounds(ctx.roll(blow.damage, "Damage").total)
    ignored = blow.ignored(ctx.roll(blow.soak, "Soak ignored").total, wounds)
    harm = target.harm(rolled.total, armour_soak, wounds, ignored)
    working = f"{wounds} damage, {harm.stopped} soaked"
    figures: list[Block] = [Result("wounds", "Wounds to the target", harm.wounds, working)]
    if harm.to_armour:
        suits = ctx.rule("rule/powered-suits")
        cost = f"Each costs {suits['wear']} soak or a system"
        figures.append(Result("to_armour", "To the suit", harm.to_armour, cost, rule=suits))
    verdict = "A hit, through cover." if target.covered(rolled.total) else "A hit."
    return Step([Line(verdict, "good"), *figures, *lines])


def _set_up(ctx: Context) -> tuple[Blow, Target]:
    # The target is asked for first, so that its fields stay on show beside a mistake in the rest.
    target = ask_target(ctx, is_ranged=ctx.entry.kind == "weapon" and "type" not in ctx.entry)
    return ask_blow(ctx, ctx.entry), target


def _roll(blow: Blow) -> str:
    return plus(blow.dice, blow.bonus)


def _span(least: int, most: int) -> int | str:
    return least if least == most else f"{least} to {most}"


def _chance_of_doubles(dice: str) -> Fraction:
    count, most = bounds(dice)
    sides, all_differ = most // count, Fraction(1)
    for thrown in range(count):
        all_differ *= Fraction(sides - thrown, sides)
    return 1 - all_differ
