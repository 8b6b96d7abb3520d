"""An entry's worked examples, each as its sentence and its results."""

import re

from markupsafe import Markup

from rulebinder.play.blocks import Result
from rulebinder.play.draw.blocks import result_words
from rulebinder.play.draw.outcomes import band_label
from rulebinder.play.examples import run_example
from rulebinder.render.entry.scope import Scope
from rulebinder.render.templating import render

_BAND = re.compile(r"[-\d ]+")  # as opposed to an outcome's name


def render_examples(scope: Scope) -> Markup:
    """An example with no text is only a test."""
    rule = scope.catalog.rule(scope.entry)
    shown = [
        (example.text, list(_results(run_example(rule, example).results).items()))
        for at, example in enumerate(scope.entry.examples)
        if example.text and (rule.id, at) not in scope.catalog.set_aside
    ]
    return render("examples.html", scope=scope, examples=shown) if shown else Markup()


def _results(results: list[Result]) -> dict[str, str]:
    """Where several steps expect one result, the last stands."""
    return {result.label: _words(result) for result in results}


def _words(result: Result) -> str:
    words = result_words(result)
    if result.key == "total":
        return f"{words} {result.detail}".strip()
    return band_label(words) if result.key == "outcome" and _BAND.fullmatch(words) else words
