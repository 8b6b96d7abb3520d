"""`rulebinder check`."""

import os
import sys
from contextlib import redirect_stdout
from dataclasses import replace
from pathlib import Path

import click

from rulebinder.caching.shelf import Shelf
from rulebinder.cli.loading import summary
from rulebinder.content import Catalog, load, report
from rulebinder.model import Place, Problem
from rulebinder.printing.settings import CONFIG
from rulebinder.site.last_check import site_problems


@click.command()
@click.option(
    "--format",
    "style",
    type=click.Choice(["text", "github", "json"]),
    default="text",
    show_default=True,
    help="github writes annotations, which show beside the lines of a pull request, "
    "and lists every problem in the run's summary.",
)
def command(style: str) -> None:
    """Report every problem that would stop a build, and run the worked examples."""
    with redirect_stdout(sys.stderr):  # where a procedure or a plugin prints
        catalog = _checked(load(Path.cwd(), cached=True))
    if style == "json":
        click.echo(report.as_json(catalog.problems))
    else:
        if catalog.problems and style == "github":
            _tell_github(catalog)
        elif catalog.problems:
            click.echo(f"{report.as_text(catalog.problems, catalog.root)}\n")
        if catalog.has_secrets:
            click.echo(report.SECRETS_ARE_IN_FILES, err=True)
        click.echo(summary(catalog))
    if catalog.errors:
        raise click.exceptions.Exit(1)


def _checked(catalog: Catalog) -> Catalog:
    """With the problems of its macros, and of the site around it if there is one."""
    problems = {
        *catalog.problems,
        *(() if catalog.errors else _macro_problems(catalog.for_gm or catalog)),
    }
    if (catalog.root / CONFIG).exists():
        problems.update(site_problems(catalog))
    elif (catalog.root / "docs").is_dir():
        message = f'there is no "{CONFIG}" here, so the site cannot be built'
        remedy = 'Copy one from a site that "rulebinder init DIR" makes.'
        problems.add(Problem(Place(CONFIG), message, remedy, "warning"))
    return replace(catalog, problems=tuple(sorted(problems)))


def _macro_problems(catalog: Catalog) -> list[Problem]:
    """Only of the entries that may draw otherwise than when all last drew well."""
    shelf = Shelf("macros", str(catalog.root))
    keys = {entry: catalog.fingerprints.of(entry) for entry in catalog.entries.values()}
    if not (untried := [entry for entry, key in keys.items() if not shelf.get(key)]):
        return []
    from rulebinder.render.entry.renderer import macro_problems

    if not (problems := macro_problems(catalog, untried)) and catalog.fingerprints.still_hold():
        for entry in untried:
            shelf.put(keys[entry], True)
        shelf.save()
    return problems


def _tell_github(catalog: Catalog) -> None:
    click.echo(report.as_github(catalog.problems, _way_from_repository(catalog.root)))
    if page := os.environ.get("GITHUB_STEP_SUMMARY"):
        with Path(page).open("a", encoding="utf-8") as file:
            file.write(report.as_summary(catalog.problems, catalog.root, summary(catalog)))


def _way_from_repository(root: Path) -> str:
    """GitHub wants paths from the top of the checkout, and a site may be in a folder of it."""
    checkout = Path(os.environ.get("GITHUB_WORKSPACE", root)).resolve()
    parts = root.relative_to(checkout).parts if root.is_relative_to(checkout) else ()
    return "".join(f"{part}/" for part in parts)
