"""Markdown in its dialects, Word documents and folders of notes."""

import base64
import io

import docx
import pytest
from support.importing import PNG

BOOK = """# Fen Rules

Read these first.

## Combat

Fights are short.

### Parry

Roll 1d6. See [resting](#rest-1) and [Parry](#parry).

#### Example

Ann parries.

### Rest

Catch your breath.

## Travel

### Rest

Sleep. Then [**Parry**](#example).
"""


def names(site):
    return {each.name: [e.name for e in each.entries] for each in site.catalog.games["g"].contents}


def test_headings_become_chapters_and_entries_in_order(site):
    entries = site.take({"rules.md": BOOK})
    assert names(site) == {"Combat": ["Parry", "Rest"], "Travel": ["Rest (Travel)"]}
    assert (site.game["name"], site.game["text"]) == ("Fen Rules", "Read these first.")
    assert site.game["contents"][0]["text"] == "Fights are short."
    assert entries["rule/parry"]["text"] == (
        "Roll 1d6. See [[Rest (Travel)|resting]] and Parry.\n\n## Example\n\nAnn parries."
    )
    assert entries["rule/rest-travel"]["text"] == "Sleep. Then **[[Parry]]**."


@pytest.mark.parametrize(
    ("level", "expected"),
    [
        (1, {"Rules": ["Fen Rules"]}),
        (2, {"Fen Rules": ["Combat", "Travel"]}),
        (4, {"Combat": ["Parry", "Example", "Rest"], "Travel": ["Rest (Travel)"]}),
    ],
)
def test_a_flag_sets_the_level(site, level, expected):
    site.take({"rules.md": BOOK}, "--level", level)
    assert names(site) == expected


def test_a_second_document_does_not_replace_the_first(site):
    site.take({"rules.md": BOOK})
    entries = site.take(
        {"sea.md": "# At Sea\n\nAhoy.\n\n## Rest\n\nIn a hammock.\n\n## Sail\n\nGo.\n"}
    )
    assert entries["rule/rest"]["text"] == "Catch your breath."
    assert "hammock" in str(entries) and entries["rule/at-sea"]["text"] == "Ahoy."
    assert site.game["text"] == "Read these first."


SPELLS = """# Spells

## Spark

**Range:** 30 ft\x20\x20
**Duration**: 1 round\x20\x20
**Focus:** Flint

It burns.

**Example:** It lights a pipe.

### At higher levels

It burns more.

## Mend

- **Range:** Touch
- **Duration:** Instant

It mends.

**Example:** It mends a pipe.

***At Higher Levels.*** It mends more.
"""


def test_lines_that_recur_become_fields(site):
    assert site.take({"magic.md": SPELLS}) == {
        "spell/spark": {
            **{"name": "Spark", "range": "30 ft", "duration": "1 round", "focus": "Flint"},
            **{
                "text": "It burns.\n\n**Example:** It lights a pipe.",
                "heightened": "It burns more.",
            },
        },
        "spell/mend": {
            **{"name": "Mend", "range": "Touch", "duration": "Instant"},
            **{
                "text": "It mends.\n\n**Example:** It mends a pipe.",
                "heightened": "It mends more.",
            },
        },
    }


def test_a_line_that_does_not_recur_stays_in_the_text(site):
    entries = site.take({"a.md": "## Bow\n\n**Range:** far\n\n## Axe\n\nChop.\n"})
    assert entries["rule/bow"]["text"] == "**Range:** far"


