"""A whole site's content, linked."""

from collections import defaultdict
from collections.abc import Hashable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

from rulebinder.caching.store import key_of
from rulebinder.content.fingerprints import Fingerprints
from rulebinder.content.layers.games import WholeGame
from rulebinder.content.layers.memo import Memo
from rulebinder.content.layers.versions import Version
from rulebinder.content.linking.index import Index
from rulebinder.content.linking.references import References
from rulebinder.content.schema.parsed import ParsedFile
from rulebinder.content.yaml.windows import windows_name
from rulebinder.model import Data, Entry, Game, Kind, Problem
from rulebinder.play.ruleset import Rule, Ruleset


@dataclass(frozen=True, eq=False, repr=False)
class Catalog:
    """While there are `errors`, entries may lack fields, and nothing should be published."""

    root: Path
    games: Mapping[str, Game]
    entries: Mapping[str, Entry]
    problems: tuple[Problem, ...]
    index: Index
    # Keyed by the ids of entries and games.
    parsed: Mapping[str, ParsedFile]
    references: Mapping[str, References]
    images: Mapping[str, Mapping[str, str]]  # each image's path from the root, by its `src`
    sources: Mapping[str, WholeGame]  # what each game was linked from
    memo: Memo
    fingerprints: Fingerprints
    check_cache: Mapping[Hashable, tuple[Problem, ...]] = field(default_factory=dict)
    set_aside: frozenset[tuple[str, int]] = frozenset()  # examples, by entry and position
    is_for_gm: bool = False
    # If the site has secrets, a catalog is either the players' or the GM's, and has the other.
    for_gm: "Catalog | None" = None
    for_players: "Catalog | None" = None

    @property
    def has_secrets(self) -> bool:
        return bool(self.for_gm or self.for_players)

    @cached_property
    def audience(self) -> str:
        """A hash of whom it is for, and of the entries whose words players must not meet."""
        whole = self.for_gm.parsed if self.for_gm else {}
        secrets = (each.document.text for key, each in whole.items() if key not in self.parsed)
        return key_of(str(self.is_for_gm), *secrets)

    @property
    def errors(self) -> tuple[Problem, ...]:
        return tuple(problem for problem in self.problems if problem.severity == "error")

    @cached_property
    def rulesets(self) -> Mapping[str, Ruleset]:
        return {key: Ruleset(game) for key, game in self.games.items()}

    @cached_property
    def formerly(self) -> Mapping[str, Entry]:
        return {old: entry for entry in self.entries.values() for old in entry.former_ids}

    def rule(self, entry: Entry) -> Rule:
        return self.rulesets[entry.game].rule(entry.id)

    def kind(self, entry: Entry) -> Kind:
        return self.games[entry.game].kinds[entry.kind]

    def version(self, entry: Entry) -> Version | None:
        """How its layers made it, if its game extends another."""
        return self.sources[entry.game].versions.get(entry.id)

    def own_file(self, entry: Entry) -> tuple[str, bool]:
        """Where its own game edits it, and whether that file is there yet."""
        version = self.version(entry)
        if version and version.own:
            return version.own.file.path, True
        if version and version.first.top.id != entry.game:
            name = windows_name(entry.slug)
            return f"{self.games[entry.game].folder}/{entry.kind}/{name}.yaml", False
        return entry.path, True

    def written(self, owner: Entry | Game) -> Data:
        """Its fields as the author wrote them: for exports, the diff, macros and `[[=field]]`."""
        return self.parsed[owner.id].data

    def resolve(self, target: str, game_id: str) -> Entry:
        """The entry that `[[target]]` means in a game. Raises LinkError."""
        return self.entries[self.index.resolve(target, game_id)]

    def backlinks(self, entry: Entry) -> tuple[Entry, ...]:
        """The other entries that link to, embed or require this one, by game and name."""
        return tuple(self._backlinks.get(entry.id, ()))

    def image_paths(self) -> set[str]:
        return {path for found in self.images.values() for path in found.values()}

    @cached_property
    def _backlinks(self) -> Mapping[str, list[Entry]]:
        found = defaultdict(list)
        for game in self.games.values():
            for entry in game.entries:
                for target in {target for _, target in self.references[entry.id]} - {entry.id}:
                    found[target].append(entry)
        return found
