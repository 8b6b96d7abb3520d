"""Books, cards and screens, read back from their PDFs."""

import io
import json
import re
from collections import Counter

import lxml.html
import pdfplumber
import pytest
from PIL import Image
from pypdf import PdfReader
from support.pdfs import (
    GAME,
    GAMES,
    MM,
    SITE,
    assert_references_are_right,
    assert_whole,
    bookmarks,
    job_of,
    letters,
    pdf_of,
    text_of,
)

from rulebinder.content import load
from rulebinder.printing import typeset as typesetting
from rulebinder.printing.typeset import make_pdf, typeset
from rulebinder.printing.workers.requests import ask


@pytest.mark.parametrize("game", GAMES)
def test_a_book_holds_every_entry_whole_with_right_page_references(shipped, game):
    pdf = pdf_of(shipped, "book", game)
    assert_whole(shipped, game, pdf, without=("notes", "aliases"))
    reader, pages = PdfReader(pdf), text_of(pdf)
    assert reader.trailer["/Root"]["/MarkInfo"]["/Marked"]
    assert SITE in pages[0]

    marked = {(letters(title), page) for _, title, page in bookmarks(reader)}
    for entry in shipped.games[game].entries:
        assert any(
            name == letters(entry.name) and name in letters(pages[page]) for name, page in marked
        ), entry.id

    assert_references_are_right(reader, pages)


def test_the_layout_of_last_resort_has_right_page_references(shipped, monkeypatch):
    def unsettled_at_first(module, function, main, fonts, steady, target):
        return ask(module, function, main, fonts, steady, target)._replace(is_settled=steady)

    monkeypatch.setattr(typesetting, "ask", unsettled_at_first)
    pdf = io.BytesIO(typeset(job_of(shipped, "book", "thirtieth-millennium")))
    assert_references_are_right(PdfReader(pdf), text_of(pdf))


@pytest.mark.parametrize("game", GAMES)
def test_cards_hold_every_rule_whole(shipped, game):
    beside_the_rule = ("notes", "mark", "examples", "flavour", "aliases")
    assert_whole(shipped, game, pdf_of(shipped, "cards", game), beside_the_rule)


def test_cards_with_notes_hold_every_entry_whole(shipped):
    game = "rogue-trader"
    assert_whole(shipped, game, pdf_of(shipped, "cards", game, paper="letter", notes=True))


@pytest.mark.parametrize("game", GAMES)
def test_a_screen_has_one_landscape_page_for_each_panel(shipped, game):
    pdf = pdf_of(shipped, "screen", game, paper="letter")
    pages = PdfReader(pdf).pages
    assert [round(side) for side in pages[0].mediabox[2:]] == [792, 612]
    for panel, text in zip(shipped.games[game].screen, text_of(pdf), strict=True):
        assert all(letters(entry.name) in letters(text) for entry in panel.entries)


def test_a_reference_names_the_page_of_its_entry_and_a_long_table_repeats_its_head(make_site):
    count = 60
    entries = {
        f"content/g/rule/r{n}.yaml": f"name: Rule{n:02}x\ntext: {'Filler words. ' * 30} See [[rule/r{(n * 7) % count}|cite{(n * 7) % count:02}]]."
        for n in range(count)
    }
    table = {
        "name": "Long",
        "roll": "1d200",
        "columns": ["Roll", "Heading"],
        "rows": {str(n): f"row{n}" for n in range(1, 201)},
    }
    pages = text_of(
        pdf_of(
            load(make_site(GAME | entries | {"content/g/table/t.yaml": json.dumps(table)})), "book"
        )
    )
    cited = [
        (n, int(page))
        for text in pages
        for n, page in re.findall(r"cite(\d\d)\(p\.(\d+)\)", re.sub(r"[\s\xad-]", "", text))
    ]
    assert len(cited) == count - 6  # every tenth rule cites itself, and needs no page
    for n, page in cited:
        assert f"Rule{n}x" in pages[page - 1] and f"g/rule/r{int(n)}/" in pages[page - 1]
    with_rows = [text for text in pages if re.search(r"row\d", text)]
    assert len(with_rows) > 1 and all("Heading" in text for text in with_rows)


