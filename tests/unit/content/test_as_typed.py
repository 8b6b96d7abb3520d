"""What a contributor types is read as meant, or gets a message at its line."""

import json
import re
import unicodedata

import lxml.html
import pytest

from rulebinder.content import limits, load
from rulebinder.content.report import as_text
from rulebinder.play.rollers import Roller
from rulebinder.render.entry.renderer import Renderer
from rulebinder.render.pages.lists import render_list

GAME = {"content/g/game.yaml": "name: G\nvalues: {strength: {name: Strength, default: 2}}"}
LONG = "Your next attack deals extra damage equal to your"
X = "content/g/rule/x.yaml"


@pytest.fixture
def loaded(make_site):
    return lambda files: load(make_site(GAME | files))


def drawn(catalog, entry="g/rule/x"):
    assert not catalog.problems, as_text(catalog.problems, catalog.root)
    return Renderer(catalog).entry(catalog.entries[entry], "")


# "^" marks where the warning points.
@pytest.mark.parametrize(
    ("typed", "words"),
    [
        ("text: Roll a ^# of dice", "is a comment"),
        ("text: Roll.  ^# of hits is your level", "is a comment"),
        ("text: Take the ^# shown", "is a comment"),
        ("text: Max. ^# targets is 3", "is a comment"),
        ("text: One.\n\n  ^Two.", "joined to the one above"),
        ("text: >\n  One.\n\n  ^Two.", "joined to the one above"),
        ("aliases: [Worth 1^,500 gp]", "splits"),
        ("columns:\n  - Level\n  - ^# of attacks\nrows: {1: 2}", "is a comment"),
        ("summary: ^# shown on the die", "is a comment"),
        ("aliases: [A, ^# of B,\n  C]", "is a comment"),
        ("text:\n  ^# Heading\n  Body.", "is a comment"),
        ("text: Roll.\n  ^#fumbles hurt", "is a comment"),
        ("rows:\n  ^#1: First\n  Last: Second", "is a comment"),
        ("rows:\n  Speed: 3\n  ^# of attacks: 2", "is a comment"),
        ("rows:\n  1: ^>5\n  2: 3", "start of a block"),
        ("rows:\n  1: ^>\n  2: 3", "start of a block"),
        ('text: "Attack^\\Parry"', "invisible"),
        ("text: Pick one\n  ^- Run\n  - Hide", "joined into one"),
        ("text: >\n  Pick:\n  ^• Run\n  • Hide", "joined into one"),
        ("aliases: [“Bolt^, Fire”]", "splits"),
        ("aliases: [Ray, Bolt (fire^, ice, acid)]", "splits"),
        ("text: Meet him. ^<!-- the duke is the lich -->", "readers see it"),
        ("aliases: [Duke ^<!-- lich -->]", "readers see it"),
        ("text: Meet him ^%%the lich%%", "readers see it"),
        ("text: Use length^*width*height.", "make italics"),
        ("text: |\n  | A | B |\n  |-|-|\n  | 1 | 2 | ^lost |", "more cells"),
        ("text: |\n  1. Rats\n  ^4. Bats", "number is replaced"),
        ("text: |\n  ```^Roll this\n  2d6\n  ```", "left out"),
    ],
)
def test_what_would_be_lost_gets_one_warning_at_its_place(loaded, typed, words):
    (problem,) = loaded({X: f"name: X\n{typed.replace('^', '')}\n"}).problems
    before = f"name: X\n{typed}".partition("^")[0].split("\n")
    assert (problem.place.line, problem.place.column) == (len(before), len(before[-1]) + 1)
    assert problem.severity == "warning" and words in problem.message


@pytest.mark.parametrize(
    "typed",
    [
        "# of all the rules, the first\ntext: Hit  # two spaces",
        "text: Hit hard. # from the errata",
        "rows:\n  1: New\n  # 2: Old\n  # 2024: changed",
        "text: |\n  \tThe first line.",
        "roll: 1d6 # after notation\nnumbers:\n  reach: 3 # after a number",
        "text: 'Roll a' # after quotes",
        "text: Hit\n# summary: left out for now\noptions:\n  - Run\n  # - Hide",
        "notes:\n  # - none yet",
        "text: |\nsummary: Empty above",
        'text: "One\\ntwo \\"three\\" \\\\four"',
        "aliases: [“Bolt”, “Fire”, Fencer’s, (a), (b)]",
        "text: |\n  Write `<!-- this -->`.\n\n  1. a\n  1. b\n\n  ```yaml\n  c\n  ```",
    ],
)
def test_what_was_meant_gets_no_warning(loaded, typed):
    assert loaded({X: f"name: X\n{typed}\n"}).problems == ()


