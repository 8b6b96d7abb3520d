"""The `rulebinder` command. Each subcommand is the `command` of the module with its name."""

import atexit
import gc
import io
import sys
from importlib import import_module
from typing import Any

import click

from rulebinder.caching import store

COMMANDS = "init import base check build serve new roll odds print diff export schemas".split()  # noqa: SIM905


class LazyGroup(click.Group):
    """Imports only the command being run, so that `check` does not wait for MkDocs."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        command: click.Command = import_module(f"{__name__}.{cmd_name}").command
        return command

    def invoke(self, ctx: click.Context) -> Any:
        """A full disk can stop any command, even in a temporary file or its own output."""
        try:
            return super().invoke(ctx)
        except BrokenPipeError:
            raise  # click ends quietly
        except OSError as error:
            where = f" ({error.filename})" if error.filename else ""
            raise click.ClickException(f"{error.strerror or error}{where}") from error
        finally:
            store.trim()


@click.group(cls=LazyGroup, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="rulebinder")
def main() -> None:
    """Publish tabletop rules kept as YAML. Commands act on the site in the current folder."""
    # A catalog is millions of small objects that all stay alive, so collecting often is wasted.
    gc.set_threshold(200_000)
    atexit.register(gc.freeze)  # and so is collecting them as the process ends
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # a name may not fit a Windows pipe
