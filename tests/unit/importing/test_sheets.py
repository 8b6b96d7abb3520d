"""Sheets and records, as people save them."""

import datetime
import json

import pytest
import yaml
from openpyxl.comments import Comment
from support.importing import as_csv, as_json, as_ods, as_xlsx

from rulebinder.render.entry.renderer import Renderer

HEADER = ["Name", "Rank", "Weight", "Harm", "Cursed", "Description"]
ROWS = [
    HEADER,
    ["Épée", 1, 1.5, "1d6", "Yes", "Sharp, and thin."],
    ["Maul", 1200, 0.25, "2d6+1", "No", 'Says "thud".\n\nTwice.'],
]
RELICS = {
    "relic/epee": {"name": "Épée", "rank": 1, "weight": 1.5, "harm": "1d6", "cursed": True, "text": "Sharp, and thin."},
    "relic/maul": {"name": "Maul", "rank": 1200, "weight": 0.25, "harm": "2d6+1", "cursed": False, "text": 'Says "thud".\n\nTwice.'},
}  # fmt: skip
CLEAN = as_csv(ROWS)
COMMAS = [[str(c).replace(".", ",") if isinstance(c, float) else c for c in row] for row in ROWS]
SPACED = [[], ["Relics of the Fen"], [], *(["", *r[:2], "", *r[2:]] for r in ROWS[:2]), [], ["", *ROWS[2][:2], "", *ROWS[2][2:]]]  # fmt: skip

SAVED = {
    "clean": ("relics.csv", CLEAN),
    "byte-order mark": ("relics.csv", CLEAN.encode("utf-8-sig")),
    "UTF-16": ("relics.tsv", as_csv(ROWS, delimiter="\t").encode("utf-16")),
    "old Mac line ends": ("relics.csv", as_csv(ROWS, lineterminator="\n").replace("\n", "\r")),
    "decimal commas": ("relics.csv", as_csv(COMMAS, delimiter=";")),
    "a sep line": ("relics.csv", "sep=;\r\n" + as_csv(COMMAS, delimiter=";")),
    "capitals": ("RELICS (2).CSV", as_csv([[h.upper() + " " for h in HEADER], *ROWS[1:]])),
    "reversed": ("relics.csv", as_csv([row[::-1] for row in ROWS])),
    "title and gaps": ("relics.csv", as_csv(SPACED)),
    "group names": ("relics.csv", as_csv([["About", "Figures", "", "", "", ""], *ROWS])),
    "header again": ("relics.csv", as_csv([*ROWS[:2], HEADER, ROWS[2]])),
    "totals": ("relics.csv", as_csv([*ROWS, ["Total", 1201, 1.75, "", "", ""]])),
    "units": ("relics.csv", as_csv([HEADER, ["", "", "kg", "", "", ""], *ROWS[1:]])),
    "accents apart": ("relics.csv", CLEAN.replace("Épée", "E\u0301pe\u0301e\xa0")),
    "xlsx": ("book.xlsx", as_xlsx({"Relics": SPACED, "Sheet2": []})),
    "ods": ("book.ods", as_ods({"Relics": ROWS})),
    "json": ("relics.json", as_json(ROWS)),
    "json in a key": ("data.json", f'{{"relics": {as_json(ROWS)}}}'),
    "json by name": ("relics.json", json.dumps({r[0]: dict(zip(HEADER[1:], r[1:], strict=True)) for r in ROWS[1:]})),
    "json rows": ("relics.json", json.dumps(ROWS)),
    "yaml": ("relics.yml", yaml.safe_dump(json.loads(as_json(ROWS)), default_style='"', sort_keys=False).replace("!!int", "").replace("!!float", "")),
}  # fmt: skip


@pytest.mark.parametrize("way", SAVED)
def test_every_way_of_saving_gives_the_same_entries(site, way):
    assert site.take(dict([SAVED[way]])) == RELICS
    assert site.fields("relic")["harm"]["format"] == "dice"


