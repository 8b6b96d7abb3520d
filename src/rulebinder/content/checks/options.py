"""Options: there are some to pick, and each that another needs exists."""

from collections.abc import Iterator, Sequence

from rulebinder.content.checks.checked_file import CheckedFile
from rulebinder.content.cycles import chain, cycles
from rulebinder.content.wording import one_of, quoted
from rulebinder.model import Entry, Keys, Option, Problem, Roll
from rulebinder.model.entry import Note


def check(checked: CheckedFile, entry: Entry) -> Iterator[Problem]:
    for keys, roll in checked.rolls():
        yield from _needs(checked, (*keys, "options"), roll.options)
        # Format 1 lets `options: []` pass.
        is_listed = checked.document.node((*keys, "options")).value == []
        if checked.parsed.is_valid and not roll.options and not is_listed:
            yield from _nothing_to_pick(checked, keys, roll)
    yield from _repeated_ids(checked, ("notes",), entry.notes)


def _nothing_to_pick(checked: CheckedFile, keys: Keys, roll: Roll) -> Iterator[Problem]:
    for band in [band for band, outcome in roll.outcomes.items() if outcome.pick][:1]:
        message = "this outcome picks options, but there are none"
        remedy = 'List them under "options", beside "outcomes".'
        at = checked.item_at((*keys, "outcomes"), roll.outcomes, band)
        yield checked.document.problem((*at, "pick"), message, remedy)


def _repeated_ids(
    checked: CheckedFile, keys: Keys, items: Sequence[Option | Note]
) -> Iterator[Problem]:
    first: dict[str, int] = {}
    for index, item in enumerate(items):
        if item.id and first.setdefault(item.id, index) != index:
            line = checked.document.place((*keys, first[item.id], "id")).line
            message = f"the id {quoted(item.id)} is already used, on line {line}"
            yield checked.document.problem((*keys, index, "id"), message, "Change one of them.")


def _needs(checked: CheckedFile, keys: Keys, options: Sequence[Option]) -> Iterator[Problem]:
    yield from _repeated_ids(checked, keys, options)
    ids = {option.id: index for index, option in enumerate(options) if option.id}
    for index, option in enumerate(options):
        for needed in option.needs:
            if needed not in ids:
                message = f"no option has the id {quoted(needed)}"
                remedy = one_of(needed, ids, f'Add "id: {needed}" to the option that comes first.')
                yield checked.document.problem((*keys, index, "needs"), message, remedy)
    for circle in cycles({key: options[index].needs for key, index in ids.items()}):
        message = f"these options need each other: {chain(circle)}"
        at = (*keys, ids[circle[0]], "needs")
        yield checked.document.problem(at, message, "Take one of the needs out.")
