"""What a new version of a base changes, and which house rules it touches."""

from collections.abc import Iterator
from typing import Any

from rulebinder.bases.installing import Trial, stand_in
from rulebinder.content.layers.disputes import BANNED, Claims, dotted, overlap
from rulebinder.content.layers.game_files import game_file
from rulebinder.content.layers.games import WholeGame
from rulebinder.content.layers.versions import Version
from rulebinder.content.schema.parsed import ParsedFile
from rulebinder.content.wording import quoted, series
from rulebinder.content.yaml.document import as_typed
from rulebinder.history.changes import Change, compare
from rulebinder.history.edits import Edit
from rulebinder.model import Entry, Keys

_SHORT = 40  # characters


def changes_in(trial: Trial, game_ids: list[str]) -> dict[str, list[str]]:
    """A line for each entry, by the base's id."""
    found: dict[str, list[str]] = {stand_in(each): [] for each in game_ids}
    for change in compare(trial.before, trial.after):
        # Taking a base's code for the first time is no change to its rules.
        is_only_code = {(e.label, e.old) for e in change.edits} == {("Procedure", "")}
        is_edited = change.status != "Affected" and not is_only_code
        if (game := change.latest.id.partition("/")[0]) in found and is_edited:
            found[game].append(_line(change))
    return dict(zip(game_ids, map(sorted, found.values()), strict=True))


def _line(change: Change) -> str:
    before, latest = change.before, change.latest
    what = (
        f"{latest.name} ({latest.id.partition('/')[2]})"
        if isinstance(latest, Entry)
        else "game.yaml"
    )
    moved = [f"it was {before.id.partition('/')[2]}"] if before and before.id != latest.id else []
    details = "; ".join([*moved, *map(_edit, change.edits)])
    return f"{change.status}: {what}{details and ': '}{details}"


def _edit(edit: Edit) -> str:
    old, new = edit.old, edit.new
    if max(len(old), len(new)) > _SHORT:
        old, new = (
            " … ".join(w for part, w in edit.pieces if part == side) for side in ("old", "new")
        )
    if old and new:
        return f"{edit.label} from {quoted(old)} to {quoted(new)}"
    return f"{edit.label} {'gains' if new else 'loses'} {quoted(new or old)}"


def house_rules_touched(trial: Trial) -> Iterator[str]:
    """A line for each, which starts with its file."""
    earlier = {
        (game.id, (version.own or version.parsed).file.path): version
        for game in trial.before.sources.values()
        for version in game.versions.values()
    }
    for game in trial.after.sources.values():
        old = trial.before.sources.get(game.id)
        if old and old.stack.under and game.stack.under:
            yield from _said(game.parsed, _met(_bases_file(old), _bases_file(game), game.claims))
        for key, version in game.versions.items():
            if version.own and (was := earlier.get((game.id, version.own.file.path))):
                is_moved = old is not None and key not in old.versions
                yield from _of_entry(version.own, was, version, key.partition("/")[2] * is_moved)


def _of_entry(own: ParsedFile, was: Version, now: Version, moved_to: str) -> Iterator[str]:
    if moved_to:
        yield f"{own.file.path}: the entry is now at {moved_to}, and your file follows it."
    if not (was.under and now.under):
        yield f"{own.file.path}: the base now has an entry here too, and yours replaces it."
        return
    claims: Claims = {(): None} if now.claims.get(BANNED) else {**was.claims, **now.claims}
    yield from _said(own, _met(was.under, now.under, claims))


def _said(own: ParsedFile, met: list[str]) -> Iterator[str]:
    if met:
        yield f"{own.file.path}: the base has also changed {series(met)}."


def _bases_file(game: WholeGame) -> ParsedFile:
    return game_file(*(each.top.parsed for each in game.stack.under)).parsed


def _met(old: ParsedFile, new: ParsedFile, claims: Claims) -> list[str]:
    """Each field that differs and is claimed, with both of its values if they are short."""
    found = []
    for keys, was, now in _differences(
        (), as_typed(old.document.root), as_typed(new.document.root)
    ):
        if keys != ("formerly",) and any(overlap(keys, claim) for claim in claims):
            are_short = all(isinstance(each, str) and len(each) <= _SHORT for each in (was, now))
            found.append(quoted(dotted(keys)) + f" (from {was} to {now})" * are_short)
    return found


def _differences(keys: Keys, old: Any, new: Any) -> Iterator[tuple[Keys, Any, Any]]:
    if isinstance(old, dict) and isinstance(new, dict):
        for key in {**old, **new}:
            yield from _differences((*keys, key), old.get(key), new.get(key))
    elif old != new:
        yield keys, old, new