def test_the_files_read_as_a_person_would_type_them(site):
    site.take({"relics.csv": CLEAN})
    assert site.text("content/g/relic/maul.yaml") == (
        "name: Maul\nrank: 1200\nweight: 0.25\nharm: 2d6+1\ncursed: false\n"
        'text: |\n  Says "thud".\n\n  Twice.\n'
    )
    assert "  harm: {title: Harm, type: string, format: dice, x-list: true}\n" in site.text(
        "schemas/g/relic.schema.yaml"
    )


def test_a_title_names_the_chapter(site):
    site.take({"relics.csv": as_csv([["Relics of the Fen"], ["Ask before you take one."], *ROWS])})
    chapter = {"name": "Relics of the Fen", "text": "Ask before you take one."}
    assert site.game["contents"] == [chapter | {"entries": ["relic"]}]
    assert "The header is row 3" in site.report


def column(site, cells, *flags, heading="Value", separator=","):
    rows = [["Name", heading], *([f"Row {n}", cell] for n, cell in enumerate(cells))]
    entries = site.take({"things.csv": as_csv(rows, delimiter=separator)}, *flags)
    ((key, schema),) = site.fields("thing").items()
    shown = {word: part for word, part in schema.items() if word not in ("title", "x-list")}
    return shown, [entries[f"thing/row-{n}"].get(key) for n in range(len(cells))]


TEXT, WORDS = {"type": "string"}, {"type": "array", "items": {"type": "string"}}


@pytest.mark.parametrize(
    ("cells", "schema", "values"),
    [
        (["3", "", "-1"], {"type": "integer"}, [3, None, -1]),
        (["1", "2.50", "1.5E+00"], {"type": "number"}, [1, 2.5, 1.5]),
        (["1", "2", "varies"], {"type": ["integer", "string"]}, [1, 2, "varies"]),
        (["1", "2", "1/2"], {"type": ["integer", "string"]}, [1, 2, "1/2"]),
        (["0", "2,000", "1,200"], {"type": "integer"}, [0, 2000, 1200]),
        (["1", "2", "1.200"], {"type": ["integer", "string"]}, [1, 2, "1.200"]),
        (["1 200", "1,234.5", "1,000,000", "１．５"], {"type": "number"}, [1200, 1234.5, 1000000, 1.5]),
        (["0,5", "1.234,5", "1,250"], {"type": "number"}, [0.5, 1234.5, 1.25]),
        (["<script>a</script>", "<img src=x>"], TEXT, None),
        (["010", "007", "1:30", "1e3"], TEXT, None),
        (["1.1", "1.10", "1.2"], TEXT, None),
        (["1,2", "2,3", "1,2,3"], TEXT, None),
        (["Y", "n", "TRUE", ""], {"type": "boolean"}, [True, False, True, None]),
        (["Yes", "No", "At night"], TEXT, None),
        (["1d6", "2d8 fire", "4"], TEXT | {"format": "dice"}, None),
        (["1d6", "1d8 + MOD"], TEXT, None),
        (["Elf, Orc", "Orc", "Elf; Orc"], WORDS, [["Elf", "Orc"], ["Orc"], ["Elf", "Orc"]]),
        (["Elf\nOrc", "Orc (hill, cave), Elf", "Elf, Orc"], WORDS, [["Elf", "Orc"], ["Orc (hill, cave)", "Elf"], ["Elf", "Orc"]]),
        (["Old, and cold", "Red, or dead"], TEXT, None),
        (["Rare", "Common", "Rare", "Common"], TEXT | {"enum": ["Common", "Rare"]}, None),
        (["Row 1", "Row 0"], TEXT | {"format": "link"}, None),
        (["=1+1", "{{ 7*7 }}", "#1: a", "null", "- x", "~"], TEXT, None),
    ],
)  # fmt: skip
def test_a_column_gets_the_narrowest_type_that_holds_it_all(site, cells, schema, values):
    assert column(site, cells) == (schema, values or cells)


def test_an_unclear_number_is_pointed_out(site):
    assert column(site, ["3", "-1", "0", "1,200"], separator=";")[1] == [3, -1, 0, "1,200"]
    assert "Write 1200 or 1.2. things.csv, cell B5: 1,200" in site.report


def test_a_plus_stays(site):
    site.take({"armour.csv": "Name,Defence\nMail,+3\n"})
    assert site.text("content/g/armour/mail.yaml") == "name: Mail\ndefence: +3\n"


