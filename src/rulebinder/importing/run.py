"""An import from start to end."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

from rulebinder.content import Catalog
from rulebinder.content.addresses import RESERVED_GAMES
from rulebinder.content.layers.games import site_stacks
from rulebinder.content.slugs import slug
from rulebinder.content.wording import counted, did_you_mean, quoted, series
from rulebinder.content.yaml.files import Files
from rulebinder.content.yaml.windows import windows_name
from rulebinder.importing import limits
from rulebinder.importing.drafts import Source
from rulebinder.importing.fields.kind_plan import KindPlan
from rulebinder.importing.files import Reader
from rulebinder.importing.game_import import GameImport
from rulebinder.importing.headings import field_key, fields_meant, heading_key, title_of
from rulebinder.importing.options import Options, Request
from rulebinder.importing.report import Refusal, Report
from rulebinder.importing.sheets.export_record import Export
from rulebinder.importing.writing.schemas import write_schema
from rulebinder.importing.writing.stage import Stage


@dataclass(frozen=True)
class Prepared:
    """An import that has passed its checks, and has written nothing yet."""

    report: Report
    stage: Stage
    game_id: str
    game_name: str
    result: Catalog
    exports: list[Export]

    def write(self) -> None:
        self.stage.commit()
        for export in self.exports if self.stage.files else ():
            export.bring_up_to_date(self.stage.catalog, self.result)


@contextmanager
def prepare(
    root: Path, paths: Sequence[Path], game: str | None, request: Request
) -> Iterator[Prepared]:
    """Raises Refusal. With no `game`, only sheets from `export csv` can be read."""
    with TemporaryDirectory(prefix="rulebinder-import-") as copy:
        stage, report, schemas = Stage(root, Path(copy)), Report(), dict[str, KindPlan]()
        game_id = (
            game_id_of(game, {k: g.name for k, g in stage.catalog.games.items()})
            if game is not None
            else ""
        )
        if (base := site_stacks(Files(stage.copy)).get(game_id)) and not base.top.has_pages:
            raise Refusal(base.top.path, "this game is a base", "Add --base.")

        @cache
        def of_game(key: str) -> GameImport:
            return GameImport(key, stage, schemas, request, report)

        reader = _reader(of_game(game_id))
        sources = _read(paths, reader)
        name = _game_name(game or "", sources)
        for key in dict.fromkeys(source.exported_game or game_id for source in sources):
            own = [source for source in sources if (source.exported_game or game_id) == key]
            if not key:
                remedy = f"Add --game, with {series([*stage.catalog.games, 'a new name'], 'or')}."
                raise Refusal(own[0].label, "there is no telling which game this is for", remedy)
            of_game(key).run(own, name)
        for plan in schemas.values():
            write_schema(plan, stage, report)
        yield Prepared(
            report, stage, game_id, name, stage.check(report), [*reader.exports.values()]
        )


def game_id_of(typed: str, names: Mapping[str, str]) -> str:
    """`names` are those of the games that there are, by id."""
    named = (key for key, name in names.items() if key == slug(typed) or name == typed)
    game_id = next(named, windows_name(slug(typed)[:80].strip("-")))
    if not game_id or game_id in RESERVED_GAMES:
        raise Refusal(f"--game {quoted(typed)}", "this cannot be a game's address", "Use another.")
    return game_id


def _game_name(typed: str, sources: Sequence[Source]) -> str:
    """For a new game. What was typed is only an address if it has no capital or space."""
    titles = (each.title for each in sources if 0 < len(each.title) <= limits.NAME_CHARACTERS)
    name = " ".join(typed.split()) if typed != slug(typed) else next(titles, title_of(typed))
    return name[: limits.NAME_CHARACTERS]


def _reader(game: GameImport) -> Reader:
    @cache
    def plan(kind: str) -> KindPlan:
        return KindPlan(kind, game.game, game.kinds)

    def is_field(kind: str, heading: str) -> bool:
        keys = (field_key(heading), *fields_meant(heading), plan(kind).key_titled(heading))
        return any(key in plan(kind).own_keys for key in keys)

    site = game.stage.root, game.stage.catalog, game.game, game.kinds.words
    return Reader(*site, is_field, game.memory.options, game.request, game.report)


def _read(paths: Sequence[Path], reader: Reader) -> list[Source]:
    sources: list[Source] = []
    for path in {path.resolve(): path for path in paths}.values():
        found = list(reader.read(path))
        if not any(source.drafts or source.held_back for source in found):
            raise Refusal(path.as_posix(), "this has no rows or text to import")
        sources += found
        if (entries := sum(len(source.drafts) for source in sources)) > limits.ROWS:
            cause = f"{counted(entries, 'entry', 'entries')} pass the limit of {limits.ROWS:,}"
            raise Refusal(path.as_posix(), cause, "Import them in several goes.")
    _check_headings(reader.request.options, sources)
    return sources


def _check_headings(options: Options, sources: Sequence[Source]) -> None:
    of_sheets = (heading for each in sources for heading in each.letters)
    of_lines = (heading for each in sources for draft in each.drafts for heading in draft.cells)
    headings = dict.fromkeys([*of_sheets, *of_lines])
    keys = set(map(heading_key, headings))
    for asked in (*options.columns, *options.types, *options.listed):
        if asked not in keys:
            listed = (
                f"The columns are {series(map(quoted, headings), most=40)}." if headings else ""
            )
            cause = f"no column is called {quoted(asked)}"
            raise Refusal(sources[0].label, cause, did_you_mean(asked, headings) or listed)
