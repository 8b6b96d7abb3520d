"""A site under git."""

import subprocess

from support.sites import write_files


def git(root, *arguments):
    identity = ["-c", "user.name=Test", "-c", "user.email=test@example.org"]
    command = ["git", *identity, "-c", "commit.gpgsign=false", *map(str, arguments)]
    return subprocess.run(command, cwd=root, check=True, capture_output=True, text=True).stdout


def commit(root, subject, files=None):
    """A file given as None is deleted."""
    files = files or {}
    for name in (name for name, content in files.items() if content is None):
        (root / name).unlink()
    write_files(root, {name: content for name, content in files.items() if content is not None})
    if not (root / ".git").exists():
        git(root, "init", "-q", "-b", "main")
    git(root, "add", "-A")
    git(root, "commit", "-q", "-m", subject)
    return root
