"""`rulebinder import`."""

import re
import shutil
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import click

from rulebinder import rules
from rulebinder.cli.editor import refresh_editor_files
from rulebinder.cli.loading import site_root
from rulebinder.content.addresses import RESERVED_KINDS
from rulebinder.content.layers.games import site_stacks
from rulebinder.content.slugs import slug
from rulebinder.content.wording import series
from rulebinder.content.yaml.files import Files
from rulebinder.importing.headings import field_key, heading_key
from rulebinder.importing.options import NONE, TYPES, Options, Request
from rulebinder.importing.report import Refusal
from rulebinder.model.names import fold

_LONGEST_KIND = 80
_DONE, _UNCHANGED = 'Done. Run "rulebinder serve" to see it.', "Nothing needed changing."


def _pairs(typed: tuple[str, ...], example: str) -> dict[str, str]:
    pairs = [each.rpartition("=") for each in typed]
    if not all(heading.strip() and value.strip() for heading, _, value in pairs):
        raise click.BadParameter(f'write it as "{example}".')
    return {heading_key(heading.strip()): value.strip() for heading, _, value in pairs}


def _columns(_context: Any, _option: Any, typed: tuple[str, ...]) -> dict[str, str]:
    fields = _pairs(typed, "Effect=text")
    return {h: re.sub(r"^[^.]*", lambda key: field_key(key[0]), f) for h, f in fields.items()}


def _types(_context: Any, _option: Any, typed: tuple[str, ...]) -> dict[str, str]:
    types = {heading: slug(word) for heading, word in _pairs(typed, "Level=number").items()}
    if not set(types.values()) <= set(TYPES):
        raise click.BadParameter(f"a type is {series(TYPES, 'or')}.")
    return types


def _kinds(_context: Any, _option: Any, typed: tuple[str, ...]) -> dict[str, str]:
    """By a sheet's or a chapter's name. The kind of all the rest has none."""
    kinds = {fold(name): slug(kind) for name, _, kind in (each.rpartition("=") for each in typed)}
    if not all(
        0 < len(kind) < _LONGEST_KIND and kind not in RESERVED_KINDS for kind in kinds.values()
    ):
        raise click.BadParameter("this cannot be a kind's address. Use another word.")
    return kinds


def _die(_context: Any, _option: Any, typed: str | None) -> str | None:
    try:
        if typed is not None and typed != NONE:
            rules.odds(typed)
    except rules.DiceError as error:
        raise click.BadParameter(error.message) from error
    return typed


@click.command()
@click.argument(
    "files", metavar="FILE...", nargs=-1, required=True, type=click.Path(path_type=Path)
)
@click.option("--game", help="The game to add to, or to make. A sheet from export csv needs none.")
@click.option(
    "--kind",
    "kinds",
    metavar="[NAME=]KIND",
    multiple=True,
    callback=_kinds,
    help="The kind of each entry, such as spell, or of those in one sheet or chapter.",
)
@click.option("--base", is_flag=True, help="Put the game in bases/, for one of yours to extend.")
@click.option(
    "--force", is_flag=True, help="With --base, take FILE even if it breaks a house rule."
)
@click.option("--dry-run", is_flag=True, help="Give the report, and write nothing.")
@click.option("--verbose", is_flag=True, help="List every place that needs a look.")
@click.option("--afresh", is_flag=True, help="Forget the flags of earlier imports of FILE.")
@click.option("--as-new", is_flag=True, help="FILE is no newer version of an earlier one.")
@click.option("--overwrite", is_flag=True, help="Replace edits by hand that differ from FILE.")
@click.option(
    "--column",
    "columns",
    metavar="HEADING=FIELD",
    multiple=True,
    callback=_columns,
    help="The field that a column fills: name, text, any other, or none.",
)
@click.option(
    "--type",
    "types",
    metavar="HEADING=TYPE",
    multiple=True,
    callback=_types,
    help=f"What a column holds: {series(TYPES, 'or')}.",
)
@click.option("--sideways/--upright", default=None, help="Whether each column is an entry.")
@click.option(
    "--groups/--no-groups", default=None, help="Whether rows of one cell can head others."
)
@click.option(
    "--list",
    "listed",
    metavar="HEADING",
    multiple=True,
    help="Show this column in the kind's list.",
)
@click.option("--sheet", "sheets", metavar="NAME", multiple=True, help="Take only this sheet.")
@click.option(
    "--header-row", metavar="N", type=click.IntRange(0), help="The row that has the headings, or 0."
)
@click.option(
    "--level", metavar="N", type=click.IntRange(1, 6), help="The level of heading that is an entry."
)
@click.option(
    "--die", metavar="DICE", callback=_die, help="What tables roll, such as 2d6, or none."
)
@click.option(
    "--publish",
    "published",
    metavar="LABEL",
    multiple=True,
    help="Publish what is held back under LABEL.",
)
@click.option(
    "--publish-secrets/--keep-secrets",
    default=None,
    help="Whether to publish what looks like the GM's alone. By default, it is held back.",
)
def command(
    files: tuple[Path, ...],
    game: str | None,
    base: bool,
    force: bool,
    dry_run: bool,
    verbose: bool,
    **flags: Any,
) -> None:
    """Make or update entries from spreadsheets, documents or folders of notes.

    FILE is CSV, TSV, XLSX, ODS, JSON, YAML, Markdown, DOCX or a folder. Flags that correct a guess
    are remembered for the next import of that file.
    """
    if (base and not game) or (force and not base):
        raise click.UsageError("--base needs --game, and --force needs --base.")
    run = _Run(site_root(), files, _request(flags), dry_run, verbose)
    try:
        ending = run.into_base(game, force) if base and game else run.into_game(game)
    except Refusal as refusal:
        raise click.ClickException(f"{refusal}\nNothing was written.") from refusal
    click.echo("This was a dry run, so nothing was written." if dry_run else ending)


