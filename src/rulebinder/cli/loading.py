"""The site in the current folder, for the commands that need it free of errors."""

import sys
from contextlib import redirect_stdout
from pathlib import Path
from typing import TYPE_CHECKING

import click

from rulebinder.content import Catalog, load
from rulebinder.content.report import SECRETS_ARE_IN_FILES, as_text
from rulebinder.content.wording import counted

if TYPE_CHECKING:
    from rulebinder.history.changes import Change

gm_option = click.option("--gm", is_flag=True, help="Include what is for the GM only.")


def site_root() -> Path:
    if not Path("content").is_dir():
        raise click.ClickException('there is no "content" folder here. Go to a site\'s folder.')
    return Path.cwd()


def load_or_exit(gm: bool = False) -> Catalog:
    """Prints any problems to standard error, and exits with 1 if some are errors."""
    catalog = load(Path.cwd(), gm=gm, cached=True)
    if catalog.problems:
        click.echo(f"{as_text(catalog.problems, catalog.root)}\n", err=True)
    if catalog.errors:
        click.echo(summary(catalog), err=True)
        raise click.exceptions.Exit(1)
    if gm and catalog.has_secrets:
        click.echo(SECRETS_ARE_IN_FILES, err=True)
    return catalog


def changes_or_exit(catalog: Catalog, ref: str) -> "list[Change]":
    from rulebinder.history.git import HistoryError
    from rulebinder.history.revisions import changes_since

    try:
        with redirect_stdout(sys.stderr):  # where a procedure prints
            return changes_since(catalog, ref)
    except HistoryError as error:
        raise click.ClickException(str(error)) from error


def summary(catalog: Catalog) -> str:
    errors = len(catalog.errors)
    counts = {"error": errors, "warning": len(catalog.problems) - errors}
    found = " and ".join(counted(count, noun) for noun, count in counts.items() if count)
    whole = catalog.for_gm or catalog
    entries = counted(len(whole.entries), "entry", "entries")
    return f"Checked {entries} in {counted(len(whole.games), 'game')}: {found or 'no problems'}."
