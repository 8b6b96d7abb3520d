"""A document as a tree of sections, each with its blocks."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from markdown_it import MarkdownIt

from rulebinder.importing.drafts import Value
from rulebinder.importing.text.cells import as_text
from rulebinder.importing.text.links import anchor_key

DEEPEST_HEADING = 6
_BLOCKS = MarkdownIt("commonmark", {"html": False}).enable("table").disable(["inline", "reference"])
_WORDS = MarkdownIt("commonmark", {"html": False})
_ANCHOR = re.compile(r" ?\{ ?#([^\s{}]+) ?\}")
_BOLD_LINE = re.compile(r"(\*\*|__)([^*_\n]{1,60}?)(?<![.!?,])\1(?: ?\{#\S+\})*[ \t]*(?:\n|\Z)")
_SHORT_LINE = re.compile(r"[^\W\d]{2}[^\n:]{1,50}(?<![.!?,]):?(?:\n|\Z)")
_IMAGE = re.compile(r"!\[[^\[\]]*\]\([^()]*\)|!\[\[[^\[\]]*\]\]|\[\^[^\[\]]+\]")
_CONTENTS_LINE = re.compile(r"[\s*_\d.+-]*\[[^\[\]]*\]\(#[^()]*\)[\s*_\d]*")
_CONTENTS = re.compile(r"(?:table of )?contents|toc", re.IGNORECASE)


@dataclass
class Block:
    sort: str  # such as paragraph, table or bullet_list
    text: str


@dataclass(eq=False)
class Section:
    title: str
    level: int
    label: str  # of its file
    path: Path | None = None
    blocks: list[Block] = field(default_factory=list)
    children: "list[Section]" = field(default_factory=list)
    anchors: list[str] = field(default_factory=list)
    properties: dict[str, Value] = field(default_factory=dict)
    footnotes: dict[str, str] = field(default_factory=dict)
    is_note: bool = False
    is_folder: bool = False
    is_secret: bool = False

    @property
    def origin(self) -> str:
        is_whole = self.is_note or self.is_folder or not self.level
        return self.label if is_whole else f'{self.label}, under "{self.title}"'

    def walk(self) -> Iterator["Section"]:
        yield self
        for child in self.children:
            yield from child.walk()

    def size(self) -> int:
        return sum(len(block.text) for each in self.walk() for block in each.blocks)

    def flattened(self, level: int = 2) -> list[Block]:
        """Its blocks, and then those of each section inside it under a heading."""
        blocks = list(self.blocks)
        for child in self.children:
            words = re.sub(r"([\\*_`\[<])", r"\\\1", child.title)
            blocks.append(Block("heading", f"{'#' * min(level, 6)} {words}"))
            blocks += child.flattened(level + 1)
        return blocks


def joined(blocks: list[Block]) -> str:
    return "\n\n".join(block.text for block in blocks)


def read_sections(text: str, root: Section, is_plain: bool) -> None:
    """Fills `root` from some Markdown. In plain text and in notes, a line's end is meant."""
    parts = list(_parts(text))
    if sum(level > 0 for level, _ in parts) < 2:
        parts = list(_with_bold_headings(parts))
    note, seen, open_now = anchor_key(root.path.stem if root.path else ""), Counter[str](), [root]
    for level, block in parts:
        anchors = [
            anchor_key(each) for each in _ANCHOR.findall(block.text) if block.sort != "fence"
        ]
        words = _ANCHOR.sub("", block.text) if anchors else block.text
        title = plain_words(_IMAGE.sub("", words)) if level else ""
        if title:
            while open_now[-1].level >= level:
                open_now.pop()
            section = Section(title, level, root.label, root.path, footnotes=root.footnotes)
            open_now[-1].children.append(section)
            open_now.append(section)
            # GitHub numbers the addresses of headings that repeat.
            anchors.append(f"{anchor_key(title)}{seen[anchor_key(title)] or ''}")
            seen[anchor_key(title)] += 1
        open_now[-1].anchors += (f"{note}#{each}" for each in anchors)
        words = " ".join(_IMAGE.findall(words)) if level else words
        if words.strip():
            words = (
                as_text(words)
                if block.sort == "paragraph" and (is_plain or root.is_note)
                else words
            )
            open_now[-1].blocks.append(Block("paragraph" if level else block.sort, words))
    for section in root.walk():
        _trim(section)


