"""A ranged attack: range, rate of fire, ammunition, and what an explosive does."""

import re

from rulebinder.play import Context, Input, InputError, Line, Result, Rule

from ._blow import BONUSES, Blow, ask_choice, ask_count, ask_flag, ask_value, notes_of, number

EXPLOSIVES = ("Grenade", "Missile")
OPEN_ARENA = "Target in an open arena"
AIMED = "Aimed, as a focus action"
# The other bonuses of Ranged Combat are ways to steady or sight a gun.
FOR_A_THROW = (OPEN_ARENA, AIMED)
# Saved attacks know this bonus by the key of its first label.
KEYS = {OPEN_ARENA: "target_in_the_open"}


def ranged_blow(ctx: Context, weapon: Rule) -> Blow:
    shooting = ctx.rule("rule/ranged-combat")
    launcher, payload = launcher_and_payload(ctx, weapon)
    damage, soak = str(payload.get("damage", 0)), str(payload.get("soak", 0))
    blow = Blow(shooting["dice"], damage, soak)
    blow.source = launcher if "shots" in launcher else payload
    _range(ctx, launcher, blow)
    if payload.get("category") in EXPLOSIVES:
        _explosive(ctx, payload, blow)
    elif "shots_per_attack" in weapon:
        _shots(ctx, weapon, blow)
    else:
        extras = _burst(ctx, weapon, blow)
        if not weapon.get("energy"):
            _rounds(ctx, blow, extras)
    is_gun = launcher.get("category") != "Grenade"
    for label, row in shooting.table().items():
        key = KEYS.get(label) or re.sub(r"\W+", "_", label.lower())
        applies = is_gun or label in FOR_A_THROW
        if applies and ask_flag(ctx, key, label, BONUSES, once=label == AIMED):
            blow.bonus += number(row["To hit"])
            if label == OPEN_ARENA:
                blow.remarks.append(shooting.note("open"))
    if ask_flag(ctx, "moving", "On the move", BONUSES, once=True):
        blow.dice = shooting["moving_dice"]
        blow.awesome_points += shooting.number("moving_price")
    if is_gun and ask_value(ctx, "marine") + ask_value(ctx, "suited") == 0:
        upsizing = ctx.rule("rule/upsized-weapons")
        brawn = ask_value(ctx, "brawn")
        blow.bonus += ctx.calc(upsizing.notation("penalty"), upsizing, brawn=brawn)
        blow.remarks.append(upsizing.note("weaker"))
    if "critical" in payload:
        blow.remarks.append(Line(f"Add {payload['critical']} to any critical roll that it causes."))
    for rule in dict.fromkeys((launcher, payload)):
        blow.remarks += notes_of(rule)
    return blow


def launcher_and_payload(ctx: Context, weapon: Rule) -> tuple[Rule, Rule]:
    weapons = ctx.rules("weapon")
    if "fires" in weapon:
        fitting = [w for w in weapons if w.get("category") == weapon["fires"] and "damage" in w]
        choices = [(each.id, each.name) for each in fitting]
        asked = Input("payload", "Firing", "entry", default=choices[0][0], choices=choices)
        return weapon, ctx.ask(asked)
    if weapon.get("category") == "Missile":
        return next(each for each in weapons if each.get("fires") == "Missile"), weapon
    return weapon, weapon


def _range(ctx: Context, weapon: Rule, blow: Blow) -> None:
    ranges = ctx.rule("table/gun-ranges")
    distance = ctx.ask(ctx.value_input("distance", ranges))
    if "range" not in weapon:
        most = weapon.get("max_range", ctx.rule("rule/ranged-combat")["next_arena"])
        if distance > most:
            raise InputError("distance", f"{weapon.name} reaches only {most} arena away.")
        return
    column = ask_choice(ctx, "gun", "Range as", [weapon["range"], *weapon.get("other_ranges", [])])
    band, _, modifier = ranges.row(distance)[column].rpartition(" ")
    if not modifier[-1].isdigit():
        raise InputError("distance", f"That is out of range for {weapon.name}.")
    blow.range_bonus = number(modifier)
    blow.bonus += blow.range_bonus
    blow.remarks.append(Result("band", "Range", band, f"{modifier} to hit", rule=ranges))
    if column == "Rifle":
        blow.remarks.append(ranges.note("rifle"))


