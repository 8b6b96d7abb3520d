"""Walks `content/`, reading each game's folder. Files unchanged since the last load are reused."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cache

from rulebinder.content.linking.formerly import RESERVED_GAMES, RESERVED_KINDS
from rulebinder.content.schema.kinds import KindFile, Kinds, make_kind
from rulebinder.content.schema.parsed import ParsedFile, missing_file, parse_file
from rulebinder.content.schema.schema_files import builtin_schema
from rulebinder.content.schema.validation import FileSchema
from rulebinder.content.slugs import slug
from rulebinder.content.wording import quoted, series, suggest
from rulebinder.content.yaml.decoding import read_text
from rulebinder.content.yaml.document import UnreadableFile
from rulebinder.content.yaml.files import File, Files
from rulebinder.model import Kind

FORMAT = 1
_LAYOUT = "content/<game>/<kind>/"


@dataclass
class GameFolder:
    id: str
    parsed: ParsedFile
    kind_words: list[str]  # every kind that it could use
    procedures: Mapping[str, str]
    kinds: dict[str, Kind] = field(default_factory=dict)
    entries: dict[str, ParsedFile] = field(default_factory=dict)  # by id


@cache
def _game_schema() -> FileSchema:
    return FileSchema(builtin_schema("game"), "game")


class Walker:
    def __init__(self, files: Files, previous: Mapping[str, ParsedFile]) -> None:
        self.files = files
        self.previous = previous
        self.taken: dict[str, str] = {}

    def games(self) -> Iterator[GameFolder]:
        if not (self.files.root / "content").is_dir():
            remedy = 'Run this in a site\'s folder, or make a site with "rulebinder init DIR".'
            self.files.refuse("content", 'there is no "content" folder here', remedy)
        for item in self.files.within("content"):
            if self.files.yaml_stem(item):
                remedy = f"Move it into {_LAYOUT}, or to content/<game>/game.yaml."
                self.files.refuse(item.path, "this file is in no game's folder", remedy)
            elif item.is_folder and (game := self.game(item)):
                yield game

    def game(self, folder: File) -> GameFolder | None:
        items = self.files.within(folder.path)
        loose = {item: stem for item in items if (stem := self.files.yaml_stem(item))}
        filled = {item: found for item in items if item.is_folder and (found := self.yaml_in(item))}
        if not loose and not filled:
            return None
        own = [item for item, stem in loose.items() if stem.lower() == "game"]
        shown = (own[0].path if own else "") or f"{folder.path}/game.yaml"
        game_id = self.files.slug_of(folder.name, shown)
        if not game_id or not self.claim(game_id, shown):
            return None
        if game_id in RESERVED_GAMES:
            message = f"a game cannot be called {quoted(game_id)}, as the site uses that address"
            self.files.refuse(shown, message, "Rename its folder.")
        for item in loose.keys() - own[:1]:
            remedy = f"Move it into the folder of its kind, such as {folder.path}/rule/."
            if item in own:
                self.claim(game_id, item.path)
            elif own or not suggest(loose[item], ["game"]):
                self.files.refuse(item.path, "this entry is in no kind's folder", remedy)
        if own:
            parsed = self.parse(game_id, own[0], _game_schema(), folder.name)
        else:
            remedy = f'Add this file, holding "name: {folder.name}".'
            self.files.refuse(shown, 'this game has no "game.yaml"', remedy)
            parsed = missing_file(File(shown, "game.yaml", False), folder.name)
        if self.is_too_new(parsed):
            return None
        kinds = Kinds(self.files, game_id)
        game = GameFolder(game_id, parsed, kinds.words, self.procedures(game_id))
        self.files.problems += (p for word in kinds.site_words for p in kinds.get(word).problems)
        for kind_folder, found in filled.items():
            self.add_entries(game, self.kind(kinds, kind_folder, next(iter(found))), found)
        return game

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

    def kind(self, kinds: Kinds, folder: File, first: File) -> KindFile:
        word = slug(folder.name)
        if word in RESERVED_KINDS:
            message = f"a kind cannot be called {quoted(word)}, as the site uses that address"
            self.files.refuse(first.path, message, "Rename its folder and its schema.")
        elif word in kinds.words:
            return kinds.get(word)
        else:
            singulars = (word.removesuffix("s"), word.removesuffix("es"), f"{word[:-3]}y")
            near = [w for w in singulars if w in kinds.words] or suggest(word, kinds.words)
            add = f"add schemas/{word or 'name'}.schema.yaml"
            remedy = f"The kinds are {series(kinds.words, most=40)}. For a new one, {add}."
            if near:
                remedy = f"Did you mean {quoted(near[0])}? Rename the folder, or {add}."
                word = near[0]
            self.files.refuse(first.path, f"there is no kind called {quoted(folder.name)}", remedy)
        return KindFile(make_kind(word or "entry", {}), None)

    def add_entries(self, game: GameFolder, kind: KindFile, found: Mapping[File, str]) -> None:
        word = kind.kind.word
        self.files.problems += kind.problems
        if kind.schema or word not in game.kinds:
            game.kinds[word] = kind.kind
        for file, stem in found.items():
            entry_slug = self.files.slug_of(stem, file.path)
            entry_id = f"{game.id}/{word}/{entry_slug}"
            if entry_slug and self.claim(entry_id, file.path):
                game.entries[entry_id] = self.parse(entry_id, file, kind.schema, stem)

    def parse(self, owner_id: str, file: File, schema: FileSchema | None, name: str) -> ParsedFile:
        old = self.previous.get(owner_id)
        if old and old.file == file and old.schema is schema:
            return old
        return parse_file(self.files.root, file, schema, name)

    def claim(self, address: str, path: str) -> bool:
        if address in self.taken:
            message = f"this has the same address, /{address}/, as {self.taken[address]}"
            self.files.refuse(path, message, "Rename or delete one of them.")
            return False
        self.taken[address] = path
        return True

    def procedures(self, game_id: str) -> dict[str, str]:
        code = {}
        for file in self.files.for_game("procedures", game_id):
            if file.name.endswith(".py") and not file.is_folder:
                try:
                    code[file.name.removesuffix(".py")] = read_text(self.files.root, file.path)
                except UnreadableFile as error:
                    self.files.problems.append(error.problem)
        return code
