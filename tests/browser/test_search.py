import random
import string
from collections import defaultdict

import pytest
from playwright.sync_api import expect
from support.sample import HOSTILE, WITHOUT_ROLLERS, entries, open_search, search

from rulebinder.model.names import fold


def paths(links, root):
    return [href.removeprefix(root) for href in links.evaluate_all("all => all.map(a => a.href)")]


def test_names_rank_exact_then_alias_then_prefix_then_typo(page, sample):
    open_search(page, sample + "derelicts/")
    leaders = {
        "will": ["will", "willow-step"],
        "aimed shot": ["called-shot"],
        "shot called": ["called-shot"],
        "ECOLE": ["ecole-depee"],
        "ecole d'epee": ["ecole-depee"],
        "épée": ["ecole-depee"],
        "stedy aim": ["steady-aim"],
        "wilow": ["willow-step"],
        "parry": ["parry", "parry", "willow-step"],
    }
    for query, slugs in leaders.items():
        found = [path.split("/")[-2] for path in paths(search(page, query), sample)]
        assert found[: len(slugs)] == slugs, query
    assert page.failed == []


@pytest.mark.parametrize("game", ["derelicts", "marshes"])
def test_the_game_being_read_comes_first_in_names_and_text(page, sample, game):
    open_search(page, f"{sample}{game}/")
    first = search(page, "parry").first
    expect(first).to_contain_text(f"Feat · {game.title()}")
    assert paths(search(page, "frozen"), sample)[0].startswith(f"{game}/move/")


def test_game_and_kind_narrow_names_and_text(page, sample):
    open_search(page, sample)
    page.get_by_role("combobox", name="Game").select_option(label="Marshes")
    assert paths(search(page, "parry"), sample) == ["marshes/feat/parry/"]
    assert paths(search(page, "frozen"), sample) == ["marshes/move/wade/"]
    page.get_by_role("combobox", name="Kind").select_option(label="Feat")
    expect(search(page, "frozen")).to_have_count(0)


def test_an_empty_result_says_what_to_try(page, sample):
    open_search(page, sample)
    status = page.get_by_role("dialog").get_by_role("status")
    game = page.get_by_role("combobox", name="Game")
    for query, path in [("dead eye", "feat/dead-eye"), ("hulk", "move/scout-the-wreck")]:
        game.select_option(label="Marshes")
        search(page, "xylophone")
        expect(status).to_have_text("Nothing found. Check the spelling, or try fewer words.")
        links = search(page, query)
        expect(status).to_have_text("Nothing found in Marshes. Other games have matches.")
        page.get_by_role("button", name="Search all games").click()
        expect(links.first).to_have_attribute("href", f"{sample}derelicts/{path}/")


def test_filters_end_with_their_search(page, sample):
    open_search(page, sample)
    page.get_by_role("combobox", name="Game").select_option(label="Marshes")
    page.get_by_role("combobox", name="Kind").select_option(label="Move")
    page.keyboard.press("Escape")
    page.keyboard.press("/")
    assert paths(search(page, "dead eye"), sample)[0] == "derelicts/feat/dead-eye/"


def test_a_summary_is_searched_though_its_page_does_not_show_it(page, sample):
    open_search(page, sample)
    links = search(page, "accuracy for harm")
    assert paths(links, sample) == ["derelicts/feat/called-shot/"]
    links.click()
    expect(page.locator("h1")).to_have_text("Called Shot")
    expect(page.locator(".rb-page").get_by_text("Trade accuracy")).to_be_hidden()


def test_a_sign_and_the_start_of_a_word_count_for_more_than_the_game(page, make_site, build, serve):
    def feats(*names):
        return {f"feat/n{at}": {"name": name, "text": "Yes."} for at, name in enumerate(names)}

    here = feats("Sword +1", "Ring −2", "Flak Armour", "Mark 2")
    there = feats("Sword -1", "Ring +2", "Ammunition", "Axe -1 of Woe") | {
        "move/axe": {"name": "Axe +1"}
    }
    site = make_site(WITHOUT_ROLLERS | entries(here=here, there=there))
    open_search(page, serve(build(site)).url + "here/")
    for query, name in {
        "sword -1": "Sword -1",
        "sword−1": "Sword -1",
        "swrod -1": "Sword -1",
        "sword +1": "Sword +1",
        "ring + 2": "Ring +2",
        "ring -2": "Ring −2",
        "axe -1": "Axe -1 of Woe",
        "mark-2": "Mark 2",
        "ammo": "Ammunition",
        "armo": "Flak Armour",
    }.items():
        first = search(page, query).first.locator(".rb-hit-name")
        assert first.text_content() == name, query


def test_full_text_marks_the_word_whatever_its_accents_and_apostrophes(page, sample):
    open_search(page, sample)
    for query, marked in [
        ("MELEE", "mêlée"),
        ("duellist's", "duellist’s"),
        ("duellists", "duellist’s"),
    ]:
        links = search(page, query)
        assert paths(links, sample) == ["derelicts/feat/parry/"]
        expect(links.locator("mark")).to_contain_text(marked)


def test_a_name_comes_with_its_summary(page, sample):
    open_search(page, sample)
    expect(search(page, "called").first).to_contain_text("Trade accuracy for harm.")


