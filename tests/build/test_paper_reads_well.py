"""What goes on paper, what stays off it, and where each part lands."""

import json
import re

import pdfplumber
import pypdfium2
import pytest
from PIL import Image
from support.pdfs import GAME, GAMES, MM, letters, pdf_of, text_of
from support.sample import SAMPLE

from rulebinder.content import load

PRODUCTS = ["book", "cards", "screen"]
NOTATION = re.compile(
    r"\b(?:ceil|floor|min|max|abs)\s*\(|\d(?:[kd][hl]\d|ro[<>=\d]|[<>]=?\d|!)|\)\s?d[(\d]|\bd\("
    r"|[a-z]_[a-z]|\[\[|\[\^|Round down\."
)
NOTED = {
    "name": "Leap",
    "flavour": "Flavourwords.",
    "text": "Rulewords.[^far]",
    "roll": "1d6",
    "notes": [{"id": "far", "text": "Notewords."}],
    "examples": [{"text": "Examplewords.", "dice": [2], "expect": 2}],
}


def cards_of(pdf):
    """Each poker card's heading, and how far down the card its rule reaches, from 0 to 1."""
    width, height, foot = 63 * MM, 88 * MM, 10 * MM
    with pypdfium2.PdfDocument(pdf.getvalue()) as pages:
        for page in pages:
            text, (across, down) = page.get_textpage(), page.get_size()
            for row, column in (divmod(place, 3) for place in range(9)):
                left, top = (
                    (across + (2 * column - 3) * width) / 2,
                    (down + (3 - 2 * row) * height) / 2,
                )

                def words(start, end, left=left, top=top, text=text):
                    return text.get_text_bounded(left, top - end, left + width, top - start).strip()

                if heading := words(0, 15 * MM):
                    reach = max(n for n in range(20) if words(n * height / 20, height - foot))
                    yield heading, (reach + 1) / 20


@pytest.mark.parametrize("product", PRODUCTS)
@pytest.mark.parametrize("game", GAMES)
def test_no_shipped_pdf_shows_notation(shipped, game, product):
    printed = " ".join(text_of(pdf_of(shipped, product, game)))
    assert [
        printed[max(m.start() - 20, 0) : m.end() + 20] for m in NOTATION.finditer(printed)
    ] == []


@pytest.mark.parametrize("typed", ["ceil(Strength / 2)", "3d10kh2", "(Level)d(8)", "str_bonus"])
def test_notation_in_a_pdf_would_be_found(make_site, typed):
    catalog = load(make_site(GAME | {"content/g/feat/x.yaml": f"name: X\ntext: Use `{typed}`"}))
    assert NOTATION.search(text_of(pdf_of(catalog, "cards"))[0])


@pytest.mark.parametrize("game", GAMES)
def test_nearly_every_entry_takes_one_card_and_none_runs_on_from_a_half_empty_one(shipped, game):
    cards = list(cards_of(pdf_of(shipped, "cards", game)))
    entries = len(shipped.games[game].entries)
    assert entries <= len(cards) - 1 <= 1.1 * entries  # one card holds the credits
    for heading, reach in cards:
        if (place := re.search(r"(\d)/(\d)", heading)) and place[1] != place[2]:
            assert reach >= 0.7, heading


def test_a_table_is_parted_rather_than_leave_a_card_half_empty(make_site):
    rows = {f"Row {n}": [f"cell {n}"] for n in range(16)}
    entry = {"name": "X", "text": "Some words. " * 25, "columns": ["A", "B"], "rows": rows}
    catalog = load(make_site(GAME | {"content/g/rule/x.yaml": json.dumps(entry)}))
    (heading, reach), _ = cards_of(pdf_of(catalog, "cards"))
    assert "1/2" in heading and reach >= 0.8


@pytest.mark.parametrize("notes", [False, True])
@pytest.mark.parametrize("product", ["cards", "screen"])
def test_cards_and_screens_hold_the_rule_alone_unless_asked(make_site, product, notes):
    catalog = load(make_site(GAME | {"content/g/move/leap.yaml": json.dumps(NOTED)}))
    printed = "".join(text_of(pdf_of(catalog, product, notes=notes)))
    assert "Rulewords" in printed
    assert ("Notewords" in printed, "Examplewords" in printed) == (notes, notes)
    assert notes or "Flavourwords" not in printed


