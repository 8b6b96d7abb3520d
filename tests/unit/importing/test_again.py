"""A second import, and the way back from `export csv`."""

import csv
import io
import shutil

import pytest
from support.importing import as_csv
from support.sites import REPO, run_cli, write_files

SHEET = "Name,Damage,Range,Description\nBow,1d6,30,Shoots.\nAxe,1d8,,Chops.\n"
BOW = "content/g/weapon/bow.yaml"


def test_the_same_file_again_changes_nothing(site):
    files = {
        "weapons.csv": SHEET,
        "rules.md": "# R\n\nHi.\n\n## A\n\n### B\n\nb\n\n### B\n\n[[Bow]]\n",
    }
    site.take(files)
    before = site.snapshot()
    site.take(files)
    assert site.snapshot() == before
    assert site.report.endswith("Nothing needed changing.")


def test_a_dry_run_gives_the_report_and_writes_nothing(site):
    before = site.snapshot()
    assert site.run({"weapons.csv": SHEET}, "--dry-run") == 0
    assert site.snapshot() == before
    assert "2 weapons in content/g/weapon/" in site.report


def test_an_update_keeps_comments_layout_and_fields_added_by_hand(site):
    site.take({"weapons.csv": SHEET})
    by_hand = "# Ours\r\nname:   Bow\r\nhands: 2\r\ndamage: 1d6  # too low?\r\n\r\n# far\r\nrange: 30\r\ntext: Shoots.  # short\r\n"
    write_files(site.root, {BOW: by_hand})
    newer = 'Name,Damage,Cost,Range,Description\nBow,1d8,5 gp,,"Shoots.\n\nFar."\nNet,,,,\n'
    entries = site.take({"weapons (1).csv": newer})
    assert site.text(BOW).split("\r\n") == [
        *("# Ours", "name:   Bow", "hands: 2", "damage: 1d8  # too low?", "cost: 5 gp", ""),
        *("# far", "# short", "text: |", "  Shoots.", "", "  Far.", ""),
    ]
    assert set(entries) == {"weapon/bow", "weapon/axe", "weapon/net"}
    assert 'damage from "1d6" to "1d8"' in site.report
    assert "They are not deleted. content/g/weapon/axe.yaml" in site.report


def test_an_edit_by_hand_is_kept_until_a_flag_says_otherwise(site):
    site.take({"weapons.csv": SHEET})
    site.edit(BOW, "1d6", "1d4")
    site.edit(BOW, "Shoots.", "Twangs.")
    site.edit("content/g/weapon/axe.yaml", "name: Axe\n", "name: Axe\nrange: 5\n")
    newer = {"weapons.csv": SHEET.replace("1d6,30", "2d6,40")}
    for _ in range(2):
        bow = site.take(newer)["weapon/bow"]
        assert bow == {"name": "Bow", "damage": "1d4", "range": "40", "text": "Twangs."}
        assert f"--overwrite. {BOW}: damage" in site.report
    entries = site.take(newer, "--overwrite")
    assert (entries["weapon/bow"]["damage"], entries["weapon/axe"]["range"]) == ("2d6", "5")
    assert f"overwritten. {BOW}: damage and text" in site.report


def test_an_entry_that_was_typed_by_hand_only_gains(site):
    files = {
        "content/g/game.yaml": "name: G\n",
        "content/g/weapon/Long Bow.yml": "name: bow\ndamage: 1d4\n",
    }
    write_files(site.root, files)
    bow = site.take({"weapons.csv": SHEET})["weapon/long-bow"]
    assert bow == {"name": "bow", "damage": "1d4", "range": "30", "text": "Shoots."}
    assert "Long Bow.yml: damage" in site.report


def test_a_file_that_was_renamed_is_followed_and_one_that_was_deleted_stays_so(site):
    site.take({"weapons.csv": SHEET})
    site.edit(BOW, "name: Bow", "name: Longbow\nformerly: [bow]")
    (site.root / BOW).rename(site.root / "content/g/weapon/longbow.yaml")
    (site.root / "content/g/weapon/axe.yaml").unlink()
    entries = site.take({"arms.csv": SHEET.replace("1d6", "1d8")}, "--kind", "weapon")
    assert [(each["name"], each["damage"]) for each in entries.values()] == [("Longbow", "1d8")]
    assert "deleted by hand" in site.report


def test_a_document_updates_its_contents_and_respects_a_new_order(site):
    def book(*names):
        return {
            "rules.md": "# R\n\n## Fights\n\n" + "".join(f"### {n}\n\nOf {n}.\n\n" for n in names)
        }

    site.take(book("Parry", "Dodge"))
    site.take(book("Dodge", "Feint", "Parry"))
    assert site.game["contents"] == [{"name": "Fights", "entries": ["Dodge", "Feint", "Parry"]}]
    site.edit("content/g/game.yaml", "name: Fights", "name: Duels  # better")
    site.edit("content/g/game.yaml", "Dodge, Feint, Parry", "Parry, Feint, Dodge")
    site.take(book("Dodge", "Feint", "Lunge", "Parry"))
    assert site.game["contents"] == [
        {"name": "Duels", "entries": ["Parry", "Feint", "Lunge", "Dodge"]}
    ]
    assert "# better" in site.text("content/g/game.yaml")


