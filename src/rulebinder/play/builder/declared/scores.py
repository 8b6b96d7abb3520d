"""The ways in which a section's scores are given out: rolled, bought with points, or an array."""

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace

from rulebinder.model.sheet_plan import SectionPlan
from rulebinder.play.blocks import Block, Line, Result
from rulebinder.play.builder.declared.answers import Blank
from rulebinder.play.builder.declared.formulas import read_formula
from rulebinder.play.builder.declared.working import Working
from rulebinder.play.builder.sheet import Fault
from rulebinder.play.figures import figure
from rulebinder.play.inputs import Input, is_blank
from rulebinder.play.words import dice_in_words
from rulebinder.rules import DiceError, bounds


def scores_of(work: Working, section: SectionPlan) -> list[str]:
    """The keys of the numbers that it asks for just now."""
    asked = (each.value for each in section.ask if work.holds(each.when))
    return [key for key in asked if work.field(key).kind == "number"]


def from_array(work: Working, section: SectionPlan, item: Input) -> Input:
    """A menu of the array. A score that came from elsewhere stays on it, and is a fault."""
    typed = [work.typed(item.key)] if _is_typed(work, item.key) else []
    scores = sorted({*section.array, *typed} - {None}, reverse=True)
    choices = [(score, figure(score)) for score in scores]
    return replace(item, kind="choice", choices=choices, default=None, required=False)


def review(work: Working, section: SectionPlan) -> Iterator[Block | Fault]:
    keys = scores_of(work, section)
    links = read_formula(section.roll or "0").links()
    rule = work.seen(section.see or next((link.entry for link in links), ""))
    checks = (section.roll, _rolled), (section.points, _bought), (section.array, _placed)
    for found in (
        each for is_used, check in checks if is_used for each in check(work, section, keys)
    ):
        yield Fault(found, rule, about=section.name) if isinstance(found, str) else found


def _is_typed(work: Working, key: str) -> bool:
    return not is_blank(work.ctx.given.get(key))


def _typed(work: Working, keys: Sequence[str]) -> dict[str, int]:
    scores = {key: work.typed(key) for key in keys if _is_typed(work, key)}
    return {key: score for key, score in scores.items() if score is not None}


def _rolled(work: Working, section: SectionPlan, keys: Sequence[str]) -> Iterator[Block | str]:
    with suppress(Blank, DiceError):
        if not isinstance(dice := work.amount(section.roll), str):
            return
        low, high = bounds(dice)
        if work.ctx.is_blank_form and not any(read_formula(section.roll).paths()):
            yield Line(f"Roll {dice_in_words(dice)}.")
        for key, score in _typed(work, keys).items():
            if not low <= score <= high:
                ends = f"{figure(low)} to {figure(high)}"
                yield f"{work.label(key)} is {figure(score)}, but the dice give {ends}."


def _bought(work: Working, section: SectionPlan, keys: Sequence[str]) -> Iterator[Block | str]:
    costs, spent = {int(score.replace("−", "-")): cost for score, cost in section.costs.items()}, 0
    for key in keys:
        score = work.typed(key)
        if costs and score is not None and score not in costs:
            offered = f"{figure(min(costs))} to {figure(max(costs))}"
            yield f"{work.label(key)} is {figure(score)}, but points buy only {offered}."
            score = min(costs, key=lambda each: abs(each - score))
        spent += 0 if score is None else costs.get(score, score)
    if (total := work.number(section.points)) is None:
        return
    yield Result("points_left", "Points left", total - spent, f"of {total}")
    if costs:
        yield Line(", ".join(f"{figure(s)} costs {figure(c)}" for s, c in costs.items()) + ".")
    if spent > total:
        yield f"{section.name}: you have spent {spent} points, but have only {total}."


def _placed(work: Working, section: SectionPlan, keys: Sequence[str]) -> Iterator[Block | str]:
    array, placed = Counter(section.array), Counter(_typed(work, keys).values())
    if left := array - placed:
        lead = "Still to place" if placed else "Place these"
        yield Line(f"{lead}: {', '.join(map(figure, left.elements()))}.")
    for score in placed - array:
        fault = "is used too often" if score in array else "is not one of them"
        scores = ", ".join(map(figure, section.array))
        yield f"{section.name}: the scores are {scores}, and {figure(score)} {fault}."
