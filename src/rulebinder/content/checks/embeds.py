"""Embeds: none may hold itself, and a few files must not be able to make a huge page."""

from collections.abc import Iterator
from graphlib import TopologicalSorter

from rulebinder.content import limits
from rulebinder.content.catalog import Catalog
from rulebinder.content.cycles import chain, cycles
from rulebinder.content.schema.mentions import Mention
from rulebinder.model import Problem

_REMEDY = 'Make it a link, by taking away the "!".'
_LIMITS = {
    "levels deep": limits.EMBED_DEPTH,
    "entries in all": limits.EMBEDS_IN_ALL,
    "characters in all": limits.PAGE_CHARACTERS,
}


def check(catalog: Catalog) -> Iterator[Problem]:
    embeds = {
        owner: found
        for owner, references in catalog.references.items()
        if (found := [(m, target) for m, target in references if m.role == "embed"])
    }
    graph = {owner: [target for _, target in found] for owner, found in embeds.items()}

    def problem(owner: str, mention: Mention, message: str) -> Problem:
        document = catalog.parsed[owner].document
        return document.problem(mention.keys, message, _REMEDY, offset=mention.offset)

    circles = list(cycles(graph))
    for circle in circles:
        mention = next(mention for mention, target in embeds[circle[0]] if target == circle[1])
        names = chain([catalog.entries[owner].name for owner in circle])
        yield problem(circle[0], mention, f"this entry would hold itself: {names}")
    if circles:
        return

    # An entry that is past a limit counts as empty, so those that embed it are not reported too.
    sizes: dict[str, tuple[int, int, int]] = {}
    for owner in TopologicalSorter(graph).static_order():
        parsed = catalog.parsed[owner]
        depth, count, characters = 0, 0, parsed.characters
        for mention, target in embeds.get(owner, ()):
            deep, inner, long = sizes[target]
            depth, count, characters = max(depth, deep + 1), count + inner + 1, characters + long
            measured = zip(_LIMITS.items(), (depth, count, characters), strict=True)
            if passed := [f"{limit:,} {what}" for (what, limit), size in measured if size > limit]:
                yield problem(owner, mention, f"these embeds pass the limit of {passed[0]}")
                depth, count, characters = -len(graph), 0, 0
                break
        sizes[owner] = (depth, count, characters)