@pytest.mark.parametrize("notes", [False, True])
def test_a_book_gathers_its_notes_at_the_back_unless_asked(make_site, notes):
    catalog = load(make_site(GAME | {"content/g/move/leap.yaml": json.dumps(NOTED)}))
    pages = text_of(pdf_of(catalog, "book", notes=notes))
    [rule], [note] = (
        [number for number, text in enumerate(pages, 1) if words in text]
        for words in ("Rulewords", "Notewords")
    )
    assert "Examplewords" in pages[rule - 1]
    if notes:
        assert note == rule
    else:
        assert note > rule and letters(f"Notes (p. {note})") in letters(pages[rule - 1])
        assert letters(f"Leap (p. {rule}) a. Notewords") in letters(pages[note - 1])


@pytest.mark.parametrize("product", ["book", "screen"])
def test_a_class_table_of_14_columns_spans_the_page_in_one_piece(make_site, product):
    slots = [f"{n}th" for n in range(1, 10)]
    columns = ["Level", "Proficiency", "Features", "Cantrips", "Spells", *slots]
    rows = {f"L{n}x": ["+2", "A feature of the class", 2, 4, *"432100009"] for n in range(1, 21)}
    entry = {"name": "Bard", "text": "Some words. " * 150, "columns": columns, "rows": rows}
    catalog = load(make_site(GAME | {"content/g/class/bard.yaml": json.dumps(entry)}))
    pages = pdfplumber.open(pdf_of(catalog, product)).pages
    [page] = [each for each in pages if re.search(r"L\d+x", each.extract_text())]
    words = {word["text"]: word for word in page.extract_words()}
    assert {round(words[key]["x0"] / 10) for key in rows} <= {
        round(words["L1x"]["x0"] / 10) + n for n in (-1, 0)
    }
    assert len({round(words[column]["bottom"]) for column in columns}) == 1
    assert words["9th"]["x1"] - words["Level"]["x0"] > 0.75 * page.width


def test_a_games_cover_art_is_on_its_books_first_page(make_site):
    files = {"content/g/game.yaml": "name: G\ncover: art.png", "content/g/feat/x.yaml": "name: X"}
    root = make_site(files)
    Image.new("RGB", (60, 80), "red").save(root / "content/g/art.png")
    front = pdfplumber.open(pdf_of(load(root), "book")).pages[0]
    [art] = front.images
    assert art["width"] > 0.8 * front.width and "G" in front.extract_text().split()


def test_a_panel_shows_a_whole_kind_as_one_table(make_site):
    game = "name: D\nscreen: [{name: Kit, table: gadget, columns: [damage, mass]}]"
    catalog = load(make_site(SAMPLE | {"content/derelicts/game.yaml": game}))
    [page] = pdfplumber.open(pdf_of(catalog, "screen", "derelicts")).pages
    assert [" ".join(line.split()) for line in page.extract_text().splitlines()[1:6]] == [
        "Gadget Damage Mass",
        "Anvil 1d12 10 kg",
        "Brush",
        "Clamp 2d4 2 kg",
        "Drone 3d6 −3 kg",
    ]


def test_print_makes_a_table_of_a_filtered_list(cli, make_site):
    root = make_site(SAMPLE)
    address = "derelicts/gadget/?tags=quiet&sort=-name"
    assert cli("print", "screen", address, "--table", "-o", "s.pdf", cwd=root).returncode == 0
    [printed] = text_of(root / "s.pdf")
    assert re.findall("Anvil|Brush|Clamp|Drone", printed) == ["Clamp", "Brush"]


def test_a_book_prints_a_table_of_odds_once_and_leaves_aliases_to_the_index(make_site):
    def move(name, hit):
        outcomes = {f"{hit - 1}-": "Miss.", f"{hit}+": "Hit."}
        return json.dumps({"name": name, "roll": "2d6 + edge", "outcomes": outcomes})

    moves = {"Climb": 7, "Dive": 7, "Swim": 10}
    files = {f"content/g/move/{name.lower()}.yaml": move(name, hit) for name, hit in moves.items()}
    files["content/g/game.yaml"] = "name: G\nvalues: {edge: {default: 0}}"
    files["content/g/rule/wade.yaml"] = "name: Wade\naliases: [Paddle]\ntext: Go slowly."
    text = letters(" ".join(text_of(pdf_of(load(make_site(files)), "book"))))
    assert text.count("oddson2d6") == 2
    assert re.search(r"dive(?:(?!swim).)*oddsasforclimbp\d", text)
    assert text.count("paddle") == 1


@pytest.mark.parametrize("figure", ["17–19", "− 2", "+1d6", "2d6+1"])
def test_a_line_never_ends_inside_a_figure(make_site, figure):
    sentences = " ".join(f"{'i' * (n % 7 + 1)} {figure}" for n in range(150))
    files = GAME | {"content/g/rule/a.yaml": f"name: A\ntext: {sentences}"}
    text = " ".join(text_of(pdf_of(load(make_site(files)), "book")))
    assert text.count(figure) == 150
