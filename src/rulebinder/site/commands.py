"""Runs MkDocs for the `build` and `serve` commands."""

import logging
import signal
import threading
import time
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import cast
from urllib.parse import quote, unquote, urlsplit

from mkdocs.commands.build import build

from rulebinder.site.config import read_config, refuse_published
from rulebinder.site.plugin import RulebinderPlugin
from rulebinder.site.serving.preview import Preview
from rulebinder.site.serving.server import Handler, Server
from rulebinder.site.watching import POLL_SECONDS


def build_site(
    root: Path, site_dir: Path | None, site_url: str | None, pdf: bool, gm: bool = False
) -> Path:
    _log_progress()
    if gm:
        site_dir = site_dir or Path(f"{read_config(root).site_dir}-gm")
        refuse_published(root, site_dir)
    folder = site_dir and str(site_dir.resolve())
    config = read_config(root, site_dir=folder, site_url=site_url, strict=True)
    if not pdf:
        config.plugins["rulebinder"].config.pdf = False
    config.plugins.on_startup(command="build", dirty=False)
    cast(RulebinderPlugin, config.plugins["rulebinder"]).is_for_gm = gm
    try:
        build(config)
    finally:
        config.plugins.on_shutdown()
    return Path(config.site_dir)


def serve_site(root: Path, port: int | None, gm: bool = False) -> None:
    """Runs until Ctrl-C, or until the process is told to end."""
    _log_progress()
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    config = read_config(root)
    server = Server(("127.0.0.1", port or config.dev_addr.port), Handler)
    server.mount = quote(unquote(urlsplit(config.site_url or "/").path))
    url = f"http://127.0.0.1:{server.server_port}{server.mount}"
    config.plugins.on_startup(command="serve", dirty=False)
    plugin = cast(RulebinderPlugin, config.plugins["rulebinder"])
    plugin.is_for_gm = gm
    scratch = TemporaryDirectory(ignore_cleanup_errors=True)
    with server, scratch as folder, suppress(KeyboardInterrupt):
        server.preview = Preview(root, Path(folder), url, plugin)
        server.preview.refresh()
        threading.Thread(target=server.serve_forever, daemon=True).start()
        logging.getLogger("mkdocs").info("Serving on %s", url)
        while True:
            time.sleep(POLL_SECONDS)
            server.preview.refresh()
    config.plugins.on_shutdown()


def _log_progress() -> None:
    handler = logging.StreamHandler()
    handler.addFilter(lambda record: record.levelno > logging.INFO or "macros" not in record.name)
    log = logging.getLogger("mkdocs")
    log.handlers = [handler]
    log.setLevel(logging.INFO)
    log.propagate = False
