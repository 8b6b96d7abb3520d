"""The commits that touched a game's folder, under each name that the folder has had."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path

from rulebinder.history.git import git

_GAMES_FOLDER = re.compile(r"(?:.*/)?content/[^/]+(?=/)")
# What git and GitHub write when the author does not.
_SAYS_NOTHING = re.compile(
    r"Merge (?:pull request|branch|remote-tracking branch|tag|commit) .*|Add files via upload"
    r"|(?:Create|Update|Delete|Rename|Update and rename) .*\.(?:ya?ml|json)"
    r"|Apply suggestions? from .*"
)
_PULL_REQUEST = re.compile(r" \(#\d+\)$")


@dataclass(frozen=True)
class Commit:
    """Its paths are from the top of the repository."""

    name: str
    parent: str
    date: str
    subject: str  # for readers, and empty if its author gave none
    folder: str
    earlier_folder: str  # differs if this commit moved the game
    bases: tuple[str, ...]  # the folders of the games that it extends
    is_merge: bool  # if so, its subject may be about files that its branch made and then deleted


def commits(top: Path, folder: str, bases: tuple[str, ...], most: int) -> list[Commit]:
    """Newest first, less any with no parent: the first, or a shallow clone's oldest."""
    found = list(_log(top, "HEAD", folder, bases, most))
    while found and found[-1].parent and len(found) < most:
        oldest = found[-1]
        earlier = _moved_from(top, oldest)
        left = most - len(found)
        before = list(_log(top, oldest.parent, earlier, bases, left)) if earlier else []
        if not before:
            break
        found[-1:] = replace(oldest, earlier_folder=earlier), *before
    return [each for each in found if each.parent]


def edited_files(top: Path, commit: Commit) -> list[str]:
    """By their paths in the game's folder, or in a base's."""
    options = ["diff-tree", "-r", "-z", "--name-only", "--no-renames"]
    if commit.earlier_folder != commit.folder:
        before, after = f"{commit.parent}:{commit.earlier_folder}", f"{commit.name}:{commit.folder}"
        return _fields(git(top, *options, before, after))
    folders = commit.folder, *commit.bases
    paths = _fields(git(top, *options, commit.parent, commit.name, "--", *folders))
    return [path[len(f) + 1 :] for path in paths for f in folders if path.startswith(f"{f}/")]


def touched_files(root: Path, commit: Commit) -> list[str]:
    """All of a site's, by their paths from its root."""
    options = ["diff-tree", "-r", "-z", "--name-only", "--relative"]
    return _fields(git(root, *options, commit.parent, commit.name))


def _log(top: Path, start: str, folder: str, bases: tuple[str, ...], most: int) -> Iterator[Commit]:
    options = ["--first-parent", "--no-show-signature", f"-{most}", "-z"]
    for record in _fields(
        git(top, "log", *options, "--format=%H%n%P%n%cs%n%B", start, "--", folder, *bases)
    ):
        name, parents, date, message = record.split("\n", 3)
        parent, _, merged = parents.partition(" ")
        subject = _subject(message)
        if merged and not subject:  # the branch's own commits may say what it is for
            of_branch = git(
                top,
                "log",
                "--no-show-signature",
                "--no-merges",
                "--reverse",
                "--format=%s",
                f"{parent}..{name}",
                "--",
                folder,
                *bases,
            )
            said = dict.fromkeys(map(_subject, of_branch.decode(errors="replace").splitlines()))
            subject = "; ".join([*filter(None, said)][:3])
        yield Commit(name, parent, date, subject, folder, folder, bases, bool(merged))


def _subject(message: str) -> str:
    """GitHub puts a pull request's title in the body of its merge."""
    first, *rest = [" ".join(part.split()) for part in message.strip().split("\n\n")]
    subject = rest[0] if first.startswith("Merge pull request ") and rest else first
    subject = _PULL_REQUEST.sub("", subject)
    return "" if _SAYS_NOTHING.fullmatch(subject) else subject


def _moved_from(top: Path, commit: Commit) -> str:
    """The game's folder that this commit emptied into its own, if there is one."""
    options = ["-r", "-z", "-M", "--diff-filter=R", "--name-status"]
    fields = _fields(git(top, "diff-tree", *options, commit.parent, commit.name))
    sources = Counter(
        found[0]
        for old, new in zip(fields[1::3], fields[2::3], strict=True)
        if new.startswith(f"{commit.folder}/") and (found := _GAMES_FOLDER.match(old))
    )
    gone = (
        each
        for each, _ in sources.most_common()
        if not git(top, "ls-tree", commit.name, "--", each)
    )
    return next(gone, "")


def _fields(output: bytes) -> list[str]:
    return output.decode(errors="replace").split("\0")[:-1]
