"""One attack, once its weapon and the attacker's choices are settled."""

from dataclasses import dataclass, field, replace
from typing import Any

from rulebinder.play import Block, Context, Input, Rule

BONUSES = "Bonuses and the attacker"


@dataclass
class Blow:
    dice: str
    damage: str = "0"
    soak: str = "0"  # ignored
    attribute: str = ""  # the name of the one that is added to hit
    bonus: int = 0
    range_bonus: int = 0  # the part of `bonus` that is for distance
    more_wounds: int = 0
    spent_on_wounds: int = 0  # from extras, shots and advantages, which could go elsewhere
    more_soak: int = 0
    soak_per_wound: int = 0
    multiplier: int = 1
    shared_by: int = 1
    awesome_points: int = 0
    psionic_points: int = 0
    source: Rule | None = None  # the gun or the grenade that it uses up
    ammo: int = 1
    remarks: list[Block] = field(default_factory=list)

    def wounds(self, rolled: int) -> int:
        total = max(rolled + self.more_wounds + self.spent_on_wounds, 0)
        return total * self.multiplier // self.shared_by

    def ignored(self, rolled: int, wounds: int) -> int:
        return rolled + self.more_soak + self.soak_per_wound * wounds


def plus(dice: str, bonus: int) -> str:
    sign = "-" if bonus < 0 else "+"
    return f"{dice} {sign} {abs(bonus)}" if bonus else dice


def number(cell: str) -> int:
    """A table's cell, which is blank for 0."""
    return int(cell.replace("−", "-") or 0)


def ask_count(
    ctx: Context, key: str, label: str, most: int | None, group: str = "", **more: Any
) -> int:
    return int(ctx.ask(Input(key, label, default=0, minimum=0, maximum=most, group=group, **more)))


def ask_flag(ctx: Context, key: str, label: str, group: str = "", **more: Any) -> bool:
    return bool(ctx.ask(Input(key, label, "toggle", group=group, **more)))


def ask_choice(
    ctx: Context, key: str, label: str, choices: list[str], group: str = "", **more: Any
) -> str:
    """With only one choice, nothing is asked."""
    if len(choices) == 1:
        return choices[0]
    pairs = [(choice, choice) for choice in choices]
    return str(ctx.ask(Input(key, label, "choice", choices=pairs, group=group, **more)))


def ask_value(ctx: Context, key: str) -> int:
    return int(ctx.ask(replace(ctx.value_input(key), group=BONUSES)))


def notes_of(rule: Rule) -> list[Block]:
    """The readings of a rule that have an id, and so are meant to stand beside a result."""
    notes = rule.get("notes", [])
    return [rule.note(note["id"]) for note in notes if isinstance(note, dict) and "id" in note]
