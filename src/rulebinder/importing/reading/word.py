"""A Word document as Markdown, by way of mammoth's HTML."""

import io
import re
import zipfile
from pathlib import Path

import mammoth
from bs4 import BeautifulSoup, Tag

from rulebinder.content.wording import quoted
from rulebinder.importing import limits
from rulebinder.importing.masks import Masks
from rulebinder.importing.reading.html import as_markdown, raised
from rulebinder.importing.reading.opening import cleaned, damaged, open_archive
from rulebinder.importing.reading.survey import attributes, elements
from rulebinder.importing.reading.word_styles import with_meant_styles
from rulebinder.importing.report import Refusal, Report

_STYLES = """
p[style-name='Title'] => p.title:fresh
p[style-name='Quote'] => blockquote > p:fresh
p[style-name='Intense Quote'] => blockquote > p:fresh
p[style-name='List Bullet'] => ul > li:fresh
p[style-name='List Number'] => ol > li:fresh
comment-reference => sup
"""
_NOTE = re.compile(r"(?:foot|end)note-\d+$")


def read_word(path: Path, label: str, report: Report) -> tuple[str, str]:
    """Its title, if a paragraph has that style, and its text."""
    raw, archive = open_archive(path, label)
    if any(_is_long(part) for part in archive.infolist()):
        cause = f"unpacked, its text is larger than the limit of {limits.WORD_BYTES:,} bytes"
        raise Refusal(label, cause, "Split it into several files.")
    try:
        result = mammoth.convert_to_html(
            io.BytesIO(raw),
            style_map=_STYLES,
            include_embedded_style_map=False,
            transform_document=with_meant_styles,
        )
        _point_out(archive, label, report)
    except Exception as error:  # mammoth has no error of its own
        raise damaged(path, label) from error
    for message in result.messages:
        if ignored := re.search(r"element was ignored: \S*?(\w+)$", message.message):
            if "Math" in ignored[1]:
                report.look(label, "Word's equations are not imported. Type them as text.")
        elif "image" in message.message.lower():
            report.look(label, "An image that is not inside the document is not imported.")
    page = BeautifulSoup(raised(cleaned(result.value, label, report)), "html.parser")
    title = page.select_one("p.title")
    words = title.extract().get_text(" ") if title and not title.img else ""
    masks = Masks()  # the marks that are put in must not be escaped as the document's own are
    _mark_notes(page, masks)
    for bookmark in page.select("a[id]:not([href])"):
        holder = bookmark.find_parent(re.compile(r"^(?:h\d|p)$"))
        if holder and not holder.find_parent("table"):
            holder.append(masks.hide(f" {{#{bookmark['id']}}}"))
    # Paragraphs that were numbered by typing are a list.
    text = re.sub(r"^(\d{1,3})\\([.)]) ", r"\1\2 ", as_markdown(page), flags=re.MULTILINE)
    return " ".join(words.split()), masks.show(text)


def _is_long(part: zipfile.ZipInfo) -> bool:
    return part.filename.endswith(".xml") and part.file_size > limits.WORD_BYTES


def _point_out(archive: zipfile.ZipFile, label: str, report: Report) -> None:
    for part in archive.namelist():
        if re.fullmatch(r"word/(?:header|footer)\d*\.xml", part):
            words = " ".join(each.text or "" for each in elements(archive, part, "t"))
            if re.search(r"[^\W\d]", words):
                said = f'{label}: "{" ".join(words.split())}"'
                report.look(said, "The pages' header or footer is not imported.")
        elif re.fullmatch(r"word/document\d*\.xml", part):
            for run in elements(archive, part, "r"):
                vanish = run.find("{*}rPr/{*}vanish")
                words = "".join(each.text or "" for each in run.iterfind("{*}t"))
                if (
                    words
                    and vanish is not None
                    and attributes(vanish).get("val") not in ("0", "false")
                ):
                    said = "This is hidden in Word, but readers will see it."
                    report.look(f"{label}: {quoted(words)}", said)


def _mark_notes(page: BeautifulSoup, masks: Masks) -> None:
    """Writes footnotes and comments as Markdown has them."""
    for link in page.select('a[href*="note-ref-"], a[href^="#comment-ref-"]'):
        link.decompose()
    by_id = {str(each["id"]): each for each in page.select("li[id], dt[id]")}
    for link in page.select("sup > a[href]"):
        target = by_id.get(name := str(link["href"])[1:])
        if target and _NOTE.match(name):
            link.replace_with(masks.hide(f"[^{name}]"))
        elif target and isinstance(comment := target.find_next_sibling("dd"), Tag):
            link.replace_with(
                masks.hide(f"<!-- {comment.get_text(' ').replace('-->', '- ->')} -->")
            )
    for name, note in by_id.items():
        if _NOTE.match(name):
            words = " ".join(as_markdown(note.extract()).removeprefix("-").split())
            page.append(masks.hide(f"\n\n[^{name}]: {words}\n"))
    for comments in page.select("dl"):
        comments.decompose()
