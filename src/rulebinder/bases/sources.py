"""Opens a source, which is a folder or a git repository, as a site to copy from."""

import os
import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path, PurePosixPath
from tempfile import TemporaryDirectory

from rulebinder.bases.errors import BaseError
from rulebinder.content.layers.folders import BASES, RULE_FOLDERS
from rulebinder.content.wording import quoted
from rulebinder.history.git import HistoryError, blobs_at, contents, git

MOST_FILES = 50_000
MOST_BYTES = 500_000_000
LICENCE = re.compile(r"(?:licen[cs]e|copying)(?:\.(?:txt|md))?", re.IGNORECASE)
# No other transport, as some run a command of the address's choosing.
_PROTOCOLS = ("https", "http", "ssh", "git", "file")
_CLONE = (
    *("-c", "protocol.allow=never"),
    *(word for each in _PROTOCOLS for word in ("-c", f"protocol.{each}.allow=always")),
    *("clone", "--quiet", "--no-checkout", "--single-branch"),
)
_URL = re.compile(rf"(?:{'|'.join(_PROTOCOLS)})://[^-\s]\S*|\w[\w.-]*@\w[\w.-]*:[^-:\s]\S*")
_PASSWORD = re.compile(r"(?<=://)[^/]*@")
_GAME_FILE = re.compile(r"((?:[^/]+/)*?)content/[^/]+/game\.ya?ml", re.IGNORECASE)


@dataclass(frozen=True)
class Source:
    address: str  # as it is recorded, so with no password, and from the site's root if a folder
    site: Path
    commit: str = ""
    game: str = ""  # if the address is that of one game's folder


@contextmanager
def opened(typed: str, root: Path) -> Iterator[Source]:
    if _URL.fullmatch(typed):
        address = _PASSWORD.sub("", typed) if typed.startswith("http") else typed
        with _cloned(typed, address) as source:
            yield source
        return
    folder = (root / Path(typed).expanduser()).resolve()
    if typed.startswith("-") or not folder.is_dir():
        raise BaseError(
            f"{quoted(typed)} is neither a folder nor a git URL. "
            "A URL starts with https://, ssh:// or git@."
        )
    is_on_one_drive = folder.anchor == root.resolve().anchor
    address = Path(
        os.path.relpath(folder, root.resolve()) if is_on_one_drive else folder
    ).as_posix()
    if (folder / "HEAD").is_file() and (folder / "objects").is_dir():
        with _cloned(str(folder), address) as source:
            yield source
    elif folder.parent.name in ("content", BASES):
        yield Source(address, folder.parent.parent, game=folder.name)
    else:
        found = (each for depth in range(3) for each in folder.glob("*/" * depth + "content/*/*"))
        yield Source(
            address, folder / _way([p.relative_to(folder).as_posix() for p in found], typed)
        )


@contextmanager
def _cloned(url: str, address: str) -> Iterator[Source]:
    """Nothing is checked out, so the repository's links, hooks, filters and submodules are idle."""
    with TemporaryDirectory(prefix="rulebinder-base-", ignore_cleanup_errors=True) as scratch:
        clone, site = Path(scratch, "clone"), Path(scratch, "site")
        try:
            git(Path(scratch), *_CLONE, "--", url, str(clone))
            commit = git(clone, "rev-parse", "HEAD").decode().strip()
            blobs = blobs_at(clone, commit)
        except HistoryError as error:
            cause = _PASSWORD.sub("", str(error)).removeprefix("fatal: ")
            raise BaseError(f"git cannot fetch {address}: {cause}") from error
        way = _way(list(blobs), address)
        wanted = {path: blob for path, blob in blobs.items() if _is_of_the_site(path, way)}
        refuse_too_much([blob.size for blob in wanted.values()], address)
        for path, content in contents(clone, wanted):
            target = site / path.removeprefix(way)
            target.parent.mkdir(parents=True, exist_ok=True)
            target.write_bytes(content)
        yield Source(address, site, commit)


def refuse_too_much(sizes: list[int], address: str) -> None:
    if len(sizes) > MOST_FILES or sum(sizes) > MOST_BYTES:
        raise BaseError(
            f"{address} passes the limit of {MOST_FILES:,} files or {MOST_BYTES:,} bytes."
        )


def _way(paths: list[str], address: str) -> str:
    """The folders from the top of a source to its site, such as "rules/"."""
    ways = [found[1] for path in paths if (found := _GAME_FILE.fullmatch(path))]
    if not ways:
        raise BaseError(
            f"{address} has no game, which would be at content/<game>/game.yaml.\n"
            'For a spreadsheet or a document: "rulebinder import FILE --game NAME --base".'
        )
    return min(ways, key=lambda way: (way.count("/"), way))


def _is_of_the_site(path: str, way: str) -> bool:
    """Windows reads a backslash or a colon as a way out of the folder."""
    own = PurePosixPath(path.removeprefix(way))
    is_rules = path.startswith(way) and own.parts[0] in RULE_FOLDERS
    return bool(is_rules or LICENCE.fullmatch(str(own))) and not re.search(r"[\\:]", path)
