"""What the full text finds, in what order, and what it marks."""

import pytest
from playwright.sync_api import expect
from support.sample import open_search, search

from rulebinder.site.output.fulltext.index import FOLDER, index_files
from rulebinder.site.output.fulltext.record import search_record

TEXTS = {
    "grapple": "You grapple a foe.",
    "grappling": "A grappling hook.",
    "grappled": "While grappled, you cannot parry.",
    "dying": "A dying foe parries nothing.",
    "order": "Hook a foe, and hold the line.",
    "dice": "Roll 2d6+1, or re-roll a d20.",
    "minus": "Take −1 to reroll.",
    "parts": "The PowerFist of l'Épée costs 1,000 🔥.",
    "code": "A constructor, __proto__ and <b>toString</b>.",
    "japanese": "敵にダメージを与える。",
    "scrambled": "ダンスのイメージ。",
    "russian": "Удар мечами.",
    "long": f"{'Filler words. ' * 50}The needle is here. {'More filler. ' * 50}",
}
FIND = """async (query) => {
  const { searchText } = await import(new URL("search/fulltext.js", document.querySelector("script[type=module]").src));
  const hits = await Promise.all((await searchText({ byPath: new Map() }, query, {}, "")).map(({ load }) => load()));
  const shown = (piece) => (piece.nodeName ? `[${piece.textContent}]` : piece);
  return hits.map(({ title, excerpt }) => [title, excerpt.map(shown).join("")]);
}"""


def files_of(bodies, language="en"):
    records = [search_record(f"{name}/", name, body) for name, body in bodies.items()]
    return index_files(records, language)


@pytest.fixture
def deploy(page, sample):
    """Puts the index of some bodies, by title, in place of the sample's."""
    files = {}

    def answer(route):
        content = files.get(FOLDER + route.request.url.partition(FOLDER)[2])
        route.fulfill(status=200 if content else 404, body=content or b"")

    def replace(bodies, language="en"):
        files.clear()
        files.update(files_of(bodies, language))

    page.route(f"**/{FOLDER}**", answer)
    page.goto(sample)
    return replace


def test_each_query_finds_its_pages_and_marks_its_words(page, deploy):
    deploy({f"p{at}": text.replace("<", "&lt;") for at, text in enumerate(TEXTS.values())})
    names = {f"p{at}": name for at, name in enumerate(TEXTS)}
    holds = {"grapple", "grappling", "grappled"}
    for query, (wanted, first) in {
        "grapple": (holds, "You [grapple] a foe."),
        "grappling": (holds, "A [grappling] hook."),
        "grapples": (holds, "[grappl"),
        "grappli": ({"grappling"}, "[grappling]"),
        "gr": (holds, "[grappl"),
        "parry": ({"grappled", "dying"}, "[parry]"),
        "parries": ({"grappled", "dying"}, "[parries]"),
        "die": ({"dying"}, "[dying]"),
        "foe hook": ({"order"}, "[Hook] a [foe],"),
        '"a foe"': ({"grapple", "order"}, "[a foe]"),
        "“hold the line” foe": ({"order"}, "[foe], and [hold the line]."),
        '"hold the': ({"order"}, "[hold] [the]"),
        "2d6": ({"dice"}, "[2d6]"),
        "d6": ({"dice"}, "[2d6]"),
        "D20": ({"dice"}, "[d20]"),
        "+1": ({"dice", "minus", "parts"}, "[+1]"),
        "-1": ({"dice", "minus", "parts"}, "[−1]"),
        "reroll": ({"dice", "minus"}, "roll]"),
        "re-roll": ({"dice", "minus"}, "roll]"),
        "fist": ({"parts"}, "[PowerFist]"),
        "epee": ({"parts"}, "[l'Épée]"),
        "1000": ({"parts"}, "[1,000]"),
        "🔥": ({"parts"}, "[🔥]"),
        "constructor __proto__": ({"code"}, "[constructor], __[proto]__"),
        "tostring": ({"code"}, "<b>[toString]</b>"),
        "ダメージ": ({"japanese"}, "敵に[ダメージ]を"),
        "ﾀﾞﾒｰｼﾞ 敵": ({"japanese"}, "[敵]に[ダメージ]を"),
        "удары": ({"russian"}, "[Удар]"),
        "needlework": ({"long"}, "The [needle] is here."),
    }.items():
        found = page.evaluate(FIND, query)
        assert {names[title] for title, _ in found} == wanted, query
        assert first in found[0][1] and len(found[0][1]) < 150, query
    for query in ('"foe a"', '"line roll"', '"hoo"', "hasOwnProperty", "foe xylophone", '""', "…"):
        assert page.evaluate(FIND, query) == [], query


