"""Walks `content/` and `bases/`, listing each game's files."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cache

from rulebinder.content.addresses import RESERVED_GAMES
from rulebinder.content.layers.memo import Memo
from rulebinder.content.schema.kinds import Kinds
from rulebinder.content.schema.parsed import ParsedFile, missing_file, parse_file
from rulebinder.content.schema.schema_files import builtin_schema
from rulebinder.content.schema.validation import FileSchema
from rulebinder.content.wording import quoted, suggest
from rulebinder.content.yaml.files import File, Files
from rulebinder.model.game import BUILDER
from rulebinder.model.roll_decoding import several

FORMAT = 1
BASES = "bases"
LOADED_FOLDERS = ("content", "schemas", "procedures", BASES)  # all that `load` reads
RULE_FOLDERS = (*LOADED_FOLDERS, "macros")
# A base keeps these in its own folder, beside its kinds.
BROUGHT = ("schemas", "macros", "procedures")


@dataclass(frozen=True, eq=False)
class GameFolder:
    """One game's own files."""

    id: str
    path: str
    parsed: ParsedFile
    kinds: Kinds
    kind_folders: Mapping[File, Mapping[File, str]]  # each one's YAML files, with their names
    code: Mapping[str, File]  # by module name
    sheet: ParsedFile | None = None

    @property
    def has_pages(self) -> bool:
        return not self.path.startswith(f"{BASES}/")

    @property
    def name(self) -> str:
        return str(self.parsed.data["name"])

    @property
    def extends(self) -> tuple[str, ...]:
        return several(self.parsed.data.get("extends", []))


def empty_folder(files: Files, game_id: str, path: str) -> GameFolder:
    parsed = missing_file(File(f"{path}/game.yaml", "game.yaml", False), game_id)
    return GameFolder(game_id, path, parsed, Kinds(files, game_id), {}, {})


@cache
def _schema(name: str, noun: str) -> FileSchema:
    return FileSchema(builtin_schema(name), noun)


class Walker:
    def __init__(self, files: Files, memo: Memo) -> None:
        self.files, self.memo = files, memo
        self.taken: dict[str, str] = {}

    def games(self) -> Iterator[GameFolder]:
        if not (self.files.root / "content").is_dir():
            remedy = 'Run this in a site\'s folder, or make a site with "rulebinder init DIR".'
            self.files.refuse("content", 'there is no "content" folder here', remedy)
        for item in self.files.within("content"):
            if self.files.yaml_stem(item):
                remedy = "Move it into content/<game>/<kind>/, or to content/<game>/game.yaml."
                self.files.refuse(item.path, "this file is in no game's folder", remedy)
            elif item.is_folder and (game := self.game(item, self.files.within(item.path))):
                yield game
        yield from self.bases()

    def bases(self) -> Iterator[GameFolder]:
        """A site may have had a `bases` folder for something else, so only games count there."""
        quiet = Files(self.files.root)
        for folder in quiet.within(BASES):
            names = (item.name.lower() for item in quiet.within(folder.path))
            if not {"game.yaml", "game.yml"}.isdisjoint(names):
                items = [
                    each for each in self.files.within(folder.path) if each.name not in BROUGHT
                ]
                yield from filter(None, [self.game(folder, items)])

    def game(self, folder: File, items: list[File]) -> GameFolder | None:
        loose = {item: stem for item in items if (stem := self.files.yaml_stem(item))}
        filled = {item: found for item in items if item.is_folder and (found := self.yaml_in(item))}
        if not loose and not filled:
            return None
        own = [item for item, stem in loose.items() if stem.lower() == "game"]
        shown = (own[0].path if own else "") or f"{folder.path}/game.yaml"
        game_id = self.files.slug_of(folder.name, shown)
        if not game_id or not claim(self.files, self.taken, game_id, shown):
            return None
        if game_id in RESERVED_GAMES:
            message = f"a game cannot be called {quoted(game_id)}, as the site uses that address"
            self.files.refuse(shown, message, "Rename its folder.")
        sheets = [item for item, stem in loose.items() if stem.lower() == BUILDER]
        for item in loose.keys() - {*own[:1], *sheets[:1]}:
            remedy = f"Move it into the folder of its kind, such as {folder.path}/rule/."
            if item in own:
                claim(self.files, self.taken, game_id, item.path)
            elif item in sheets:
                claim(
                    self.files,
                    {f"{game_id}/{BUILDER}": sheets[0].path},
                    f"{game_id}/{BUILDER}",
                    item.path,
                )
            elif suggest(loose[item], [BUILDER, "sheet", "character sheet"]):
                remedy = f"{remedy} If it is the game's sheet, call it {BUILDER}.yaml."
                self.files.refuse(item.path, "this entry is in no kind's folder", remedy)
            elif own or not suggest(loose[item], ["game"]):
                self.files.refuse(item.path, "this entry is in no kind's folder", remedy)
        if own:
            parsed = self._parse(own[0], _schema("game", "game"), folder.name)
        else:
            remedy = f'Add this file, holding "name: {folder.name}".'
            self.files.refuse(shown, 'this game has no "game.yaml"', remedy)
            parsed = missing_file(File(shown, "game.yaml", False), folder.name)
        if self.is_too_new(parsed):
            return None
        kinds = Kinds(self.files, game_id, self.brought(folder, "schemas"))
        self.files.problems += (p for word in kinds.site_words for p in kinds.get(word).problems)
        python = [*self.brought(folder, "procedures"), *self.files.for_game("procedures", game_id)]
        code = {f.name[:-3]: f for f in python if f.name.endswith(".py") and not f.is_folder}
        return GameFolder(game_id, folder.path, parsed, kinds, filled, code, self.sheet(sheets))

    def sheet(self, files: list[File]) -> ParsedFile | None:
        return self._parse(files[0], _schema(BUILDER, "sheet"), "") if files else None

    def _parse(self, file: File, schema: FileSchema, name: str) -> ParsedFile:
        return self.memo.call(
            parse_file, self.files.root, file, schema, name, shelf=self.memo.shelf
        )

    def brought(self, game: File, folder: str) -> list[File]:
        is_base = game.path.startswith(f"{BASES}/")
        return self.files.within(f"{game.path}/{folder}") if is_base else []

    def is_too_new(self, parsed: ParsedFile) -> bool:
        version = parsed.data.get("format", FORMAT)
        if version > FORMAT:
            message = f"this game is in format {version}, but this Rulebinder reads only {FORMAT}"
            problem = parsed.document.problem(("format",), message, "Upgrade Rulebinder.")
            self.files.problems.append(problem)
        return bool(version > FORMAT)

    def yaml_in(self, folder: File, depth: int = 0) -> dict[File, str]:
        """The YAML files of a kind's folder, with their names. Those further down are errors."""
        found = {}
        for item in self.files.within(folder.path):
            if stem := self.files.yaml_stem(item):
                found[item] = stem
            elif item.is_folder and depth < 3:
                deeper = self.yaml_in(item, depth + 1)
                if deeper and not depth:
                    message = "entries cannot be in a folder inside their kind's folder"
                    remedy = f"Move the files of {item.path}/ up into {folder.path}/."
                    self.files.refuse(next(iter(deeper)).path, message, remedy)
                found |= deeper
        return found


def claim(files: Files, taken: dict[str, str], address: str, path: str) -> bool:
    if address in taken:
        message = f"this has the same address, /{address}/, as {taken[address]}"
        files.refuse(path, message, "Rename or delete one of them.")
        return False
    taken[address] = path
    return True