def test_one_row_of_a_table_changes_alone(site):
    site.take({"finds.csv": "d4,Find\n1-2,Mud\n3,Bone\n4,Gold\n"})
    site.edit("content/g/table/finds.yaml", "  4: Gold", "  # rare\n  4: Gold")
    site.take({"finds.csv": "d4,Find\n1,Mud\n2-3,Bone\n4,Silver\n"})
    assert site.text("content/g/table/finds.yaml").endswith(
        "  1: Mud\n  2-3: Bone\n  # rare\n  4: Silver\n"
    )


MOVE = """# A favourite.
name: Leap
aliases: [Jump, "Hop, skip"]
skill: "010"
cost: 1/2
text: >
  Over you
  go.
roll: 2d6
outcomes:
  6-: You fall, hard.   # ouch
  7-9: {pick: 1, text: "Fine, but: slow."}
  10+: {pick: 2}
options:
  - Land softly.
  # the best one
  - {text: Go further., times: 2}
"""
LEAP = "content/g/move/leap.yaml"


@pytest.fixture
def exported(site):
    """Gives a function that edits cells of the export's first row, and imports it."""
    write_files(site.root, {"content/g/game.yaml": "name: G\n", LEAP: MOVE})
    assert run_cli("export", "csv", cwd=site.root).returncode == 0
    (row,) = csv.DictReader(io.StringIO(site.text("export/csv/move.csv")[1:]))

    def send(edits, *more, does=site.take):
        edited = row | {key: row.get(key, "").replace(*edit) for key, edit in edits.items()}
        rows = [
            list(edited),
            list(edited.values()),
            *([each.get(k, "") for k in edited] for each in more),
        ]
        return does({"move.csv": as_csv(rows)}, game=None)

    send.row = row
    return send


@pytest.mark.parametrize(
    ("edits", "old", "new"),
    [
        ({"skill": ("010", "10"), "cost": ("1/2", "2-Jan")}, "", ""),
        ({"name": ("Leap", "Vault")}, "name: Leap", "name: Vault"),
        ({"cost": ("1/2", "'-1 luck")}, "1/2", "-1 luck"),
        ({"cost": ("1/2", "")}, "cost: 1/2\n", ""),
        ({"stat": ("", "Dex")}, "  - {text: Go further., times: 2}\n", "  - {text: Go further., times: 2}\nstat: Dex\n"),
        ({"text": ("go.", "go!")}, "text: >\n  Over you\n  go.", "text: Over you go!"),
        ({"aliases": ("Jump", "Jump\nBound")}, "[Jump,", "[Jump, Bound,"),
        ({"outcomes": ("hard", "far")}, "hard", "far"),
        ({"outcomes": ("pick: 1", "pick: 0")}, "pick: 1", "pick: 0"),
        ({"outcomes": ("slow.", "late, too.")}, "slow.", "late, too."),
        ({"outcomes": ("10+: pick: 2", "10-11: pick: 2\n12+: Fly.")}, "10+: {pick: 2}", "10-11: {pick: 2}\n  12+: Fly."),
        ({"options": ("times: 2", "times: 3")}, "{text: Go further., times: 2}", "{text: Go further., times: 3}"),
        ({"options": ("softly.", "softly.\nRoll, then stand.")}, "softly.\n", "softly.\n  - Roll, then stand.\n"),
        ({"options": ("Land softly.\n", "")}, "  - Land softly.\n", ""),
    ],
)  # fmt: skip
def test_an_edited_export_changes_only_what_was_edited(site, exported, edits, old, new):
    exported(edits)
    assert site.text(LEAP) == MOVE.replace(old, new)


def test_an_export_that_is_out_of_date_undoes_nothing(site, exported):
    site.edit(LEAP, "roll: 2d6", "roll: 2d6 + 1")
    leap = exported({"cost": ("1/2", "2")})["move/leap"]
    assert (leap["roll"], leap["cost"]) == ("2d6 + 1", "2")
    assert "after the export" in site.report
    assert exported({"cost": ("1/2", "3")})["move/leap"]["cost"] == "3"


def test_an_export_can_gain_rows_and_columns(site, exported):
    copy = exported.row | {
        "name": "Dive",
        "aliases": "",
        "options": "Splash.\ntext: Swim., times: 2",
    }
    entries = exported(
        {"Risk": ("", "4"), "GM notes": ("", "zebra")},
        copy,
        {"name": "Wait", "text": "Do nothing."},
    )
    assert entries["move/leap"]["risk"] == 4 and "zebra" not in str(entries)
    assert entries["move/wait"] == {"name": "Wait", "text": "Do nothing."}
    assert entries["move/dive"]["outcomes"] == entries["move/leap"]["outcomes"]
    assert entries["move/dive"]["options"] == ["Splash.", {"text": "Swim.", "times": 2}]


def test_an_edit_that_breaks_a_rule_is_refused_with_its_row(site, exported):
    said = exported({"outcomes": ("7-9", "8-9")}, does=site.refuse)
    assert f"move.csv, row 2 ({LEAP}): 7 is not covered" in said


