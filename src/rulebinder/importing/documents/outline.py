"""Decides which sections are chapters, which are entries, and which stay inside an entry."""

from collections import Counter
from dataclasses import dataclass, field

from rulebinder.importing.documents.sections import Section
from rulebinder.importing.documents.stat_lines import keys_in, recurring
from rulebinder.model.names import fold

_MANY_PARTS = 5
_LONG_ENTRY = 6_000  # characters
_LONG_NOTE = 4_000
_LONG_BOOK = 30  # headings
_CHAPTER_LINE = 200


@dataclass(eq=False)
class Item:
    """An entry to be."""

    section: Section
    parent: str
    is_whole: bool  # if not, the sections inside it are entries of their own
    inside: "list[Item]" = field(default_factory=list)


@dataclass
class Part:
    """A chapter to be."""

    name: str
    text: str = ""
    items: list[Item] = field(default_factory=list)


class Outline:
    def __init__(self, root: Section, level: int | None) -> None:
        self._level = level
        self._keys = recurring(root.walk())
        counts = Counter(fold(each.title) for each in root.walk())
        self.repeated = {title for title, count in counts.items() if count > 1}
        # In a long book, any heading can come twice.
        least = 3 if counts.total() > _LONG_BOOK else 2
        self._of_every_entry = {title for title, count in counts.items() if count >= least}
        self.parts: list[Part] = []
        tops = root.children
        is_flat = not any(self._is_split(each, True) for each in tops)
        if is_flat and tops:
            self.parts.append(Part("", items=[Item(each, "", True) for each in tops]))
        for section in () if is_flat else tops:
            self._add_chapter(section, "")

    def _add_chapter(self, section: Section, above: str) -> None:
        if not self._is_split(section, True):
            # Notes that are in no folder share a chapter.
            name = "" if section.is_note else section.title
            if not (self.parts and section.is_note and self.parts[-1].name == name):
                self.parts.append(Part(name))
            self.parts[-1].items.append(Item(section, above, True))
            return
        part = (
            Part(f"{above}: {section.title}")
            if section.is_folder and above
            else Part(section.title, above)
        )
        self.parts.append(part)
        is_a_line = [block.sort for block in section.blocks] == [
            "paragraph"
        ] and not section.anchors[1:]
        text = section.blocks[0].text if is_a_line else ""
        if text and len(text) <= _CHAPTER_LINE and "[" not in text and not section.properties:
            part.text = "\n\n".join(filter(None, (part.text, text)))
        elif section.blocks or section.properties:
            part.items.append(Item(section, above, False))
        # A book's parts hold chapters, and a folder's folders are chapters too.
        are_chapters = all(self._is_split(child, False) for child in section.children)
        later = [each for each in section.children if are_chapters or each.is_folder]
        for child in section.children:
            if child not in later:
                self._add_entry(child, section.title, part)
        if not part.items:
            self.parts.pop()
        for child in later:
            self._add_chapter(
                child, "" if part.items else ": ".join(filter(None, (part.text, part.name)))
            )

    def _add_entry(self, section: Section, parent: str, part: Part) -> Item:
        item = Item(section, parent, not self._is_split(section, False))
        part.items.append(item)
        if not item.is_whole:
            item.inside = [self._add_entry(each, section.title, part) for each in section.children]
        return item

    def _is_split(self, section: Section, is_top: bool) -> bool:
        children = section.children
        if not children or section.is_folder:
            return bool(children)
        if self._level is not None:
            return any(child.level <= self._level for child in children)
        if self._has_stat_lines(section):
            return False
        if sum(map(self._has_stat_lines, children)) > (0 if is_top else 1):
            return True
        # Headings such as "Actions" and "At higher levels" come again in entry after entry.
        own = [child for child in children if fold(child.title) not in self._of_every_entry]
        if 2 * len(own) < len(children) and (section.blocks or not is_top):
            return section.size() > 2 * _LONG_ENTRY
        if section.is_note:
            return section.size() > _LONG_NOTE and len(children) > 1
        is_only_a_heading = not section.blocks and len(children) > 1
        is_many = len(children) >= _MANY_PARTS and section.size() > 40 * len(children)
        return is_top or is_only_a_heading or is_many or section.size() > _LONG_ENTRY

    def _has_stat_lines(self, section: Section) -> bool:
        return len(keys_in(section) & self._keys) > 1
