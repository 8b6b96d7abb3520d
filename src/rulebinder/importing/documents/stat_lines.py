"""Lines such as `**Range:** 30 ft`. Those that recur from entry to entry become cells."""

import re
from collections import Counter
from collections.abc import Callable, Iterable

from rulebinder.importing.documents.sections import Block, Section, joined, plain_words
from rulebinder.importing.drafts import Value
from rulebinder.importing.headings import ABILITIES, heading_key
from rulebinder.importing.text.whole import row_cells

_KEY = r"[^\W\d_](?:[^\W\d_]|[ /()'’-]){0,29}"
_MARKED = re.compile(rf"(\*\*\*?|__|\*)({_KEY})(?::\1|\1:|(?P<bare>\1(?= ))) *")
_PLAIN = re.compile(rf"({_KEY}): +(?=\S)")
_BULLET = re.compile(r"^[-*+] +")
_NEXT_ON_THE_LINE = re.compile(
    rf"(?<![ ;,|·•])[ ;,|·•]++(?=\*\*{_KEY}(?::\*\*|\*\*:))|<br ?/?>"
    rf"|(?<=[\d)]) (?=\*\*{_KEY}\*\* [-+]?\d)"
)
_RUN_IN = re.compile(rf"(\*\*\*?|_\*\*|\*\*_)({_KEY})[.:]?[*_]{{2,3}}[.:]? +(\S.*[.!?])")
_SCORE = re.compile(r"(\d+) ?\(([-+−–]?\d+)\)")
_LEAD_CHARACTERS = 150
_SHORT_VALUE = 80
# These head a remark, or one result among several, and mean little apart from their place.
_IN_PLACE = re.compile(r"examples?|notes?|tip|warning|critical|hit|miss|success|failure|q|a|see.*")
Lines = list[tuple[str, str]]


def keys_in(section: Section) -> set[str]:
    return {heading_key(key) for _, lines in _found(section.blocks) for key, _ in lines}


def recurring(sections: Iterable[Section]) -> set[str]:
    """The keys that at least two of them have."""
    counts = Counter(key for each in sections for key in keys_in(each))
    return {key for key, count in counts.items() if count > 1}


def take_cells(section: Section, keys: set[str]) -> dict[str, Value]:
    """Takes out of the section each block of such lines that has one of the keys."""
    cells: dict[str, Value] = {}
    taken, seen = set(), {heading_key(key) for key in section.properties}
    for at, lines in _found(section.blocks):
        own = [heading_key(key) for key, _ in lines]
        # A line that does not recur goes along with the one above it.
        is_one_of_them = keys.intersection(own) or _above(section.blocks, at) in taken
        if is_one_of_them and len(set(own)) == len(own) and seen.isdisjoint(own):
            cells |= lines
            seen.update(own)
            taken.add(at)
    section.blocks = [
        block
        for at, block in enumerate(section.blocks)
        if at not in taken and not (block.sort == "hr" and taken & {at - 1, at + 1})
    ]
    return cells


def _above(blocks: list[Block], at: int) -> int:
    return at - 2 if at > 1 and blocks[at - 1].sort == "hr" else at - 1


def take_long_parts(section: Section, is_field: Callable[[str], bool]) -> dict[str, Value]:
    """Takes out what is headed by the name of a field, such as "Actions"."""
    cells: dict[str, Value] = {}
    for child in list(section.children):
        if (
            is_field(child.title)
            and child.title not in cells
            and (text := joined(child.flattened(3)))
        ):
            cells[child.title] = text
            section.children.remove(child)
            section.anchors += child.anchors
    last = _RUN_IN.fullmatch(section.blocks[-1].text) if section.blocks else None
    if last and is_field(last[2]) and last[2] not in cells:
        cells[last[2]] = last[3]
        section.blocks.pop()
    return cells


def _found(blocks: list[Block]) -> list[tuple[int, Lines]]:
    found, before, follows = [], 0, False
    for at, block in enumerate(blocks):
        is_lead = before <= _LEAD_CHARACTERS
        is_table = block.sort == "table"
        lines = _of_table(block.text) if is_table else _of_lines(block, is_lead, follows)
        if lines and (is_lead or all(len(value) <= _SHORT_VALUE for _, value in lines)):
            found.append((at, lines))
            follows = True
        elif block.sort != "hr":
            before, follows = before + len(block.text), False
    return found


def _of_lines(block: Block, is_lead: bool, follows_others: bool) -> Lines:
    if block.sort not in ("paragraph", "bullet_list"):
        return []
    typed = [
        part
        for line in block.text.split("\n")
        for part in _NEXT_ON_THE_LINE.split(_BULLET.sub("", line))
    ]
    lines: Lines = []
    for line in (each.strip().removesuffix("\\") for each in typed if each.strip()):
        marked, plain = _MARKED.match(line), _PLAIN.match(line)
        # With no colon, or no bold, a line could be a sentence. Several together are not.
        is_sure = marked and not marked["bare"]
        found = marked or (plain if is_lead and plain and plain[1].count(" ") < 3 else None)
        value = line[found.end() :].strip() if found else ""
        is_brief = (
            (len(typed) > 1 or follows_others)
            and len(value) <= 2 * _SHORT_VALUE
            and not re.search(r"\w{4}\.$", value)
        )
        key = (marked[2] if marked else plain[1] if plain else "").strip()
        if not value or not (is_sure or is_brief) or _IN_PLACE.fullmatch(heading_key(key)):
            return []
        lines.append((key, value))
    return lines


def _of_table(text: str) -> Lines:
    """A row of ability scores. A modifier that follows from its score is worked out again."""
    rows = [list(map(plain_words, row_cells(line))) for line in text.split("\n")]
    if len(rows) != 3 or len(rows[0]) != len(rows[2]) or not all(rows[2]):
        return []
    if not all(heading_key(cell) in ABILITIES for cell in rows[0]):
        return []

    def score(cell: str) -> str:
        found = _SCORE.fullmatch(cell)
        is_usual = found and (int(found[1]) - 10) // 2 == int(re.sub("[−–]", "-", found[2]))
        return found[1] if found and is_usual else cell

    return list(zip(rows[0], map(score, rows[2]), strict=True))
