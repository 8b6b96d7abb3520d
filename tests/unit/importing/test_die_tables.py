"""Tables of die results roll, however they are laid out. Other tables do not."""

import datetime

import pytest
from support.importing import as_csv, as_xlsx

WEATHER = {"1": "Fog", "2-3": "Rain", "4-5": "Wind", "6": "Sun"}
LAYOUTS = {
    "upright": [["d6", "Weather"], *WEATHER.items()],
    "no header": list(WEATHER.items()),
    "no die named": [["Roll", "Weather"], ["1.", "Fog"], ["2–3", "Rain"], ["4/5", "Wind"], ["6", "Sun"]],
    "sideways": [["d6", *WEATHER], ["Weather", *WEATHER.values()]],
    "sideways with no header": [list(WEATHER), list(WEATHER.values())],
    "in columns": [["d6", "Weather"] * 2, ["1", "Fog", "4-5", "Wind"], ["2-3", "Rain", "6", "Sun"]],
    "across columns": [["1", "Fog", "2-3", "Rain"], ["4-5", "Wind", "6", "Sun"]],
    "a short last column": [["d6", "Weather"] * 2, ["1", "Fog", "6", "Sun"], ["2-3", "Rain", "", ""], ["4-5", "Wind", "", ""]],
    "from and to": [["Min", "Max", "Weather"], ["1", "", "Fog"], ["2", "3", "Rain"], ["4", "5", "Wind"], ["6", "6", "Sun"]],
}  # fmt: skip


def markdown(rows, above=""):
    lines = [f"| {' | '.join(row)} |" for row in rows]
    lines.insert(1, "|---" * len(rows[0]) + "|")
    return f"## Weather\n\n{above}\n\n" + "\n".join(lines) + "\n\n## Other\n\nWords.\n"


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize("ending", ["csv", "md"])
def test_each_layout_rolls(site, layout, ending):
    text = (as_csv if ending == "csv" else markdown)(LAYOUTS[layout])
    table = site.take({f"weather.{ending}": text})["table/weather"]
    assert (table["roll"].removeprefix("1"), table["rows"]) == ("d6", WEATHER)


@pytest.mark.parametrize(
    ("heading", "bands", "above", "roll"),
    [
        ("Roll", ["2-6", "7", "8-12"], "", "2d6"),
        ("Roll", ["01-50", "51-99", "00"], "", "1d100"),
        ("Roll", ["11-36", "41-66"], "", "1d66"),
        ("Roll", ["1", "2", "3", "4", "5"], "", "1d5"),
        ("", ["6-", "7-9", "10+"], "Roll 2d6.", "2d6"),
        ("#", ["1", "2", "3", "4"], "Roll a d4. On a 4, take 1d6 harm.", "d4"),
        ("#", ["1", "2", "3", "4"], "", None),
        ("Level", ["1-4", "5-10", "11-20"], "You attack with a d20.", None),
        ("", ["3", "2", "1"], "", None),
    ],
)
def test_the_die_comes_from_the_words_or_the_bands(site, heading, bands, above, roll):
    rows = [[heading, "What"], *([band, f"Row {band}"] for band in bands)]
    entries = site.take({"rules.md": markdown(rows, above)})
    assert entries.get("table/weather", {}).get("roll") == roll
    assert f"Row {bands[-1]}" in str(entries)


@pytest.mark.parametrize(
    ("bands", "reason"),
    [(["1-2", "4-6"], "d6 can give 3, and no row covers it"), (["1-3", "3-6"], "two rows cover 3")],
)
def test_a_table_with_a_fault_keeps_its_rows_and_says_why_it_does_not_roll(site, bands, reason):
    sheet = as_csv([["d6", "What"], [bands[0], "Fog"], [bands[1], "a|b"]])
    table = site.take({"weather.csv": sheet})["table/weather"]
    assert table["text"].endswith(f"| {bands[0]} | Fog |\n| {bands[1]} | a\\|b |")
    assert f"does not roll, as {reason}" in site.report


def test_ranges_that_became_dates_are_worked_back(site):
    dates = [datetime.date(2026, 1, 2), datetime.date(2026, 6, 3), "Jul-20"]
    rows = [["d20", "Find"], *zip(dates, ["Mud", "Bone", "Gold"], strict=True)]
    table = site.take({"x.xlsx": as_xlsx({"Finds": rows})})["table/finds"]
    assert table["rows"] == {"1-2": "Mud", "3-6": "Bone", "7-20": "Gold"}
    assert "cell A3: 2026-06-03 is read as 3-6" in site.report


