"""`rulebinder export`."""

from collections.abc import Mapping
from pathlib import Path

import click

from rulebinder.cli.loading import gm_option, load_or_exit
from rulebinder.render.entry.macros import MacroError
from rulebinder.render.export.api import entries_json
from rulebinder.render.export.spreadsheet import csv_files

_LISTING = ".rulebinder-export"


@click.command()
@click.argument("form", type=click.Choice(["json", "csv", "markdown"], case_sensitive=False))
@click.option(
    "-o",
    "--output",
    type=click.Path(path_type=Path),
    help="A file for json, which otherwise goes to standard output. "
    "A folder for the others, by default export/csv or export/markdown, with -gm added for --gm.",
)
@gm_option
def command(form: str, output: Path | None, gm: bool) -> None:
    """Write the entries for other tools."""
    catalog = load_or_exit(gm)
    if form == "json" and output is None:
        click.echo(entries_json(catalog).encode(), nl=False)
        return
    output = output or Path("export", f"{form}-gm" if gm else form)
    if gm:
        from rulebinder.site.config import refuse_published

        refuse_published(catalog.root, output)
    try:
        if form == "json":
            output.parent.mkdir(parents=True, exist_ok=True)
            output.write_bytes(entries_json(catalog).encode())
        elif form == "csv":
            _write_folder(output, csv_files(catalog))
        else:
            from rulebinder.render.export.markdown import markdown_files
            from rulebinder.site.config import read_config

            _write_folder(output, markdown_files(catalog, read_config(catalog.root).site_name))
    except MacroError as error:
        raise click.ClickException(f'{error}. "rulebinder check" shows where.') from error
    except OSError as error:
        raise click.ClickException(f"cannot write {output}: {error.strerror}") from error
    click.echo(f"Wrote {output}")


def _write_folder(folder: Path, files: Mapping[str, bytes]) -> None:
    """Replaces the files of an earlier export, and no others."""
    listing = folder / _LISTING
    earlier = set(listing.read_text("utf-8").splitlines()) if listing.exists() else set()
    for name in files.keys() - earlier:
        if (folder / name).exists():
            raise click.ClickException(
                f"{folder / name} is not from an earlier export, so it is left alone. "
                "Choose another folder with -o."
            )
    folder.mkdir(parents=True, exist_ok=True)
    for name in earlier - files.keys():
        if (folder / name).resolve().is_relative_to(folder.resolve()):
            (folder / name).unlink(missing_ok=True)
    listing.write_text("\n".join(files), "utf-8")
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)
