"""`rulebinder base`."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout, suppress
from functools import partial
from pathlib import Path

import click

from rulebinder.bases.errors import BaseError
from rulebinder.bases.installing import Trial, install, try_out
from rulebinder.bases.news import changes_in, house_rules_touched
from rulebinder.bases.packing import Packed
from rulebinder.bases.taking import Taken, Taker
from rulebinder.cli.editor import refresh_editor_files
from rulebinder.cli.loading import site_root
from rulebinder.content.layers.games import site_stacks
from rulebinder.content.report import printable
from rulebinder.content.wording import counted
from rulebinder.content.yaml.files import Files
from rulebinder.importing.report import titled

_code_option = click.option(
    "--with-code/--no-code",
    default=None,
    help="Whether to take its procedures and macros, which are code. By default, you are asked.",
)


@click.group("base")
def command() -> None:
    """Copy someone else's game into bases/, for a game of yours to extend."""


@command.command()
@click.argument("source")
@click.argument("game", default="")
@_code_option
def add(source: str, game: str, with_code: bool | None) -> None:
    """Copy a game from SOURCE, a git URL or a folder. Name the GAME if it has several."""
    root = site_root()
    with or_nothing_changes():
        taken = Taker(root, partial(_accepts, with_code)).add(source, game)
        bases = {each.id: each.files for each in taken}
        trial = tried(root, bases)
        if trial.errors:
            said = f"{taken[-1].name} does not pass its checks.\n\n{trial.errors}\n"
            if any(each.left_out for each in taken):
                said += "\nIt may need its code. If you trust its author, add --with-code."
            raise BaseError(said)
        install(root, bases)
    refresh_editor_files(root)
    for each in taken:
        _say(f"Copied {each.name} to bases/{each.id}/. Commit that folder.")
    _say_what_is_left_out(taken)
    _say(how_to_extend(root, taken[-1].id))


@command.command()
@click.argument("game", default="")
@_code_option
@click.option(
    "--force",
    is_flag=True,
    help="Take it even if that breaks a house rule, or loses an edit made in bases/.",
)
def update(game: str, with_code: bool | None, force: bool) -> None:
    """Take the newer version of one base, or of all, and say which house rules it touches."""
    root = site_root()
    with or_nothing_changes():
        taken = Taker(root, partial(_accepts, with_code), bool(with_code), force).update(game)
        bases = {each.id: each.files for each in taken}
        trial = tried(root, bases)
        updated = [each.id for each in taken if not each.is_new]
        for game_id, lines in changes_in(trial, updated).items():
            _say(titled(f"In bases/{game_id}/", lines or ["No rule has changed."]) + "\n")
        weigh(trial, force)
        install(root, bases)
    refresh_editor_files(root)
    _say_what_is_left_out(taken)
    _say(f"{', '.join(each.name for each in taken)}: up to date. Commit any change in bases/.")


@contextmanager
def or_nothing_changes() -> Iterator[None]:
    try:
        yield
    except BaseError as error:
        raise click.ClickException(f"{error}\nNothing was changed.") from error


def tried(root: Path, bases: dict[str, Packed]) -> Trial:
    with redirect_stdout(sys.stderr):  # where a procedure prints
        return try_out(root, bases)


def weigh(trial: Trial, force: bool) -> None:
    """Says which house rules a new version touches, and stops if it would break the site."""
    if touched := list(house_rules_touched(trial)):
        _say(titled("House rules to look at", touched) + "\n")
    if trial.errors and not force:
        remedy = "To take it anyway, and mend these afterwards, add --force."
        raise BaseError(f"the new version would give errors.\n\n{trial.errors}\n\n{remedy}")
    if trial.errors:
        click.echo(f"Mend these before the next build.\n\n{trial.errors}\n")


def how_to_extend(root: Path, game_id: str) -> str:
    """Nothing, if a game already does."""
    stacks = site_stacks(Files(root)).values()
    if any(each.top.id == game_id for stack in stacks for each in stack.under):
        return ""
    return (
        "A base has no pages. To play it, make a file such as content/our-table/game.yaml:\n"
        f"  name: Our Table\n  extends: {game_id}"
    )


def _accepts(with_code: bool | None, name: str, code: Packed) -> bool:
    lines = [f"{path} ({counted(len(text.splitlines()), 'line')})" for path, text in code.items()]
    _say(titled(f"{name} comes with code", lines))
    if with_code is not None:
        return with_code
    _say("It would run on your computer, in your workflows and in your players' browsers.")
    # With nobody there to answer, the answer is no.
    with suppress(EOFError):
        answer = input("Take it only if you trust its author. Take it? [y/N] ")
        return answer.strip().lower() in ("y", "yes")
    click.echo()
    return False


def _say_what_is_left_out(taken: list[Taken]) -> None:
    for each in (each for each in taken if each.left_out):
        _say(
            f"{each.name} has {counted(len(each.left_out), 'file')} of code left out, "
            "so a builder, a roller or a layout may be missing or older.\n"
            f'To take it later: "rulebinder base update {each.id} --with-code".'
        )


def _say(text: str) -> None:
    for line in text.split("\n") if text else ():
        click.echo(printable(line))
