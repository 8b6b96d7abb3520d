"""A list's address, given to `print`, keeps its filters and its order."""

import pytest
from support.sample import SAMPLE

from rulebinder.content import load
from rulebinder.printing.selection import select
from rulebinder.printing.settings import PrintError

SITE = "https://example.org/rules/"


@pytest.fixture
def names(make_site):
    catalog = load(make_site(SAMPLE))
    return lambda address: " ".join(e.name for e in select(catalog, [address], SITE).entries)


@pytest.mark.parametrize(
    ("query", "chosen"),
    [
        ("", "Anvil Brush Clamp Drone"),
        ("tags=quiet", "Brush Clamp"),
        ("is.tags=Quiet", "Brush Clamp"),
        ("is.tags=loud%2C+at+times", "Clamp"),
        ("min.mass=0", "Anvil Clamp"),
        ("min.mass=0&max.mass=5", "Clamp"),
        ("has.reach=00", "Anvil Drone"),
        ("q=HATCH", "Clamp"),
        ("sort=reach", "Clamp Drone Anvil Brush"),
        ("sort=-damage", "Drone Anvil Clamp Brush"),  # averages of 10.5, 6.5 and 5
        ("q=&compare=anvil,brush#top", "Anvil Brush Clamp Drone"),
    ],
)
def test_filters_are_kept(names, query, chosen):
    assert names(f"{SITE}derelicts/gadget/?{query}") == chosen
    assert names(f"derelicts/gadget?{query}") == chosen


@pytest.mark.parametrize(
    ("query", "message"),
    [
        ("tag=quiet", 'no column "tag"(.|\n)*Did you mean "tags"'),
        ("tags=qiuet", 'Did you mean "quiet"'),
        ("min.mass=heavy", "takes a number"),
        ("min.mass=1/0", "takes a number"),
        ("min.mass=99", "no entry of derelicts/gadget matches"),
        ("sort=weight", 'no column "weight"'),
    ],
)
def test_a_filter_that_cannot_be_kept_is_refused(names, query, message):
    with pytest.raises(PrintError, match=message):
        names(f"derelicts/gadget/?{query}")