IMAGE = f"data:image/png;base64,{base64.b64encode(PNG).decode()}"
DIALECTS = {
    "Google's escapes": (r"Deal 8 \+ 1d8 \- 2\. Go\! a\_b \* 2 \= x \(y\)", "Deal 8 + 1d8 - 2. Go! a_b * 2 = x (y)"),
    "escapes that matter": ("1\\. Not a list\n\n\\- nor this, \\*nor\\* `a\\+b`",) * 2,
    "line ends": ("* a  \n* b  \n\nOne  \nTwo  ", "* a\n* b\n\nOne  \nTwo"),
    "references": ("See [the site][1].\n\n[1]: https://example.org/a", "See [the site](https://example.org/a)."),
    "footnotes": ("Hit.[^a]\n\n[^a]: Or miss.", "Hit.¹\n\n¹ Or miss."),
    "Homebrewery": ("{{note,wide\nMind {{pen,color:red this}}.\n}}\n:\n\\column\n{{pageNumber,auto}}\n\\page\nOn.", "Mind this.\n\nOn."),
    "braces": ("Write {{your name}} on <the line>, if a <b and c> d.",) * 2,
    "Jekyll": ("{% raw %}A{% endraw %}\n{: .note}\n\n{% include ad.html %}\n\n* x\n{:toc}\n\n[B]({{ site.baseurl }}{% link b.md %})", "A\n\nB"),
    "MkDocs": ('!!! tip "Cover"\n\n    Duck.\n\n    Hide.\n\nOut.', "> **Cover**\n>\n> Duck.\n>\n> Hide.\n\nOut."),
    "Obsidian": ("> [!warning]- Fire\n> It is ==hot==. ^a1b2c3", "> **Fire**\n>\n> It is **hot**."),
    "HTML": ('<div class="wide"><p>A <b>bold </b>&#x25CF; move</p></div>\n<style>p {}</style>', "A **bold** ● move"),
    "an HTML table": ("<table><tr><td rowspan=2>A</td><td>b</td></tr><tr><td>c</td></tr></table>", "| A | b |\n| --- | --- |\n| A | c |"),
    "code": ("```\n# no heading <b> \\+ <!-- x -->\n```",) * 2,
    "a lost link": ("[[Nowhere|there]], [gone](old.md), [[1d6]] and [Fire](2d6) [[", "there, gone, 1d6 and \\[Fire\\](2d6) \\[["),
    "escaped brackets": ("\\[\\[Two\\]\\] and [[Two]]",) * 2,
    "numbers that skip": ("1. a\n3. b", "1\\. a\n\n3\\. b"),
    "a cell too many": ("| a |\n|---|\n| b | c |", "| a | |\n|---| --- |\n| b | c |"),
    "lettered items": ("1. Arrest\n   a. Search\n   b. Bind", "1. Arrest  \n   a. Search  \n   b. Bind"),
    "tasks and asides": ("- [ ] Rope^[50 ft]\n- [x] `dice: 2d6` nails", "- ☐ Rope (50 ft)\n- ☑ 2d6 nails"),
    "a brew's pages": ("A.\n\n```\n```\n\n<div class='pageNumber'>1</div>\n\\page\n{{toc\n- x\n}}\nB.", "A.\n\nB."),
    "a remote image": ("![Map](https://example.org/m.png)",) * 2,
}  # fmt: skip


@pytest.mark.parametrize("dialect", DIALECTS)
def test_marks_of_other_tools_do_not_show(site, dialect):
    typed, expected = DIALECTS[dialect]
    text = f"---\nlayout: page\ntitle: Ours\n---\n## **One** {{#first}}\n\n{typed}\n\n## Two\n\n[x](#first)\n"
    entries = site.take({"rules.md": text})
    assert entries["rule/one"]["text"] == expected
    assert (entries["rule/two"]["text"], site.game["name"]) == ("[[One|x]]", "Ours")
    assert "text" not in site.game


def test_a_brews_stat_blocks_become_creatures(site):
    def block(name):
        return (
            f"{{{{monster,frame\n## {name}\n*Small beast*\n___\n**Armor Class** :: 12\n**Hit Points** :: 7 (2d6)\n___\n"
            "| STR | DEX | CON |\n|:-:|:-:|:-:|\n|8 (-1)|14 (+2)|10 (+0)|\n___\n**Challenge** :: 1/4\n___\n"
            "### Actions\n***Bite.*** *Melee:* +4 to hit.\n:\n***Spit.*** It stings.\n}}\n\\page\n"
        )

    entries = site.take({"brew.md": f"# Monsters\n{block('Newt')}{block('Toad')}"})
    assert entries["monster/toad"] == {
        **{"name": "Toad", "armour": 12, "health": "7 (2d6)", "threat": "1/4"},
        **{"scores": {"Str": 8, "Dex": 14, "Con": 10}, "text": "*Small beast*"},
        "actions": [{"name": "Bite", "text": "*Melee:* +4 to hit."}, {"name": "Spit", "text": "It stings."}],
    }  # fmt: skip


def test_a_table_of_contents_is_left_to_the_site(site):
    contents = "## Contents\n\n[One\t1](#one)\n\n[Two\t2](#two)\n\n"
    assert set(site.take({"a.md": f"{contents}## One\n\nA.\n\n## Two\n\nB.\n"})) == {
        "rule/one",
        "rule/two",
    }


def test_images_are_copied_but_only_from_the_documents_folder(site):
    site.inbox.mkdir()
    (site.inbox / "My Map.png").write_bytes(PNG)
    (site.inbox.parent / "private.png").write_bytes(PNG + b"!")
    text = f"## A\n\n![Map](My%20Map.png) ![Me](../private.png)\n\n## B\n\n![][image1]\n\n[image1]: <{IMAGE}>\n"
    entries = site.take({"rules.md": text})
    assert entries["rule/a"]["text"] == "![Map](../images/my-map.png) Me"
    assert [path.read_bytes() for path in site.root.glob("content/g/images/*")] == [PNG, PNG]
    assert 'not in the document\'s folder. rules.md, under "A": "../private.png"' in site.report


