"""Making, checking and building sites as a user does."""

import subprocess
from contextlib import chdir
from pathlib import Path

from click.testing import CliRunner

from rulebinder.cli import main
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


def run_cli(*args, cwd=REPO):
    """Runs a command in this process. An exception, which a user would see as a traceback, is raised."""
    words = list(map(str, args))
    with chdir(cwd):
        done = CliRunner().invoke(main, words, catch_exceptions=False, prog_name="rulebinder")
    return subprocess.CompletedProcess(words, done.exit_code, done.stdout, done.stderr)


def build_site(root, site_dir=None, site_url=None):
    site_dir = site_dir or root / "site"
    url = site_url or free_site_url()
    done = run_cli("build", "--no-pdf", "--site-dir", site_dir, "--site-url", url, cwd=root)
    assert done.returncode == 0, done.stdout + done.stderr
    return site_dir
