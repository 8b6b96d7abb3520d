"""Plain lists, tables that roll tables, and generators."""

import pytest
from support.playing import rule_of
from support.rollers import COOKBOOK, Tapping, sound
from support.sample import entries

from rulebinder.content import load
from rulebinder.content.table_rolls import asks_again
from rulebinder.play.rollers import Roller


@pytest.fixture(scope="module")
def cookbook():
    return sound(COOKBOOK)


@pytest.fixture
def tables(make_site):
    def make(read=sound, **named):
        fields = {f"table/{slug}": {"name": slug.title(), **each} for slug, each in named.items()}
        return Tapping(read(make_site(entries(g=fields))), f"g/{next(iter(fields))}")

    return make


@pytest.mark.parametrize(
    ("fields", "count", "first", "totals"),
    [
        ({}, 7, "1", range(1, 8)),
        ({}, 66, "1", range(1, 67)),
        ({"roll": "2d6"}, 11, "2", range(2, 13)),
        ({"roll": "d100"}, 20, "1-5", range(1, 101)),
        ({"roll": "d66"}, 18, "11-12", [a * 10 + b for a in range(1, 7) for b in range(1, 7)]),
    ],
)
def test_a_plain_list_gives_each_total_a_row(fields, count, first, totals):
    roller = Roller(rule_of(fields | {"rows": [f"Row {n}" for n in range(count)]}))
    assert list(roller.odds()) == list(totals)
    assert next(iter(roller.roll.rows)) == first and sum(roller.outcome_odds().values()) == 1


@pytest.mark.parametrize("fields", [{"roll": "1d66"}, {"roll": "die", "numbers": {"die": "d66"}}])
def test_a_d66_table_that_starts_at_1_keeps_its_66_sides(fields):
    assert list(Roller(rule_of(fields | {"rows": {"1-33": "A", "34-66": "B"}})).odds()) == [
        *range(1, 67)
    ]
    assert len(Roller(rule_of(fields | {"rows": {"11-36": "A", "41-66": "B"}})).odds()) == 36


def test_a_generator_takes_one_tap_and_each_part_another(cookbook):
    traveller = Tapping(cookbook, "cookbook/table/traveller").tap("roll", 2, 4, 1, 3, 4)
    assert traveller.copied == "From: Crowholt\nWith: 7 geese"
    assert traveller.press("on End", 1).copied == "From: Crowford\nWith: 7 geese"
    assert traveller.press("2d6", 6, 6).copied == "From: Crowford\nWith: 12 geese"
    assert traveller.press("on Burden", 2, 3).tap("").copied.endswith("a debt of 30 crowns")
    assert traveller["//*[@class='rb-verdict rb-generated']//strong"] == ["From:", "With:"]


def test_roll_twice_passes_over_itself_if_it_says_so(cookbook):
    burden = Tapping(cookbook, "cookbook/table/burden").tap("roll", 6, 6, 6, 4, 5)
    assert burden.copied == burden.reply["log"][0]["verdict"] == "a lame mule; a stolen bell"


@pytest.mark.parametrize(
    ("row", "reading"),
    [
        ("Roll twice", (2, False, False)),
        ("**Reroll.**", (1, False, False)),
        ("Roll again twice", (2, False, False)),
        ("Roll 3 times on this table", (3, False, False)),
        ("Roll twice, ignoring results of 96+", (2, True, False)),
        ("Roll twice more on this table. Both happen.", (2, False, True)),
        ("Roll again and apply it, but worse", (1, False, True)),
        ("Roll again on the Wounds table", None),
        ("Roll again, adding 2", None),
        ("Roll twice your Strength", None),
        ("Roll twice on [[Finds]]", None),
        ("Roll of silk", None),
        ("Roll", None),
        ("Reroll any one die", None),
    ],
)
def test_only_a_plain_request_rolls_again(row, reading):
    assert asks_again(row) == reading


def test_columns_counts_and_named_rolls(tables):
    roller = tables(
        find={"generates": "[[?Gem#Worth]] for [[?Gem x2]], or [[?Gem#cut x1d2]]"},
        gem={
            "columns": ["Stone", "Worth"],
            "rows": [["jet", "5"], ["opal", "90"]],
            "rolls": {"cut": {"rows": ["rough", "rose"]}},
        },
    )
    assert roller.tap("roll", 2, 1, 2, 1, 2).copied == "90 for jet · 5; opal · 90, or rose"


def test_an_outcome_rolls_its_tables_and_leaves_its_dice(tables):
    roller = tables(
        flee={"roll": "1d2", "outcomes": {"1": "Take 1d6, in [[?Place]].", "2": "Safe."}},
        place={"rows": ["the [[Flee|mire]]", "a ditch"]},
    )
    assert roller.tap("roll", 1, 1).copied == "Take 1d6, in the mire."
    assert roller["//*[@role='status']//@data-dice"] == ["1d6"]
    assert roller["//*[@role='status']//a/@href"] == ["/site/g/table/flee/"]


def test_a_table_further_down_asks_for_its_values(tables):
    roller = tables(
        loot={"generates": "[[?Hoard]]"},
        hoard={"values": {"tier": {}}, "roll": "1d2 + tier", "rows": {"3-": "tin", "4+": "gold"}},
    )
    assert roller.tap("roll")[".rb-prompt"] == ["Fill in Tier."]
    roller.given["tier"] = 2
    assert roller.tap("roll", 2).copied == "gold"


def test_a_loop_stops_at_ten_deep(tables):
    roller = tables(echo={"rows": ["a[[?Echo]]", "."]}).tap("roll", *[1] * 11)
    assert roller.copied == "a" * 11 + "[Echo]"
    assert "at most 10 deep" in roller[".rb-prompt"][0]


def test_a_result_stops_at_200_rolls(tables):
    roller = tables(load, herd={"generates": "[[?Herd x999]]"}).tap("roll")
    assert len(roller.copied) < 20_000 and roller[".rb-prompt"]


def test_rows_stay_text(tables):
    row = '<b onclick="x()">&amp;</b> href="rb-root:'
    roller = tables(find={"generates": "[[?Odd]]"}, odd={"rows": [row, "y"]}).tap("roll", 1)
    assert not roller["//b"] and roller[".rb-generated"] == [roller.copied] == [
        row.replace("&amp;", "&")
    ]


def test_dice_that_describe_something_are_not_rolled_away(tables):
    words = "[[=coins]] gp, a knife (1d4), a d6, (level)d6 and `2d8`; roll 1d6 a day"
    roller = tables(find={"generates": words, "numbers": {"coins": "2d4"}}).tap("roll", 1, 2)
    assert roller.copied == "3 gp, a knife (1d4), a d6, (level)d6 and 2d8; roll 1d6 a day"


def test_a_total_with_no_row_says_so(tables):
    deep = {"values": {"level": {"default": 0}}, "roll": "1d2 + level", "rows": {"1-2": "rats"}}
    roller = tables(find={"generates": "[[?Deep]]"}, deep=deep)
    roller.given["level"] = 9
    assert roller.tap("roll", 1).copied == "[Deep: nothing for 10]"


def test_a_row_that_says_more_than_roll_again_keeps_its_words(tables):
    roller = tables(find={"rows": ["Roll again and double it", "Roll twice and combine", "a", "b"]})
    assert roller.tap("roll", 1, 2, 3, 4).copied == "Roll again and double it: a, b"
