"""The entries that a file's links, embeds and link fields point at."""

import copy
import re
from typing import Any

from rulebinder.content.layers.games import WholeGame
from rulebinder.content.linking.index import Index, LinkError
from rulebinder.content.markdown import split_quote
from rulebinder.content.schema.mentions import Mention
from rulebinder.content.schema.parsed import ParsedFile
from rulebinder.model import Data, Keys, Problem

_TABLE_FORMS = "Write it as [[?Name]], [[?Name x2]], [[?Name x1d4]] or [[?Name#part x2]]."

References = tuple[tuple[Mention, str], ...]  # each mention, with the id that it means


def resolve_all(
    game: WholeGame, owner_id: str, parsed: ParsedFile, index: Index, problems: list[Problem]
) -> References:
    game_id, _, rest = owner_id.partition("/")
    found = []
    for mention in parsed.mentions:
        if mention.role not in ("link", "embed", "table", "name", "borrowed"):
            continue
        likely_kind = rest.partition("/")[0] if mention.keys[0] == "requires" else ""
        name = split_quote(mention.target)[0] if mention.role == "borrowed" else mention.target
        is_inherited = game.inherits(parsed, mention.keys, mention.offset)
        try:
            found.append((mention, index.resolve(name, game_id, likely_kind, is_inherited)))
        except LinkError as error:
            is_garbled = mention.role == "table" and re.search(r"#| x\S+$| \S+x$", name)
            said = mention.keys, error.message, _TABLE_FORMS if is_garbled else error.remedy
            problems.append(parsed.document.problem(*said, offset=mention.offset))
    return tuple(found)


def for_play(parsed: ParsedFile, references: References) -> Data:
    """The fields, with an id wherever a whole value names an entry, and dice without words."""
    data = dict(parsed.data)
    named = [(mention, target) for mention, target in references if mention.role == "name"]
    dice = [(mention, mention.target) for mention in parsed.mentions if mention.role == "notation"]
    copied: set[Keys] = set()
    for mention, value in (*named, *dice):
        if mention.keys[0] in data:
            holder: Any = data
            for depth, key in enumerate(mention.keys[:-1], 1):
                if mention.keys[:depth] not in copied:
                    copied.add(mention.keys[:depth])
                    holder[key] = copy.copy(holder[key])
                holder = holder[key]
            holder[mention.keys[-1]] = value
    return data
