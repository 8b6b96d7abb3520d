from support.sample import SAMPLE, entries

from rulebinder.content import load
from rulebinder.render.entry.renderer import Renderer
from rulebinder.render.pages.trees import render_tree, tree_page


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
