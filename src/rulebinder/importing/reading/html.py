"""HTML as Markdown."""

import re
from copy import copy

from bs4 import BeautifulSoup, Tag
from markdownify import MarkdownConverter

_WIDEST_SPAN = 50
RAISED = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")


def as_markdown(page: Tag, is_markdown: bool = False) -> str:
    """With `is_markdown`, any marks in its text are meant, and are not escaped."""
    for table in page.select("table"):
        _square_off(table)
    converter = MarkdownConverter(
        heading_style="atx",
        bullets="-",
        table_infer_header=True,
        keep_inline_images_in=["td", "th", "p"],
        escape_misc=not is_markdown,
        escape_asterisks=not is_markdown,
        escape_underscores=not is_markdown,
    )
    return converter.convert_soup(page).strip()


def fragment_as_markdown(html: str) -> str:
    return as_markdown(BeautifulSoup(html, "html.parser"), is_markdown=True)


def raised(html: str) -> str:
    """Without its tag, the 2 of a square metre would join the figure before it."""
    return re.sub(r"<sup>(\d+)</sup>", lambda found: found[1].translate(RAISED), html)


def _square_off(table: Tag) -> None:
    """Markdown's tables have no merged cells, and one of a single cell is only a box."""
    rows = [row for row in table.select("tr") if row.find_parent("table") is table]
    cells = [row.find_all(("td", "th"), recursive=False) for row in rows]
    if sum(map(len, cells)) == 1:
        box = next(cell for row in cells for cell in row)
        box.name = "div" if box.select_one("h1, h2, h3, h4, h5, h6") else "blockquote"
        table.replace_with(box)
        return
    for at, row in enumerate(rows):
        for column, cell in enumerate(row.find_all(("td", "th"), recursive=False)):
            span = str(cell.attrs.pop("rowspan", ""))
            for below in (
                rows[at + 1 : at + min(int(span), _WIDEST_SPAN)] if span.isdecimal() else ()
            ):
                later = below.find_all(("td", "th"), recursive=False)[column:]
                later[0].insert_before(copy(cell)) if later else below.append(copy(cell))
