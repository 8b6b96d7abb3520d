"""Worked examples: each gives what it expects."""

from collections.abc import Iterator

from rulebinder.content.catalog import Catalog
from rulebinder.content.checks.subject import Subject
from rulebinder.content.document import Document
from rulebinder.content.model import Data, Game, Problem
from rulebinder.play.book import Rule
from rulebinder.play.examples import run_example


def check_rolls(subject: Subject) -> Iterator[Problem]:
    """The examples that need only their own entry."""
    for index, example in enumerate(subject.data.get("examples", ())):
        if not any("expect" in part for part in (example, *example.get("steps", ()))):
            remedy = 'Add "expect:" and the result that the rule should give.'
            yield subject.document.problem(("examples", index), "this expects nothing", remedy)
        elif not _needs_code(subject.data, example, subject.game):
            yield from _run(subject.rule, subject.document, index, example)


def check_procedures(catalog: Catalog, game: Game) -> Iterator[Problem]:
    for entry in game.entries:
        for index, example in enumerate(entry.data.get("examples", ())):
            if _needs_code(entry.data, example, game):
                rule = catalog.book(game.id).rule(entry.id)
                yield from _run(rule, catalog.sources[entry.id].document, index, example)


def _needs_code(data: Data, example: Data, game: Game) -> bool:
    of = example.get("of")
    if of == "builder":
        return bool(game.procedures)
    return "procedure" in data and not (of in data.get("rolls", ()) if of else "roll" in data)


def _run(rule: Rule, document: Document, index: int, example: Data) -> Iterator[Problem]:
    mismatches = run_example(rule, example)
    # Wrong inputs or dice explain any wrong result.
    causes = [mismatch for mismatch in mismatches if "expect" not in mismatch.path]
    for mismatch in causes or mismatches:
        cause, _, remedy = mismatch.message.partition(". ")
        if cause.startswith("the example expects"):
            remedy = "If the rule has changed on purpose, change the example to match."
        keys = ("examples", index, *mismatch.path)
        on_key = " is called " in cause and keys[-1] != "of"
        yield document.problem(keys, cause.rstrip("."), remedy, on_key=on_key)
