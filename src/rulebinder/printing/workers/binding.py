"""Joins the parts of a PDF, with their tags, bookmarks and links, and changes a deck's paper."""

from collections.abc import Iterator, Sequence
from contextlib import ExitStack
from itertools import pairwise
from pathlib import Path
from typing import Any

from pikepdf import Array, Dictionary, Name, NameTree, NumberTree, ObjectStreamMode, Pdf, String

from rulebinder.printing.workers.requests import CONTINUED, LINK

_LETTER = (612, 792)  # points

# A bookmark's title, its destination and those under it.
Bookmark = tuple[str, Any, list["Bookmark"]]


def bind(parts: Sequence[Path], target: Path) -> None:
    with ExitStack() as stack:
        whole = stack.enter_context(Pdf.open(parts[0]))
        bookmarks = list(_bookmarks(whole.Root.get(Name.Outlines)))
        for number, path in enumerate(parts[1:], 1):
            with Pdf.open(path) as part:
                _graft(bookmarks, _append(whole, part, f"P{number}"))
        _point_links(whole)
        whole.Root.Outlines = whole.make_indirect(Dictionary(Type=Name.Outlines))
        _write_bookmarks(whole, whole.Root.Outlines, bookmarks)
        whole.Root.Outlines.Count = len(bookmarks)
        with whole.open_metadata(set_pikepdf_as_editor=False, update_docinfo=False) as metadata:
            metadata["{http://ns.adobe.com/xap/1.0/t/pg/}NPages"] = str(len(whole.pages))
        _save(whole, target)


def put_on_letter(a4: Path, target: Path) -> None:
    """Each page keeps its centre, so that backs still line up with fronts."""
    with Pdf.open(a4) as pdf:
        for page in pdf.pages:
            x, y = (float(side) / 2 for side in list(page.mediabox)[2:])
            across, down = (side / 2 for side in _LETTER)
            page.mediabox = Array([x - across, y - down, x + across, y + down])
        _save(pdf, target)


def _save(pdf: Pdf, target: Path) -> None:
    pdf.save(target, deterministic_id=True, object_stream_mode=ObjectStreamMode.generate)


def _append(whole: Pdf, part: Pdf, prefix: str) -> list[Bookmark]:
    """Gives the part's bookmarks. Tags are found by number and by id, so it gets its own."""
    tags, own = whole.Root.StructTreeRoot, part.Root.StructTreeRoot
    shift = int(tags.ParentTreeNextKey)
    for page in part.pages:
        if Name.StructParents in page.obj:
            page.obj.StructParents += shift
        for link in page.obj.get(Name.Annots, ()):
            link.StructParent += shift
    _prefix_ids(part, prefix)
    whole.pages.extend(part.pages)
    copy = whole.copy_foreign(own)
    document = tags.K[0]
    for element in copy.K[0].K:
        element.P = document
        document.K.append(element)
    parents = NumberTree(tags.ParentTree)
    for number, elements in NumberTree(whole.make_indirect(copy.ParentTree)).items():
        parents[number + shift] = elements
    tags.ParentTreeNextKey = shift + int(copy.ParentTreeNextKey)
    if Name.IDTree in copy:
        if Name.IDTree not in tags:
            tags.IDTree = NameTree.new(whole).obj
        ids = NameTree(tags.IDTree)
        for cell in NameTree(whole.make_indirect(copy.IDTree)).values():
            ids[str(cell.ID)] = cell
    outline = part.Root.get(Name.Outlines)
    return list(_bookmarks(whole.copy_foreign(outline))) if outline is not None else []


def _prefix_ids(part: Pdf, prefix: str) -> None:
    """Only a table's head cells have ids, and only its other cells refer to them."""
    ids = part.Root.StructTreeRoot.get(Name.IDTree)
    heads = list(NameTree(part.make_indirect(ids)).values()) if ids is not None else []
    tables = {cell.P.P.P.objgen: cell.P.P.P for cell in heads}
    for cell in heads:
        cell.ID = String(prefix + str(cell.ID))
    for table in tables.values():
        for cell in (cell for group in table.K for row in group.K for cell in row.K):
            for attributes in cell.get(Name.A, ()):
                if Name.Headers in attributes:
                    attributes.Headers = Array([prefix + str(each) for each in attributes.Headers])


def _point_links(pdf: Pdf) -> None:
    pages = [page.obj for page in pdf.pages]
    for link in (link for page in pages for link in page.get(Name.Annots, ())):
        address = str(link.A.get(Name.URI, "")) if Name.A in link else ""
        if address.startswith(LINK):
            number, x, y = address.removeprefix(LINK).split(",")
            page = pages[int(number) - 1]
            link.Dest = Array([page, Name.XYZ, float(x), float(page.MediaBox[3]) - float(y), 0])
            link.Contents = f"Page {number}"
            del link.A


def _bookmarks(parent: Any) -> Iterator[Bookmark]:
    item = parent.get(Name.First) if parent is not None else None
    while item is not None:
        yield str(item.Title), item.Dest, list(_bookmarks(item))
        item = item.get(Name.Next)


def _graft(earlier: list[Bookmark], later: list[Bookmark]) -> None:
    if earlier and later and later[0][0] == CONTINUED:
        _graft(earlier[-1][2], later.pop(0)[2])
    earlier += later


def _write_bookmarks(pdf: Pdf, parent: Any, bookmarks: list[Bookmark]) -> None:
    items = []
    for title, destination, children in bookmarks:
        items.append(pdf.make_indirect(Dictionary(Title=title, Dest=destination, Parent=parent)))
        _write_bookmarks(pdf, items[-1], children)
    for before, after in pairwise(items):
        before.Next, after.Prev = after, before
    if items:
        parent.First, parent.Last, parent.Count = items[0], items[-1], -len(items)  # folded
