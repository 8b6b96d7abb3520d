"""An entry's worked examples, in the words that its rollers use."""

from collections.abc import Mapping
from fractions import Fraction
from typing import TYPE_CHECKING

from markupsafe import Markup

from rulebinder.content.model import Data
from rulebinder.play.blocks import Result
from rulebinder.play.draw.fields import described
from rulebinder.play.examples import Working, work_example
from rulebinder.play.figures import figure
from rulebinder.play.inputs import Input
from rulebinder.play.values import label_of

if TYPE_CHECKING:
    from rulebinder.render.scope import Scope

_LONGEST_FRACTION = 10**6


def render_examples(scope: "Scope") -> Markup:
    examples = scope.entry.data.get("examples")
    if not examples:
        return Markup()
    rule = scope.catalog.book(scope.game.id).rule(scope.entry.id)
    shown = [_lines(example, work_example(rule, example)) for example in examples]
    template = scope.renderer.template("examples.html")
    return Markup(template.render(scope=scope, examples=shown))


def _lines(example: Data, working: Working) -> Data:
    steps = [
        action.label + _bracketed(_given(step, working.inputs), _dice(step))
        for step, action in zip(example.get("steps", ()), working.actions, strict=False)
    ]
    return {
        "title": working.title,
        "text": example.get("text", ""),
        "given": [*_given(example, working.inputs), *_dice(example)],
        "steps": steps,
        "results": [(result.label, _value(result)) for result in working.results],
    }


def _given(fields: Data, inputs: Mapping[str, Input]) -> list[str]:
    items = (
        (inputs.get(key) or Input(key, label_of(key), "text"), raw)
        for key, raw in fields.get("given", {}).items()
    )
    return [
        item.label if raw is True else f"{item.label}: {described(item, raw)}"
        for item, raw in items
    ]


def _dice(fields: Data) -> list[str]:
    return [f"Dice: {', '.join(map(figure, fields['dice']))}"] if fields.get("dice") else []


def _bracketed(*lists: list[str]) -> str:
    parts = [part for each in lists for part in each]
    return f" ({'; '.join(parts)})" if parts else ""


def _value(result: Result) -> str:
    shown, value = figure(result.value, result.chance), result.value
    if isinstance(value, Fraction) and 1 < value.denominator < _LONGEST_FRACTION:
        return f"{value} ({shown})"
    return f"{shown} {result.detail}".strip() if result.key == "total" else shown