def test_a_change_that_an_anchor_would_spread_is_refused(site):
    site.take({"weapons.csv": SHEET})
    site.edit(BOW, "damage: 1d6", "damage: &harm 1d6\nsoak: *harm")
    assert "Make it by hand" in site.refuse({"weapons.csv": SHEET.replace("1d6", "1d8")})


def test_the_shipped_games_come_back_from_their_export_untouched(site):
    for name in ("content", "schemas", "procedures"):
        shutil.copytree(REPO / name, site.root / name, dirs_exist_ok=True)
    assert run_cli("export", "csv", cwd=site.root).returncode == 0
    before = site.snapshot()
    done = run_cli("import", "export/csv", cwd=site.root)
    assert (done.returncode, site.snapshot() == before) == (0, True), done.stderr
    assert "Needs a look" not in done.stdout


def test_an_export_can_be_imported_turn_after_turn(site, exported):
    new = {"name": "Wait", "text": "Do nothing."}
    for cost in ("6", "6", "1/2", "7"):
        entries = exported({"cost": ("1/2", cost)}, new)
        assert (entries["move/leap"]["cost"], set(entries)) == (cost, {"move/leap", "move/wait"})
    site.edit(LEAP, "cost: 7", "cost: 9")
    for cost in ("7", "8"):
        assert exported({"cost": ("1/2", cost)}, new)["move/leap"]["cost"] == "9"
        assert "--overwrite. move.csv, cell" in site.report


def test_rows_that_share_a_name_can_be_sorted_and_a_row_can_be_renamed(site):
    long = "A long and heavy thing, with a point at one end."
    site.take({"gear.csv": f'Name,Text\nKey,Brass\nKey,Iron\nPike,"{long}"\n'})
    entries = site.take({"gear.csv": f'Name,Text\nKey,Iron\nKey,Brass\nSpear,"{long}"\n'})
    assert {key: (each["name"], each["text"]) for key, each in entries.items()} == {
        **{"gear/key": ("Key", "Brass"), "gear/key-2": ("Key (2)", "Iron")},
        "gear/pike": ("Spear", long),
    }


def test_a_column_that_is_renamed_leaves_nothing_behind_but_errata_can_be_partial(site):
    site.take({"herbs.csv": "Name,Colour,Doses\nRue,Red,1\nSage,Grey,2\n"})
    site.take({"herbs.csv": "Name,Color,Doses\nRue,Red,1\nSage,Grey,2\n"})
    entries = site.take({"errata.csv": "Name,Doses\nRue,5\n"}, "--kind", "herb")
    assert entries["herb/rue"] == {"name": "Rue", "color": "Red", "doses": 5}
    assert entries["herb/sage"]["doses"] == 2


def test_another_file_of_the_same_name_replaces_nothing(site):
    for folder, text in (
        ("a", "# Core\n## Intro\nland\n## Y\ny"),
        ("b", "# Sea\n## Intro\nsea\n## Z\nz"),
    ):
        write_files(site.inbox, {f"{folder}/book.md": text})
        assert (
            run_cli("import", f"../inbox/{folder}/book.md", "--game", "g", cwd=site.root).returncode
            == 0
        )
    assert {"land", "sea"} <= {each["text"] for each in site.entries().values()}
    site.take({"cave.csv": "Name,Cost\nRope,1\n"}, "--kind", "gear")
    entries = site.take({"town.csv": "Name,Cost\nRope,2\n"}, "--kind", "gear", "--as-new")
    assert (entries["gear/rope"]["cost"], entries["gear/rope-2"]["cost"]) == ("1", "2")


def test_a_new_flag_removes_only_what_it_replaces(site):
    site.take({"weapons.csv": f"{SHEET}Net,,,\n"})
    site.edit(BOW, "name:", "# mine\nname:")
    entries = site.take({"weapons.csv": SHEET}, "--kind", "tool")
    assert set(entries) == {"tool/bow", "tool/axe", "weapon/bow", "weapon/net"}


def test_a_table_changes_whole_or_not_at_all(site):
    site.take({"finds.csv": "d2,Find\n1,Mud\n2,Bone\n"})
    assert "roll" not in site.take({"finds.csv": "d3,Find\n1,Mud\n3,Bone\n"})["table/finds"]
    site.take({"finds.csv": "d2,Find\n1,Mud\n2,Bone\n"})
    site.edit("content/g/table/finds.yaml", "Mud", "Clay")
    table = site.take({"finds.csv": "d3,Find\n1,Mud\n2-3,Bone\n"})["table/finds"]
    assert (table["roll"], table["rows"]) == ("d2", {"1": "Clay", "2": "Bone"})
    assert "finds.yaml: roll, columns and rows" in site.report


def test_a_new_entry_of_the_same_name_leaves_the_old_one_in_the_contents(site):
    site.take({"rules.md": "## Shield\n\nBlock.\n\n## Rest\n\nSleep.\n"})
    site.take({"spells.csv": "Name,Level\nShield,1\n"})
    assert site.game["contents"] == [{"name": "Rules", "entries": ["rule/shield", "Rest"]}]
