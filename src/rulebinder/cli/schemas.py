"""`rulebinder schemas`."""

import click

from rulebinder.cli.editor import FOLDER, SETTINGS, SettingsError, write_editor_files
from rulebinder.cli.loading import site_root


@click.command()
def command() -> None:
    """Bring the editor's completion and help up to date with the site's kinds."""
    try:
        write_editor_files(site_root())
    except (SettingsError, OSError) as error:
        raise click.ClickException(str(error)) from error
    click.echo(f"Wrote {FOLDER}/ and {SETTINGS}")