@pytest.mark.parametrize(
    ("text", "html"),
    [
        ("1d6*level + 2*rank", "<p>1d6*level + 2*rank</p>"),
        ("STR*DEX + (a+b)*c, 2**3 or 4**5", "<p>STR*DEX + (a+b)*c, 2**3 or 4**5</p>"),
        ("*Deal 1d6*level + 2*rank.*", "<p><em>Deal 1d6*level + 2*rank.</em></p>"),
        (
            "in*side*, *Bolt*(3rd), *d6*s",
            "<p>in<em>side</em>, <em>Bolt</em>(3rd), <em>d6</em>s</p>",
        ),
        ("これは*重要*です", "<p>これは<em>重要</em>です</p>"),
        ("Pick:\n• Run\n•\tHide\nGo.", "<p>Pick:</p><ul><li>Run</li><li>Hide</li></ul><p>Go.</p>"),
        ("\uf0b7\tRun\no\tFar", "<ul><li>Run<ul><li>Far</li></ul></li></ul>"),
        ("• Run\n\n\tThen go.", "<ul><li>Run</li></ul><p>Then go.</p>"),
        ("• Run.\n\tThen go.", "<ul><li>Run.</li></ul><p>Then go.</p>"),
        ("• Run\n\tand hide", "<ul><li>Runand hide</li></ul>"),
        ("1.\tRun\n\n\tThen go.", "<ol><li><p>Run</p><p>Then go.</p></li></ol>"),
        ("Go.\n\nגרום נזק.", '<p>Go.</p><p dir="rtl">גרום נזק.</p>'),
        ("- גרום נזק רק\n\nGo.", '<ul dir="rtl"><li>גרום נזק רק</li></ul><p>Go.</p>'),
        ("# נזק", '<h2 dir="rtl">נזק</h2>'),
        ("• Weak\n•• Fair", "<p>• Weak•• Fair</p>"),
        ("One.\n\n\tTwo.\n\tThree", "<p>One.</p><p>Two.</p><p>Three</p>"),
        ("One.\n\n    Two words.", "<p>One.</p><p>Two words.</p>"),
        ("Map\n\n    #..#", "<p>Map</p><pre><code>#..#</code></pre>"),
        ("```\n• a\n\tb\n```", "<pre><code>• a\tb</code></pre>"),
        ("- a\n\t- b", "<ul><li>a<ul><li>b</li></ul></li></ul>"),
        ("~~old rule~~ new", "<p><s>old rule</s> new</p>"),
        ("a<br>b<BR/>c <b>", "<p>a<br>b<br>c &lt;b&gt;</p>"),
        ("[Cost]: free", "<p>[Cost]: free</p>"),
        ("[a]\n\n[a]: https://example.org/", '<p><a href="https://example.org/">a</a></p>'),
        (">5 hits\n\n# of dice", "<p>&gt;5 hits</p><p># of dice</p>"),
        ("+ 2 to hit", "<p>+ 2 to hit</p>"),
        ("> 5 hits\n\n> 9 hits", "<p>&gt; 5 hits</p><p>&gt; 9 hits</p>"),
        ("Add Might \n- 2 if prone.", "<p>Add Might- 2 if prone.</p>"),
        ("Costs:\n- 2 coins", "<p>Costs:</p><ul><li>2 coins</li></ul>"),
        (f"• {LONG}\nMight.\n➢\tRun", f"<ul><li>{LONG}Might.</li><li>Run</li></ul>"),
        ("– Run\n– Hide\n**Go**", "<ul><li>Run</li><li>Hide</li></ul><p><strong>Go</strong></p>"),
        ("1.\tRun\n\ta)\tFar\nRest", "<ol><li>Run<ul><li>a)\tFar</li></ul></li></ol><p>Rest</p>"),
        ("A\n\n    HP  AC\n    Slow.", "<p>A</p><pre><code>HP  ACSlow.</code></pre>"),
    ],
)
def test_text_reads_as_its_writer_meant(loaded, text, html):
    page = lxml.html.fromstring(drawn(loaded({X: json.dumps({"name": "X", "text": text})})))
    (body,) = page.find_class("rb-text")
    for wrapper in body.xpath(".//button | .//span"):
        wrapper.drop_tag()
    assert "".join(lxml.html.tostring(e, encoding=str) for e in body).replace("\n", "") == html


