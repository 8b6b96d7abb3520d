"""Matches sources, and their drafts, with what earlier imports made of them."""

from collections import Counter
from collections.abc import Callable, Hashable, Sequence
from itertools import count

from rulebinder.content.spreadsheet_cells import cell_text, fingerprint
from rulebinder.content.wording import quoted
from rulebinder.importing.drafts import Draft, Source
from rulebinder.importing.memory import Memory, SourceMemory, Written
from rulebinder.importing.report import Report

SEPARATOR = "\t"  # in a key, after the name
_MOST_NAMES = 0.8
_SHORTEST_BODY = 40  # characters; entries with less can be alike by chance


def recall_sources(
    sources: Sequence[Source], memory: Memory, as_new: bool, report: Report
) -> dict[Source, SourceMemory]:
    """A source is known by its file's name and folder, or else by its entries."""
    free = {} if as_new else dict(memory.sources)
    found: dict[Source, SourceMemory] = {}
    for source in sources:
        _identify(source.drafts)
        keys = (
            k for k, each in free.items() if _is_named(k, source) and each.folder == _folder(source)
        )
        if key := next(keys, None):
            found[source] = free.pop(key)
    for source in (each for each in sources if each not in found):
        keys = (k for k, each in free.items() if _is_alike(source, each, _is_named(k, source)))
        if key := next(keys, None):
            said = "This is taken as a newer version of an earlier file. If it is not: --as-new."
            report.look(f"{source.label}, for {quoted(key)}", said)
            found[source], source.is_renamed = free.pop(key), not _is_named(key, source)
        else:
            names = (f"{_key(source)} {number}".removesuffix(" 1") for number in count(1))
            key = next(name for name in names if name not in memory.sources)
            found[source] = memory.sources[key] = SourceMemory()
        found[source].folder = found[source].folder if source.is_renamed else _folder(source)
    return {source: found[source] for source in sources}


def _key(source: Source) -> str:
    return f"{source.file} ({source.part or ('document' if source.is_document else 'sheet')})"


def _is_named(key: str, source: Source) -> bool:
    return key.rstrip("0123456789 ") == _key(source)


def _folder(source: Source) -> str:
    """A fingerprint, as the record is committed and a path is private."""
    return fingerprint(source.folder.name if source.folder else "")


def _is_alike(source: Source, earlier: SourceMemory, is_named: bool) -> bool:
    theirs = {(each.kind, _name_in(key)): each for key, each in earlier.entries.items()}
    shared = {d: theirs[key] for d in source.drafts if (key := (d.kind, _name_in(d.key))) in theirs}
    is_unchanged = 2 * sum(draft.body == each.body for draft, each in shared.items()) > len(shared)
    least = 0.5 if is_named else _MOST_NAMES
    return len(shared) > least * len(source.drafts) or (
        is_unchanged and (is_named or len(shared) > 1)
    )


def _identify(drafts: list[Draft]) -> None:
    seen = Counter[tuple[str, str]]()
    for draft in drafts:
        seen[pair := (draft.name.casefold(), draft.qualifier)] += 1
        draft.key = SEPARATOR.join(filter(None, [*pair, str(seen[pair]) * (seen[pair] > 1)]))
        draft.body = fingerprint(_body(draft))


def _body(draft: Draft) -> str:
    return cell_text([*draft.cells.values(), draft.fields.get("text"), draft.fields.get("rows")])


def all_words(source: Source) -> list[str]:
    names = (each.name for each in source.chapters)
    return [source.name, source.part, *names, *(f"{d.name} {_body(d)}" for d in source.drafts)]


def _name_in(key: str) -> str:
    return key.partition(SEPARATOR)[0]


def recall_entries(
    source: Source, memory: SourceMemory
) -> tuple[dict[Draft, Written], dict[str, Written]]:
    """What each draft wrote before, and by its key what no draft did."""
    left, found = dict(memory.entries), dict[Draft, Written]()
    bodies = Counter(each.body for each in left.values())

    def match(
        of_draft: Callable[[Draft], Hashable], of_written: Callable[[str, Written], Hashable]
    ) -> None:
        keys = {of_written(key, each): key for key, each in reversed(left.items())}
        for draft in (each for each in source.drafts if each not in found):
            if key := keys.pop(of_draft(draft), None):
                found[draft] = left.pop(key)

    # Rows that share a name may have been sorted.
    match(lambda d: (_name_in(d.key), d.body), lambda key, each: (_name_in(key), each.body))
    match(lambda d: d.key, lambda key, _: key)
    match(lambda d: _name_in(d.key), lambda key, _: _name_in(key))
    for draft, written in found.items():
        draft.name = written.name if written.is_qualified else draft.name
    # What is left with the same words has a new name.
    match(
        lambda d: d.body if bodies[d.body] == 1 and len(_body(d)) > _SHORTEST_BODY else None,
        lambda _, each: each.body,
    )
    return found, left
