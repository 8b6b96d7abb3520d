"""Takes the sources of one game from drafts to staged files."""

from collections.abc import Sequence

from rulebinder.content.layers.kinds import kinds_of_new_game
from rulebinder.content.linking.index import Index, Target
from rulebinder.content.slugs import slug
from rulebinder.content.wording import counted
from rulebinder.content.yaml.files import Files
from rulebinder.importing import memory as memories
from rulebinder.importing.drafts import Source
from rulebinder.importing.fields.cell_forms import parts_of
from rulebinder.importing.fields.filling import Filler
from rulebinder.importing.fields.kind_plan import KindPlan
from rulebinder.importing.headings import ABILITIES, fields_meant, heading_key
from rulebinder.importing.memory import Memory, SourceMemory
from rulebinder.importing.naming import Namer
from rulebinder.importing.options import Request
from rulebinder.importing.recalling import recall_sources
from rulebinder.importing.report import Report
from rulebinder.importing.text.images import FOLDER, Images
from rulebinder.importing.text.links import Linker
from rulebinder.importing.writing.entries import EntryWriter
from rulebinder.importing.writing.game_file import GameFile
from rulebinder.importing.writing.stage import Stage

HELD_BACK = "held-back"


class GameImport:
    def __init__(
        self,
        game: str,
        stage: Stage,
        schemas: dict[str, KindPlan],
        request: Request,
        report: Report,
    ) -> None:
        """`schemas` is by path, and shared between games, as a schema can be."""
        self.game, self.stage, self.schemas = game, stage, schemas
        self.request, self.overwrite, self.report = request, request.overwrite, report
        self.folder, whole = stage.game_folder(game), stage.catalog.sources.get(game)
        files = Files(stage.copy)
        self.kinds = whole.usable_kinds if whole else kinds_of_new_game(files, game, self.folder)
        self.memory: Memory = memories.read_memory(stage.root, self.folder)
        self.plans: dict[str, KindPlan] = {}

    def run(self, sources: Sequence[Source], name: str) -> None:
        game_file = GameFile(self.game, name, self.stage, self.overwrite, self.report)
        remembered = self._name(sources, is_new=not game_file.parsed)
        targets = self._targets(sources)
        index, names = Index(targets), {each.id: each.name for each in targets}
        copied: dict[str, bytes] = {}
        stale = {}
        for source in sources:
            images = Images(source, self.stage.root / self.folder / FOLDER, copied)
            linker = Linker(self.game, source, index, names, images, self.report)
            stale[source] = self._fill(source, remembered[source], linker)
            game_file.add(source, remembered[source], linker, self.plans)
        writer = EntryWriter(self.game, self.stage, self.plans, self.overwrite, self.report)
        for source in sources:
            writer.write(source, remembered[source], stale[source])
        self._hold_back(sources)
        game_file.write()
        folder = f"{self.folder}/{FOLDER}"
        if new := sum(self.stage.put(f"{folder}/{file}", raw) for file, raw in copied.items()):
            self.report.made.append(f"{counted(new, 'image')} in {folder}/")
        if not all(source.exported_game for source in sources):
            self.stage.put(f"{self.folder}/{memories.FILE}", self.memory.text())

    def _name(self, sources: Sequence[Source], is_new: bool) -> dict[Source, SourceMemory]:
        own = [source for source in sources if not source.exported_game]
        remembered = recall_sources(own, self.memory, self.request.as_new, self.report)
        namer = Namer(self.game, self.stage.catalog, self.memory, self.report)
        if is_new and (first := next((each for each in remembered if each.is_document), None)):
            remembered[first].game = {}
        for source in sources:
            memory = remembered.setdefault(source, SourceMemory())
            if source.exported_game:
                for draft in (each for each in source.drafts if each.is_new):
                    namer.name_new(draft, source, set())
            else:
                source.give_opening(to_game=memory.game is not None)
                namer.name(source, memory)
        for entry, reason in namer.withdrawn.items():
            self.stage.remove(entry)
            self.report.look(
                entry.path, f"These were untouched, and are removed: they are {reason}."
            )
        return remembered

    def _targets(self, sources: Sequence[Source]) -> list[Target]:
        """Every entry that there will be."""
        found = {
            key: Target.of(key, parsed, entry.former_ids)
            for key, entry in self.stage.catalog.entries.items()
            if (parsed := self.stage.parsed(key))
        }
        for draft in (draft for source in sources for draft in source.drafts):
            key = f"{self.game}/{draft.kind}/{draft.slug}"
            if key in found and draft.is_renamed:
                found[key] = found[key]._replace(name=draft.name)
            elif key not in found and (draft.is_new or self.overwrite):
                cells = (cell for h, cell in draft.cells.items() if heading_key(h) == "aliases")
                aliases = tuple(alias for cell in cells for alias in parts_of(cell))
                found[key] = Target(key, self.game, draft.kind, draft.name, aliases, (), ())
        return list(found.values())

    def _fill(self, source: Source, memory: SourceMemory, linker: Linker) -> list[str]:
        """Gives the fields that its columns filled before, and no longer do."""
        for draft in source.drafts if not source.exported_game else ():
            cells = {heading: linker.mend(cell, draft) for heading, cell in draft.cells.items()}
            draft.cells = {heading: cell for heading, cell in cells.items() if cell}
            draft.fields |= {
                k: linker.mend(v, draft) for k, v in draft.fields.items() if k != "roll"
            }
        columns: dict[str, str] = {}
        for kind in dict.fromkeys(draft.kind for draft in source.drafts):
            columns |= Filler(source, self._plan(kind, source), linker.find, self.report).fill()
        # Another file with the same rows, such as errata, may have only some of the columns.
        now = memory.columns | columns if source.is_renamed else columns
        stale, memory.columns = (
            [key for key in memory.columns.values() if key not in now.values()],
            now,
        )
        return stale

    def _plan(self, kind: str, source: Source) -> KindPlan:
        if kind not in self.plans:
            headings = {h for draft in source.drafts if draft.kind == kind for h in draft.cells}
            signs = [
                h for h in headings if heading_key(h) in ABILITIES or "health" in fields_meant(h)
            ]
            plan = KindPlan(kind, self.game, self.kinds, "creature" if len(signs) > 3 else "")
            self.plans[kind] = self.schemas.setdefault(plan.path, plan)
        return self.plans[kind]

    def _hold_back(self, sources: Sequence[Source]) -> None:
        """Sources can share a file here, as a sheet's lists or a.md and a.csv do."""
        by_path: dict[str, list[str]] = {}
        for source in (each for each in sources if each.held_back):
            name = slug(f"{source.file} {source.part}")[:80] or "notes"
            by_path.setdefault(f"{HELD_BACK}/{self.game}/{name}.md", []).extend(source.held_back)
        for path, parts in by_path.items():
            if self.stage.put(path, "\n\n".join(dict.fromkeys(parts)) + "\n"):
                self.stage.put(f"{HELD_BACK}/.gitignore", "*\n")
                said = f"{path}, with what is held back. The site and git leave it out"
                self.report.made.append(said)