def rate_in_words(ammo: int, extras: int) -> str:
    return f"{ammo} ammo for {extras or 'no'} extra{'' if extras == 1 else 's'}"


def _burst(ctx: Context, weapon: Rule, blow: Blow) -> int:
    """Gives the number of extras."""
    rapid = ctx.rule("rule/rapid-fire")
    rates = {each["ammo"]: each["extras"] for each in weapon.get("bursts", [])} or {1: 0}
    choices = [(ammo, rate_in_words(ammo, extras)) for ammo, extras in rates.items()]
    ammo = next(iter(rates))
    if len(rates) > 1:
        ammo = ctx.ask(Input("rate", "Rate of fire", "choice", choices=choices))
    _ammo(weapon, blow, ammo)
    if extras := int(rates[ammo]):
        on_wounds, on_hit, on_targets = _share(ctx, "Extras", extras)
        blow.bonus += on_hit * rapid.number("to_hit")
        blow.spent_on_wounds += on_wounds * rapid.number("more_wounds")
        if on_targets:
            blow.shared_by += on_targets * rapid.number("more_targets")
            blow.remarks.append(Result("targets", "Targets", blow.shared_by, "Wounds are for each"))
    return extras


def _shots(ctx: Context, weapon: Rule, blow: Blow) -> None:
    most = weapon.number("shots_per_attack")
    on_wounds = fired = ctx.ask(Input("fired", "Shots", default=1, minimum=1, maximum=most))
    _ammo(weapon, blow, fired)
    if "hit_per_shot" in weapon:
        on_wounds, on_hit, on_targets = _share(ctx, "Shots", fired)
        blow.bonus += on_hit * weapon.number("hit_per_shot")
        if on_targets:
            targets = 1 + on_targets * weapon.get("targets_per_shot", 0)
            blow.remarks.append(Result("targets", "Targets", targets))
    blow.spent_on_wounds += on_wounds * weapon.get("wounds_per_shot", 0)
    blow.more_soak += fired * weapon.get("soak_per_shot", 0)


def _share(ctx: Context, what: str, count: int) -> tuple[int, int, int]:
    """How many go on Wounds, on hitting and on more targets."""
    on_hit = ctx.ask(
        Input("on_hit", f"{what} on hitting", default=0, minimum=0, help="The rest go on Wounds.")
    )
    on_targets = ask_count(ctx, "on_other", f"{what} on targets", None)
    if on_hit + on_targets > count:
        raise InputError("on_other" if on_targets else "on_hit", f"You have {count} to share.")
    return count - on_hit - on_targets, on_hit, on_targets


def _ammo(weapon: Rule, blow: Blow, used: int) -> None:
    blow.ammo = used
    detail = f"of {weapon['shots']}" if "shots" in weapon else ""
    blow.remarks.append(Result("ammo", "Ammo used", used, detail))


def _rounds(ctx: Context, blow: Blow, extras: int) -> None:
    ammunition = ctx.rule("rule/ammunition")
    chosen = ask_choice(ctx, "rounds", "Ammunition", ["Standard", *ammunition.table()], BONUSES)
    if chosen == "Standard":
        return
    row = ammunition.row(chosen)
    blow.more_wounds += number(row["Wounds"])
    blow.more_soak += number(row["Soak ignored"])
    if row["To hit"]:
        is_automatic = extras >= ctx.rule("rule/rapid-fire").number("full_automatic")
        blow.bonus += is_automatic * number(row["To hit"])
        blow.remarks.append(ammunition.note("automatic"))


def _explosive(ctx: Context, payload: Rule, blow: Blow) -> None:
    can_dive = "damage_in_cover" in payload
    if can_dive and ask_flag(ctx, "dodged", "Target dived into cover", once=True):
        blow.damage = str(payload["damage_in_cover"])
    if "falloff" in payload:
        metres = ask_count(ctx, "metres", "Metres from the blast", None)
        blow.more_wounds -= metres * payload.number("falloff")
    if "cooling" in payload:
        blow.remarks.append(Line(f"It burns on, for {payload['cooling']} fewer Wounds each round."))
    blow.soak_per_wound = payload.get("soak_per_wound", 0)
    blow.remarks.append(ctx.rule("rule/ranged-combat").note("explosives"))
