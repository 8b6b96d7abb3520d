"""Takes what is the GM's alone out of a document's sections."""

import re
from collections.abc import Iterator

from rulebinder.content.wording import quoted
from rulebinder.importing.documents.definitions import with_footnotes
from rulebinder.importing.documents.dialects import CALLOUT, plain_callouts
from rulebinder.importing.documents.sections import Block, Section, joined
from rulebinder.importing.documents.tables import table_cells
from rulebinder.importing.phrases import phrase
from rulebinder.importing.secrets import Keeper, is_secret, is_secret_label
from rulebinder.importing.text.cells import pipe_table

_TAG = re.compile(r"(?<!\S)#([^\W\d][\w/-]*)")
_LABEL = re.compile(r"[\s>#*_]*+([^\n:*|.#]{2,40}?)[\s*_:]*")


def hold_back_secrets(section: Section, keeper: Keeper) -> None:
    for key in [key for key in section.properties if is_secret_label(key)]:
        words = f"In {section.title}, {key}: {phrase(section.properties[key])}"
        if keeper.holds(key, f"{section.origin}: {quoted(key)}", words):
            del section.properties[key]
    section.blocks = [
        block for block in _public_blocks(section, keeper) if block.text.strip("> \n")
    ]
    section.children = [
        child
        for child in section.children
        if not (_is_secret(child) and keeper.holds(child.title, child.origin, _whole(child)))
    ]
    for child in section.children:
        hold_back_secrets(child, keeper)


def _public_blocks(section: Section, keeper: Keeper) -> Iterator[Block]:
    blocks, at = section.blocks, 0
    while at < len(blocks):
        block, (label, end) = blocks[at], _marked_run(blocks, at)
        words = with_footnotes(joined(blocks[at:end]), section.footnotes) if label else ""
        place = f"{section.origin}: {quoted(words)}"
        if label and keeper.holds(label, place, f"In {section.title}:\n\n{words}"):
            at = end
            continue
        at, text = at + 1, block.text
        if block.sort == "table":
            cells = table_cells(block)
            public = keeper.without_columns(cells, section.origin)
            text = pipe_table(public) if public != cells else text
        if block.sort != "fence" and not label:
            text = keeper.without_asides(text, section.origin, section.title)
        yield Block(block.sort, plain_callouts(text) if block.sort == "blockquote" else text)


def _marked_run(blocks: list[Block], at: int) -> tuple[str, int]:
    """The label that marks this block whole, if any does, and where its reach ends."""
    block = blocks[at]
    if block.sort in ("fence", "table"):
        return "", at + 1
    if callout := CALLOUT.match(block.text):
        if is_secret_label(callout[2]):
            return callout[2], at + 1
        return callout[3] if is_secret(callout[3]) else "", at + 1
    first, _, rest = block.text.partition("\n")
    if (label := _LABEL.fullmatch(first)) and is_secret(label[1]):
        # A label on its own covers what follows it, as far as a rule or a line in bold.
        rules = (end for end in range(at + 2, len(blocks)) if _ends_a_run(blocks[end]))
        return label[1], at + 1 if rest else next(rules, len(blocks))
    return next(filter(is_secret_label, _TAG.findall(block.text)), ""), at + 1


def _ends_a_run(block: Block) -> bool:
    return block.sort == "hr" or bool(re.fullmatch(r"\*\*[^*\n.:]{2,40}\*\*", block.text))


def _is_secret(section: Section) -> bool:
    is_named = (is_secret_label if section.is_folder else is_secret)(section.title)
    lines = (line for b in section.blocks if b.sort == "paragraph" for line in b.text.split("\n"))
    tags = (tag for line in lines if not _TAG.sub("", line).strip() for tag in _TAG.findall(line))
    return section.is_secret or is_named or any(map(is_secret_label, tags))


def _whole(section: Section) -> str:
    properties = (
        f"{k}: {phrase(v)}" for each in section.walk() for k, v in each.properties.items()
    )
    notes = {label: note for each in section.walk() for label, note in each.footnotes.items()}
    text = with_footnotes(joined(section.flattened(3)), notes)
    return "\n\n".join([f"## {section.title}", text, *properties])
