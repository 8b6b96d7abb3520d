"""Hebrew and Arabic on paper, by where each letter stands."""

import pdfplumber
import pytest
from support.pdfs import GAME, pdf_of

from rulebinder.content import load


def line_with(pdf, letter):
    """From left to right, with no spaces."""
    page = next(p for p in pdfplumber.open(pdf).pages if any(c["text"] == letter for c in p.chars))
    top = next(char["bottom"] for char in page.chars if char["text"] == letter)
    chars = sorted((c for c in page.chars if abs(c["bottom"] - top) < 3), key=lambda c: c["x0"])
    return "".join(c["text"] for c in chars if c["text"].isprintable()).replace(" ", "")


@pytest.mark.parametrize("product", ["cards", "book", "screen"])
@pytest.mark.parametrize(
    ("text", "letter", "seen"),
    [
        ("גרום 1d6 + 2 נזק.", "ג", ".קזנ1d6+2םורג"),
        ("دار 1d6 ورد.", "و", ".درو1d6راد"),
        ("גרום +3 נזק 4+ רק.", "ג", ".קר4+קזנ+3םורג"),
        ("Say גרום 1d6 times today.", "ג", "Sayםורג1d6timestoday."),
    ],
)
def test_words_run_from_the_right_and_dice_stay_whole(make_site, product, text, letter, seen):
    catalog = load(make_site(GAME | {"content/g/feat/x.yaml": f"name: X\ntext: {text}"}))
    assert seen in line_with(pdf_of(catalog, product), letter)