def test_a_cells_lines_stay_lines(site):
    text = site.take({"feats.csv": 'Name,Text\nA,"One.\nTwo:\n- x\n- y\nAfter."\n'})["feat/a"][
        "text"
    ]
    assert text == "One.  \nTwo:\n- x\n- y\n\nAfter."


def test_a_stock_kind_that_fits_needs_no_schema_and_one_that_does_not_is_widened(site):
    site.take({"weapons.csv": "Name,Damage,Shots\nBow,1d6,1\n"})
    assert not (site.root / "schemas").exists()
    more = "Name,Damage,Shots,Properties,Notes\nNet,—,many,Thrown,Rots\n"
    net = site.take({"more weapons.csv": more})["weapon/net"]
    assert net == {"name": "Net", "damage": "—", "shots": "many", "qualities": ["Thrown"], "weapon_notes": "Rots"}  # fmt: skip
    assert 'more weapons.csv, cell C2: "many"' in site.report
    titles = {key: field["title"] for key, field in site.fields("weapon").items()}
    assert (titles["qualities"], titles["weapon_notes"]) == ("Properties", "Notes")


def test_the_sites_own_schema_is_edited_in_place(site):
    schema = "# Ours.\ntitle: Herb\nrequired: [biome]\nproperties:\n    biome: {type: string, enum: [Fen]}  # where\n"
    (site.root / "schemas").mkdir()
    (site.root / "schemas/herb.schema.yaml").write_text(schema)
    site.take({"herbs.csv": "Name,Biome,Doses\nRue,Moor,2\nSage,,1\n"})
    assert site.text("schemas/herb.schema.yaml") == (
        "# Ours.\ntitle: Herb\nrequired: []\nproperties:\n"
        "    biome: {type: string, enum: [Fen, Moor]}  # where\n"
        "    doses: {title: Doses, type: integer, x-list: true}\n"
    )


def test_monsters_become_stat_blocks(site):
    rows = [
        ["Monster", "AC", "HP", "STR", "DEX", "CON", "Skills", "CR", "Actions"],
        ["Bog Hound", 13, 22, 14, 12, 9, "Stealth +4, Swim -1", "1/2", "Bite. +4 to hit, 1d6 damage.\n\nIt hangs on.\n\nHowl (1/day). Foes flee."],
    ]  # fmt: skip
    assert site.take({"Sheet1.csv": as_csv(rows)})["monster/bog-hound"] == {
        **{"name": "Bog Hound", "armour": 13, "health": 22, "threat": "1/2"},
        "scores": {"Str": 14, "Dex": 12, "Con": 9},
        "skills": {"Stealth": 4, "Swim": -1},
        "actions": [
            {"name": "Bite", "text": "+4 to hit, 1d6 damage.\n\nIt hangs on."},
            {"name": "Howl (1/day)", "text": "Foes flee."},
        ],
    }
    assert site.game["phrases"] == {"{n} to hit": "1d20 + n"}


def test_names_that_repeat_or_share_an_address_are_told_apart(site):
    names = ["Sword +1", "Sword -1", "Imp", "Imp", "imp", "con", "???", "火球", ""]
    entries = site.take({"gear.csv": as_csv([["Name", "Charges"], *([n, 1] for n in names)])})
    assert sorted(each["name"] for each in entries.values()) == sorted(
        ["Sword +1", "Sword -1", "Imp", "Imp (2)", "imp (3)", "con", "???", "火球", "Unnamed gear"]
    )
    assert 'gear.csv, row 5: "Imp (2)"' in site.report
    assert "gear.csv, row 10" in site.report


def test_prerequisites_and_lists_link_between_sheets(site):
    book = {
        "Classes": [["Class", "Hit die"], ["Witch", "d6"], ["Monk", "d8"]],
        "Spells": [["Spell name", "Classes"], ["Hex", "Witch, Monk"]],
        "Feats": [["Name", "Prerequisite"], ["Dodge", "Dex 13"], ["Weave", "Dodge, level 4"]],
        "Read me": [["Ask Sam", "before you edit this."]],
        "Info": [["Version 2"], ["By Sam"]],
    }
    entries = site.take({"rules.xlsx": as_xlsx(book)})
    assert entries["feat/weave"]["requires"] == ["Dodge", {"text": "level 4"}]
    assert entries["rule/read-me"]["text"] == "Ask Sam · before you edit this."
    assert entries["rule/info"]["text"] == "Version 2\n\nBy Sam"
    witch = site.catalog.entries["g/class/witch"]
    assert [each.name for each in site.catalog.backlinks(witch)] == ["Hex"]


