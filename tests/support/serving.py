"""Running `rulebinder serve` or `mkdocs serve` in a process of its own."""

import subprocess
import sys
from contextlib import contextmanager
from types import SimpleNamespace
from urllib.error import HTTPError
from urllib.parse import urlsplit
from urllib.request import urlopen

from support.server import free_site_url

RULEBINDER = ("rulebinder", "serve", "--port={}")


@contextmanager
def serving(root, *command):
    """The last word of `command` has `{}` where the port goes. The tests' time limit ends a wait."""
    port = urlsplit(free_site_url()).port
    command = [sys.executable, "-m", *command[:-1], command[-1].format(port)]
    with subprocess.Popen(command, cwd=root, stderr=subprocess.PIPE, text=True) as process:

        def wait_for(words):
            assert any(words in line for line in process.stderr), f"it ended before: {words}"

        try:
            wait_for("Serving on")
            yield SimpleNamespace(
                url=f"http://127.0.0.1:{port}/", wait_for=wait_for, process=process
            )
        finally:
            process.terminate()


def get(url):
    """The reply, whatever its status, with its bytes as `content` and as `text`."""
    try:
        reply = urlopen(url, timeout=60)
    except HTTPError as error:
        reply = error
    with reply:
        content = reply.read()
    text = content.decode(errors="replace")
    return SimpleNamespace(
        status=reply.status, url=reply.url, headers=reply.headers, content=content, text=text
    )
