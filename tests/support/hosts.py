"""A handler for `Server` that compresses and caches as GitHub Pages does, over a slow connection.

The browser's own throttling would miss the requests of workers.
"""

import gzip
import hashlib
import threading
import time
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from support.server import Handler

_PIECE_BYTES = 16_000


@dataclass(frozen=True)
class Connection:
    name: str
    bits_per_second: float
    round_trip_seconds: float


LOOPBACK = Connection("loopback", float("inf"), 0)
PHONE = Connection("4G", 9_000_000, 0.17)


class _Line:
    """All responses share it, and take turns a piece at a time."""

    def __init__(self):
        self._free_at, self._lock = 0, threading.Lock()

    def carry(self, size, connection):
        with self._lock:
            start = max(self._free_at, time.monotonic())
            arrival = self._free_at = start + size * 8 / connection.bits_per_second
        time.sleep(max(0, arrival - time.monotonic()))


def _as_sent(file):
    content = file.read_bytes()
    headers = {"ETag": f'"{hashlib.sha256(content).hexdigest()}"', "Cache-Control": "max-age=600"}
    if file.suffix in (".zip", ".bin", ".png", ".pdf"):
        return content, headers
    return gzip.compress(content, 6), headers | {"Content-Encoding": "gzip"}


def host(site):
    """Its `asked` lists the path of each request, and its `speed` can be changed at any time."""
    files = {file: _as_sent(file) for file in site.rglob("*") if file.is_file()}
    line = _Line()

    class Host(Handler):
        protocol_version = "HTTP/1.1"
        disable_nagle_algorithm = True
        speed = LOOPBACK
        asked = []  # noqa: RUF012

        def handle(self):
            with suppress(ConnectionError):
                super().handle()

        def do_GET(self):
            self.asked.append(self.path)
            time.sleep(self.speed.round_trip_seconds)
            path = Path(self.translate_path(self.path))
            file = path / "index.html" if path.is_dir() else path
            if file not in files:
                return self.send_error(404)
            content, headers = files[file]
            if self.headers["If-None-Match"] == headers["ETag"]:
                return self.reply(304, headers, b"")
            described = {"Content-Type": self.guess_type(file), "Content-Length": len(content)}
            return self.reply(200, headers | described, content)

        def reply(self, status, headers, content):
            self.send_response(status)
            for header in headers.items():
                self.send_header(*header)
            self.end_headers()
            for start in range(0, len(content), _PIECE_BYTES):
                piece = content[start : start + _PIECE_BYTES]
                line.carry(len(piece), self.speed)
                self.wfile.write(piece)

    return Host
