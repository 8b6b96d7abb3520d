"""Each entry of a game, as one layer after another leaves it."""

from dataclasses import dataclass, field, replace

from rulebinder.content import limits
from rulebinder.content.addresses import former_id
from rulebinder.content.layers.change_files import is_change, says_change
from rulebinder.content.layers.changes import (
    Step,
    as_players_have_it,
    changed,
    replaced_whole,
)
from rulebinder.content.layers.disputes import Claims, Ledger, dotted
from rulebinder.content.layers.entry_files import EntryFiles
from rulebinder.content.layers.folders import claim
from rulebinder.content.layers.memo import Memo
from rulebinder.content.layers.stacks import Stack
from rulebinder.content.schema.parsed import ParsedFile, reparsed
from rulebinder.content.wording import quoted, series, suggest
from rulebinder.content.yaml.files import Files
from rulebinder.model import Problem, Standing


@dataclass(frozen=True)
class Version:
    parsed: ParsedFile
    original: ParsedFile  # as the first layer that has it gave it
    first: Stack
    changed_by: Stack | None = None  # the last layer whose change players would notice
    is_banned: bool = False
    # Where the game itself has a file for an inherited entry: that file, and what it found and set.
    own: ParsedFile | None = None
    under: ParsedFile | None = None
    claims: Claims = field(default_factory=dict)

    def standing(self, game_id: str) -> Standing:
        by = (self.changed_by or self.first).top.id
        if self.is_banned:
            return Standing("banned", "Banned", by)
        layer = "inherited" if by != game_id else "changed" if self.changed_by else "added"
        if self.changed_by and as_players_have_it(self.parsed) != as_players_have_it(self.original):
            return Standing(layer, "Changed", by)
        return Standing(layer, "New" if self.first.under else "", self.first.top.id)


class Versions:
    """Entries are known here by `kind/slug`."""

    def __init__(self, stack: Stack, source: EntryFiles, files: Files, memo: Memo) -> None:
        self._stack, self._source, self._files, self._memo = stack, source, files, memo
        self._ledger = Ledger()
        self._guesses = limits.GUESSES  # each reads every slug
        self._moved: dict[str, str] = {}
        self.entries: dict[str, Version] = {}
        for layer in stack.layers:
            self._lay(layer)
        for dispute in self._ledger.disputes():
            name, keys = self.entries[dispute.subject].parsed.data["name"], dispute.keys
            path = f"{stack.top.path}/{dispute.subject}.yaml"
            what, remedy = quoted(name), f"Write your own version of it in {path}, or ban it there."
            if keys:
                what = f"{quoted(dotted(keys))} in {what}"
                remedy = f"Settle it with a change of your own, in {path}."
            files.problems.append(stack.problem(dispute.message(what), remedy))

    def _lay(self, layer: Stack) -> None:
        taken: dict[str, str] = {}
        for key, own in self._source.of(layer):
            key = key if key in self.entries or not layer.under else self._moved.get(key, key)
            if claim(self._files, taken, f"{layer.top.id}/{key}", own.file.path):
                self._add(layer, key, own)
        for key, version in self.entries.items() if layer is not self._stack else ():
            for typed in version.parsed.data.get("formerly", ()):
                if old := former_id(typed, f"game/{key}"):
                    self._moved[old.partition("/")[2]] = key

    def _add(self, layer: Stack, key: str, own: ParsedFile) -> None:
        version = self.entries.get(key)
        if version and is_change(own) and layer.under:
            step = self._memo.call(changed, version.parsed, own, version.is_banned)
        elif says_change(own) and (layer.under or not own.is_valid):
            self._nothing_to_change(layer, key, own)
            return
        elif version and layer.under:
            step = self._memo.call(replaced_whole, version.parsed, own)
        else:
            self.entries.setdefault(key, Version(own, own, layer))
            if self._stack.has_forks:
                self._ledger.add(key, layer, {(): as_players_have_it(own)})
            return
        if self._stack.has_forks:
            step = self._beside_others(layer, key, step)
        is_top = layer is self._stack
        self.entries[key] = replace(
            version,
            parsed=step.parsed,
            changed_by=layer if step.is_noticed else version.changed_by,
            is_banned=version.is_banned if step.bans is None else step.bans,
            own=own if is_top else None,
            under=version.parsed if is_top else None,
            claims=step.claims if is_top else {},
        )

    def _beside_others(self, layer: Stack, key: str, step: Step) -> Step:
        """What another base has already changed is a matter for the ledger, and no mistake."""
        taken = {problem: self._ledger.taken(key, layer, at) for problem, at in step.unmet.items()}
        meant = {
            keys: step.claims.get(step.unmet[p]) for p, found in taken.items() for keys in found
        }
        self._ledger.add(key, layer, {**step.claims, **meant})
        moot = frozenset(problem for problem, found in taken.items() if found)
        return replace(step, parsed=self._memo.call(_without, step.parsed, moot)) if moot else step

    def _nothing_to_change(self, layer: Stack, key: str, own: ParsedFile) -> None:
        if not layer.under:
            message = f"this changes an entry, but {layer.top.name} extends no game"
            remedy = f'Add "extends:" and that game to {layer.top.parsed.file.path}.'
        else:
            bases = series((each.top.name for each in layer.under), "or")
            message = f"there is no {quoted(key)} in {bases} to change"
            near = series([f"{layer.top.path}/{each}.yaml" for each in self._near(key)], "or")
            remedy = "A change has the same folder and file name as the entry that it changes."
            remedy = f"Did you mean {near}?" if near else remedy
        self._files.problems.append(own.document.problem((), message, remedy))

    def _near(self, key: str) -> list[str]:
        self._guesses -= 1
        slugs = {
            each: each.partition("/")[2] for each in (self.entries if self._guesses >= 0 else ())
        }
        near = suggest(key.partition("/")[2], set(slugs.values()))
        return [each for each, name in slugs.items() if name in near]


def _without(parsed: ParsedFile, problems: frozenset[Problem]) -> ParsedFile:
    left = tuple(each for each in parsed.misreadings if each not in problems)
    again = reparsed(replace(parsed, misreadings=left), parsed.document)
    return replace(again, guessed_names=parsed.guessed_names)
