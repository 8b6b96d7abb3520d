"""A layer's book, cards, screen and handout."""

import pytest
from support.layers import layered
from support.pdfs import letters, pdf_of, text_of

from rulebinder.content import load

FILES = {
    "feat/called-shot.yaml": "why: It won every fight.\nreplace: {hull: bulkhead}\n",
    "feat/steady-aim.yaml": "banned: true\nwhy: Nobody breathes in space.\n",
    "rule/rest.yaml": "name: Rest\ntext: 'Sleep for #1 hour.'\n",
}


@pytest.fixture
def printed(make_site):
    catalog = load(make_site(layered(FILES)))
    return lambda product: " ".join(text_of(pdf_of(catalog, product, "tuesday")))


@pytest.mark.parametrize("product", ["book", "cards", "screen"])
def test_it_has_the_changed_rule_with_its_mark_and_not_the_banned_one(printed, product):
    text = letters(printed(product))
    assert "bulkhead" in text
    assert "changed" in text
    assert "breatheout" not in text
    assert ("wonevery" in text) == (product == "book")


def test_the_handout_has_every_difference_and_the_bases_credit(printed):
    text = " ".join(printed("handout").split())
    for words in ("1 changed, 1 new and 1 banned", "bulkhead", "Why: It won every fight."):
        assert words in text
    for words in ("Nobody breathes in space.", "Sleep for #1 hour.", "By the salvage crew."):
        assert words in text


def test_a_ban_or_a_game_with_no_house_rules_gets_a_message(make_site, cli):
    root = make_site(layered(FILES, home="content"))
    for words, message in [
        (("cards", "tuesday/feat/steady-aim"), "these are banned"),
        (("handout", "derelicts"), "Name tuesday."),
    ]:
        assert message in cli("print", *words, "-o", "x.pdf", cwd=root).stderr
