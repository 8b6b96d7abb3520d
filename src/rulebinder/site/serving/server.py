"""Serves a preview on this computer, and has open pages reload after each edit."""

import mimetypes
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import unquote, urlsplit

from rulebinder.site.serving.preview import Preview

_EDITS = "/.rulebinder/edits/"
_TYPES = mimetypes.MimeTypes()  # Python's own table: Windows' registry may list .js as plain text
# Only a visible tab listens, as a browser allows six connections to one server.
_RELOAD = """<script>{
  let edits;
  const listen = () => {
    edits?.close();
    if (!document.hidden) (edits = new EventSource("%s")).onmessage = () => location.reload();
  };
  addEventListener("visibilitychange", listen);
  listen();
}</script></body>"""


class Server(ThreadingHTTPServer):
    request_queue_size = 128
    preview: Preview
    mount: str  # the path of the site's root


class Handler(BaseHTTPRequestHandler):
    server: Server

    def do_GET(self) -> None:
        with suppress(ConnectionError):  # the browser has left the page
            self._answer()

    do_HEAD = do_GET

    def _answer(self) -> None:
        preview, mount, address = self.server.preview, self.server.mount, urlsplit(self.path)
        path, version = unquote(address.path), preview.version
        if path.startswith(_EDITS):
            seen = path.removeprefix(_EDITS)
            with preview.refreshed:
                is_stale = preview.refreshed.wait_for(lambda: preview.version != seen, timeout=30)
            event = b"retry: 500\n" + (b"data: edited\n\n" if is_stale else b"\n")
            return self._send(200, {"Content-Type": "text/event-stream"}, event)
        if not path.startswith(unquote(mount)):
            return self._send(302, {"Location": mount})
        name = path.removeprefix(unquote(mount)) + ("index.html" if path.endswith("/") else "")
        status, content = 200, preview.read(name)
        if content is None:
            if "." not in name.rpartition("/")[2] and preview.read(f"{name}/index.html"):
                with_slash = address._replace(path=f"{address.path}/").geturl()
                return self._send(302, {"Location": with_slash})
            status, name, content = 404, "404.html", preview.read("404.html") or b""
        if name.endswith(".html"):
            content = (_RELOAD % (_EDITS + version)).encode().join(content.rsplit(b"</body>", 1))
        kind = _TYPES.guess_type(name, strict=False)[0] or "application/octet-stream"
        return self._send(status, {"Content-Type": kind}, content)

    def _send(self, status: int, headers: dict[str, str], content: bytes = b"") -> None:
        self.send_response(status)
        headers |= {"Content-Length": str(len(content)), "Cache-Control": "no-store"}
        for header in headers.items():
            self.send_header(*header)
        self.end_headers()
        self.wfile.write(b"" if self.command == "HEAD" else content)

    def log_message(self, format: str, *args: object) -> None:
        """A line for each request would bury the problems."""
