"""Reads a document, or a folder of notes, into sections. What is the GM's alone is held back."""

import re
from pathlib import Path

from rulebinder.content.wording import quoted, series
from rulebinder.importing import limits, secrets
from rulebinder.importing.documents import definitions, dialects
from rulebinder.importing.documents.sections import Block, Section, joined, read_sections
from rulebinder.importing.drafts import Source, Value
from rulebinder.importing.phrases import phrase
from rulebinder.importing.reading.records import read_values
from rulebinder.importing.report import Refusal, Report
from rulebinder.importing.text.links import COMMENT, anchor_key
from rulebinder.importing.text.masks import Masks
from rulebinder.importing.text.tags import without_html
from rulebinder.model.names import fold

_FRONT_MATTER = re.compile(
    r"\A\s*(?:---[ \t]*\n([\w\"'-]+(?: \w+)*:.*?\n)?(?:---|\.\.\.)|```metadata\n(.*?\n)```)[ \t]*$"
    r"(?:\s*```css\n.*?^```)?",
    re.DOTALL | re.MULTILINE,
)
_OTHER_COMMENT = re.compile(r"\{%-? *comment *-?%\}.*?(?:\{%-? *endcomment *-?%\}|\Z)", re.DOTALL)
_STYLE = re.compile(r"^<(style|script)\b[^<>]*>(?:(?!<\1).)*?</\1>", re.DOTALL | re.MULTILINE)
_FOR_TOOLS = re.compile(
    r"layout|permalink|slug|date|created|modified|updated|last ?mod.*|css ?class(?:es)?|template"
    r"|nav .*|toc.*|hide|weight|order|parent|grand parent|has children|icon|sidebar.*|id|uid"
    r"|(?:dg )?publish(?:ed)?|draft|comments|render macros|redirect .*|renderer|theme|systems|lang"
)
_LEAD = re.compile(r"[\s>*_(\[]*([^:\n*\])]{2,30})[*_]*[:\])]")
_TAGS = re.compile(r"(?<!\S)#([^\W\d][\w/-]*)")


def read_note(text: str, root: Section, source: Source, report: Report) -> None:
    """Fills `root`. A title in the front matter replaces the one that it has."""
    text = definitions.detach_images(text, source.attached)
    if len(text) > limits.DOCUMENT_CHARACTERS:
        cause = f"this is longer than the limit of {limits.DOCUMENT_CHARACTERS:,} characters"
        raise Refusal(root.label, cause, "Split it into several files.")
    if found := _FRONT_MATTER.match(text):
        matter = read_values(f"\n{found[1] or found[2] or ''}", root.label, report)
        _take_properties(matter if isinstance(matter, dict) else {}, root, source, report)
        text = "\n" * found[0].count("\n") + text[found.end() :]
    masks = Masks()
    text = masks.hide_code(text)
    for pattern in (COMMENT, _OTHER_COMMENT):
        text = _without_comments(text, pattern, masks, root.label, source, report)
    text = _STYLE.sub(lambda found: _left_out(found[1], root.label, report), text)
    text = without_html(dialects.without_layout(text, root.label, report))
    text = dialects.without_needless_escapes(definitions.with_addresses_in_place(text))
    text, footnotes = definitions.take_footnotes(text)
    root.footnotes |= {label: masks.show(note) for label, note in footnotes.items()}
    read_sections(masks.show(text), root)


def _left_out(tag: str, label: str, report: Report) -> str:
    report.look(f"{label}: <{tag}>", "Styles and scripts are not run, and are left out.")
    return ""


