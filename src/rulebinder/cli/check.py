"""`rulebinder check`."""

import os
from dataclasses import replace
from pathlib import Path

import click

from rulebinder.cli.loading import summary
from rulebinder.content import load, report
from rulebinder.render.entry.renderer import macro_problems


@click.command()
@click.option(
    "--format",
    "style",
    type=click.Choice(["text", "github", "json"]),
    default="text",
    show_default=True,
    help="github writes annotations, which show beside the lines of a pull request.",
)
def command(style: str) -> None:
    """Report every problem in the content, and run its worked examples."""
    catalog = load(Path.cwd())
    if not catalog.errors:
        problems = (*catalog.problems, *macro_problems(catalog))
        catalog = replace(catalog, problems=tuple(sorted(problems)))
    if style == "json":
        click.echo(report.as_json(catalog.problems))
    else:
        if catalog.problems and style == "github":
            click.echo(report.as_github(catalog.problems, _way_from_repository(catalog.root)))
        elif catalog.problems:
            click.echo(f"{report.as_text(catalog.problems, catalog.root)}\n")
        click.echo(summary(catalog))
    if catalog.errors:
        raise click.exceptions.Exit(1)


def _way_from_repository(root: Path) -> str:
    """GitHub wants paths from the top of the checkout, and a site may be in a folder of it."""
    checkout = Path(os.environ.get("GITHUB_WORKSPACE", root)).resolve()
    parts = root.relative_to(checkout).parts if root.is_relative_to(checkout) else ()
    return "".join(f"{part}/" for part in parts)
