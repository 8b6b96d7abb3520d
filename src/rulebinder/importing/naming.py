"""Gives each draft its entry: the one that it made before, one of that name, or a new one."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import count

from rulebinder.content import Catalog
from rulebinder.content.slugs import slug
from rulebinder.content.wording import quoted
from rulebinder.content.yaml.windows import windows_name
from rulebinder.importing import limits
from rulebinder.importing.drafts import Draft, Source
from rulebinder.importing.memory import Memory, SourceMemory, Written
from rulebinder.importing.report import Refusal, Report
from rulebinder.model import Entry

_LONGEST_SLUG = 80
_LONGEST_QUALIFIER = 60


def recall(sources: Sequence[Source], memory: Memory, report: Report) -> dict[Source, SourceMemory]:
    """What is remembered of each source. One under a new name is known by its entries."""
    keys: dict[Source, str] = {}
    for source in sources:
        own = f"{source.file} ({source.part or ('document' if source.is_document else 'sheet')})"
        keys[source] = next(key for key in _numbered(own) if key not in keys.values())
    for source in (each for each in sources if keys[each] not in memory.sources):
        names = {(draft.kind, draft.name.casefold()) for draft in source.drafts}
        for key, earlier in memory.sources.items():
            theirs = {(w.path.partition("/")[0], _name_in(k)) for k, w in earlier.entries.items()}
            if key not in keys.values() and 2 * len(names & theirs) > len(names):
                report.guess(source.label, f"This is a newer version of {quoted(key)}.")
                keys[source] = key
                break
    return {each: memory.sources.setdefault(key, SourceMemory()) for each, key in keys.items()}


def _numbered(name: str) -> Iterator[str]:
    yield name
    yield from (f"{name} ({number})" for number in count(2))


def _name_in(key: str) -> str:
    return key.partition("\t")[0]


class Namer:
    def __init__(self, game: str, catalog: Catalog, memory: Memory, report: Report) -> None:
        self.game, self.catalog, self.report = game, catalog, report
        entries = catalog.games[game].entries if game in catalog.games else ()
        imported = (w.path for each in memory.sources.values() for w in each.entries.values())
        self.claimed = {self._now(path) or path for path in imported}
        self.by_name = {(each.kind, each.name.casefold()): each for each in entries}
        self.names = set(self.by_name)
        ids = (each for entry in entries for each in (entry.id, *entry.former_ids))
        self.paths = {each.partition("/")[2] for each in ids} | self.claimed
        self.numbers: dict[str, Iterator[int]] = defaultdict(lambda: count(2))

    def entry_at(self, path: str) -> Entry | None:
        entry_id = f"{self.game}/{path}"
        entry = self.catalog.entries.get(entry_id) or self.catalog.formerly.get(entry_id)
        return entry if entry and entry.game == self.game else None

    def _now(self, path: str) -> str:
        entry = self.entry_at(path)
        return entry.id.partition("/")[2] if entry else ""

    def name(self, source: Source, memory: SourceMemory) -> list[Written]:
        """Gives what the source wrote before and no longer has."""
        seen = Counter[tuple[str, str]]()
        for draft in source.drafts:
            if len(draft.name) > limits.NAME_CHARACTERS:
                limit = f"a name's limit of {limits.NAME_CHARACTERS} characters"
                cause = f"{quoted(draft.name)} is longer than {limit}"
                raise Refusal(draft.origin, cause, "Shorten it, or say which column has the names.")
            seen[pair := (draft.name.casefold(), draft.qualifier)] += 1
            draft.key = "\t".join([*pair, str(seen[pair])]).removesuffix("\t1").rstrip("\t")
        left = dict(memory.entries)
        exact = {draft: left.pop(draft.key) for draft in source.drafts if draft.key in left}
        moved = {_name_in(key): key for key in reversed(left)}
        in_source = (
            {each.name.casefold() for each in exact.values()} if source.is_document else set()
        )
        for draft in source.drafts:
            written = exact.get(draft)
            if not written and (key := moved.pop(draft.name.casefold(), None)):
                written = memory.entries[draft.key] = left.pop(key)
                del memory.entries[key]
            kind = written.path.partition("/")[0] if written else ""
            if written and (kind == draft.kind or not source.options.kind):
                written.path = self._now(written.path) or written.path
                draft.kind, draft.slug = written.path.split("/")
                draft.is_new = False
                is_qualified = written.name.casefold() != draft.name.casefold()
                written.name = draft.name = written.name if is_qualified else draft.name
            else:
                left |= {f"{draft.key} as {kind}": written} if written else {}
                self.name_new(draft, source, in_source)
                memory.entries[draft.key] = Written(f"{draft.kind}/{draft.slug}", draft.name)
            in_source |= {draft.name.casefold()} if source.is_document else set()
        return list(left.values())

    def name_new(self, draft: Draft, source: Source, in_source: set[str]) -> None:
        entry = self.by_name.get((draft.kind, draft.name.casefold()))
        path = entry.id.partition("/")[2] if entry else ""
        if entry and path not in self.claimed and not source.exported_game:
            draft.slug, draft.name, draft.is_new = path.partition("/")[2], entry.name, False
            self.claimed.add(path)
            return

        def is_free(name: str) -> bool:
            return (
                draft.kind,
                name.casefold(),
            ) not in self.names and name.casefold() not in in_source

        if not is_free(typed := draft.name):
            stem, within = typed[: limits.NAME_CHARACTERS - _LONGEST_QUALIFIER - 3], draft.qualifier
            is_apt = 0 < len(within) <= _LONGEST_QUALIFIER and within.casefold() != typed.casefold()
            draft.name = f"{stem} ({within})" if is_apt else typed
            while not is_free(draft.name):
                draft.name = f"{stem} ({next(self.numbers[typed.casefold()])})"
            said = "Another entry has this name, so this one is told apart."
            self.report.look(f"{draft.origin}: {quoted(draft.name)}", said)
        self.names.add((draft.kind, draft.name.casefold()))
        own = windows_name(slug(draft.name)[:_LONGEST_SLUG].strip("-") or draft.kind)
        draft.slug = own
        while f"{draft.kind}/{draft.slug}" in self.paths:
            draft.slug = f"{own}-{next(self.numbers[f'{draft.kind}/{own}'])}"
        self.paths.add(f"{draft.kind}/{draft.slug}")