def _take_properties(
    matter: dict[str, Value], root: Section, source: Source, report: Report
) -> None:
    said = {fold(key): fold(phrase(value)) for key, value in matter.items()}
    is_unlisted = "no" in (_flag(said.get(key)) for key in ("publish", "published", "dg publish"))
    is_marked = any(
        _flag(v) == "yes" for k, v in said.items() if k == "draft" or secrets.is_secret_label(k)
    )
    root.is_secret = (
        is_unlisted or is_marked or any(map(secrets.is_secret_label, said.get("tags", "").split()))
    )
    for_tools = []
    for key, value in matter.items():
        if fold(key) == "title" and value:
            root.title = " ".join(phrase(value).split())
        elif _FOR_TOOLS.fullmatch(fold(key)) and not (root.is_note and fold(key) == "weight"):
            for_tools.append(quoted(key))
        elif value:
            root.properties[key] = value
    if for_tools:
        sentence = f"Front matter that is for other tools is left out, such as {series(for_tools)}."
        report.guess(source.label, sentence, once_for="front matter")


def _flag(words: str | None) -> str | None:
    return {"true": "yes", "false": "no"}.get(words or "", words)


def _without_comments(
    text: str, pattern: re.Pattern[str], masks: Masks, label: str, source: Source, report: Report
) -> str:
    def hold_back(found: re.Match[str]) -> str:
        comment = masks.show(found[0])
        words = re.sub(r"^(?:<!--|%%|\{%.*?%\})|(?:-->|%%|\{%[^{]*%\})$", "", comment).strip()
        if words not in ("", "more"):
            source.held_back.append(f"**Comment in {label}:** {words}")
            report.look(f"{label}: {quoted(words)}", secrets.COMMENT)
        return ""

    return pattern.sub(hold_back, text)


def hold_back_secrets(section: Section, source: Source, report: Report) -> None:
    """Takes them out of the section and of those inside it."""

    def is_held(place: str, text: str) -> bool:
        is_published = source.options.publish_secrets
        report.look(place, secrets.PUBLISHED if is_published else secrets.HELD_BACK)
        source.held_back += [] if is_published else [definitions.with_footnotes(text, notes)]
        return not is_published

    notes = section.footnotes
    for key in [key for key in section.properties if secrets.is_secret_label(key)]:
        words = f"**{section.title}, {key}:** {phrase(section.properties[key])}"
        if is_held(f"{section.origin}: {quoted(key)}", words):
            del section.properties[key]
    kept = []
    for block in section.blocks:
        start = _secret_from(block)
        part = block.text[start:] if start is not None else ""
        if part and is_held(
            f"{section.origin}: {quoted(part[:40])}", f"In {section.title}:\n\n{part}"
        ):
            block = Block(block.sort, block.text[:start].rstrip())
        if block.text:
            is_quote = block.sort == "blockquote"
            kept.append(
                Block(block.sort, dialects.plain_callouts(block.text)) if is_quote else block
            )
    section.blocks, children = kept, []
    for child in section.children:
        notes = child.footnotes
        if not (_is_secret(child) and is_held(child.origin, _whole(child))):
            hold_back_secrets(child, source, report)
            children.append(child)
    section.children = children


def _is_secret(section: Section) -> bool:
    is_named = (secrets.is_secret_label if section.is_folder else secrets.is_secret)(section.title)
    tags = (
        tag
        for block in section.blocks
        if block.sort != "fence"
        for tag in _TAGS.findall(block.text)
    )
    return section.is_secret or is_named or any(map(secrets.is_secret_label, tags))


def _secret_from(block: Block) -> int | None:
    """Where in a block the GM's part starts. It runs to the block's end."""
    callout = dialects.CALLOUT.match(block.text)
    if callout and (secrets.is_secret_label(callout[2]) or secrets.is_secret(callout[3])):
        return 0
    start = 0
    for line in block.text.split("\n") if block.sort not in ("fence", "table") else ():
        lead = _LEAD.match(re.sub(r"^\s*(?:[-*+]|\d+\.) ", "", line))
        if lead and secrets.is_secret(lead[1]):
            return start
        start += len(line) + 1
    return None


def _whole(section: Section) -> str:
    properties = [
        f"{key}: {phrase(value)}"
        for each in section.walk()
        for key, value in each.properties.items()
    ]
    return "\n\n".join([f"## {section.title}", joined(section.flattened(3)), *properties])


def note_anchors(path: Path) -> list[str]:
    note = anchor_key(path.stem)
    return [f"{anchor_key(path.parent.name)}/{note}", f"/{note}"]
