"""`rulebinder init`."""

import json
import re
from importlib.metadata import distribution
from pathlib import Path
from urllib.parse import urlsplit

import click

from rulebinder.cli.editor import SETTINGS, write_editor_files
from rulebinder.content.addresses import RESERVED_GAMES
from rulebinder.content.slugs import slug
from rulebinder.history.git import way_from_repository

_STARTER = Path(__file__).parent / "starter"
_SOURCE_SLOT = "SOURCE_OF_RULEBINDER"
_UNKNOWN_SOURCE = "path/to/rulebinder"
_NAMED = ("mkdocs.yml", "docs/index.md")
_SSH = re.compile(r"(?<!\S)(?:(?:git\+)?ssh://(?:[^@/]+@)?|(?:git\+)?git@)([^:/]+)(?::\d+/|[:/])")


@click.command()
@click.argument("folder", metavar="DIR", type=click.Path(path_type=Path))
@click.argument("more", metavar="", nargs=-1, type=click.Path(path_type=Path))
@click.option(
    "--from",
    "first",
    metavar="FILE...",
    multiple=True,
    type=click.Path(path_type=Path),
    help="Spreadsheets, documents or folders of notes to import, in place of the example.",
)
@click.option("--game", help="The name of the game that --from makes. The default is DIR's.")
@click.option(
    "--source",
    help="Where the workflows install Rulebinder from, as pip takes it. "
    "The default is where this copy came from.",
)
def command(
    folder: Path,
    more: tuple[Path, ...],
    first: tuple[Path, ...],
    game: str | None,
    source: str | None,
) -> None:
    """Make a new site in DIR, with your own rules or one small example game."""
    if (more or game) and not first:
        raise click.UsageError("put --from before the files to import.")
    given = source or _own_source()
    source = _over_https(given)
    if "${{" in source:
        raise click.ClickException('--source cannot hold "${{", which a workflow would run.')
    # Packaging tools drop hidden files, so the starter spells their dots out.
    files = {
        name: path.read_text("utf-8").replace(_SOURCE_SLOT, json.dumps(source))
        for path in _STARTER.rglob("*")
        if (name := path.relative_to(_STARTER).as_posix().replace("dot-", "."))
        if path.is_file() and not (first and name.startswith("content/"))
    }
    if taken := sorted(name for name in (*files, SETTINGS) if (folder / name).exists()):
        raise click.ClickException(
            f"{folder / taken[0]} already exists, so nothing was written. Choose a new folder."
        )
    try:
        if first:
            _write_with_rules(folder, files, [*first, *more], game)
        else:
            _write(folder, files)
        write_editor_files(folder.resolve())
    except OSError as error:
        raise click.ClickException(f"cannot write in {folder}: {error.strerror}") from error
    click.echo(f'Made a site in {folder}. Go there, and run "rulebinder serve" to see it.')
    if source != given:
        click.echo(
            f"A workflow has no SSH key, so yours install Rulebinder from {source}.\n"
            "That repository must be public."
        )
    if way := way_from_repository(folder.resolve()):
        click.echo(
            f"GitHub runs only the workflows at the top of a repository. Move {folder / '.github'} "
            f'there.\nIn each, run the steps with "working-directory: {way}", and upload {way}site.'
        )
    if not urlsplit(source.rpartition(" @ ")[2].removeprefix("git+")).hostname or "file:" in source:
        click.echo(
            f"The workflows install Rulebinder from {source}, a local path that GitHub cannot "
            "reach.\nBefore you publish, change RULEBINDER in .github/workflows/check.yml and "
            "deploy.yml to an address such as git+https://github.com/OWNER/rulebinder."
        )


def _write(folder: Path, files: dict[str, str]) -> None:
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(text.encode())


def _write_with_rules(
    folder: Path, files: dict[str, str], paths: list[Path], game: str | None
) -> None:
    from rulebinder.importing.options import Request
    from rulebinder.importing.report import Refusal
    from rulebinder.importing.run import prepare

    root = folder.resolve()
    own = root.name if slug(root.name) not in ("", *RESERVED_GAMES) else "rules"
    try:
        with prepare(root, paths, game or own, Request()) as prepared:
            for name, text in files.items():
                prepared.stage.put(name, _named(name, text, prepared.game_name))
            prepared.write()
    except Refusal as refusal:
        raise click.ClickException(f"{refusal}\nNothing was written.") from refusal
    click.echo(f"{prepared.report.text()}\n")
    click.echo(f'To correct a guess, run "rulebinder import FILE --game {prepared.game_id}" there.')


def _named(path: str, text: str, name: str) -> str:
    """The site takes the game's name, if that means nothing to YAML, Markdown or a template."""
    is_plain = re.fullmatch(r"[^\W\d_](?:[^\W_]|[ ,.'’()-])*", name) and " " in name
    return text.replace("House Rules", name) if is_plain and path in _NAMED else text


def _over_https(source: str) -> str:
    return _SSH.sub(r"git+https://\1/", source)


def _own_source() -> str:
    """From the record that installers keep of a direct URL."""
    record = json.loads(distribution("rulebinder").read_text("direct_url.json") or "{}")
    url: str = record.get("url", _UNKNOWN_SOURCE)
    if vcs := record.get("vcs_info"):
        url = f"{vcs['vcs']}+{url}@{vcs['commit_id']}"
    return url + (f"#subdirectory={record['subdirectory']}" if "subdirectory" in record else "")