def test_one_sheet_can_hold_several_tables(site):
    beside = "d2,Mood,,d3,Hat\n1,Glum,,1,Cap\n2,Glad,,2,Hood\n,,,3,None\n"
    stacked = (
        "Smells\nd2,It is\n1,Tar\n2,Fish\n\nSounds\n\nd2,It is\n1,Bells\n2,Gulls\nRoll at dusk.\n"
    )
    entries = site.take(
        {"npcs.csv": beside, "docks.csv": stacked, "names.csv": "d2 Names\nAnn\nBo\n"}
    )
    assert entries["table/hat"]["rows"] == {"1": "Cap", "2": "Hood", "3": "None"}
    assert entries["table/sounds"]["text"] == "Roll at dusk."
    assert entries["table/d2-names"]["rows"] == ["Ann", "Bo"]
    assert len(entries) == 5


def test_a_square_d66_table_reads_down_and_then_across(site):
    rows = [["d66", *"123456"], *([a, *(f"cell {a}{b}" for b in "123456")] for a in "123456")]
    table = site.take({"sparks.csv": as_csv(rows)})["table/sparks"]
    assert (table["roll"], table["rows"]["26"], len(table["rows"])) == ("d66", "cell 26", 36)


def test_a_flag_gives_the_die_or_stops_the_rolling(site):
    sheet = {"moods.csv": "Total,Mood\n6-,Hostile\n7+,Calm\n"}
    assert site.take(sheet, "--die", "2d6")["table/moods"]["roll"] == "2d6"
    gems = site.take({"gems.csv": "d2,Name\n1,Jet\n2,Opal\n"}, "--die", "none")
    assert gems["gem/opal"] == {"name": "Opal", "d2": 2}


def test_a_table_in_the_middle_of_a_rule_stays_in_its_place(site):
    text = markdown(LAYOUTS["upright"], "Each dawn:\n\n**Sky**").replace(
        "## Other", "Then walk.\n\n## Other"
    )
    entries = site.take({"rules.md": text})
    assert entries["rule/weather"]["text"] == "Each dawn:\n\n![[Sky]]\n\nThen walk."
    assert entries["table/sky"]["rows"] == WEATHER


@pytest.mark.parametrize(
    "text",
    [
        "Roll a d6:\n\n1-2: Fog\n3-6: Rain",
        "Roll a d6:\n\n- **1-2.** Fog\n- **3-6.** Rain",
        "| Sky | d6 |\n|---|---|\n| Fog | 1-2 |\n| Rain | 3-6 |",
        "| At dawn | |\n|---|---|\n| d6 | Sky |\n| 1-2 | Fog |\n| 3-6 | Rain |",
        "| d6 | Sky |\n|---|---|\n| 1-2 | Fog |\n| 3-6 | Rain |\n^sky",
    ],
)
def test_more_ways_to_type_a_table(site, text):
    entries = site.take({"rules.md": f"## Weather\n\n{text}\n\n## Other\n\nWords.\n"})
    assert [each["rows"] for each in entries.values() if "roll" in each] == [
        {"1-2": "Fog", "3-6": "Rain"}
    ]


def test_a_numbered_list_rolls_only_if_its_die_leads_into_it(site):
    entries = site.take({"a.md": "## A\n\nRoll 1d2:\n\n1. In\n2. Out\n\n## B\n\nTake 1d2 harm. Then:\n\n1. Fall\n2. Rise\n"})  # fmt: skip
    assert entries["table/a"]["rows"] == {"1": "In", "2": "Out"}
    assert "roll" not in entries["rule/b"]


def test_each_column_of_bands_is_a_table(site):
    entries = site.take({"met.csv": "Day (d4),Night (d4),Who\n1-3,1,Crow\n4,—,Elk\n—,2-4,Owl\n"})
    assert entries["table/day-d4"]["rows"] == {"1-3": "Crow", "4": "Elk"}
    assert entries["table/night-d4"]["rows"] == {"1": "Crow", "2-4": "Owl"}


def test_a_flag_rolls_rows_that_have_no_bands(site):
    files = {
        "rumours.csv": "Rumour\nIt is gold\nIt is lost\n",
        "names.csv": "His,Hers\nAl,Bea\nCy,Di\n",
    }
    entries = site.take(files, "--die", "d2")
    assert entries["table/rumour"]["rows"] == ["It is gold", "It is lost"]
    assert entries["table/names"]["rows"] == [["Al", "Bea"], ["Cy", "Di"]]


def test_a_row_with_no_band_goes_on_and_a_date_in_a_result_is_pointed_out(site):
    table = site.take({"traps.csv": "1D,Trap,No.\n1-3,Dart,8-Feb\n,(poisoned),\n4-6,Pit,1\n"})[
        "table/traps"
    ]
    assert table["rows"] == {"1-3": ["Dart (poisoned)", "8-Feb"], "4-6": ["Pit", "1"]}
    assert "cell C2: 8-Feb, perhaps 2/8 or 2-8" in site.report
