"""A PDF that is set in parts reads as one. The limit is lowered, so that a small game has many."""

import io
import json
import re

import pdfplumber
import pikepdf
import pytest
from pypdf import PdfReader
from support.pdfs import (
    GAME,
    MM,
    assert_references_are_right,
    assert_whole,
    bookmarks,
    job_of,
    letters,
    pdf_of,
    text_of,
)

from rulebinder.content import load
from rulebinder.printing import parting
from rulebinder.printing import typeset as typesetting


@pytest.fixture
def in_parts(monkeypatch, tmp_path):
    monkeypatch.setenv("RULEBINDER_CACHE", str(tmp_path))
    asked, ask = [], typesetting.ask
    monkeypatch.setattr(typesetting, "ask", lambda *words: asked.append(words[1]) or ask(*words))

    def typeset(catalog, product, *what, most, **options):
        job = job_of(catalog, product, *what, **options)
        asked.clear()
        with monkeypatch.context() as patch:
            patch.setitem(parting.MOST_WEIGHT, product, most)
            pdf = typesetting.typeset(job)
        assert asked.count("set_pdf") > 2
        assert_tags_lead_to_their_pages(pdf)
        return io.BytesIO(pdf)

    return typeset


def assert_tags_lead_to_their_pages(content):
    with pikepdf.open(io.BytesIO(content)) as pdf:
        assert pdf.check_pdf_syntax() == []
        root = pdf.Root.StructTreeRoot
        parents, in_tree, waiting = pikepdf.NumberTree(root.ParentTree), set(), [root.K[0]]
        ids = pikepdf.NameTree(root.IDTree) if "/IDTree" in root else {}
        while waiting:
            element = waiting.pop()
            in_tree.add(element.objgen)
            for kid in element.get("/K", ()):
                if isinstance(kid, pikepdf.Dictionary) and "/S" in kid:
                    assert kid.P.objgen == element.objgen
                    waiting.append(kid)
            for attributes in element.get("/A", ()) if element.S == "/TD" else ():
                for head in attributes.get("/Headers", ()):
                    assert ids[str(head)].P.P.P.objgen == element.P.P.P.objgen
        for page in pdf.pages:
            for element in parents[page.obj.StructParents]:
                assert element.objgen in in_tree
                pages = [element, *(kid for kid in element.K if not isinstance(kid, int))]
                assert page.obj.objgen in {each.Pg.objgen for each in pages if "/Pg" in each}
            for link in page.obj.get("/Annots", ()):
                kids = (kid for kid in parents[link.StructParent].K if not isinstance(kid, int))
                assert link.objgen in {kid.Obj.objgen for kid in kids if "/Obj" in kid}


@pytest.mark.parametrize(
    "what", [["microlite20"], ["rogue-trader", "space-marines/weapon", "thirtieth-millennium"]]
)
def test_a_book_keeps_its_words_bookmarks_and_page_numbers(shipped, in_parts, what):
    pdf = in_parts(shipped, "book", *what, most=45_000)
    reader, pages = PdfReader(pdf), text_of(pdf)
    assert_whole(shipped, what[0], pdf, without=("notes", "aliases"))
    assert_references_are_right(reader, pages)
    marked, of_whole = (
        list(bookmarks(PdfReader(each))) for each in (pdf, pdf_of(shipped, "book", *what))
    )
    assert [each[:2] for each in marked] == [each[:2] for each in of_whole]
    assert all(letters(title) in letters(pages[page]) for _, title, page in marked)
    assert len(pages) <= len(text_of(pdf_of(shipped, "book", *what))) + 1
    contents = letters(pages[2] + pages[3])
    assert all(f"{letters(title)}{page + 1}" in contents for _, title, page in marked if page > 3)
    for number, page in enumerate(pdfplumber.open(pdf).pages[2:], 3):
        foot = page.crop((0, page.height - 18 * MM, page.width, page.height)).extract_words()
        assert foot[-1 if number % 2 else 0]["text"] == str(number)
        assert foot[0]["x0"] / MM == pytest.approx(20 if number % 2 else 16, abs=0.5)


def test_an_index_and_contents_of_many_pages_are_parted_too(make_site, in_parts):
    names = [f"{'abcd'[n % 4]}{n}x" for n in range(260)]
    files = {f"content/g/rule/{name}.yaml": f"name: {name}\naliases: [z{name}]" for name in names}
    pages = text_of(in_parts(load(make_site(GAME | files)), "book", most=90_000))
    indexed = re.findall(r"\b(z?)([a-d]\d+x),\s*(\d+)", " ".join(pages))
    assert len(indexed) == 2 * len(names)
    assert all(f"g/rule/{name}/" in pages[int(page) - 1] for _, name, page in indexed)


@pytest.mark.parametrize("backs", [False, True])
def test_a_deck_has_the_same_sheets(shipped, in_parts, backs):
    pdf = in_parts(shipped, "cards", "microlite20", most=60_000, backs=backs)
    assert text_of(pdf) == text_of(pdf_of(shipped, "cards", "microlite20", backs=backs))


def test_a_screen_and_a_handout_have_the_same_pages(make_site, in_parts):
    text = "Some words of a rule. " * 25
    files = {f"content/h/rule/r{n}.yaml": f"name: Rule {n}\ntext: {text}" for n in range(150)}
    files |= {"content/g/rule/x.yaml": "name: X", "content/h/game.yaml": "name: H\nextends: g"}
    catalog = load(make_site(GAME | files))
    for product in ("screen", "handout"):
        pdf = in_parts(catalog, product, "h", most=50_000)
        with pytest.MonkeyPatch.context() as patch:
            patch.setitem(parting.MOST_WEIGHT, product, 10**9)
            whole = pdf_of(catalog, product, "h")
        assert text_of(pdf) == text_of(whole)
        assert list(bookmarks(PdfReader(pdf))) == list(bookmarks(PdfReader(whole)))


@pytest.mark.parametrize("size", ["poker", "tarot"])
def test_letter_cards_keep_a_printers_margin_and_their_warning(make_site, size):
    files = {f"content/g/rule/r{n}.yaml": json.dumps({"name": f"R{n}"}) for n in range(9)}
    pdf = pdf_of(load(make_site(GAME | files), gm=True), "cards", paper="letter", card_size=size)
    page = pdfplumber.open(pdf).pages[0]
    left, top, right, bottom = page.bbox
    assert (round(right - left), round(bottom - top)) == (612, 792)
    for each in (*page.chars, *page.lines, *page.curves):
        margins = each["x0"] - left, right - each["x1"], each["top"] - top, bottom - each["bottom"]
        assert min(margins) > 4 * MM
    assert "NOT FOR PLAYERS" in text_of(pdf)[0]
