from playwright.sync_api import expect
from table.sample import SAMPLE, entries

from rulebinder.content import load
from rulebinder.render.renderer import Renderer
from rulebinder.render.trees import render_tree, tree_page


def feats(requirements):
    return {
        f"feat/{name.lower()}": {"name": name, "requires": needs}
        for name, needs in requirements.items()
    }


def drawn(make_site, requirements):
    catalog = load(make_site(entries(derelicts=feats(requirements))))
    assert not catalog.errors
    renderer = Renderer(catalog)
    own = {entry.name: render_tree(renderer, entry, "") for entry in catalog.entries.values()}
    return own, tree_page(renderer, catalog.games["derelicts"]).body


def test_a_feat_shows_what_it_needs_and_opens_without_javascript(online_page, sample):
    page = online_page(java_script_enabled=False)
    page.goto(sample + "derelicts/feat/called-shot/")
    expect(page.get_by_role("list", name="Needs").get_by_role("link")).to_have_text(["Steady Aim"])
    expect(page.get_by_role("list", name="Opens").get_by_role("link").first).to_have_text(
        "Dead Eye"
    )
    page.goto(sample + "derelicts/feat/dead-eye/")
    needs = page.get_by_role("list", name="Needs").first.locator("> li")
    expect(needs).to_have_text(["Called Shot Steady Aim", "One of Will Willow Step", "Good sight"])


def test_the_whole_tree_nests_each_entry_under_what_it_needs(page, sample):
    page.goto(sample + "derelicts/feat/steady-aim/")
    page.get_by_role("link", name="The whole tree").click()
    chain = page.locator(".rb-forest > li", has_text="Steady Aim").locator(".rb-node > a")
    expect(chain).to_have_text(["Steady Aim", "Called Shot", "Dead Eye"])
    expect(page.locator(".rb-node--echo")).to_have_text(["Dead Eye Shown under Called Shot"] * 2)


def test_nothing_is_drawn_where_nothing_is_required(make_site):
    catalog = load(make_site(SAMPLE))
    renderer = Renderer(catalog)
    assert render_tree(renderer, catalog.entries["derelicts/feat/parry"], "") == ""
    assert tree_page(renderer, catalog.games["marshes"]) is None


def test_a_chain_deeper_than_the_stack_is_drawn_whole_and_each_page_stays_small(make_site):
    chain = {"F0": []} | {f"F{n}": [f"F{n - 1}"] for n in range(1, 1200)}
    own, whole = drawn(make_site, chain)
    assert max(tree.count("rb-link") for tree in own.values()) <= 6
    assert all(f">{name}</a>" in whole for name in chain)
    assert whole.count("rb-link") < 2 * len(chain)


def test_a_hub_does_not_make_the_site_quadratic(make_site):
    before, after = [f"B{n}" for n in range(150)], [f"A{n}" for n in range(150)]
    hub = {name: [] for name in before} | {"Hub": before} | {name: ["Hub"] for name in after}
    own, whole = drawn(make_site, hub)
    assert own["Hub"].count("rb-link") == 300
    assert sum(tree.count("rb-link") for tree in own.values()) + whole.count("rb-link") < 5 * 300


def test_a_prerequisite_from_another_game_is_in_both_trees(make_site):
    games = entries(derelicts=feats({"Aim": []}), marshes=feats({"Snipe": ["derelicts/feat/aim"]}))
    catalog = load(make_site(games))
    renderer = Renderer(catalog)
    assert "Aim</a> (Derelicts)" in tree_page(renderer, catalog.games["marshes"]).body
    assert "Snipe</a> (Marshes)" in tree_page(renderer, catalog.games["derelicts"]).body
