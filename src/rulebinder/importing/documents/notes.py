"""Reads a document, or a folder of notes, into sections, without its comments."""

import re
from pathlib import Path

from rulebinder.content.wording import quoted, series
from rulebinder.importing import limits, secrets
from rulebinder.importing.documents import definitions, dialects
from rulebinder.importing.documents.sections import Section, read_sections
from rulebinder.importing.drafts import Source, Value
from rulebinder.importing.masks import Masks
from rulebinder.importing.phrases import phrase
from rulebinder.importing.reading.records import read_values
from rulebinder.importing.report import Refusal, Report
from rulebinder.importing.text.links import COMMENT, anchor_key
from rulebinder.importing.text.tags import without_html
from rulebinder.model.names import fold

_FRONT_MATTER = re.compile(
    r"\A\s*(?:---[ \t]*\n([\w\"'-]+(?: \w+)*:.*?\n)?(?:---|\.\.\.)|```metadata\n(.*?\n)```)[ \t]*$"
    r"(?:\s*```css\n.*?^```)?",
    re.DOTALL | re.MULTILINE,
)
# Liquid's, Markdown's own makeshift, and a chat's spoiler.
_OTHER_COMMENT = re.compile(
    r"\{%-? *comment *-?%\}.*?(?:\{%-? *endcomment *-?%\}|\Z)"
    r"|^\[(?://|comment|_)\]: *(?:#|<>) *[^\n]*|(?<!\S)\|\|[^\W\d][^|\n]*(?<! )\|\|(?![^\n]*\|)",
    re.DOTALL | re.MULTILINE,
)
_COMMENT_MARKS = re.compile(
    r"^(?:<!--|%%|\|\||\{%.*?%\}|\[.*?\]: *\S+)|(?:-->|%%|\|\||\{%[^{]*%\})$"
)
_STYLE = re.compile(r"^<(style|script)\b[^<>]*>(?:(?!<\1).)*?</\1>", re.DOTALL | re.MULTILINE)
_FOR_TOOLS = re.compile(
    r"layout|permalink|slug|date|created|modified|updated|last ?mod.*|css ?class(?:es)?|template"
    r"|nav .*|toc.*|hide|weight|order|parent|grand parent|has children|icon|sidebar.*|id|uid"
    r"|(?:dg )?publish(?:ed)?|draft|comments|render macros|redirect .*|renderer|theme|systems|lang"
)
_AUDIENCE = ("tags", "visibility", "audience", "access")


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
    masks, text = Masks(), dialects.without_layout_code(text)
    text = masks.hide_code(text)
    for pattern in (COMMENT, _OTHER_COMMENT):
        text = _without_comments(text, pattern, masks, root.label, source, report)
    text = _STYLE.sub(lambda found: _left_out(found[1], root.label, report), text)
    text = without_html(dialects.without_layout(text, root.label, report))
    text = dialects.without_needless_escapes(definitions.with_addresses_in_place(text))
    text, footnotes = definitions.take_footnotes(text)
    root.footnotes |= {label: masks.show(note) for label, note in footnotes.items()}
    is_plain = bool(root.path and root.path.suffix.lower() == ".txt")
    read_sections(masks.show(text), root, is_plain)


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
    audience = (word for key in _AUDIENCE for word in said.get(key, "").split())
    root.is_secret = is_unlisted or is_marked or any(map(secrets.is_secret_label, audience))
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
        words = _COMMENT_MARKS.sub("", comment).strip()
        if words not in ("", "more"):
            source.held_back.append(f"**Comment in {label}:** {words}")
            report.look(f"{label}: {quoted(words)}", secrets.COMMENT)
        return ""

    return pattern.sub(hold_back, text)


def note_anchors(path: Path) -> list[str]:
    note = anchor_key(path.stem)
    return [f"{anchor_key(path.parent.name)}/{note}", f"/{note}"]
