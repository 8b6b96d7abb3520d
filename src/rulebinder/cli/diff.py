"""`rulebinder diff`."""

import click

from rulebinder.cli.loading import changes_or_exit, gm_option, load_or_exit
from rulebinder.render.export.diff import changes_markdown


@click.command()
@click.argument("ref")
@gm_option
def command(ref: str, gm: bool) -> None:
    """Say what changed in the rules since REF, a git commit, branch or tag, as Markdown."""
    click.echo(changes_markdown(changes_or_exit(load_or_exit(gm), ref)).encode(), nl=False)
