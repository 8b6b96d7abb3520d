"""`rulebinder print`: a book, cards or a GM screen of any entries, a handout or a sheet."""

import sys
from pathlib import Path

import click

from rulebinder.caching.store import replace_file
from rulebinder.cli.loading import changes_or_exit, gm_option, load_or_exit
from rulebinder.content.report import as_text
from rulebinder.content.wording import counted
from rulebinder.printing.manuscript import Manuscript
from rulebinder.printing.products import prepare
from rulebinder.printing.selection import Selection, select
from rulebinder.printing.settings import CARD_SIZES, PAPERS, Options, PrintError, PrintSettings
from rulebinder.printing.typeset import make_pdf
from rulebinder.site.config import read_config, refuse_published, settings_of


@click.command()
@click.argument(
    "product",
    type=click.Choice(["book", "cards", "screen", "handout", "sheet"], case_sensitive=False),
)
@click.argument("what", nargs=-1)
@click.option(
    "-o",
    "--output",
    required=True,
    type=click.Path(dir_okay=False, path_type=Path),
    help="The PDF to write.",
)
@click.option(
    "--paper",
    type=click.Choice(list(PAPERS), case_sensitive=False),
    default="a4",
    show_default=True,
)
@click.option(
    "--size",
    type=click.Choice(list(CARD_SIZES), case_sensitive=False),
    help="The size of cards.  [default: poker]",
)
@click.option("--backs", is_flag=True, help="Give cards backs, to print flipped on the long edge.")
@click.option("--notes", is_flag=True, help="Print editor's notes and examples with each entry.")
@click.option("--table", is_flag=True, help="Make the screen one table for each kind.")
@click.option("--save-ink", is_flag=True, help="Leave out solid colour and tints.")
@click.option("--since", metavar="REF", help="Only entries that changed since this git ref.")
@gm_option
def command(
    product: str,
    what: tuple[str, ...],
    output: Path,
    paper: str,
    size: str | None,
    backs: bool,
    notes: bool,
    table: bool,
    save_ink: bool,
    since: str | None,
    gm: bool,
) -> None:
    """Typeset a book, cards, a GM screen, a handout of a game's house rules, or its blank sheet.

    WHAT is any mix of entry ids, prefixes such as GAME or GAME/KIND, and in quotes a binder's share
    link or a list's address, with its filters. With none, every game is printed.
    """
    if product != "cards" and (size or backs):
        raise click.UsageError("--size and --backs are for cards.")
    if table and (product != "screen" or notes):
        raise click.UsageError("--table is for a screen, and has no room for --notes.")
    if product in ("handout", "sheet") and (notes or since):
        raise click.UsageError(f"--notes and --since are not for a {product}.")
    catalog = load_or_exit(gm)
    if gm:
        refuse_published(catalog.root, output)
    site = settings_of(read_config(catalog.root))
    settings = PrintSettings(site.site_name, site.site_url, site.fonts)
    options = Options(paper, size or "poker", backs, save_ink, notes, table)
    try:
        selection = select(catalog, what, settings.site_url)
        if since is not None:
            changed = {change.after for change in changes_or_exit(catalog, since)}
            selection = Selection(picked=tuple(e for e in selection.entries if e in changed))
        if not selection.entries:
            click.echo(f"None of these entries changed since {since}, so no PDF was written.")
            return
        if sys.stderr.isatty():
            count = counted(len(selection.entries), "entry", "entries")
            click.echo(f"Typesetting the {product}, with {count}…", err=True)
        script = Manuscript(catalog, settings)
        pdf = make_pdf(prepare(product, script, selection, options))
        replace_file(output, pdf)
    except PrintError as error:
        raise click.ClickException(str(error)) from error
    except OSError as error:
        raise click.ClickException(f"cannot write {output}: {error.strerror}") from error
    if problems := script.problems:
        click.echo(as_text(problems, catalog.root), err=True)
    click.echo(f"Wrote {output}")
