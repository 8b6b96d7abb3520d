"""An entry's worked examples, each as its sentence and its results."""

from markupsafe import Markup

from rulebinder.play.blocks import Result
from rulebinder.play.draw.blocks import result_words
from rulebinder.play.examples import run_example
from rulebinder.render.entry.scope import Scope
from rulebinder.render.templating import render


def render_examples(scope: Scope) -> Markup:
    """An example with no text is only a test."""
    rule = scope.catalog.rule(scope.entry)
    shown = [
        (example.text, list(_results(run_example(rule, example).results).items()))
        for example in scope.entry.examples
        if example.text
    ]
    return render("examples.html", scope=scope, examples=shown) if shown else Markup()


def _results(results: list[Result]) -> dict[str, str]:
    """Where several steps expect one result, the last stands."""
    return {
        result.label: f"{result_words(result)} {result.detail}".strip()
        if result.key == "total"
        else result_words(result)
        for result in results
    }
