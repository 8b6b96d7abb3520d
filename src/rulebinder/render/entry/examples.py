"""An entry's worked examples, in the words that its rollers use."""

from collections.abc import Mapping
from fractions import Fraction

from markupsafe import Markup

from rulebinder.model import Data, Example, ExampleStep
from rulebinder.model.names import label_of
from rulebinder.play.blocks import Result
from rulebinder.play.draw.fields import described
from rulebinder.play.examples import run_example
from rulebinder.play.examples.run import ExampleRun
from rulebinder.play.figures import figure
from rulebinder.play.inputs import Input
from rulebinder.render.entry.scope import Scope
from rulebinder.render.templating import render

_LONGEST_FRACTION = 10**6


def render_examples(scope: Scope) -> Markup:
    if not scope.entry.examples:
        return Markup()
    rule = scope.catalog.rule(scope.entry)
    shown = [_lines(example, run_example(rule, example)) for example in scope.entry.examples]
    return render("examples.html", scope=scope, examples=shown)


def _lines(example: Example, run: ExampleRun) -> Data:
    steps = [
        action.label + _bracketed(_given(step, run.inputs))
        for step, action in zip(example.steps or (), run.actions, strict=False)
    ]
    return {
        "title": run.title,
        "text": example.text,
        "given": _given(example, run.inputs),
        "steps": steps,
        "results": [(result.label, _value(result)) for result in run.results],
    }


def _given(step: Example | ExampleStep, inputs: Mapping[str, Input]) -> list[str]:
    parts = []
    for key, raw in step.given.items():
        item = inputs.get(key) or Input(key, label_of(key), "text")
        parts.append(item.label if raw is True else f"{item.label}: {described(item, raw)}")
    return [*parts, f"Dice: {', '.join(map(figure, step.dice))}"] if step.dice else parts


def _bracketed(parts: list[str]) -> str:
    return f" ({'; '.join(parts)})" if parts else ""


def _value(result: Result) -> str:
    shown, value = figure(result.value, result.chance), result.value
    if isinstance(value, Fraction) and 1 < value.denominator < _LONGEST_FRACTION:
        return f"{value} ({shown})"
    return f"{shown} {result.detail}".strip() if result.key == "total" else shown
