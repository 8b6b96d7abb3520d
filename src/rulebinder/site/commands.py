"""Runs MkDocs for the `build` and `serve` commands."""

import logging
from pathlib import Path

from mkdocs.commands.build import build
from mkdocs.commands.serve import serve

from rulebinder.site.config import read_config


def build_site(root: Path, site_dir: Path | None, site_url: str | None, pdf: bool) -> Path:
    _log_progress()
    folder = site_dir and str(site_dir.resolve())
    config = read_config(root, site_dir=folder, site_url=site_url, strict=True)
    if not pdf:
        config.plugins["rulebinder"].config.pdf = False
    config.plugins.on_startup(command="build", dirty=False)
    try:
        build(config)
    finally:
        config.plugins.on_shutdown()
    return Path(config.site_dir)


def serve_site(root: Path, port: int | None) -> None:
    _log_progress()
    config = read_config(root)
    serve(config.config_file_path, dev_addr=f"127.0.0.1:{port or config.dev_addr.port}")


def _log_progress() -> None:
    handler = logging.StreamHandler()
    handler.addFilter(lambda record: record.levelno > logging.INFO or "macros" not in record.name)
    log = logging.getLogger("mkdocs")
    log.addHandler(handler)
    log.setLevel(logging.INFO)
    log.propagate = False