@pytest.mark.parametrize(("size", "width"), [("poker", 63), ("tarot", 70)])
def test_400_words_continue_on_numbered_cards_at_7_pt_or_more(make_site, size, width):
    words = [f"w{n}x" for n in range(400)]
    catalog = load(
        make_site(GAME | {"content/g/feat/x.yaml": f"name: Long\ntext: {' '.join(words)}"})
    )
    pdf = pdf_of(catalog, "cards", card_size=size, backs=True)
    front, back = pdfplumber.open(pdf).pages
    assert Counter(re.findall(r"w\d+x", text_of(pdf)[0])) == Counter(words)
    assert "1/" in text_of(pdf)[0] and "2/" in text_of(pdf)[0]
    assert min(char["size"] for char in front.chars if char["text"] == "w") >= 6.99

    def centres(page):
        shapes = [
            s
            for s in (*page.curves, *page.rects)
            if abs(s["width"] / MM - width) < 7 and s["height"] > 70 * MM
        ]
        return {
            (round((s["x0"] + s["x1"]) / 2), round((s["top"] + s["bottom"]) / 2)) for s in shapes
        }

    mirrored = [(back.width - x, y) for x, y in centres(back)]
    assert len(centres(front)) > 1
    assert all(any(abs(x - a) + abs(y - b) <= 2 for a, b in mirrored) for x, y in centres(front))


@pytest.mark.parametrize("product", ["book", "cards", "screen"])
def test_markup_prints_literally_in_a_new_kind(make_site, product):
    hostile = '#panic("x") {{7*7}} <script> $x$ @a'
    files = {
        "schemas/spell.schema.json": '{"properties": {"mana": {"title": "Mana cost", "type": "integer"}}}',
        "content/g/spell/x.yaml": json.dumps(
            {"name": hostile, "text": f"Text {hostile}", "mana": 71}
        ),
    }
    printed = "".join("".join(text_of(pdf_of(load(make_site(GAME | files)), product))).split())
    assert f"Text{hostile}".replace(" ", "") in printed and "Manacost71" in printed


def test_the_same_content_gives_the_same_bytes_and_is_set_once(make_site, monkeypatch, tmp_path):
    catalog = load(make_site(GAME | {"content/g/feat/x.yaml": "name: X"}))
    monkeypatch.setenv("RULEBINDER_CACHE", str(tmp_path))
    first = make_pdf(job_of(catalog, "book"))
    catalog = load(catalog.root)
    assert first == typeset(job_of(catalog, "book"))
    monkeypatch.setattr(typesetting, "typeset", lambda job: pytest.fail("set again"))
    assert make_pdf(job_of(load(catalog.root), "book")) == first


def test_print_takes_ids_prefixes_and_a_binders_link(cli, tmp_path):
    link = f"{SITE}binder/#v=1&pins=space-marines/weapon/bolter,microlite20/move/leap"
    target = tmp_path / "cards.pdf"
    assert (
        cli("print", "cards", "microlite20/poison", link, "--save-ink", "-o", target).returncode
        == 0
    )
    printed = "".join(text_of(target))
    assert (
        all(name in printed for name in ("Heartshredder", "Bolter", "Leap"))
        and "Pray" not in printed
    )
    before = target.read_bytes()
    done = cli("print", "cards", "microlite20/move/laep", "-o", target)
    assert done.returncode == 1 and "Did you mean microlite20/move/leap" in done.stderr
    assert target.read_bytes() == before


def test_a_missing_character_is_reported_and_the_site_still_builds(cli, make_site):
    root = make_site(GAME | {"content/g/feat/x.yaml": "name: X\ntext: A 龍 flies."})
    done = cli("build", cwd=root)
    assert done.returncode == 0
    assert "content/g/feat/x.yaml" in done.stderr and "U+9F8D" in done.stderr
    page = lxml.html.parse(root / "site/g/index.html")
    downloads = [root / "site/g" / href for href in page.xpath("//a[@download]/@href")]
    assert len(downloads) == 6 and all(file.read_bytes().startswith(b"%PDF") for file in downloads)


@pytest.mark.parametrize("product", ["book", "cards", "screen"])
def test_pictures_print_and_a_broken_one_leaves_its_description(make_site, product):
    root = make_site(
        GAME
        | {
            "content/g/rule/x.yaml": 'name: X\ntext: "![a](a.png) ![b](b.jpg) ![Lost map](c.png)"',
            "content/g/rule/c.png": b"\xff",
        }
    )
    for name in ("a.png", "b.jpg"):
        Image.new("RGB", (40, 20), "red").save(root / "content/g/rule" / name)
    pdf = pdf_of(load(root), product)
    assert sum(len(page.images) for page in pdfplumber.open(pdf).pages) == 2
    assert "Lost map" in "".join(text_of(pdf))


@pytest.mark.parametrize("product", ["book", "cards", "screen"])
def test_dice_in_text_stand_out(make_site, product):
    root = make_site(GAME | {"content/g/feat/x.yaml": "name: X\ntext: Deal 7d12 harm."})
    pages = pdfplumber.open(pdf_of(load(root), product)).pages
    fonts = {
        w["text"]: w["fontname"] for p in pages for w in p.extract_words(extra_attrs=["fontname"])
    }
    assert "Semibold" in fonts["7d12"] and "Regular" in fonts["Deal"]
