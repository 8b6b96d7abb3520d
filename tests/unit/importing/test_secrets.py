"""What is marked as the GM's is held back and pointed out, and nothing else is."""

import pytest

OPEN = "## The GM Sets the Scene\n\nOpen.\n\n## Secret Doors\n\nSearch.\n\n"


def holding(site, word="zebra"):
    return [path for path, raw in site.snapshot().items() if raw and word.encode() in raw]


@pytest.mark.parametrize(
    ("secret", "left"),
    [
        ("<!-- zebra -->", ""),
        ("%% zebra %%", ""),
        ("[//]: # (zebra)", ""),
        ("||zebra||", ""),
        ("{% comment %}zebra{% endcomment %}", ""),
        ("**GM note:** zebra", ""),
        ("**Keeper's Notes.** zebra", ""),
        ("**GM only:**\n\nzebra\n\n- zebra\n\n---\n\nGo on.", "---\n\nGo on."),
        ("GM NOTES\n\nzebra", ""),
        ("> **For the GM**\n>\n> zebra\n\nGo on.", "Go on."),
        ("- Eat\n- *DM only*: zebra\n  - zebra\n- Sleep", "- Eat\n- Sleep"),
        ("Rest. (GM only: zebra.) Heal.", "Rest. Heal."),
        ("A zebra. #gm-only\n\nGo on.", "Go on."),
        ("<details><summary>Spoilers</summary>\n\nzebra\n\n</details>", ""),
        ("| Who | Truth (GM only) |\n|---|---|\n| Al | zebra |", "| Who |\n| --- |\n| Al |"),
        ("> [!secret] Hush\n> zebra", ""),
        ("!!! gm\n    zebra", ""),
        ("### GM Notes (don't share)\n\nzebra\n\n#### More\n\nzebra", ""),
        ("## Spoilers\n\nzebra", ""),
        ("## The Duke (GM)\n\nzebra", ""),
    ],
)
def test_in_a_document(site, secret, left):
    entries = site.take({"rules.md": f"{OPEN}{secret}\n"})
    assert set(entries) == {"rule/the-gm-sets-the-scene", "rule/secret-doors"}
    assert entries["rule/secret-doors"]["text"] == f"Search.\n\n{left}".strip()
    assert holding(site) == ["held-back/g/rules.md"]
    assert site.text("held-back/.gitignore") == "*\n"
    assert "held back" in site.report.partition("Needs a look")[2]


@pytest.mark.parametrize(
    "sheet",
    [
        "Name,Job,Secret\nAl,Cook,zebra\n",
        "Name,Notes\nAl,Cook (GM only: zebra)\n",
        "d2,Who,Judge notes\n1,Cook,zebra\n2,Maid,\n",
        "d2,Who,GM\n1,Cook,zebra\n1,Maid,\n",
    ],
)
def test_in_a_sheet(site, sheet):
    assert "Cook" in str(site.take({"folk.csv": sheet}))
    assert holding(site) == ["held-back/g/folk.md"]


def test_a_false_alarm_can_be_published_alone(site):
    entries = site.take(
        {"a.md": f"{OPEN}## Private\n\nA rank.\n\n## Spoilers\n\nzebra"}, "--publish", "private"
    )
    assert entries["rule/private"]["text"] == "A rank."
    assert holding(site) == ["held-back/g/a.md"]


@pytest.mark.parametrize(
    ("name", "before", "after"),
    [
        ("a.md", f"{OPEN}## Ambush\n\nzebra", f"{OPEN}## Ambush (GM only)\n\nzebra"),
        ("a.csv", "Name,Motive\nAl,zebra\n", "Name,Motive (GM)\nAl,zebra\n"),
    ],
)
def test_what_is_marked_later_is_withdrawn(site, name, before, after):
    site.take({name: before})
    assert len(holding(site)) == 1
    site.take({name: after})
    assert holding(site) == ["held-back/g/a.md"]
    site.take({name: after}, "--publish-secrets")
    assert len(holding(site)) == 2
    site.take({name: after}, "--keep-secrets")
    assert holding(site) == ["held-back/g/a.md"]


def test_a_secret_that_was_edited_by_hand_is_said_to_show_still(site):
    site.take({"a.md": f"{OPEN}## Ambush\n\nzebra"})
    site.edit("content/g/rule/ambush.yaml", "name:", "# mine\nname:")
    site.take({"a.md": f"{OPEN}## Ambush (GM only)\n\nzebra"})
    assert "STILL SEE them. Delete them. content/g/rule/ambush.yaml" in site.report


def test_files_of_one_name_keep_both_their_secrets(site):
    site.take({"a.md": f"{OPEN}<!-- zebra -->", "a.csv": "Name,Secret\nAl,okapi\n"})
    assert holding(site) == holding(site, "okapi") == ["held-back/g/a.md"]