def test_rows_of_one_cell_head_the_rows_below(site):
    sheet = "Name,Damage,Cost\nSimple,,\nClub,1d4,1\nMartial,,\nAxe,1d8,9\n"
    entries = site.take({"weapons.csv": sheet})
    assert {key: each["category"] for key, each in entries.items()} == {
        "weapon/club": "Simple",
        "weapon/axe": "Martial",
    }


def test_a_sheet_with_no_header_keeps_its_first_row(site):
    entries = site.take({"loot.csv": "Rope,2,1d4\nLamp,5,1d6\n"})
    assert entries["loot/rope"] == {"name": "Rope", "column_b": 2, "column_c": "1d4"}


def test_flags_override_each_guess_and_are_remembered(site):
    sheet = {
        "stuff.csv": "Old,Older\nCode,Called,Says,Level,Tags,Junk\nA1,Ward,Stops a blow.,1,x,j\n"
    }
    flags = ["--kind", "Charm", "--header-row", "2", "--type", "level=text", "--type", "Tags=list"]
    flags += ["--column", "Called=name", "--column", "Says=text", "--column", "Junk=none"]
    flags += ["--column", "Code=Serial No", "--list", "Level"]
    ward = {"name": "Ward", "serial_no": "A1", "level": "1", "tags": ["x"], "text": "Stops a blow."}
    assert site.take(sheet, *flags) == {"charm/ward": ward}
    assert [key for key, field in site.fields("charm").items() if "x-list" in field] == ["level"]
    before = site.snapshot()
    site.take(sheet)
    assert site.snapshot() == before
    del ward["serial_no"]
    assert site.take(sheet, "--column", "Code=mark") == {"charm/ward": ward | {"mark": "A1"}}
    assert 'no column is called "levle" Did you mean "Level"?' in site.refuse(
        sheet, "--list", "Levle"
    )


def test_cells_are_read_as_the_workbook_shows_them(site):
    formats = {"0%": 0.25, "# ?/?": 1.5, "+0;-0;0": 3, '0 "gp"': 15, "00": 7, "$#,##0.00": 2.125, "0.00 €": 1.5, "General": 0.1 + 0.2}  # fmt: skip
    cells = [*formats.values(), "#N/A", "=1+1", datetime.time(1, 30), True]

    def change(book):
        for row, code in enumerate(formats, 2):
            book.active.cell(row, 2).number_format = code

    rows = [["Name", "Cost"], *([f"R{n:02}", cell] for n, cell in enumerate(cells))]
    entries = site.take({"gear.xlsx": as_xlsx({"Gear": rows}, change)})
    shown = [
        "25%",
        "1 1/2",
        "+3",
        "15 gp",
        "07",
        "$2.125",
        "1.50 €",
        "0.3",
        "#N/A",
        "=1+1",
        "1:30",
        "Yes",
    ]
    assert [entries[key]["cost"] for key in sorted(entries)] == shown
    assert "as it is. gear.xlsx, cell B10: #N/A" in site.report
    assert "import it again. gear.xlsx, cell B11" in site.report


def test_an_ods_cell_is_read_as_it_is_shown(site):
    share = '<table:table-cell table:number-columns-repeated="2" office:value-type="percentage" office:value="0.125"><text:p>13%</text:p></table:table-cell>'
    entries = site.take(
        {"odds.ods": as_ods({"Traps": [["Name", "Find", "Dodge"], ["Pit", share]]})}
    )
    assert entries == {"trap/pit": {"name": "Pit", "find": "12.5%", "dodge": "12.5%"}}


