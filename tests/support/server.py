"""A static server on loopback that behaves like GitHub Pages under a sub-path."""

import re
import socket
import threading
from contextlib import suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

PREFIX = "/house-rules/"


class Handler(SimpleHTTPRequestHandler):
    def translate_path(self, path):
        if not (path + "/").startswith(PREFIX):
            return ""
        return super().translate_path(path[len(PREFIX) - 1 :])

    def copyfile(self, source, outputfile):
        with suppress(ConnectionError):
            super().copyfile(source, outputfile)

    def log_message(self, *args):
        pass


class Listener(ThreadingHTTPServer):
    request_queue_size = 128


def free_site_url():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return f"http://127.0.0.1:{probe.getsockname()[1]}{PREFIX}"


class Server:
    def __init__(self, site_dir, handler=Handler):
        self.listener = _listen(Path(site_dir), handler)
        host, port = self.listener.server_address
        self.url = f"http://{host}{'' if port == 80 else f':{port}'}{PREFIX}"
        threading.Thread(target=self.listener.serve_forever, args=(0.05,), daemon=True).start()

    def stop(self):
        self.listener.shutdown()
        self.listener.server_close()


def _listen(site_dir, handler):
    # Instant navigation needs the port of site_url, but takes any host.
    handler = partial(handler, directory=site_dir)
    sitemap = site_dir / "sitemap.xml"
    found = sitemap.exists() and re.search(r"<loc>http://[^/:]+:?(\d*)", sitemap.read_text("utf-8"))
    for host in range(1, 50) if found else ():
        with suppress(OSError):
            return Listener((f"127.0.0.{host}", int(found[1] or 80)), handler)
    return Listener(("127.0.0.1", 0), handler)