def test_a_title_leads_then_a_heading_then_many_mentions_in_a_short_text(page, deploy):
    rest = "Other words follow here. " * 3
    bodies = {
        "Ambush": rest,
        "heading": f"<h2>Ambush</h2>{rest}",
        "twice": f"Ambush, ambush. {rest}",
        "once": f"Ambush. {rest}",
        "long": f"Ambush. {rest * 5}",
    }
    deploy(bodies)
    assert [title for title, _ in page.evaluate(FIND, "ambush")] == list(bodies)


def test_an_excerpt_shows_where_it_is_cut(page, deploy):
    rest = "and so on " * 20
    deploy({"whole": "A foe.", "head": f"A foe {rest}", "tail": f"{rest}a foe."})
    cuts = {title: (text[0] == "…", text[-1] == "…") for title, text in page.evaluate(FIND, "foe")}
    assert cuts == {"whole": (False, False), "head": (False, True), "tail": (True, False)}


def test_words_that_are_together_lead(page, deploy):
    deploy({"apart": "Points are lost on a hit.", "together": "Hit points are lost on a fall."})
    assert [title for title, _ in page.evaluate(FIND, "hit points")] == ["together", "apart"]


def test_another_language_finds_words_that_differ_in_their_endings(page, deploy):
    deploy({"a": "Mit zwei Schwertern.", "b": "Das Schwert.", "c": "Ein Schwamm."}, "de")
    for query in ("Schwert", "schwerter", "Schwertern"):
        assert {title for title, _ in page.evaluate(FIND, query)} == {"a", "b"}, query


def test_words_are_found_across_many_files(page, deploy):
    deploy({f"n{at}": f"word{at:03}x " * 100 + "\U00020000 \ufa0e" for at in range(300)})
    assert len(page.evaluate(FIND, "word")) == len(page.evaluate(FIND, "\ufa0e")) == 300
    for at in range(0, 300, 23):
        assert [title for title, _ in page.evaluate(FIND, f"word{at:03}x")] == [f"n{at}"]


def test_an_open_page_moves_to_a_new_deploy_when_it_misses_a_file(page, sample, deploy):
    deploy({"Old": "A zeppelin."})
    open_search(page, sample)
    expect(search(page, "xylophone")).to_have_count(0)
    deploy({"Added": "A kite.", "New": "The zeppelin burns."})
    expect(search(page, "zeppelin")).to_contain_text(["The zeppelin burns."])


def test_no_text_is_fetched_for_a_page_that_is_shown_by_name(page, sample):
    asked = []
    page.on("request", lambda request: asked.append(request.url))
    open_search(page, sample)
    expect(search(page, "wade")).to_have_count(1)
    assert [url for url in asked if "text/words/" in url]
    assert not [url for url in asked if "text/pages/" in url]


def test_its_code_is_fetched_only_when_search_is_opened(page, sample):
    asked = []
    page.on("request", lambda request: asked.append(request.url))
    page.goto(f"{sample}derelicts/feat/parry/")
    assert not [url for url in asked if "fulltext" in url or "search/text" in url]
    with page.expect_request("**/fulltext.js"):
        page.keyboard.press("/")