def test_a_cell_can_break_its_line_and_an_indented_link_is_checked(loaded):
    table = "name: X\ntext: |\n  | A |\n  |---|\n  | one<br>two |\nrows: {1: three<br>four}"
    assert len(re.findall(r"(?:one|three)<br />\s*(?:two|four)", drawn(loaded({X: table})))) == 2
    (problem,) = loaded({X: "name: X\ntext: |\n  One.\n\n  \tSee [[Nothing]]"}).problems
    assert (problem.place.line, problem.message) == (5, 'no entry is called "Nothing"')


def test_a_table_pasted_with_tabs_is_a_table(loaded):
    text = "Roll:\nd6\tResult\n1-2\tRats | mice\nBelow\n3-6\tBats\nThen go."
    page = lxml.html.fromstring(drawn(loaded({X: json.dumps({"name": "X", "text": text})})))
    rows = [[cell.text_content() for cell in row] for row in page.iter("tr")]
    assert rows == [["d6", "Result"], ["1-2", "Rats | mice"], ["Below", ""], ["3-6", "Bats"]]


def test_struck_words_do_not_roll_or_reach_a_plain_summary(loaded):
    catalog = loaded({X: "name: X\ntext: Deal ~~1d6~~ 1d8."})
    assert re.findall('data-dice="(.*?)"', drawn(catalog)) == ["1d8"]
    entry = catalog.entries["g/rule/x"]
    assert Renderer(catalog).scope(entry, "").plain(entry.text) == "Deal 1d8."


@pytest.mark.parametrize(
    ("name", "link", "is_found"),
    [
        ("Sword +1", "Sword -1", False),
        ("Sword +1", "Sword −1", False),
        ("Sword +1", "Sword-1", False),
        ("Sword +1", "feat/Sword -1", False),
        ("Sword 1", "Sword -1", False),
        ("Strike", "Strike+", False),
        ("Hit 6+", "Hit 6-", False),
        ("Odds > 5", "Odds < 5", False),
        ("CR 12", "CR 1/2", False),
        ("Dose 15", "Dose 1.5", False),
        ("Sword +1", "sword +1", True),
        ("Sword +1", "Sword 1", True),
        ("Sword +1", "feat/sword-1", True),
        ("Sword -1", "Sword –1", True),
        ("Mk 2", "Mk-2", True),
        ("Salt + Iron", "Salt+Iron", True),
        ("Rule: 1,000 Cuts", "Rule - 1000 cuts", True),
    ],
)
def test_a_link_with_another_sign_or_figure_is_an_error(loaded, name, link, is_found):
    stem = re.sub(r"\W+", "-", name)
    files = {f"content/g/feat/{stem}.yaml": json.dumps({"name": name})}
    errors = loaded(files | {X: f"name: X\ntext: See [[{link}]]."}).errors
    assert [error.place.path for error in errors] == ([] if is_found else [X])


def test_every_broken_link_is_placed_and_the_first_get_a_guess(loaded):
    count = limits.GUESSES + 50
    text = "".join(f"  [[Parry{number}]]\n" for number in range(count))
    errors = loaded({X: f"name: X\ntext: |\n{text}", "content/g/feat/p.yaml": "name: Parry"}).errors
    assert [(e.place.line, e.place.column) for e in errors] == [(n + 3, 3) for n in range(count)]
    assert sum("Did you mean" in error.remedy for error in errors) == limits.GUESSES


@pytest.mark.parametrize(("name", "slug"), [(".45 Pistol", "45-pistol"), ("#1 Fan", "1-fan")])
def test_a_file_named_after_its_entry_is_read(loaded, name, slug):
    catalog = loaded({f"content/g/feat/{name}.yaml": f"name: '{name}'"})
    assert (catalog.problems, catalog.entries[f"g/feat/{slug}"].name) == ((), name)


