"""The blank sheet, for those who play on paper."""

import pytest
from support.layers import sound
from support.pdfs import letters, pdf_of, text_of
from support.sheets import SHEET, with_sheet


def test_it_has_every_field_whether_or_not_it_applies_yet(make_site):
    sheet = SHEET.replace("name: Stats", "name: '#panic(\"Stats\")'\n    array: [2, 1]")
    sheet = sheet.replace("limits:", "  - {name: Never, when: no, show: [level]}\nlimits:")
    (page,) = text_of(pdf_of(sound(make_site(with_sheet(sheet))), "sheet", "wrecks"))
    wanted = ("Calling", "Feats", '#panic("Stats")', "10 + Sharp", "2, 1", "Spells", "Mana", "Doom")
    assert [each for each in wanted if letters(each) not in letters(page)] == []
    assert "Never" not in page


def test_each_shipped_builder_fits_one_page(shipped):
    for game in shipped.games:
        (page,) = text_of(pdf_of(shipped, "sheet", game))
        assert "In play" in page


@pytest.mark.parametrize("what", ["bare", "wrecks/feat"])
def test_it_is_of_a_whole_game_with_a_builder(make_site, cli, what):
    bare = {"content/bare/game.yaml": "name: Bare\n", "content/bare/rule/x.yaml": "name: X\n"}
    done = cli("print", "sheet", what, "-o", "x.pdf", cwd=make_site(with_sheet() | bare))
    assert "Name wrecks." in done.stderr
