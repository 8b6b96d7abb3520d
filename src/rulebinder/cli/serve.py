"""`rulebinder serve`."""

from pathlib import Path

import click

from rulebinder.cli.loading import gm_option


@click.command("serve")
@click.option("--port", type=click.IntRange(1, 65535), help="The default is 8000.")
@gm_option
def command(port: int | None, gm: bool) -> None:
    """Show the site on this computer, and reload it after each edit."""
    from rulebinder.site.commands import serve_site

    try:
        serve_site(Path.cwd(), port, gm)
    except OSError as error:
        raise click.ClickException(f"cannot serve: {error}. Try another --port.") from error
