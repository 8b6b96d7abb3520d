"""A site under git."""

import subprocess

from support.sites import write_files

TEST = "content/g/rule/test.yaml"
CONDITIONS = """
name: Test
pools: {hand: 2d6}
outcomes:
  - {name: Hit, when: highest(hand) >= 5}
  - {name: Miss}
"""
LOCK = "content/g/move/lock.yaml"
FILES = {
    "content/g/game.yaml": "name: G\nvalues:\n  skill: {name: Skill, default: 1}\n",
    LOCK: "name: Lock\ntext: You work on a stiff lock.\nroll: 1d20 + skill\noutcomes:\n  14-: Miss\n  15-19: Hit\n  20+: Great\n",
    "content/g/feat/thief.yaml": "name: Thief\ntext: You are good at the [[Lock]] move.\n",
    "content/g/feat/bully.yaml": "name: Bully\ntext: People step aside when you walk down the street.\n",
}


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