def plain_words(markdown: str) -> str:
    markdown = re.sub(r"\[\[(?:[^\[\]|]*\|)?([^\[\]]*)\]\]", r"\1", markdown)
    (line,) = _WORDS.parseInline(markdown)
    words = "".join(
        each.content or " " * each.type.endswith("break") for each in line.children or ()
    )
    return " ".join(re.sub(r"<br ?/?>", " ", words).split())


def _parts(text: str) -> Iterator[tuple[int, Block]]:
    """Each block, with its level if it is a heading."""
    lines, tokens = text.split("\n"), _BLOCKS.parse(text)
    for at, token in enumerate(tokens):
        if token.level or token.nesting < 0 or not token.map:
            continue
        typed = "\n".join(lines[slice(*token.map)]).rstrip()
        if token.type != "heading_open":
            sort = token.type.removesuffix("_open")
            # Homebrewery's older stat blocks are quotations that start with a heading.
            if sort == "blockquote" and re.match(r"> ?#{1,3} ", typed) and "**Hit Points" in typed:
                yield from _parts(re.sub(r"(?m)^(?:> ?)+", "", typed))
            else:
                yield 0, Block(sort, typed)
        elif token.markup == "-" and not _is_short(tokens[at + 1].content):
            yield 0, Block("paragraph", tokens[at + 1].content)  # and a rule below it
        else:
            yield int(token.tag[1]), Block("heading", tokens[at + 1].content)


def _is_short(words: str) -> bool:
    return len(words) < 80 and "\n" not in words and not words.endswith(".")


def _with_bold_headings(parts: list[tuple[int, Block]]) -> Iterator[tuple[int, Block]]:
    """People who have not met styles make a heading by putting a line in bold or in capitals."""
    lines = [_like_a_heading(block) for _, block in parts]
    are_headings = sum(map(bool, lines)) > 1
    for (level, block), line, below in zip(parts, lines, [*lines[1:], None], strict=False):
        if line and are_headings:
            rest = block.text[line.end() :]
            # One with nothing of its own below it heads those that follow.
            yield (
                DEEPEST_HEADING + (1 if below and not rest else 2),
                Block("heading", re.sub(r":(?=[*_]{2}|$)", "", line[0].strip())),
            )
            yield 0, Block("paragraph", rest)
        else:
            yield level, block


def _like_a_heading(block: Block) -> re.Match[str] | None:
    if block.sort != "paragraph":
        return None
    line = _SHORT_LINE.match(block.text)
    return (
        line if line and line[0].isupper() and "*" not in line[0] else _BOLD_LINE.match(block.text)
    )


def _trim(section: Section) -> None:
    """The site has its own contents, and its own lines between entries."""
    is_link = [all(map(_CONTENTS_LINE.fullmatch, b.text.split("\n"))) for b in section.blocks]
    links = sum(b.text.count("](#") for b, it in zip(section.blocks, is_link, strict=True) if it)
    is_named = bool(_CONTENTS.fullmatch(section.title))
    if is_named or (links > 2 and section.level < 2):
        section.blocks = [
            block
            for block, it in zip(section.blocks, is_link, strict=True)
            if not it and not (links and _CONTENTS.fullmatch(block.text.strip("*_: ")))
        ]
    if section.blocks and _CONTENTS.fullmatch(section.blocks[-1].text.strip("*_: ")):
        section.blocks.pop()  # Word makes the list itself when the file is opened
    section.blocks = without_end_rules(section.blocks)
    section.children = [
        child
        for child in section.children
        if not _CONTENTS.fullmatch(child.title)
        or child.children
        or not all(
            _CONTENTS_LINE.fullmatch(line) for b in child.blocks for line in b.text.split("\n")
        )
    ]


def without_end_rules(blocks: list[Block]) -> list[Block]:
    words = [at for at, block in enumerate(blocks) if block.sort != "hr"]
    return blocks[words[0] : words[-1] + 1] if words else []
