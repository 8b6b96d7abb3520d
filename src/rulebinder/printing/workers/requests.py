"""Asks a worker for something, and what the two sides agree on."""

import pickle
import subprocess
import sys
import threading
from contextlib import ExitStack
from typing import Any, NamedTuple

from rulebinder.printing.settings import PrintError

AT_ONCE = 2  # however many cores there are, as each worker may take 300 MB
CONTINUED = "(continued)"  # the heading that stands for one in an earlier part
LINK = "rulebinder-page:"  # the scheme of a link that binding must point to a page
_room, _waiting = threading.Semaphore(AT_ONCE), threading.Lock()


class Mark(NamedTuple):
    nth: int  # the item
    id: str
    page: int  # within its part
    x: float  # points from the top left
    y: float


class Setting(NamedTuple):
    is_settled: bool
    marks: list[Mark]  # only a deck's, as asking lays the document out again


def link_to(page: int, x: float, y: float) -> str:
    return f"{LINK}{page},{x:.1f},{y:.1f}"


def ask(module: str, function: str, *arguments: object) -> Any:
    """Calls a function of this package in a new process. A PrintError is passed on."""
    # -P keeps the site's own files, such as a json.py, from being imported.
    command = [sys.executable, "-P", "-m", __name__.rpartition(".")[0], module, function]
    with ExitStack() as held:
        with _waiting:
            # Binding holds a whole book, so it runs alone.
            for _ in range(AT_ONCE if function == "bind" else 1):
                held.enter_context(_room)
        done = subprocess.run(command, input=pickle.dumps(arguments), capture_output=True)
    if done.returncode:
        said = done.stderr.decode(errors="replace").strip().rpartition("\n")[2]
        raise PrintError(f"typesetting stopped. {said or 'It may have run out of memory.'}")
    reply = pickle.loads(done.stdout)
    if isinstance(reply, PrintError):
        raise reply
    return reply
