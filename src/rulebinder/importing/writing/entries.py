"""Writes a source's entries: new files for new ones, and edits for those that are there."""

from collections import Counter
from collections.abc import Iterable, Mapping
from itertools import dropwhile
from typing import Any

from rulebinder.content.schema.parsed import ParsedFile
from rulebinder.content.schema.shapes import Shape, to_data
from rulebinder.content.spreadsheet_cells import fingerprint
from rulebinder.content.wording import counted, series
from rulebinder.content.yaml.document import Document
from rulebinder.importing.drafts import Draft, Source
from rulebinder.importing.fields.kind_plan import KindPlan
from rulebinder.importing.memory import SourceMemory
from rulebinder.importing.report import Refusal, Report
from rulebinder.importing.writing.house_rules import in_the_way, write_in_layer
from rulebinder.importing.writing.merging import Merged, merge
from rulebinder.importing.writing.stage import Stage
from rulebinder.importing.writing.yaml_text import file_text

_CONFLICT = (
    "These differ from the source, and were edited by hand, so the files are kept. "
    "To take the source's: --overwrite."
)
_REWORDED = 'These have a "replace" or an "append", so they are kept. Make the edit by hand.'
_DELETED = "These were deleted by hand, and stay so. To bring them back: --overwrite."
_MEND_IT = 'Mend it first. "rulebinder check" says how.'
_FIRST = ("name", "aliases", "summary", "flavour")
_LAST = ("values", "roll", "columns", "rows", "outcomes", "options")
_LONG = 100


class EntryWriter:
    def __init__(
        self,
        game: str,
        stage: Stage,
        plans: Mapping[str, KindPlan],
        overwrite: bool,
        report: Report,
    ) -> None:
        self.game, self.stage, self.plans = game, stage, plans
        self.overwrite, self.report = overwrite, report

    def write(self, source: Source, memory: SourceMemory, stale: Iterable[str]) -> None:
        """`stale` has the fields of columns that now fill others."""
        made, counts = Counter[str](), Counter[str]()
        for draft in source.drafts:
            last = memory.entries[draft.key].fields if draft.key in memory.entries else {}
            fields = _in_order(draft, self.plans[draft.kind], source)
            parsed = self.stage.parsed(f"{self.game}/{draft.kind}/{draft.slug}")
            path = f"{self.stage.kind_folder(self.game, draft.kind)}/{draft.slug}.yaml"
            if parsed:
                # A document, or a sheet that is one table, says all that an entry has.
                gone = dict.fromkeys(stale if source.letters or source.exported_game else last)
                incoming = fields | {key: None for key in gone if key not in fields}
                counts[self._update(source, draft, parsed, incoming, last)] += 1
            elif draft.is_new or self.overwrite:
                if (self.stage.copy / path).exists():
                    raise Refusal(path, "this file is in the way, and cannot be read", _MEND_IT)
                data = {key: value for key, value in fields.items() if value is not None}
                last.clear()
                last |= {key: fingerprint(value) for key, value in data.items()}
                self.stage.put(path, file_text(data), draft.origin)
                made[draft.kind] += 1
            else:
                self.report.look(path, _DELETED)
        for kind, number in made.items():
            own, folder = self.plans[kind].kind, self.stage.kind_folder(self.game, kind)
            what = counted(number, own.title.lower(), own.plural.lower())
            self.report.made.append(f"{what} in {folder}/, from {source.label}")
        if same := counts["same"] + counts["kept"]:
            kept = (
                f" ({counts['kept']:,} with edits by hand, which are kept)"
                if counts["kept"]
                else ""
            )
            self.report.unchanged.append(
                f"{counted(same, 'entry', 'entries')} from {source.label}{kept}"
            )

    def _update(
        self,
        source: Source,
        draft: Draft,
        parsed: ParsedFile,
        incoming: dict[str, Any],
        last: dict[str, str],
    ) -> str:
        check_is_sound(parsed)
        if source.exported_game:  # it holds only what was edited since
            last = {key: fingerprint(parsed.data.get(key)) for key in incoming}
        elif not last and not parsed.file.path.startswith(f"{self.stage.game_folder(self.game)}/"):
            # What a base says is no edit by hand, so a row of the same name changes it.
            last |= {
                k: fingerprint(parsed.data.get(k)) for k in incoming if incoming[k] is not None
            }
        merged = merge(parsed.data, incoming, last, self.overwrite)
        for key in merged.conflicts if source.held_back else ():
            said = "These were edited by hand, so they may STILL SHOW what is now held back."
            self.report.look(f"{parsed.file.path}: {key}", said)
        self._apply(draft, parsed, merged)
        return (
            "changed" if merged.changes or merged.conflicts else "kept" if merged.kept else "same"
        )

    def _apply(self, draft: Draft, parsed: ParsedFile, merged: Merged) -> None:
        shape, catalog = self.plans[draft.kind].shape, self.stage.catalog
        entry = catalog.entries[f"{self.game}/{draft.kind}/{draft.slug}"]
        version, (path, _) = catalog.version(entry), catalog.own_file(entry)
        if version and (keys := in_the_way(version, merged.data)):
            self.report.look(f"{path}: {series(keys)}, from {draft.origin}", _REWORDED)
            return
        tell(merged, path, self.report)
        if merged.changes and version and version.first.top.id != self.game:
            write_in_layer(self.stage, entry, merged.data, shape, draft.origin)
        elif merged.changes:
            write_in_place(self.stage, parsed.document, parsed.data, merged, shape, draft.origin)


def check_is_sound(parsed: ParsedFile) -> None:
    if not parsed.is_valid:
        faults = [each for each in parsed.problems if each.severity == "error"]
        cause = f"this file has a mistake{': ' + faults[0].message if faults else ''}"
        raise Refusal(parsed.file.path, cause, _MEND_IT)


def tell(merged: Merged, path: str, report: Report) -> None:
    if merged.conflicts:
        report.look(f"{path}: {series(merged.conflicts)}", _CONFLICT)
    if merged.overwritten:
        report.look(f"{path}: {series(merged.overwritten)}", "These edits by hand are overwritten.")
    if merged.changes:
        report.changed.append(f"{path}: {'; '.join(merged.changes)}")


def write_in_place(
    stage: Stage,
    document: Document,
    old: Mapping[str, Any],
    merged: Merged,
    shape: Shape,
    origin: str,
) -> None:
    stage.edit(document, old, merged.data, lambda each: to_data(each.root, shape), origin)


def _in_order(draft: Draft, plan: KindPlan, source: Source) -> dict[str, Any]:
    """As a page has them: the name, the figures, the text, and then all that is long."""
    below_text = list(dropwhile(lambda key: key != "text", plan.fields))

    def rank(key: str) -> int:
        if key in _FIRST or key in _LAST:
            return _FIRST.index(key) - len(_FIRST) if key in _FIRST else 3 + _LAST.index(key)
        if key not in plan.fields or key == "text":
            return int(key == "text")
        if plan.is_hidden(key):
            return 3 + len(_LAST)
        value = draft.fields[key]
        is_long = isinstance(value, str | list) and len(str(value)) > _LONG
        is_paragraphs = isinstance(value, list) and any(isinstance(each, dict) for each in value)
        return 2 if is_long or is_paragraphs or key in below_text else 0

    named = {} if source.exported_game and not draft.is_new else {"name": draft.name}
    fields = draft.fields | named
    return {key: fields[key] for key in sorted(fields, key=rank)}
