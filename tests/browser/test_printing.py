"""Pages printed from the browser."""

import io

import pdfplumber
import pytest
from playwright.sync_api import expect


@pytest.mark.parametrize(
    ("path", "ready", "wanted", "unwanted"),
    [
        ("microlite20/move/leap/", ".rb-entry", ["Leap", "Cross 10 ft"], ["Odds as a table"]),
        (
            "space-marines/weapon/?q=plasma",
            "tr[hidden]",
            ["Plasma Cannon", "Heavy Weapons"],
            ["Knife", "Compare"],
        ),
        (
            "binder/#v=1&pins=space-marines/table/weapons-against-armour,microlite20/feat/lucky-bastard",
            ".rb-entry >> nth=1",
            ["Terminator", "Storm Bolter", "Lucky Bastard"],
            ["Add to my binder"],
        ),
    ],
)
def test_a_page_prints_its_rules_and_no_controls(new_page, site_url, path, ready, wanted, unwanted):
    page = new_page(color_scheme="dark")
    page.goto(site_url + path)
    expect(page.locator(ready).first).to_be_attached()
    sheets = pdfplumber.open(io.BytesIO(page.pdf(format="A4"))).pages
    printed = " ".join(" ".join(sheet.extract_text(use_text_flow=True) for sheet in sheets).split())
    assert all(words in printed for words in wanted), printed
    assert not any(
        words in printed for words in (*unwanted, "Pin ", "Search the rules", "Made with")
    )
    assert all(char["x1"] < sheet.width - 30 for sheet in sheets for char in sheet.chars)