@pytest.mark.parametrize(
    "date", [datetime.date(2026, 1, 2), "2-Jan", "Jan-02", "02. Jan", "1/2/2026"]
)
def test_a_fraction_that_became_a_date_is_pointed_out(site, date):
    rows = [["Name", "CR", "Added"], ["Rat", 1, date], ["Bat", date, date]]
    assert site.take({"foes.xlsx": as_xlsx({"Foes": rows})})["foe/bat"]["threat"] == str(date)
    assert f"import again. foes.xlsx, cell B3: {date}, perhaps 1/2 or 1-2 Done" in site.report


def test_a_merged_cell_counts_for_each_of_its_rows(site):
    rows = [["Category", "Name"], ["Blade", "Dirk"], ["", "Sabre"], ["", "Club"]]
    book = as_xlsx({"Weapons": rows}, lambda book: book.active.merge_cells("A2:A3"))
    found = {each["name"]: each.get("category") for each in site.take({"w.xlsx": book}).values()}
    assert found == {"Dirk": "Blade", "Sabre": "Blade", "Club": None}


def test_what_a_workbook_keeps_from_players_is_held_back_or_pointed_out(site):
    def change(book):
        book["Plots"].sheet_state = "hidden"
        book["Items"]["A2"].comment = Comment("It is a mimic.", "GM")
        book["Items"].row_dimensions[3].hidden = True

    items = [["Name", "GM notes"], ["Chest", "Bites"], ["Key", ""]]
    book = {"loot.xlsx": as_xlsx({"Items": items, "Plots": [["Name"], ["Regicide"]]}, change)}
    assert site.take(book) == {"item/chest": {"name": "Chest"}, "item/key": {"name": "Key"}}
    held = "".join(path.read_text() for path in site.root.glob("held-back/g/*"))
    assert all(word in held for word in ("mimic", "Bites", "Regicide"))
    assert 'readers will see it. loot.xlsx, sheet "Items", row 3' in site.report
    entries = site.take(book, "--publish-secrets")
    assert (entries["item/chest"]["item_gm_notes"], "plot/regicide" in entries) == ("Bites", True)


def test_nested_records_read_as_a_stat_block(site):
    def ref(name):
        return {"index": name.lower(), "name": name, "url": f"/api/{name.lower()}"}

    record = {
        "index": "wyrm",
        "name": "Wyrm",
        "armor_class": [{"type": "scales", "value": 17}],
        "speed": {"walk": "10 ft.", "hover": True},
        "talents": [{"value": 6, "of": ref("Skill: Lore")}, {"value": 2, "of": ref("Save: Dex")}],
        "actions": [
            {
                "name": "Bite",
                "desc": "Deals 2d6.",
                "damage": [{"dice": "2d6", "type": ref("Acid")}],
            },
            {"name": "Roar", "desc": "All flee.", "usage": {"type": "per day", "times": 3}},
        ],
        "desc": ["It is old.", "- wise", "- cruel"],
        "lair": None,
    }
    assert site.take({"creatures.json": json.dumps([record])})["creature/wyrm"] == {
        **{"name": "Wyrm", "armour": "17 (scales)", "speed": "walk 10 ft., hover"},
        **{"skills": {"Lore": 6}, "saves": {"Dex": 2}, "text": "It is old.\n\n- wise\n- cruel"},
        "actions": [
            {"name": "Bite", "text": "Deals 2d6."},
            {"name": "Roar (per day, 3 times)", "text": "All flee."},
        ],
        **{"index": "wyrm", "actions_details": ["Bite: damage 2d6, Acid"]},
    }
    hidden = [key for key, field in site.fields("creature").items() if field.get("x-hidden")]
    assert hidden == ["index", "actions_details"]


def test_records_can_be_written_as_entries_are(site):
    moves = "- name: Leap\n  roll: 2d6\n  outcomes: {6-: You fall., 7+: {pick: 1}}\n  options: [Yes, No]\n"
    assert site.take({"moves.yaml": moves})["move/leap"] == {
        **{"name": "Leap", "roll": "2d6", "options": ["Yes", "No"]},
        "outcomes": {"6-": "You fall.", "7+": {"pick": 1}},
    }