def test_a_vault_keeps_its_folders_links_and_properties(site):
    vault = {
        ".obsidian/app.json": "{}",
        "Templates/Spell.md": "{{title}}",
        "Welcome.md": "Start with [[Spark]], [[Jolt|a jolt]] or [[Cover#Half]].\n\n![[map.png|300]]",
        "02 Spells/Spark.md": "---\nlevel: 1\naliases: [Jolt]\ncssclass: x\n---\n# Spark\n\nZap.",
        "02 Spells/Mend.md": "---\nlevel: 2\n---\nFix. ![[Spark]] ![[Mend]]",
        "01 Rules/Cover.md": "Duck. [Mend](../02%20Spells/Mend.md)\n\n## Half\n\n+2",
        "01 Rules/Plot.md": "---\npublish: false\n---\nzebra",
        "GM/Duke.md": "zebra",
        "art/map.png": PNG,
        "weapons.csv": "Name,Damage\nAxe,1d8\n",
    }
    entries = site.take({f"vault/{name}": content for name, content in vault.items()})
    assert entries["rule/welcome"]["text"] == (
        "Start with [[Spark]], [[Spark|a jolt]] or [[Cover|Half]].\n\n![](../images/map.png)"
    )
    assert entries["spell/spark"] == {
        "name": "Spark",
        "aliases": ["Jolt"],
        "level": 1,
        "text": "Zap.",
    }
    assert entries["spell/mend"]["text"] == "Fix. ![[Spark]] Mend"
    assert entries["rule/cover"]["text"] == "Duck. [[Mend]]\n\n## Half\n\n+2"
    assert names(site) == {
        **{
            "Vault": ["Welcome"],
            "Rules": ["Cover"],
            "Spells": ["Mend", "Spark"],
            "Weapons": ["Axe"],
        }
    }
    assert site.text("held-back/g/vault.md").count("zebra") == 2


def saved(document):
    document.save(file := io.BytesIO())
    return file.getvalue()


def test_a_word_document(site):
    document = docx.Document()
    document.sections[0].header.paragraphs[0].text = "Draft three"
    document.add_heading("Fen Rules", 0)
    document.add_heading("Combat", 1)
    document.add_heading("Parry", 2)
    line = document.add_paragraph("Roll 1d6 + 2 * level_up, <now>. ")
    line.add_run("Then duck.").bold = True
    document.add_comment(line.runs[0], "Too strong?", "Sam")
    document.add_paragraph("With a blade", "List Bullet")
    document.add_picture(io.BytesIO(PNG))
    document.add_heading("Wounds", 2)
    table = document.add_table(2, 2)
    for cell, words in zip(table._cells, ["1-3", "Cut | torn", "4-6", "Bruised"], strict=True):
        cell.text = words
    entries = site.take({"rules.docx": saved(document)})
    assert (site.game["name"], names(site)) == ("Fen Rules", {"Combat": ["Parry", "Wounds"]})
    text, _, image = entries["rule/parry"]["text"].partition("\n\n![")
    assert text == "Roll 1d6 + 2 * level_up, \\<now>. **Then duck.**\n\n- With a blade"
    assert (site.root / "content/g/rule" / image[image.index("(") + 1 : -1]).read_bytes() == PNG
    assert entries["table/wounds"]["rows"] == {"1-3": "Cut | torn", "4-6": "Bruised"}
    assert "Too strong?" in site.text("held-back/g/rules.md")
    assert "Draft three" in site.report


def test_bold_lines_are_headings_where_there_are_no_others(site):
    document = docx.Document()
    for heading in ("Parry", "Dodge:"):
        document.add_paragraph().add_run(heading).bold = True
        document.add_paragraph(f"How to {heading.lower()}")
    entries = site.take({"rules.docx": saved(document)})
    assert entries["rule/dodge"] == {"name": "Dodge", "text": "How to dodge:"}


def test_sizes_give_a_word_documents_levels_where_styles_do_not(site):
    document = docx.Document()
    for words, size in [
        ("Fen", 24),
        ("Combat", 16),
        ("Parry", 14),
        ("Duck down low.", None),
        ("Feint", 14),
    ]:
        document.add_paragraph().add_run(words).font.size = size and docx.shared.Pt(size)
    document.add_paragraph("Clear 10 m").add_run("2").font.superscript = True
    document.add_paragraph("zebra", document.styles.add_style("GM Note", 1))
    entries = site.take({"rules.docx": saved(document)})
    assert (site.game["name"], names(site)) == ("Fen", {"Combat": ["Parry", "Feint"]})
    assert entries["rule/feint"]["text"] == "Clear 10 m²"


def test_plain_text_has_headings_in_capitals_and_keeps_its_lines(site):
    entries = site.take(
        {"rules.txt": "COMBAT\n\nPARRY\nDuck.\nThen hit.\n\nFEINT:\n\n# of feints: 2\n"}
    )
    assert names(site) == {"COMBAT": ["PARRY", "FEINT"]}
    assert entries["rule/parry"]["text"] == "Duck.  \nThen hit."


def test_a_flag_gives_one_chapter_its_kind(site):
    site.take({"rules.md": BOOK})
    assert set(site.take({"rules.md": BOOK}, "--kind", "combat=move")) == {
        *("move/parry", "move/rest", "rule/rest-travel")
    }
    assert names(site) == {"Combat": ["Parry", "Rest"], "Travel": ["Rest (Travel)"]}
