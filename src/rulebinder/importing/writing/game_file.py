"""Writes `game.yaml` for a new game, or brings an old one's text and contents up to date."""

import re
from collections.abc import Mapping
from typing import Any

from rulebinder.content.schema.schema_files import builtin_schema
from rulebinder.content.schema.shapes import Shape, to_data
from rulebinder.content.spreadsheet_cells import fingerprint
from rulebinder.importing import limits
from rulebinder.importing.drafts import Chapter, Draft, Source
from rulebinder.importing.fields.kind_plan import KindPlan
from rulebinder.importing.memory import SourceMemory
from rulebinder.importing.report import Report
from rulebinder.importing.text.links import Linker
from rulebinder.importing.writing.contents import with_chapters
from rulebinder.importing.writing.entries import check_is_sound, tell, write_in_place
from rulebinder.importing.writing.merging import Merged, merge
from rulebinder.importing.writing.stage import Stage
from rulebinder.importing.writing.yaml_text import file_text

_SHAPE = Shape([builtin_schema("game")], builtin_schema("game"))
_TO_HIT = re.compile(r"[-+]\d+ to hit")


class GameFile:
    def __init__(self, game: str, name: str, stage: Stage, overwrite: bool, report: Report) -> None:
        self.game, self.stage, self.overwrite, self.report = game, stage, overwrite, report
        self.parsed = stage.catalog.parsed.get(game)
        # In a layer, `parsed` has what it inherits too, and only its own file is edited.
        self.own = stage.catalog.sources[game].stack.top.parsed if self.parsed else None
        self.old: dict[str, Any] = {"name": name}
        if self.parsed and self.own:
            is_sound = self.parsed.is_valid
            self.old = to_data(self.own.document.root, _SHAPE) if is_sound else dict(self.own.data)
        self.merged = Merged(dict(self.old))

    def add(
        self, source: Source, memory: SourceMemory, linker: Linker, plans: Mapping[str, KindPlan]
    ) -> None:
        if memory.game is not None:
            opening = source.opening
            text = linker.mend(opening.fields["text"], opening, "") if opening else None
            own = merge(self.merged.data, {"text": text or None}, memory.game, self.overwrite)
            own.changes = self.merged.changes + own.changes
            self.merged = own
        data = self.merged.data
        chapters = [
            made for each in source.chapters if (made := _chapter(each, source, linker, plans))
        ]
        new = {linker.target(draft) for draft in source.drafts if draft.is_new}
        contents = with_chapters(data.get("contents", []), chapters, new, memory, linker.find)
        contents = [each | {"entries": self._left(each["entries"], linker)} for each in contents]
        if fingerprint(contents) != fingerprint(data.get("contents", [])):
            data["contents"] = contents
            self.merged.changes += ["contents"] if "contents" not in self.merged.changes else []
        fighters = (draft for draft in source.drafts if draft.fields.get("scores"))
        if not self.parsed and any(_TO_HIT.search(str(each.fields)) for each in fighters):
            data["phrases"] = {"{n} to hit": "1d20 + n"}
            said = 'A tap on "+4 to hit" rolls 1d20 + 4. To change that: "phrases" in game.yaml.'
            self.report.guess(source.label, said)

    def _left(self, items: list[str], linker: Linker) -> list[str]:
        """Without those that this import removes. One that it makes ambiguous gains its kind."""
        left = []
        for item in items:
            was = self.stage.catalog.index.find(item, self.game)
            if linker.find(item) or not was:
                left.append(item)
            elif self.stage.parsed(was):
                left.append(was.removeprefix(f"{self.game}/"))
        return left

    def write(self) -> None:
        if not (self.parsed and self.own):
            path, data = f"{self.stage.game_folder(self.game)}/game.yaml", self.merged.data
            order = builtin_schema("game")["properties"]
            self.stage.put(path, file_text({key: data[key] for key in order if key in data}))
            self.report.made.insert(0, f'the game "{data["name"]}", in {path}')
        elif self.merged.changes or self.merged.conflicts:
            check_is_sound(self.parsed)
            path = self.own.file.path
            tell(self.merged, path, self.report)
            if self.merged.changes:
                write_in_place(self.stage, self.own.document, self.old, self.merged, _SHAPE, path)


def _chapter(
    chapter: Chapter, source: Source, linker: Linker, plans: Mapping[str, KindPlan]
) -> dict[str, Any]:
    """Nothing for a whole kind with no title, which the contents list by themselves."""
    items = (
        [chapter.kind] if chapter.kind else list(filter(None, map(linker.target, chapter.drafts)))
    )
    if not items or not (chapter.name or chapter.text):
        return {}
    name = chapter.name or plans[chapter.kind].kind.plural
    text = linker.mend(chapter.text, Draft(name, "", source.label), "")
    return {
        "name": name[: limits.NAME_CHARACTERS],
        **({"text": text} if text else {}),
        "entries": items,
    }
