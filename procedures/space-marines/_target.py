"""What stands between an attack and its target's flesh."""

from dataclasses import dataclass
from typing import NamedTuple

from rulebinder.play import Context, Input, Rule
from rulebinder.rules import Band, parse_band

from ._blow import ask_choice, ask_count, number

UNARMOURED = "No armour"
MORE = "More about the target"


class Harm(NamedTuple):
    wounds: int
    to_armour: int
    stopped: int


@dataclass(frozen=True)
class Target:
    by_roll: Rule
    armour: Rule | None = None
    soak_lost: int = 0
    other_soak: int = 0
    cover: Band | None = None
    cover_soak: int = 0

    def armour_soak(self, roll: int) -> int | None:
        """None if the roll misses."""
        cell = self.by_roll.row(roll)[self.armour["grade"] if self.armour else UNARMOURED]
        extra = self.armour.get("soak", 0) if self.armour else 0
        return max(int(cell) + extra - self.soak_lost, 0) if cell.isdigit() else None

    def covered(self, roll: int) -> bool:
        return self.cover is not None and roll in self.cover

    def harm(self, roll: int, armour_soak: int, wounds: int, ignored: int) -> Harm:
        soak = (
            max(armour_soak - ignored, 0) + self.other_soak + self.covered(roll) * self.cover_soak
        )
        through = max(wounds - soak, 0)
        # A powered suit takes the first Wound, the third, and so on.
        worn = through // 2 if self.armour and self.armour.get("powered") else through
        return Harm(worn, through - worn, wounds - through)


def armours(ctx: Context) -> list[Rule]:
    """From the least protection to the most."""
    graded = [each for each in ctx.rules("armour") if "grade" in each]
    return sorted(graded, key=lambda each: (each.get("soak", 0), each["grade"]))


def ask_target(ctx: Context, is_ranged: bool) -> Target:
    """Every weapon remembers the one target."""
    choices = [("none", UNARMOURED), *((each.id, each.name) for each in armours(ctx))]
    label = "Target's armour"
    worn = ctx.ask(Input("target", label, "choice", choices=choices, memory="foe#target"))
    armour = None if worn == "none" else ctx.rule(worn)
    cover, cover_soak = None, 0
    if is_ranged:
        coverage, sturdiness = ctx.rule("table/cover"), ctx.rule("table/cover-sturdiness")
        extent = ask_choice(ctx, "cover", "Cover", ["None", *coverage.table()], memory="foe#cover")
        if extent != "None":
            kinds = list(sturdiness.table())
            made_of = ask_choice(ctx, "sturdiness", "Cover is", kinds, memory="foe#sturdiness")
            cover = parse_band(coverage.row(extent)["Struck on"])
            cover_soak = number(sturdiness.row(made_of)["Soak"])
    return Target(
        ctx.rule("table/armour-by-attack-roll"),
        armour,
        ask_count(ctx, "soak_lost", "Soak its armour has lost", None, MORE, memory="foe#soak_lost"),
        ask_count(ctx, "other_soak", "Ruggedness or shield", None, MORE, memory="foe#other_soak"),
        cover,
        cover_soak,
    )
