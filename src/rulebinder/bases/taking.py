"""What `base add` and `base update` would put in `bases/`."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path, PurePosixPath

from rulebinder.bases import records
from rulebinder.bases.errors import BaseError
from rulebinder.bases.installing import base_folder, installed
from rulebinder.bases.packing import Packed, is_code, pack
from rulebinder.bases.records import Record, fingerprints, read_record
from rulebinder.bases.sources import Source, opened
from rulebinder.content.layers.games import site_stacks
from rulebinder.content.layers.stacks import Stack
from rulebinder.content.report import as_text
from rulebinder.content.slugs import slug
from rulebinder.content.wording import did_you_mean, quoted, series
from rulebinder.content.yaml.files import Files


@dataclass(frozen=True)
class Taken:
    id: str
    name: str
    files: Packed
    left_out: list[str]
    is_new: bool


@dataclass(frozen=True)
class Taker:
    root: Path
    # Given a game's name and its new or changed code, by path, it says whether to take that.
    accepts: Callable[[str, Packed], bool]
    asks_again: bool = False  # about code that was declined, and has not changed since
    overwrites: bool = False  # edits by hand

    def add(self, address: str, typed_game: str) -> list[Taken]:
        """That game comes last, after any that it extends which the site lacks."""
        here = site_stacks(Files(self.root))
        with opened(address, self.root) as source:
            stack = _stack_in(source, typed_game or source.game)
            if own := here.get(stack.top.id):
                remedy = "Extend that one, or rename its folder."
                if not own.top.has_pages:
                    remedy = 'For its newer version: "rulebinder base update".'
                raise BaseError(f"this site already has {own.top.path}. {remedy}")
            return [self._take(source, each) for each in stack.layers if each.top.id not in here]

    def update(self, typed_game: str) -> list[Taken]:
        here = site_stacks(Files(self.root))
        taken: dict[str, Taken] = {}
        for address, game_ids in self._sources(here, typed_game).items():
            with opened(address, self.root) as source:
                for stack in (_stack_in(source, each) for each in game_ids):
                    for key, layer in ((each.top.id, each) for each in stack.layers):
                        record = read_record(self.root, base_folder(self.root, key))
                        if key not in taken and (
                            key not in here or (record and record.source == address)
                        ):
                            taken[key] = self._take(source, layer, record)
        return list(taken.values())

    def _sources(self, here: dict[str, Stack], typed_game: str) -> dict[str, list[str]]:
        bases = {key: stack.top.path for key, stack in here.items() if not stack.top.has_pages}
        if typed_game and slug(typed_game) not in bases:
            known = f"The bases are {series(bases)}." if bases else ""
            remedy = did_you_mean(typed_game, bases) or known
            raise BaseError(f"no game in bases/ is called {quoted(typed_game)}. {remedy}")
        found: dict[str, list[str]] = {}
        for key in [slug(typed_game)] if typed_game else bases:
            if record := read_record(self.root, bases[key]):
                found.setdefault(record.source, []).append(key)
        if not found:
            cause = f"{slug(typed_game)} did not come" if typed_game else "no base here came"
            remedy = "For one that was imported, import the newer file with --base."
            raise BaseError(f'{cause} from "rulebinder base add". {remedy}')
        return found

    def _take(self, source: Source, stack: Stack, record: Record | None = None) -> Taken:
        game, offered = stack.top, pack(source, stack)
        old = installed(self.root, game.id)
        if (edited := list(_edited(old, record))) and not self.overwrites:
            paths = series(f"{base_folder(self.root, game.id)}/{each}" for each in edited)
            remedy = "Make each edit a house rule in your own game, and then add --force."
            raise BaseError(f"an update would lose the edits by hand in {paths}.\n{remedy}")
        marks, have = fingerprints(offered), fingerprints(old)
        unseen = {p: offered[p] for p, mark in marks.items() if is_code(p) and have.get(p) != mark}
        declined = record.left_out if record and not self.asks_again else {}
        is_answered = all(declined.get(path) == marks[path] for path in unseen)
        left_out = list(unseen) if is_answered or not self.accepts(game.name, unseen) else []
        # Code works as a whole, so where some is declined, all that was accepted before stays.
        code = {p: c for p, c in (old if left_out else offered).items() if is_code(p)}
        files = {path: content for path, content in offered.items() if not is_code(path)} | code
        new = Record(
            source.address, source.commit, fingerprints(files), {p: marks[p] for p in left_out}
        )
        return Taken(
            game.id, game.name, files | {records.FILE: new.as_bytes()}, left_out, not record
        )


def _edited(files: Packed, record: Record | None) -> Iterator[str]:
    for path, mark in fingerprints(files).items():
        is_hidden = any(part.startswith(".") for part in PurePosixPath(path).parts)
        if not is_hidden and not (record and record.files.get(path) == mark):
            yield path


def _stack_in(source: Source, typed: str) -> Stack:
    files = Files(source.site)
    stacks = site_stacks(files)
    shown = [key for key, each in stacks.items() if each.top.has_pages]
    named = [key for key, each in stacks.items() if slug(typed) in (key, slug(each.top.name))]
    found = named if typed else shown
    if not stacks:
        raise BaseError(f"{source.address} cannot be read.\n{as_text(files.problems, source.site)}")
    if not typed and len(found) > 1:
        raise BaseError(f"{source.address} has several games. Name one: {series(shown, 'or', 40)}.")
    if not found:
        remedy = did_you_mean(typed, stacks) or f"Its games are {series(stacks, most=40)}."
        raise BaseError(f"{source.address} has no game called {quoted(typed)}. {remedy}")
    stack = stacks[slug(typed) if slug(typed) in found else found[0]]
    folders = tuple(f"{each.top.path}/" for each in stack.layers)
    errors = [
        p for p in files.problems if p.severity == "error" and p.place.path.startswith(folders)
    ]
    if errors or stack.is_broken:
        report = as_text(errors or files.problems, source.site)
        raise BaseError(f"{stack.top.name} has mistakes in {source.address}.\n\n{report}")
    return stack
