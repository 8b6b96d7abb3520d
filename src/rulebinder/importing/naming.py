"""Gives each draft its entry: the one that it made before, one of that name, or a new one."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import count

from rulebinder.content import Catalog
from rulebinder.content.slugs import slug
from rulebinder.content.spreadsheet_cells import fingerprint
from rulebinder.content.wording import quoted
from rulebinder.content.yaml.windows import windows_name
from rulebinder.importing import limits
from rulebinder.importing.drafts import Draft, Source
from rulebinder.importing.memory import Memory, SourceMemory, Written
from rulebinder.importing.recalling import SEPARATOR, all_words, recall_entries
from rulebinder.importing.report import Refusal, Report
from rulebinder.importing.writing.editing import has_comments
from rulebinder.model import Entry
from rulebinder.model.names import fold

_LONGEST_SLUG = 80
_LONGEST_QUALIFIER = 60
_WORDS_COMPARED = 6
_STILL_PUBLISHED = (
    "These are now held back, but were edited by hand, so readers STILL SEE them. Delete them."
)


class Namer:
    def __init__(self, game: str, catalog: Catalog, memory: Memory, report: Report) -> None:
        self.game, self.catalog, self.report = game, catalog, report
        entries = catalog.games[game].entries if game in catalog.games else ()
        imported = (w.path for each in memory.sources.values() for w in each.entries.values())
        self.claimed = set(map(self._now, imported))
        self.by_name = {(each.kind, each.name.casefold()): each for each in entries}
        self.names = set(self.by_name)
        ids = (each for entry in entries for each in (entry.id, *entry.former_ids))
        self.paths = {each.partition("/")[2] for each in ids} | self.claimed
        self.numbers: dict[str, Iterator[int]] = defaultdict(lambda: count(2))
        self.withdrawn: dict[Entry, str] = {}  # each with the reason

    def _entry_at(self, path: str) -> Entry | None:
        entry_id = f"{self.game}/{path}"
        entry = self.catalog.entries.get(entry_id) or self.catalog.formerly.get(entry_id)
        return entry if entry and entry.game == self.game else None

    def _now(self, path: str) -> str:
        entry = self._entry_at(path)
        return entry.id.partition("/")[2] if entry else path

    def name(self, source: Source, memory: SourceMemory) -> None:
        found, left = recall_entries(source, memory)
        for draft in [
            d for d, each in found.items() if source.is_corrected and each.kind != d.kind
        ]:
            left[f"{draft.key}{SEPARATOR}"] = found.pop(draft)
        held = _words(source.held_back if left else [])
        moved = _words(all_words(source) if left and source.is_corrected else [])
        memory.entries = {
            f"{key.partition(SEPARATOR)[0]}{SEPARATOR}{each.path}": each
            for key, each in left.items()
            if not self._withdraws(each, source.label, held, moved)
        }
        # A document's headings name one another, so they differ even where their kinds do.
        in_source = {draft.name.casefold() for draft in found} if source.is_document else set()
        for draft in source.drafts:
            typed = draft.name
            if written := found.get(draft):
                written.path, written.body = self._now(written.path), draft.body
                draft.is_renamed = written.name != draft.name
                written.is_qualified &= not draft.is_renamed
                written.name, draft.is_new = draft.name, False
                draft.kind, draft.slug = written.path.split("/")
            else:
                self.name_new(draft, source, in_source)
                is_qualified = draft.name.casefold() != typed.casefold()
                written = Written(
                    f"{draft.kind}/{draft.slug}", draft.name, is_qualified, draft.body
                )
            memory.entries[draft.key] = written
            in_source |= {draft.name.casefold()} if source.is_document else set()

    def _withdraws(self, written: Written, label: str, held: str, moved: str) -> bool:
        """An entry goes only if nobody has touched it, and its words are now somewhere else."""
        entry = self._entry_at(written.path)
        if not entry:
            return False
        parsed = self.catalog.parsed[entry.id]
        marks = {key: fingerprint(value) for key, value in parsed.data.items()}
        is_untouched = marks == written.fields and not has_comments(parsed.document)
        opening = " ".join(fold(entry.text.partition("[")[0]).split()[:_WORDS_COMPARED])
        name = fold(entry.name.partition(" (")[0].removesuffix(" table"))
        is_held, is_moved = (f" {name} " in words and opening in words for words in (held, moved))
        if not (is_untouched and (is_held or is_moved)):
            gone = f"{label} no longer gives these. They are not deleted."
            self.report.look(entry.path, _STILL_PUBLISHED if is_held else gone)
            return False
        self.withdrawn[entry] = (
            "now held back" if is_held else "replaced, as the flags have changed"
        )
        self.names.discard(key := (entry.kind, entry.name.casefold()))
        self.by_name.pop(key, None)
        self.paths.discard(written.path)
        return True

    def name_new(self, draft: Draft, source: Source, in_source: set[str]) -> None:
        if len(draft.name) > limits.NAME_CHARACTERS:
            limit = f"a name's limit of {limits.NAME_CHARACTERS} characters"
            cause = f"{quoted(draft.name)} is longer than {limit}"
            raise Refusal(draft.origin, cause, "Shorten it, or say which column has the names.")
        entry = self.by_name.get((draft.kind, draft.name.casefold()))
        path = entry.id.partition("/")[2] if entry else ""
        if entry and path not in self.claimed and not source.exported_game:
            draft.slug, draft.name, draft.is_new = path.partition("/")[2], entry.name, False
            self.claimed.add(path)
            return
        self._tell_apart(draft, in_source)
        self.names.add((draft.kind, draft.name.casefold()))
        own = windows_name(slug(draft.name)[:_LONGEST_SLUG].strip("-") or draft.kind)
        draft.slug = own
        while f"{draft.kind}/{draft.slug}" in self.paths:
            draft.slug = f"{own}-{next(self.numbers[f'{draft.kind}/{own}'])}"
        self.paths.add(f"{draft.kind}/{draft.slug}")

    def _tell_apart(self, draft: Draft, in_source: set[str]) -> None:
        def is_taken(name: str) -> bool:
            return (draft.kind, name.casefold()) in self.names or name.casefold() in in_source

        if not is_taken(typed := draft.name):
            return
        stem, within = typed[: limits.NAME_CHARACTERS - _LONGEST_QUALIFIER - 3], draft.qualifier
        is_apt = 0 < len(within) <= _LONGEST_QUALIFIER and within.casefold() != typed.casefold()
        draft.name = f"{stem} ({within})" if is_apt else typed
        while is_taken(draft.name):
            draft.name = f"{stem} ({next(self.numbers[typed.casefold()])})"
        said = "Another entry has this name, so this one is told apart."
        self.report.look(f"{draft.origin}: {quoted(draft.name)}", said)


def _words(texts: list[str]) -> str:
    return f" {fold(' '.join(texts))} " if texts else ""
