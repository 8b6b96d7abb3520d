"""`rulebinder build`."""

from pathlib import Path

import click

from rulebinder.cli.loading import gm_option


@click.command("build")
@click.option(
    "--site-dir",
    type=click.Path(file_okay=False, path_type=Path),
    help="The folder to write. The default is site/, or site-gm/ with --gm.",
)
@click.option("--site-url", help="The address that the site will have.")
@click.option("--no-pdf", is_flag=True, help="Leave out the books, screens and cards.")
@gm_option
def command(site_dir: Path | None, site_url: str | None, no_pdf: bool, gm: bool) -> None:
    """Build the site."""
    from jinja2 import TemplateError

    from rulebinder.site.commands import build_site

    try:
        built = build_site(Path.cwd(), site_dir, site_url, pdf=not no_pdf, gm=gm)
    except OSError as error:
        raise click.ClickException(f"the site cannot be written: {error}") from error
    except TemplateError as error:
        message = f'a template does not work: {error} "rulebinder check" shows where.'
        raise click.ClickException(message) from error
    except SystemExit as error:  # MkDocs and its plugins each have exit codes of their own
        raise SystemExit(1) from error
    click.echo(
        f"The GM's site is in {built}. Do not publish it." if gm else f"The site is in {built}"
    )