@pytest.mark.parametrize(
    "sheet",
    [
        "Weapon,Damage\nAxe,1d6\nBow,1d8\n,\nArmour,Damage taken\nHide,2\n",
        "Weapon,Damage,Cost,,Armour,Damage taken,Cost\nAxe,1d6,,,Hide,2,\nBow,1d8,,,,,\n",
    ],
)
def test_one_sheet_can_hold_two_lists(site, sheet):
    assert site.take({"kit.csv": sheet}) == {
        "weapon/axe": {"name": "Axe", "damage": "1d6"},
        "weapon/bow": {"name": "Bow", "damage": "1d8"},
        "armour/hide": {"name": "Hide", "damage_taken": 2},
    }


def test_a_footnote_is_no_entry_and_a_flag_makes_entries_of_groups(site):
    sheet = {
        "gear.csv": "Name,Cost,Weight\nLight,,\nRope*,1,2\nHeavy,,\nAnvil,9,50\n,,\n* Per yard,,\n"
    }
    assert set(site.take(sheet)) == {"gear/rope", "gear/anvil"}
    assert site.game["contents"][0]["text"] == "\\* Per yard"
    assert site.take(sheet, "--no-groups")["gear/light"] == {"name": "Light"}


def test_a_sheet_can_be_read_sideways(site):
    entries = site.take({"pets.csv": "Name,Cat,Dog\nLives,9,1\n"}, "--sideways")
    assert entries["pet/cat"] == {"name": "Cat", "lives": 9}


def test_a_table_of_levels_is_one_entry(site):
    entries = site.take({"fighter.csv": "Level,Title,XP\n1,Squire,0\n2,Knight,2000\n"})
    assert entries["table/fighter"]["text"].endswith("| 2 | Knight | 2000 |")


def test_names_can_come_in_halves(site):
    entries = site.take({"npcs.csv": "Surname,First name,Job\nOak,Ann,Smith\n"})
    assert entries == {"npc/ann-oak": {"name": "Ann Oak", "job": "Smith"}}


def test_columns_of_bands_are_a_moves_outcomes(site):
    move = site.take({"moves.csv": "Move,Stat,10+,7-9,6-\nLeap,Cool,Over.,Just.,Down.\n"})[
        "move/leap"
    ]
    assert (move["roll"], move["values"]["modifier"]["name"]) == ("2d6 + modifier", "Cool")
    assert move["outcomes"] == {"6-": "Down.", "7-9": "Just.", "10+": "Over."}


def test_names_with_their_texts_are_records(site):
    entries = site.take({"conditions.yaml": "Blind: Cannot see.\nDeaf: Cannot hear.\n"})
    assert entries["condition/deaf"] == {"name": "Deaf", "text": "Cannot hear."}


def test_flags_given_with_a_sheet_are_that_sheets_alone(site):
    book = {"a.xlsx": as_xlsx({"Gear": [["Name"], ["Rope"]], "Sheet2": [["Name"], ["Swim"]], "Scrap": [["Name"], ["x"]]})}  # fmt: skip
    assert set(site.take(book, "--sheet", "sheet2", "--kind", "skill")) == {"skill/swim"}
    assert set(site.take(book, "--kind", "Scrap=none")) == {"skill/swim", "gear/rope"}
    assert set(site.take(book, "--afresh")) == {"gear/rope", "scrap/x", "a/swim"}
    assert 'Did you mean "Gear"?' in site.refuse(book, "--sheet", "Geer")


def test_a_hidden_field_is_kept_off_the_page(site):
    assert (
        site.take({"gear.csv": "ID,Name,Cost\nzebra-1,Rope,5 gp\n"})["gear/rope"]["id"] == "zebra-1"
    )
    page = Renderer(site.catalog).entry(site.catalog.entries["g/gear/rope"], "/")
    assert "5 gp" in page and "zebra" not in page


def test_a_change_to_a_lists_columns_is_reported_once(site):
    sheet = {"charms.csv": "Name,Level,Range,Cost\nWard,1,Near,2\nBolt,2,Far,3\n"}
    site.take(sheet, "--list", "Range", "--list", "Cost")
    assert "The list from" not in site.report
    site.take(sheet, "--list", "Level", "--dry-run")
    assert 'The list from charms.csv gains "Level", and loses "Range" and "Cost".' in site.report
    site.take(sheet, "--list", "Level")
    site.take(sheet)
    assert "The list from" not in site.report
