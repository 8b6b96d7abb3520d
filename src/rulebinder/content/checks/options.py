"""Options: there are some to pick, and each that another needs exists."""

from collections.abc import Iterator

from rulebinder.content.checks.subject import Subject
from rulebinder.content.cycles import chain, cycles
from rulebinder.content.document import Keys
from rulebinder.content.model import Data, Problem
from rulebinder.content.wording import one_of, quoted
from rulebinder.play.book import as_fields


def check(subject: Subject) -> Iterator[Problem]:
    for keys, _, fields in subject.rolls():
        if "options" in fields:
            yield from _needs(subject, (*keys, "options"), fields)
        elif subject.source.sound:
            yield from _nothing_to_pick(subject, keys, fields)
    if isinstance(notes := subject.data.get("notes"), list):
        yield from _repeated_ids(subject, ("notes",), [as_fields(note) for note in notes])


def _nothing_to_pick(subject: Subject, keys: Keys, fields: Data) -> Iterator[Problem]:
    for band, outcome in fields.get("outcomes", {}).items():
        if as_fields(outcome).get("pick"):
            yield subject.document.problem(
                (*keys, "outcomes", band, "pick"),
                "this outcome picks options, but there are none",
                'List them under "options", beside "outcomes".',
            )
            return


def _repeated_ids(subject: Subject, keys: Keys, items: list[Data]) -> Iterator[Problem]:
    first: dict[str, int] = {}
    for index, item in enumerate(items):
        if "id" in item and first.setdefault(item["id"], index) != index:
            line = subject.document.place((*keys, first[item["id"]], "id")).line
            message = f"the id {quoted(item['id'])} is already used, on line {line}"
            yield subject.document.problem((*keys, index, "id"), message, "Change one of them.")


def _needs(subject: Subject, keys: Keys, fields: Data) -> Iterator[Problem]:
    options = [as_fields(option) for option in fields["options"]]
    yield from _repeated_ids(subject, keys, options)
    ids = {option["id"]: index for index, option in enumerate(options) if "id" in option}
    graph = {}
    for index, option in enumerate(options):
        needs = option.get("needs", [])
        needs = [needs] if isinstance(needs, str) else needs
        if "id" in option:
            graph[option["id"]] = needs
        for needed in needs:
            if needed not in ids:
                message = f"no option has the id {quoted(needed)}"
                remedy = one_of(needed, ids, f'Add "id: {needed}" to the option that comes first.')
                yield subject.document.problem((*keys, index, "needs"), message, remedy)
    for circle in cycles(graph):
        message = f"these options need each other: {chain(circle)}"
        at = (*keys, ids[circle[0]], "needs")
        yield subject.document.problem(at, message, "Take one of the needs out.")
