"""`rulebinder init`."""

import json
import re
from importlib.metadata import distribution
from pathlib import Path
from urllib.parse import urlsplit

import click

from rulebinder.cli.editor import SETTINGS, write_editor_files
from rulebinder.history.git import way_from_repository

_STARTER = Path(__file__).parent / "starter"
_SOURCE_SLOT = "SOURCE_OF_RULEBINDER"
_UNKNOWN_SOURCE = "path/to/rulebinder"
_SSH = re.compile(r"(?<!\S)(?:(?:git\+)?ssh://(?:[^@/]+@)?|(?:git\+)?git@)([^:/]+)(?::\d+/|[:/])")


@click.command()
@click.argument("folder", metavar="DIR", type=click.Path(path_type=Path))
@click.option(
    "--source",
    help="Where the workflows install Rulebinder from, as pip takes it. "
    "The default is where this copy came from.",
)
def command(folder: Path, source: str | None) -> None:
    """Make a new site in DIR, with one small example game."""
    given = source or _own_source()
    source = _over_https(given)
    if "${{" in source:
        raise click.ClickException('--source cannot hold "${{", which a workflow would run.')
    # Packaging tools drop hidden files, so the starter spells their dots out.
    files = {
        path.relative_to(_STARTER).as_posix().replace("dot-", "."): path
        for path in _STARTER.rglob("*")
        if path.is_file()
    }
    if taken := sorted(name for name in (*files, SETTINGS) if (folder / name).exists()):
        raise click.ClickException(
            f"{folder / taken[0]} already exists, so nothing was written. Choose a new folder."
        )
    try:
        for name, path in files.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            text = path.read_text("utf-8").replace(_SOURCE_SLOT, json.dumps(source))
            (folder / name).write_bytes(text.encode())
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


def _over_https(source: str) -> str:
    return _SSH.sub(r"git+https://\1/", source)


def _own_source() -> str:
    """From the record that installers keep of a direct URL."""
    record = json.loads(distribution("rulebinder").read_text("direct_url.json") or "{}")
    url: str = record.get("url", _UNKNOWN_SOURCE)
    if vcs := record.get("vcs_info"):
        url = f"{vcs['vcs']}+{url}@{vcs['commit_id']}"
    return url + (f"#subdirectory={record['subdirectory']}" if "subdirectory" in record else "")
