"""`rulebinder schemas`."""

from pathlib import Path

import click

from rulebinder.content.editor import FOLDER, SETTINGS, SettingsError, write_editor_files


@click.command()
def command() -> None:
    """Bring the editor's completion and help up to date with the site's kinds."""
    if not Path("content").is_dir():
        raise click.ClickException('there is no "content" folder here. Go to a site\'s folder.')
    try:
        write_editor_files(Path.cwd())
    except (SettingsError, OSError) as error:
        raise click.ClickException(str(error)) from error
    click.echo(f"Wrote {FOLDER}/ and {SETTINGS}")
