"""The effects that are in none of a sheet's figures, so that the player still sees each."""

from collections.abc import Container

from rulebinder.model.sheet_plan import Listed
from rulebinder.play.blocks import Block, Line, Result
from rulebinder.play.builder.declared.answers import Blank, key_of, signed
from rulebinder.play.builder.declared.explaining import listed
from rulebinder.play.builder.declared.holdings import Bonus
from rulebinder.play.builder.declared.sections import result_of
from rulebinder.play.builder.declared.working import Working
from rulebinder.play.builder.sheet import Section

_OTHERS = "Other bonuses"


def other_bonuses(work: Working, shown: Container[str]) -> list[Section]:
    """An effect that is split by subject has a section of its own."""
    titled: dict[str, list[Block]] = {_OTHERS: []}
    for (to, of), sources in work.totals.items():
        if of or to not in shown:
            title = work.label(to) if of else _OTHERS
            titled.setdefault(title, []).append(_total(work, to, sources))
    titled["Only at times"] = [
        _line(work, bonus, amount) for bonus, amount in work.bonuses if bonus.effect.when
    ]
    dice = (pair for pair in work.bonuses if isinstance(pair[1], str) and not pair[0].effect.when)
    titled[_OTHERS] += [_line(work, *pair) for pair in dice]
    return [Section(title, blocks=blocks) for title, blocks in titled.items() if blocks]


def _total(work: Working, to: str, sources: list[tuple[Bonus, int]]) -> Result:
    """The figure itself where there is one, and else the change to it."""
    of, rules = sources[0][0].effect.of, {bonus.rule for bonus, _ in sources}
    try:
        is_a_box = isinstance(work.plan.values[to].default, bool)
        if not of and (is_a_box or work.base(to)):
            return result_of(work, Listed(to))
    except Blank:
        pass
    change, rule = sum(amount for _, amount in sources), rules.pop() if len(rules) == 1 else None
    return Result(
        key_of(f"{to} {of}"), of or work.label(to), f"{change:+}", listed(sources), rule=rule
    )


def _line(work: Working, bonus: Bonus, amount: int | str) -> Line:
    effect = bonus.effect
    change = f"+ {amount}" if isinstance(amount, str) else signed(amount)
    words = f"{effect.of or work.label(effect.to)} {change}{effect.when and ', '}{effect.when}."
    return Line(words, rule=bonus.rule)
