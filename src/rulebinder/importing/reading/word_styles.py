"""What the look of a Word paragraph says: a larger line is a heading, and a GM's style a secret."""

from collections import Counter
from typing import Any

from mammoth import documents, transforms

from rulebinder.importing.secrets import is_secret_label

_LONGEST_HEADING = 80
_LEVELS = 4


def with_meant_styles(document: Any) -> Any:
    """Takes and gives mammoth's document."""
    paragraphs = transforms.get_descendants_of_type(document, documents.Paragraph)
    has_styles = any("heading" in (each.style_name or "").lower() for each in paragraphs)
    sizes = Counter[float]()
    for each in paragraphs:
        sizes[_size(each)] += len(_words(each))
    usual = max(sizes, key=sizes.__getitem__, default=0) or 12  # 0 is the style's own size
    larger = [] if has_styles else sorted((s for s in sizes if s > usual), reverse=True)[:_LEVELS]

    def restyled(paragraph: Any) -> Any:
        words, size = _words(paragraph), _size(paragraph)
        if words and is_secret_label(paragraph.style_name or ""):
            label = documents.run([documents.text("GM only: ")])
            return paragraph.copy(children=[label, *paragraph.children])
        is_title = paragraph.style_name == "Title"
        if size in larger and 0 < len(words) <= _LONGEST_HEADING and not is_title:
            return paragraph.copy(style_name=f"Heading {larger.index(size) + 1}")
        return paragraph

    return transforms.paragraph(restyled)(document)


def _words(element: Any) -> str:
    texts = transforms.get_descendants_of_type(element, documents.Text)
    return "".join(each.value for each in texts).strip()


def _size(paragraph: Any) -> float:
    runs = transforms.get_descendants_of_type(paragraph, documents.Run)
    return min((run.font_size or 0 for run in runs if _words(run)), default=0)
