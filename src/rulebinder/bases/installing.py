"""Tries new versions of bases on a copy of the site, and only then puts them in place."""

import shutil
from collections.abc import Mapping
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

from rulebinder.bases.errors import BaseError
from rulebinder.bases.packing import Packed
from rulebinder.content import Catalog, load
from rulebinder.content.layers.folders import BASES, RULE_FOLDERS
from rulebinder.content.layers.games import site_stacks
from rulebinder.content.report import as_text, new_problems
from rulebinder.content.slugs import slug
from rulebinder.content.yaml.files import Files, inside
from rulebinder.model import Problem
from rulebinder.render.entry.renderer import macro_problems

_MOST_ERRORS = 10


@dataclass(frozen=True)
class Trial:
    """A base has no pages, so each is loaded through a game that extends it and changes nothing."""

    before: Catalog
    after: Catalog
    errors: str  # those that the site did not have before, as `check` gives them


def stand_in(game_id: str) -> str:
    """The id of that game."""
    return slug(f"{game_id[:100]} as a base")


def base_folder(root: Path, game_id: str) -> str:
    return Files(root).folder(BASES, game_id)


def installed(root: Path, game_id: str) -> dict[str, bytes]:
    folder = root / base_folder(root, game_id)
    found = (each for each in sorted(folder.rglob("*")) if each.is_file())
    return {each.relative_to(folder).as_posix(): each.read_bytes() for each in found}


def try_out(root: Path, bases: Mapping[str, Packed]) -> Trial:
    with TemporaryDirectory(prefix="rulebinder-base-") as scratch:
        copy = Path(scratch)
        for name in (each for each in RULE_FOLDERS if (root / each).is_dir()):
            shutil.copytree(root / name, copy / name, symlinks=True)
        # A game that was waiting for this base may have mistakes of its own.
        for stack in site_stacks(Files(copy)).values():
            if stack.is_broken and stack.top.has_pages and not (copy / stack.top.path).is_symlink():
                shutil.rmtree(copy / stack.top.path)
        for game_id in bases:
            own = copy / "content" / stand_in(game_id)
            own.mkdir(exist_ok=True)
            (own / "game.yaml").write_text(f"name: The base\nextends: '{game_id}'\n", "utf-8")
        before = load(copy, gm=True)
        known = _errors(before)
        install(copy, bases)
        after = load(copy, before, gm=True)
        new = new_problems(_errors(after), known)
        more = f"\n\nAnd {len(new) - _MOST_ERRORS:,} more." * (len(new) > _MOST_ERRORS)
        return Trial(before, after, as_text(new[:_MOST_ERRORS], copy) + more)


def _errors(catalog: Catalog) -> list[Problem]:
    return [each for each in catalog.errors or macro_problems(catalog) if each.severity == "error"]


def install(root: Path, bases: Mapping[str, Packed]) -> None:
    """Each folder is written beside the old one and swapped in. A failure undoes them all."""
    folders = {game_id: base_folder(root, game_id) for game_id in bases}
    for path in (BASES, *folders.values()):
        if (root / path).is_symlink() or not inside(root, path):
            raise BaseError(f"{path} is a link, so it is left alone. Put a folder in its place.")
    with ExitStack() as always, ExitStack() as undo:
        if not (root / BASES).exists():
            (root / BASES).mkdir()
            always.callback(_remove_if_empty, root / BASES)
        scratch = Path(always.enter_context(TemporaryDirectory(prefix=".new-", dir=root / BASES)))
        for game_id, files in bases.items():
            for path, content in files.items():
                target = scratch / "new" / game_id / path
                target.parent.mkdir(parents=True, exist_ok=True)
                target.write_bytes(content)
        (scratch / "old").mkdir()
        for game_id, folder in folders.items():
            moves = [(root / folder, scratch / "old" / game_id)] * (root / folder).exists()
            for source, target in (*moves, (scratch / "new" / game_id, root / folder)):
                source.rename(target)
                undo.callback(target.rename, source)
        undo.pop_all()


def _remove_if_empty(folder: Path) -> None:
    if not any(folder.iterdir()):
        folder.rmdir()