def test_the_keyboard_alone_opens_walks_and_leaves_it(page, sample):
    field = open_search(page, sample)
    page.evaluate("window.sameVisit = true")
    links = search(page, "will")
    page.keyboard.press("ArrowDown")
    page.keyboard.press("ArrowDown")
    expect(links.nth(1)).to_be_focused()
    page.keyboard.type("ow")
    expect(field).to_have_value("willow")
    page.keyboard.press("Enter")
    expect(page.locator("h1")).to_have_text("Willow Step")
    expect(field).to_be_hidden()
    assert page.evaluate("window.sameVisit")
    page.keyboard.press("/")
    page.keyboard.press("Escape")
    expect(field).to_be_hidden()


def test_choosing_the_page_already_open_stays_on_it(page, sample):
    open_search(page, sample)
    for _ in range(2):
        search(page, "steady aim").first.click()
        expect(page.locator("h1")).to_have_text("Steady Aim")
        page.keyboard.press("/")
    assert page.url == sample + "derelicts/feat/steady-aim/"


def test_dice_are_offered_and_rolled(page, sample):
    open_search(page, sample)
    search(page, "2d1+40")
    page.get_by_role("button", name="Roll 2d1+40").click()
    expect(page.get_by_role("log").first).to_contain_text("42")
    page.keyboard.press("Escape")
    page.keyboard.press("/")
    search(page, "dead eye")
    expect(page.get_by_label("Search results").get_by_role("button", name="Roll")).to_have_count(0)


def test_hostile_names_text_and_queries_stay_text(page, sample):
    open_search(page, sample)
    expect(search(page, HOSTILE).first).to_contain_text(HOSTILE)
    expect(search(page, "zugzwang").first).to_contain_text("<script>window.ran=1</script>")
    assert page.locator("dialog img, dialog script").count() == 0
    assert page.evaluate("window.ran") is None


def test_search_says_when_it_cannot_load_and_recovers(page, sample):
    page.route("**/names.json", lambda route: route.abort())
    open_search(page, sample)
    expect(page.get_by_role("dialog").get_by_role("status")).to_contain_text("could not be loaded")
    page.unroute("**/names.json")
    expect(search(page, "wade").first).to_contain_text("Wade")


def test_names_are_found_when_the_full_text_is_out_of_reach(page, sample):
    page.route("**/search/text/**", lambda route: route.abort())
    open_search(page, sample)
    assert paths(search(page, "wade"), sample) == ["marshes/move/wade/"]


def typos(name, source):
    """One slip of each sort: a letter dropped, added, changed, and swapped with the next."""
    letters = [at for at, letter in enumerate(name[:-1]) if letter.isalpha()] or [0]
    dropped, added, changed, swapped = (source.choice(letters) for _ in range(4))
    yield name[:dropped] + name[dropped + 1 :]
    yield name[:added] + source.choice(string.ascii_lowercase) + name[added:]
    yield name[:changed] + source.choice(string.ascii_lowercase) + name[changed + 1 :]
    yield name[:swapped] + name[swapped : swapped + 2][::-1] + name[swapped + 2 :]


FIRST_RESULTS = """async (queries) => {
  const field = document.querySelector("input[type=search]");
  const found = [];
  for (const query of queries) {
    field.value = query;
    field.dispatchEvent(new Event("input"));
    await new Promise((done) => scheduler.postTask(done));
    found.push(document.querySelector("[aria-label='Search results'] a")?.href ?? "");
  }
  return found;
}"""


def test_every_shipped_name_and_95_percent_of_its_typos_come_first(page, site_url, shipped):
    namesakes = defaultdict(set)
    for entry in shipped.entries.values():
        namesakes[fold(entry.name)].add(site_url + entry.url)
    names = sorted({entry.name for entry in shipped.entries.values()})
    source = random.Random(20)
    slips = [(typo, name) for name in names for typo in typos(name, source)]
    open_search(page, site_url)
    search(page, "a")

    def missed(cases):
        found = page.evaluate(FIRST_RESULTS, [query for query, _ in cases])
        pairs = zip(cases, found, strict=True)
        return [query for (query, name), first in pairs if first not in namesakes[fold(name)]]

    assert missed([(name, name) for name in names]) == []
    misses = missed(slips)
    print(f"{len(misses)} of {len(slips)} typos missed: {misses}")
    assert len(misses) <= 0.05 * len(slips)
    known = [("heartshreder", "Heartshredder"), ("fencers", "Fencer's Fancy Footwork")]
    assert missed(known) == []


@pytest.mark.parametrize("language", ["en", "ja"])
def test_a_word_is_found_in_text_that_has_no_spaces(page, make_site, build, serve, language):
    own = {
        "move/hit": {"name": "火の矢", "text": "敵に1d6のダメージを与える。"},
        "move/scrambled": {"name": "Other", "text": "ダンスのイメージ。"},
        "move/thai": {"name": "Thai", "text": "สร้างความเสียหายแก่ศัตรู"},
    }
    config = WITHOUT_ROLLERS["mkdocs.yml"].replace("material", f"material, language: {language}")
    site = build(make_site(entries(g=own) | {"mkdocs.yml": config}))
    assert "のダメージを与える" in (site / "g/move/hit/index.html").read_text("utf-8")
    root = serve(site).url
    open_search(page, root)
    found = search(page, "ダメージ")
    assert paths(found, root) == ["g/move/hit/"]
    expect(found).to_contain_text("火の矢")
    expect(found).to_contain_text("敵に1d6のダメージを与える")
    expect(found.locator("mark")).to_have_text("ダメージ")
    assert paths(search(page, "敵 1d6"), root) == ["g/move/hit/"]
    assert paths(search(page, "เสียหาย"), root) == ["g/move/thai/"]
