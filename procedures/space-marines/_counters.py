"""The counters of a marine's sheet that attacks and powers spend."""

from dataclasses import dataclass

from rulebinder.play import Context, Input, Rule

WOUNDS, AWESOME, SPENT, PSIONIC = "wounds", "awesome", "spent", "psionic"


@dataclass(frozen=True)
class Carried:
    """One of a marine's guns of a kind, counted from 1, or all their grenades of a kind."""

    weapon: Rule
    copy: int = 1

    @property
    def ammo(self) -> str:
        return self.weapon.id if self.copy == 1 else f"ammo{self.copy}:{self.weapon.slug}"

    @property
    def reloads(self) -> str:
        return f"reloads{'' if self.copy == 1 else self.copy}:{self.weapon.slug}"


def ask_carried(ctx: Context, weapon: Rule | None) -> Carried | None:
    """None unless the open build carries this weapon."""
    copies = 0
    while weapon and ctx.count(Carried(weapon, copies + 1).ammo) is not None:
        copies += 1
    if not (weapon and copies):
        return None
    choices = [(copy, f"{weapon.name} {copy}") for copy in range(1, copies + 1)]
    which = Input("copy", "Which gun", "choice", choices=choices)
    return Carried(weapon, ctx.ask(which) if copies > 1 else 1)


def spend_awesome_points(ctx: Context, points: int) -> None:
    ctx.change(AWESOME, -points)
    ctx.change(SPENT, points)


def use_talent(ctx: Context, psionic_points: int) -> None:
    """Spends the points and, if the entry's uses are counted, one of those."""
    ctx.change(PSIONIC, -psionic_points)
    ctx.change(ctx.entry.id, -1)
