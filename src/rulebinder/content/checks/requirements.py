"""`requires` and `effects`: each names something real, and no entry requires itself."""

from collections.abc import Iterator, Sequence
from typing import Any

from rulebinder.content.catalog import Catalog
from rulebinder.content.checks.subject import Subject
from rulebinder.content.cycles import chain, cycles
from rulebinder.content.document import Keys
from rulebinder.content.model import Problem
from rulebinder.content.wording import did_you_mean, quoted, series


def check(subject: Subject) -> Iterator[Problem]:
    yield from _items(subject, ("requires",), subject.data.get("requires", ()))
    for index, effect in enumerate(subject.data.get("effects", ())):
        yield from _target(subject, ("effects", index, "to"), effect["to"])


def _items(subject: Subject, keys: Keys, items: Sequence[Any]) -> Iterator[Problem]:
    for index, item in enumerate(items):
        if isinstance(item, str):
            continue
        forms = [quoted(form) for form in ("value", "any", "text") if form in item]
        if len(forms) > 1:
            message = f"one requirement cannot have {series(forms)}"
            yield subject.document.problem((*keys, index), message, "Make each an item of its own.")
        if "value" in item and item["value"] not in subject.code_words:
            yield from _target(subject, (*keys, index, "value"), item["value"])
        yield from _items(subject, (*keys, index, "any"), item.get("any", ()))


def _target(subject: Subject, keys: Keys, name: str) -> Iterator[Problem]:
    known = (subject.game.data.get("values", {}), subject.game.data.get("effects", {}))
    if subject.whole and not any(name in names for names in known):
        message = f"this game has no value or effect called {quoted(name)}"
        remedy = f'Add it under "values" or "effects" in {subject.game.path}.'
        near = did_you_mean(name, [*known[0], *known[1]])
        yield subject.document.problem(keys, message, near or remedy)


def check_cycles(catalog: Catalog) -> Iterator[Problem]:
    required = {
        owner: {
            target.id: mention.keys
            for mention, target in catalog.references[owner]
            if mention.role == "name" and mention.keys[0] == "requires"
        }
        for owner, entry in catalog.entries.items()
        if "requires" in entry.data
    }
    for circle in cycles(required):
        names = chain([catalog.entries[owner].name for owner in circle])
        yield catalog.sources[circle[0]].document.problem(
            required[circle[0]][circle[1]],
            f"these requirements go round in a circle: {names}",
            "Nobody could ever meet them. Take one of them out.",
        )
