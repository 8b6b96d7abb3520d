"""`rulebinder diff`."""

import click

from rulebinder.cli.loading import changes_or_exit, load_or_exit
from rulebinder.render.export.diff import changes_markdown


@click.command()
@click.argument("ref")
def command(ref: str) -> None:
    """Say what changed in the rules since REF, a git commit, branch or tag, as Markdown."""
    click.echo(changes_markdown(changes_or_exit(load_or_exit(), ref)).encode(), nl=False)
