"""Making, checking and building sites as a user does."""

import os
import subprocess
import sys
from pathlib import Path

from support.server import free_site_url

REPO = Path(__file__).resolve().parents[2]

BARE_SITE = {
    "mkdocs.yml": (
        "site_name: House Rules\ntheme: {name: material}\nplugins:\n  - rulebinder\n"
        "  - macros: {modules: [rulebinder.site.pluglet]}\n"
    ),
    "docs/index.md": "# House Rules\n\n{{ games() }}\n",
}


def write_files(root, files):
    for name, content in files.items():
        path = root / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return root


def run_cli(*args, cwd=REPO, env=None):
    return subprocess.run(
        [sys.executable, "-m", "rulebinder", *map(str, args)],
        cwd=cwd,
        env={**os.environ, **(env or {})},
        capture_output=True,
        encoding="utf-8",
        check=False,
    )


def build_site(root, site_dir=None, site_url=None):
    site_dir = site_dir or root / "site"
    url = site_url or free_site_url()
    done = run_cli("build", "--no-pdf", "--site-dir", site_dir, "--site-url", url, cwd=root)
    assert done.returncode == 0, done.stdout + done.stderr
    return site_dir