@dataclass(frozen=True)
class _Run:
    """Each way gives the last line to say."""

    root: Path
    files: tuple[Path, ...]
    request: Request
    is_dry: bool
    is_verbose: bool

    def into_game(self, game: str | None) -> str:
        from rulebinder.importing.run import prepare

        with prepare(self.root, self.files, game, self.request) as prepared:
            if not self.is_dry:
                prepared.write()
        written = prepared.stage.files
        if not self.is_dry and any(p.startswith("schemas/") or "/game." in p for p in written):
            refresh_editor_files(self.root)
        _say(prepared.report.text(self.is_verbose))
        return _DONE if written else _UNCHANGED

    def into_base(self, game: str, force: bool) -> str:
        from rulebinder.bases.installing import install
        from rulebinder.bases.unpacking import Unpacked
        from rulebinder.cli.base import how_to_extend, or_nothing_changes, tried, weigh
        from rulebinder.importing.game_import import HELD_BACK
        from rulebinder.importing.run import game_id_of, prepare

        names = {key: stack.top.name for key, stack in site_stacks(Files(self.root)).items()}
        game_id = game_id_of(game, names)
        with TemporaryDirectory(prefix="rulebinder-base-") as scratch, or_nothing_changes():
            site = Path(scratch)
            base = Unpacked(self.root, game_id, site)
            try:
                with prepare(
                    site, self.files, game_id if base.files else game, self.request
                ) as ready:
                    ready.write()
            except Refusal as refusal:
                refusal.args = (base.with_real_paths(str(refusal)),)
                raise
            _say(base.with_real_paths(ready.report.text(self.is_verbose)))
            bases = {game_id: base.packed()}
            if base.files and bases[game_id] != base.files:
                weigh(tried(self.root, bases), force)
            if not self.is_dry:
                if (site / HELD_BACK).is_dir():
                    shutil.copytree(site / HELD_BACK, self.root / HELD_BACK, dirs_exist_ok=True)
                install(self.root, bases)
                refresh_editor_files(self.root)
        return how_to_extend(self.root, game_id) or (
            _UNCHANGED if bases[game_id] == base.files else _DONE
        )


def _say(report: str) -> None:
    if report:
        click.echo(f"{report}\n")


def _request(flags: dict[str, Any]) -> Request:
    for_this_run = {key: flags.pop(key) for key in ("sheets", "overwrite", "afresh", "as_new")}
    flags["kind"] = flags["kinds"].pop("", None)
    flags["listed"] = list(map(heading_key, flags["listed"]))
    flags["published"] = list(flags["published"])
    return Request(Options(**flags), **for_this_run)
