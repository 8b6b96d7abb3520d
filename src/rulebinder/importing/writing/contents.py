"""Puts a source's chapters into a game's contents."""

from collections.abc import Callable
from copy import deepcopy
from typing import Any

from rulebinder.content.spreadsheet_cells import fingerprint
from rulebinder.importing.memory import SourceMemory
from rulebinder.model.names import fold

Chapters = list[dict[str, Any]]


def with_chapters(
    contents: Chapters,
    own: Chapters,
    new: set[str],
    memory: SourceMemory,
    find: Callable[[str], str],
) -> Chapters:
    """`new` has the items of the entries that this import adds. `find` gives an item's entry.

    The source's chapters are replaced while they are as it left them. Once someone has arranged
    them by hand, they only gain the new entries.
    """
    marks, earlier = list(map(fingerprint, contents)), set(memory.chapters)
    if not earlier <= set(marks):
        return _with_new(deepcopy(contents), own, new, find)
    at = next((at for at, mark in enumerate(marks) if mark in earlier), len(contents))
    others = [chapter for chapter, mark in zip(contents, marks, strict=True) if mark not in earlier]
    listed = {find(item) or item for chapter in others for item in chapter["entries"]}
    own = [
        chapter | {"entries": items}
        for chapter in own
        if (items := [each for each in chapter["entries"] if (find(each) or each) not in listed])
        or "text" in chapter
    ]
    memory.chapters = list(map(fingerprint, own))
    return [*others[:at], *own, *others[at:]]


def _with_new(
    contents: Chapters, own: Chapters, new: set[str], find: Callable[[str], str]
) -> Chapters:
    homes = {find(item): (each, item) for each in contents for item in each["entries"]}
    by_name = {fold(each["name"]): each for each in reversed(contents)}
    for chapter in own:
        home, before = by_name.get(fold(chapter["name"])), ""
        for item in chapter["entries"]:
            if find(item) and find(item) in homes:
                home, before = homes[find(item)]
            elif item in new:
                if home is None:
                    contents.append(home := chapter | {"entries": []})
                home["entries"].insert(home["entries"].index(before) + 1 if before else 0, item)
                before = item
    return contents