@pytest.mark.parametrize(
    ("path", "content", "said"),
    [
        ("g/feat/St. Elmo.txt", "name: St. Elmo", 'error: .*\n.*\n.*\n  Rename it "St. Elmo.yaml"'),
        ("g/feat/St. Elmo", "name: St. Elmo", 'error: .*\n.*\n.*\n  Rename it "St. Elmo.yaml"'),
        ("g/feat/St. Elmo.txt", "A blue fire.", "warning: this file is not read"),
        ("g/feat/feats.csv", "name,text\nAim,Aim.", "warning: this file is not read"),
        ("spells.xlsx", b"PK\x03\x04", "warning: this file is not read"),
        ("g/feat/.draft.yaml", "name: Draft", "warning: this entry is left out"),
        ("g/feat/~last.yaml", "name: Last", "warning: this entry is left out"),
        ("g/feat/Licence to Kill.txt", "name: Licence to Kill", "error: .* does not end in"),
        ("g/feat/con.yaml", "name: Con", '(?s)warning: .* Windows.*"con-1.yaml"'),
        ("g/feat/AUX.yml", "name: Aux", '(?s)warning: .* Windows.*"aux-1.yml"'),
        ("g/feat/Why: Not?.yaml", "name: Why", '(?s)warning: .* Windows.*"why-not.yaml"'),
        ("g/feat/a|b.png", b"", '(?s)warning: .* Windows.*"a-b.png"'),
    ],
)
def test_a_file_that_is_skipped_or_breaks_windows_gets_a_message(loaded, path, content, said):
    catalog = loaded({f"content/{path}": content})
    (problem,) = catalog.problems
    assert problem.place.path == f"content/{path}"
    assert re.search(said, as_text([problem], catalog.root))


def test_what_tools_leave_behind_gets_no_message(loaded):
    names = (".#x.yaml", "#x.yaml#", "~$x.docx", "Thumbs.db", "x.yaml.orig", ".git/a.yaml")
    files = {f"content/g/rule/{name}": "name: Old" for name in names}
    assert loaded(files | {X: "name: X", "content/g/.pages.yml": "nav: []"}).problems == ()


@pytest.mark.parametrize("on_disk", ["NFC", "NFD"])
@pytest.mark.parametrize("typed", ["été/café.svg", "e%CC%81te%CC%81/cafe%CC%81.svg"])
def test_an_image_is_found_however_its_accents_are_stored(loaded, on_disk, typed):
    path = unicodedata.normalize(on_disk, "content/g/rule/été/café.svg")
    catalog = loaded({X: f"name: X\ntext: A ![cup]({typed})", path: "<svg/>"})
    assert (catalog.problems, catalog.image_paths()) == ((), {path})


def weapon(damage, name="x"):
    text = f"name: {name}\ndamage: {damage}\ntext: Deal [[=damage]].\nroll: damage + 10"
    schema = {"properties": {"damage": {"type": "string", "format": "dice", "x-list": True}}}
    return {f"content/g/arm/{name}.yaml": text, "schemas/arm.schema.json": json.dumps(schema)}


@pytest.mark.parametrize(
    "words", [" bludgeoning", ", fire or cold", " (Strength)", " sky-fire", " R", " ไฟฟ้า"]
)
def test_a_dice_field_rolls_its_dice_and_shows_its_words(loaded, words):
    catalog = loaded(weapon(f"1d4{words}"))
    page = lxml.html.fromstring(drawn(catalog, "g/arm/x"))
    assert page.xpath("//@data-dice") == ["1d4"]
    assert f"Deal 1d4{words}." in page.text_content()
    assert list(Roller(catalog.rule(catalog.entries["g/arm/x"]), "").odds()) == [11, 12, 13, 14]


def test_a_list_sorts_such_a_field_by_its_dice(loaded):
    catalog = loaded(weapon("1d12 fire", "a") | weapon("2d4 cold", "b"))
    game = catalog.games["g"]
    html = render_list(Renderer(catalog), game, game.kinds["arm"], "")
    assert "6.5" in html and '"5.0"' in html


@pytest.mark.parametrize(
    "damage",
    ["1d8 strength", "4d6 drop lowest", "1d6 plus level", "1d8 cut + 1d6 fire", "1d6 x rank"],
)
def test_words_that_may_change_the_roll_are_still_an_error(loaded, damage):
    assert 2 in [error.place.line for error in loaded(weapon(damage)).errors]


@pytest.mark.parametrize("damage", ["1d6/1d8", "1d8/19-20"])
def test_a_slash_that_is_no_division_gets_a_warning(loaded, damage):
    (problem,) = loaded(weapon(damage)).problems
    assert (problem.place.line, problem.place.column, problem.severity) == (2, 12, "warning")
