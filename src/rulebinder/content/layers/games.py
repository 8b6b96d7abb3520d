"""Each game of the site, whole."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace

from rulebinder.content.layers.disputes import Claims, Ledger, dotted
from rulebinder.content.layers.entry_files import EntryFiles
from rulebinder.content.layers.folders import Walker
from rulebinder.content.layers.game_files import GameFile, game_file
from rulebinder.content.layers.kinds import StackedKinds
from rulebinder.content.layers.memo import Memo
from rulebinder.content.layers.procedures import Code, code_of
from rulebinder.content.layers.sheet_files import sheet_file
from rulebinder.content.layers.stacks import Stack, stacks_of
from rulebinder.content.layers.versions import Version, Versions
from rulebinder.content.schema.parsed import ParsedFile
from rulebinder.content.wording import quoted
from rulebinder.content.yaml.files import Files
from rulebinder.model import Base, Keys, Kind, Problem

_WORDING = ("name", "help", "title")  # on which bases can differ and play the same


@dataclass(frozen=True, eq=False)
class WholeGame:
    stack: Stack
    parsed: ParsedFile
    usable_kinds: StackedKinds
    kinds: Mapping[str, Kind] = field(default_factory=dict)  # only those with entries
    entries: Mapping[str, ParsedFile] = field(default_factory=dict)  # by id
    code: Code = field(default_factory=Code)
    sheet: ParsedFile | None = None
    # Only a game that extends another has these.
    versions: Mapping[str, Version] = field(default_factory=dict)
    original: ParsedFile | None = None  # its `game.yaml` without any layer's
    claims: Claims = field(default_factory=dict)  # of its own `game.yaml`

    @property
    def id(self) -> str:
        return self.stack.top.id

    @property
    def bases(self) -> tuple[Base, ...]:
        return tuple(
            Base(s.top.id, s.top.name, s.top.path, bool(s.under)) for s in self.stack.under
        )

    def inherits(self, parsed: ParsedFile, keys: Keys, offset: int | None = None) -> bool:
        """Whether that part of an entry, or of the game's file, was typed in a base."""
        own = f"{self.stack.top.path}/"
        return bool(self.stack.under) and not parsed.document.path_of(keys, offset).startswith(own)

    def without_house_rules(self) -> "WholeGame":
        originals = {key: version.original for key, version in self.versions.items()}
        bare = replace(self, entries=originals, versions={}, parsed=self.original or self.parsed)
        return bare if self.stack.under else self


def site_stacks(files: Files, memo: Memo | None = None) -> dict[str, Stack]:
    """Of every game, with or without pages. It reads no entry."""
    return stacks_of(Walker(files, memo or Memo()).games(), files.problems)


def whole_games(files: Files, memo: Memo) -> Iterator[WholeGame]:
    """Those that have pages. A base with none is checked as a part of whatever extends it."""
    for stack in site_stacks(files, memo).values():
        own = stack.top.parsed
        if stack.is_broken:
            is_layer = "extends" in own.data  # if so, a null in it is no mistake
            files.problems += own.misreadings if is_layer else own.problems
        if stack.top.has_pages and stack.is_broken:
            named = replace(own, data={"name": own.data["name"]}, problems=(), mentions=())
            yield WholeGame(stack, named, StackedKinds(stack))
        elif stack.top.has_pages:
            yield _whole(stack, files, memo)


def _whole(stack: Stack, files: Files, memo: Memo) -> WholeGame:
    kinds = StackedKinds(stack)
    source = EntryFiles(stack, kinds, files, memo)
    found = Versions(stack, source, files, memo).entries
    versions = {f"{stack.top.id}/{key}": each for key, each in found.items()}
    entries = {key: version.parsed for key, version in versions.items()}
    used = {key.partition("/")[0] for key in found}
    filled = {word: kind for word, kind in source.used_kinds.items() if word in used}
    game = WholeGame(stack, stack.top.parsed, kinds, filled, entries, code_of(stack, files))
    game = replace(game, sheet=_sheet(stack, files, memo))
    if not stack.under:
        return game
    merged = memo.call(game_file, *(layer.top.parsed for layer in stack.layers))
    original = memo.call(game_file, *(each.top.parsed for each in stack.under if not each.under))
    files.problems += (*kinds.disputes(), *_of_game_files(stack, merged))
    claims = merged.claims[-1]
    return replace(
        game, parsed=merged.parsed, versions=versions, original=original.parsed, claims=claims
    )


def _sheet(stack: Stack, files: Files, memo: Memo) -> ParsedFile | None:
    sheets = {layer: layer.top.sheet for layer in stack.layers if layer.top.sheet}
    if len(sheets) < 2:
        return next(iter(sheets.values()), None)
    merged = memo.call(sheet_file, *sheets.values())
    files.problems += _disputes(stack, list(sheets), merged, f"{stack.top.path}/builder.yaml")
    return merged.parsed


def _disputes(
    stack: Stack, layers: Sequence[Stack], merged: GameFile, file: str
) -> Iterator[Problem]:
    ledger = Ledger()
    for layer, claims in zip(layers, merged.claims, strict=True):
        ledger.add("", layer, {keys: v for keys, v in claims.items() if keys[-1] not in _WORDING})
    for dispute in ledger.disputes():
        message = dispute.message(quoted(dotted(dispute.keys)))
        yield stack.problem(message, f"Settle it by giving your own in {file}.")


def _of_game_files(stack: Stack, merged: GameFile) -> Iterator[Problem]:
    for layer in stack.layers:
        yield from () if layer.top.parsed.has_fields else layer.top.parsed.problems
    yield from _disputes(stack, stack.layers, merged, "this file")
    if merged.parsed.data.get("gm") and "gm" not in stack.top.parsed.data:
        message = "this game is for the GM only, as a game that it extends is"
        warning = stack.problem(message, 'Say "gm: true" here, or "gm: false" to publish both.')
        yield replace(warning, severity="warning")
