"""`rulebinder new`."""

from collections.abc import Collection
from pathlib import Path

import click

from rulebinder.cli.editor import (
    SHEET_SCHEMA,
    game_folders,
    kinds_of,
    refresh_editor_files,
    schema_comment,
    schema_path,
)
from rulebinder.cli.loading import site_root
from rulebinder.cli.starter_entry import change_text, starter_text
from rulebinder.cli.starter_sheet import sheet_text
from rulebinder.content import limits
from rulebinder.content.layers.folders import BASES
from rulebinder.content.loader import read, without_secrets
from rulebinder.content.report import as_text
from rulebinder.content.slugs import slug
from rulebinder.content.wording import did_you_mean, quoted, series, suggest
from rulebinder.content.yaml.files import Files, inside
from rulebinder.content.yaml.windows import windows_name
from rulebinder.model import Entry, Game
from rulebinder.model.game import BUILDER


@click.command()
@click.argument("game")
@click.argument("kind")
@click.argument("name", nargs=-1)
def command(game: str, kind: str, name: tuple[str, ...]) -> None:
    """Start a file for an entry called NAME, or for a change to an inherited one of that name.

    With "builder" for KIND and no NAME, start the game's character sheet.
    """
    root, title = site_root(), " ".join(" ".join(name).split())
    files, games = Files(root), game_folders(root)
    if slug(game) not in games and slug(game) in (slug(each.name) for each in files.within(BASES)):
        raise click.ClickException(f'"{game}" is a base. Name a game of yours that extends it.')
    game_id = _known("game", game, games, f"content/{slug(game)}/game.yaml")
    if slug(kind) == BUILDER:
        _start_sheet(root, game_id, games[game_id], title)
        return
    if not name:
        raise click.UsageError("Missing argument 'NAME...'.")
    kinds = kinds_of(root)[game_id]
    word = _known("kind", kind, kinds.words, f"schemas/{slug(kind)}.schema.yaml")
    if kinds.get(word).schema is None:
        raise click.ClickException(
            f"mend the schema first.\n{as_text(kinds.get(word).problems, root)}"
        )
    stem, text = windows_name(slug(title)), starter_text(kinds.get(word).kind, title)
    said = ""
    if kinds.is_layered:
        catalog = read(root)
        if entry := catalog.entries.get(catalog.index.find(f"{word}/{title}", game_id)):
            own, is_there = catalog.own_file(entry)
            if is_there:
                raise click.ClickException(f"{own} already exists. Edit it, or use another name.")
            stem, text = windows_name(entry.slug), change_text(catalog.written(entry))
        said = _what_it_is(entry, title, catalog.games[game_id])
    if not 0 < len(stem) <= limits.SLUG_CHARACTERS:
        raise click.ClickException(
            f"a name needs from 1 to {limits.SLUG_CHARACTERS} letters or digits, for its address."
        )
    folder = files.folder(games[game_id], word)
    for file in files.within(folder):
        if slug(files.yaml_stem(file) or "") in (stem, slug(title)):
            raise click.ClickException(f"{file.path} already exists. Edit it, or use another name.")
    _write(root, folder, stem, schema_path(kinds, game_id, word), text, said)


def _start_sheet(root: Path, game_id: str, folder: str, name: str) -> None:
    if name:
        raise click.UsageError("a game has one builder, so it takes no NAME.")
    whole = read(root)
    # A sheet for players must not name a kind that holds only secrets.
    catalog = public if game_id in (public := without_secrets(whole)).games else whole
    if game_id not in catalog.games:
        raise click.ClickException(f"{folder} has no game.yaml yet. Add that first.")
    game, own = catalog.games[game_id], catalog.sources[game_id].stack.top
    if taken := (own.sheet and own.sheet.file) or (not game.sheet and own.code.get(BUILDER)):
        raise click.ClickException(f"{taken.path} already exists. Edit it.")
    said = f". Its page is {game.url}{BUILDER}/."
    _write(root, folder, BUILDER, SHEET_SCHEMA, sheet_text(game), said)


def _write(root: Path, folder: str, stem: str, schema: str, text: str, said: str) -> None:
    path = f"{folder}/{stem}.yaml"
    if not inside(root, path):
        raise click.ClickException(f"{folder} is a link that leads outside the site.")
    try:
        (root / folder).mkdir(exist_ok=True)
        with (root / path).open("xb") as target:
            target.write((schema_comment(path, schema) + text).encode())
        refresh_editor_files(root)
    except OSError as error:
        raise click.ClickException(f"cannot write {error.filename}: {error.strerror}") from error
    click.echo(f"Wrote {path}{said}")


def _what_it_is(inherited: Entry | None, title: str, game: Game) -> str:
    if inherited:
        return f", a change to the inherited {quoted(inherited.name)}"
    kinds = {entry.name: entry.kind for entry in game.entries}
    near = [f"{kinds[name]} {quoted(name)}" for name in suggest(title, kinds)]
    return ", a new entry" + (
        f". To change one instead, name the {series(near, 'or')}." if near else ""
    )


def _known(noun: str, typed: str, known: Collection[str], new_file: str) -> str:
    if slug(typed) in known:
        return slug(typed)
    listed = f"The {noun}s are {series(sorted(known), most=40)}. " if known else ""
    remedy = did_you_mean(typed, known) or f"{listed}For a new one, add {new_file}."
    raise click.ClickException(f'no {noun} is called "{typed}". {remedy}')
