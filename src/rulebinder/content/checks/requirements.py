"""`requires` and `effects`: each names something real, and no entry requires itself."""

from collections.abc import Iterator, Sequence

from rulebinder.content.catalog import Catalog
from rulebinder.content.checks.checked_file import CheckedFile
from rulebinder.content.cycles import chain, cycles
from rulebinder.content.wording import did_you_mean, quoted, series
from rulebinder.model import Entry, Keys, Problem, Requirement


def check(checked: CheckedFile, entry: Entry) -> Iterator[Problem]:
    yield from _items(checked, ("requires",), entry.requires)
    for index, effect in enumerate(entry.effects):
        yield from _target(checked, ("effects", index, "to"), effect.to)


def _items(checked: CheckedFile, keys: Keys, items: Sequence[Requirement]) -> Iterator[Problem]:
    for index, item in enumerate(items):
        forms = [quoted(form) for form in ("value", "any", "text") if getattr(item, form)]
        if len(forms) > 1:
            message = f"one requirement cannot have {series(forms)}"
            yield checked.document.problem((*keys, index), message, "Make each an item of its own.")
        if item.value is not None:
            unknown = _target(checked, (*keys, index, "value"), item.value)
            yield from (problem for problem in unknown if not checked.code_gives(item.value))
        yield from _items(checked, (*keys, index, "any"), item.any)


def _target(checked: CheckedFile, keys: Keys, name: str) -> Iterator[Problem]:
    known = [*checked.game.values, *checked.game.effects]
    if checked.has_every_name and name not in known:
        message = f"this game has no value or effect called {quoted(name)}"
        remedy = f'Add it under "values" or "effects" in {checked.game.path}.'
        yield checked.document.problem(keys, message, did_you_mean(name, known) or remedy)


def check_links(catalog: Catalog) -> Iterator[Problem]:
    required = {
        owner: {
            target: mention.keys
            for mention, target in catalog.references[owner]
            if mention.role == "name" and mention.keys[0] == "requires"
        }
        for owner, entry in catalog.entries.items()
        if entry.requires
    }
    for owner, targets in required.items():
        game, document = catalog.games[catalog.entries[owner].game], catalog.parsed[owner].document
        for target, keys in targets.items() if game.has_builder else ():
            if catalog.entries[target].game != game.id:
                message = f"{quoted(target)} is in another game, so the builder cannot check it"
                remedy = f'To leave it to the players, write {{text: "[[{target}]]"}}.'
                yield document.problem(keys, message, remedy, severity="warning")
    for circle in cycles(required):
        names = chain([catalog.entries[owner].name for owner in circle])
        yield catalog.parsed[circle[0]].document.problem(
            required[circle[0]][circle[1]],
            f"these requirements go round in a circle: {names}",
            "Nobody could ever meet them. Take one of them out.",
        )
