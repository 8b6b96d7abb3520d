"""Adds up a ship's effects, and says where each comes from."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from rulebinder.play import Block, Context, Line, Result, Rule, effects

from ._parts import key_of


@dataclass(frozen=True)
class Benefit:
    """An effect, whether of an entry or typed in by hand."""

    source: str
    to: str
    of: str
    amount: int
    when: str = ""
    rule: Rule | None = None


@dataclass(frozen=True)
class Total:
    to: str
    of: str
    benefits: Sequence[Benefit]

    @property
    def amount(self) -> int:
        return sum(each.amount for each in self.benefits)


def benefits_of(ctx: Context, rules: Sequence[Rule]) -> list[Benefit]:
    return [
        Benefit(each.rule.name, each.to, each.of, each.amount, each.when, each.rule)
        for each in effects(ctx, rules)
    ]


def totals(ctx: Context, benefits: Sequence[Benefit]) -> list[Total]:
    """The effects that always apply, in the order of the game's own list."""
    groups: dict[tuple[str, str], list[Benefit]] = defaultdict(list)
    for each in benefits:
        if not each.when:
            groups[each.to, key_of(each.of)].append(each)
    order = [*ctx.book.effects, *ctx.book.values]
    return [
        Total(to, groups[to, of][0].of, groups[to, of])
        for to, of in sorted(groups, key=lambda key: (order.index(key[0]), key[1]))
    ]


def total_result(ctx: Context, total: Total, base: int | None = None) -> Result:
    """The change or, where the ship's own figure is known, what that figure becomes."""
    sources = [f"{each.source} {_change(each)}" for each in total.benefits]
    key = key_of(f"{total.to} {total.of}")
    label = total.of or _label(ctx, total.to)
    rules = {each.rule for each in total.benefits}
    rule = rules.pop() if len(rules) == 1 else None
    if base is None:
        return Result(key, label, f"{total.amount:+}", ", ".join(sources), rule=rule)
    return Result(key, label, base + total.amount, ", ".join([f"Base {base}", *sources]), rule=rule)


def situational(ctx: Context, benefits: Sequence[Benefit]) -> list[Block]:
    return [
        Line(f"{each.of or _label(ctx, each.to)} {_change(each)}, {each.when}.", rule=each.rule)
        for each in benefits
        if each.when
    ]


def _change(benefit: Benefit) -> str:
    """A cut in losses may stop at a minimum, which the amount alone would hide."""
    cuts_losses = benefit.to in ("morale_loss", "population_loss")
    least = benefit.rule.get("least_loss") if benefit.rule and cuts_losses else None
    amount = f"{benefit.amount:+}".replace("-", "−")
    return amount + (f" (to a minimum of {least})" if least else "")


def _label(ctx: Context, key: str) -> str:
    return str(ctx.book.effects.get(key) or ctx.value_input(key).label)
