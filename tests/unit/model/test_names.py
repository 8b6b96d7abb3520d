import pytest
from support.folding import FOLDED
from support.sample import entries

from rulebinder.content import load
from rulebinder.model.names import fold


@pytest.mark.parametrize("name", FOLDED)
def test_a_name_folds_as_the_table_says(name):
    assert fold(name) == FOLDED[name]


@pytest.mark.parametrize("names", [("कि", "की"), ("عَلَم", "عِلْم"), ("⚔️ Sword", "Sword")])
def test_a_link_tells_apart_names_that_differ_in_one_mark(make_site, names):
    feats = {f"feat/n{at}": {"name": name} for at, name in enumerate(names)}
    catalog = load(make_site(entries(g=feats)))
    assert [catalog.resolve(name, "g").name for name in names] == list(names)
