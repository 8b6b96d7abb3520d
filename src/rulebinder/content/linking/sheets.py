"""Links a game's `builder.yaml`: each entry that it names becomes an id."""

import copy
import re
from collections.abc import Callable
from functools import reduce
from operator import getitem
from typing import Any

from rulebinder.content.layers.games import WholeGame
from rulebinder.content.linking.index import Index, LinkError
from rulebinder.content.schema.parsed import ParsedFile
from rulebinder.content.schema.shapes import strings
from rulebinder.content.slugs import slug
from rulebinder.content.wording import did_you_mean
from rulebinder.model import Data, Keys, Problem
from rulebinder.play.builder.declared.formulas import LINK


def linked_sheet(game: WholeGame, index: Index, problems: list[Problem]) -> Data | None:
    """None if the game has no sheet, or one with a mistake."""
    parsed = game.sheet
    problems += parsed.problems if parsed else ()
    if not (parsed and parsed.is_valid and parsed.schema):
        return None
    data, linker = copy.deepcopy(parsed.data), _Linker(game, parsed, index)
    linking: dict[str, Callable[[Keys, str], str]] = {
        "formula": linker.formula,
        "message": linker.message,
        "entry": linker.entry,
    }
    for keys, text, form in strings(parsed.data, parsed.schema.shape):
        if form in linking:
            holder: Any = reduce(getitem, keys[:-1], data)  # type: ignore[arg-type]
            holder[keys[-1]] = linking[form](keys, text)
    problems += linker.problems
    return None if linker.problems else data


class _Linker:
    def __init__(self, game: WholeGame, parsed: ParsedFile, index: Index) -> None:
        self._game, self._parsed, self._index = game, parsed, index
        sections = parsed.data.get("sections", ())
        self._choices = [key for section in sections for key in section.get("choose", ())]
        self.problems: list[Problem] = []

    def formula(self, keys: Keys, text: str) -> str:
        return LINK.sub(lambda link: f"[[{self._part(keys, link[1], link.start())}]]", text)

    def message(self, keys: Keys, text: str) -> str:
        """It is plain text, so a link in it is only its words."""

        def words(link: re.Match[str]) -> str:
            target, _, label = link[1].partition("|")
            self._id(keys, target, link.start())
            return label or target

        return LINK.sub(words, text)

    def entry(self, keys: Keys, text: str) -> str:
        """A choice's key stays as it is, and so does a kind's word among the rolls."""
        is_rolled, (word, sign, part) = keys[0] == "rolls", text.partition("#")
        kinds = self._game.usable_kinds.words if is_rolled else []
        if word in self._choices and keys[-1] != "note":
            return text
        is_a_name = word not in kinds and self._index.find(word, self._game.id)
        if slug(word) in kinds and not is_a_name:
            return slug(word) + sign + part
        name = text.removeprefix("[[").removesuffix("]]")
        return self._part(keys, name, None, [*self._choices, *kinds])

    def _part(
        self, keys: Keys, typed: str, offset: int | None, others: list[str] | None = None
    ) -> str:
        name, sign, part = typed.rpartition("#")
        if not sign or self._index.find(typed, self._game.id):
            return self._id(keys, typed, offset, others)
        return f"{self._id(keys, name, offset)}#{part.strip()}"

    def _id(
        self, keys: Keys, name: str, offset: int | None, others: list[str] | None = None
    ) -> str:
        game, problem = self._game, self._parsed.document.problem
        try:
            found = self._index.resolve(
                name, game.id, "", game.inherits(self._parsed, keys, offset)
            )
        except LinkError as error:
            remedy = did_you_mean(name, others or ()) or error.remedy
            self.problems.append(problem(keys, error.message, remedy, offset=offset))
            return name
        if not found.startswith(f"{game.id}/"):
            message = "a sheet can use only the entries of its own game"
            self.problems.append(
                problem(keys, message, 'To share them, use "extends".', offset=offset)
            )
        return found
