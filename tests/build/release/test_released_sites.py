"""A site made with a release still builds, at the same addresses."""

import shutil

import lxml.html
import pytest
from support.releases import FORMAT_1, recorded

URLS = recorded("urls")


@pytest.fixture(scope="module")
def site(cli, tmp_path_factory):
    root = shutil.copytree(FORMAT_1 / "site", tmp_path_factory.mktemp("released") / "root")
    done = cli("build", cwd=root)
    assert done.returncode == 0, done.stderr
    return root / "site"


def missing(site, urls):
    return [
        url
        for url in urls
        if not (site / url / "index.html" if url[-1:] in "/" else site / url).is_file()
    ]


def words(page, element_id):
    return " ".join(page.get_element_by_id(element_id).text_content().split())


def page_of(site, url):
    return lxml.html.fromstring((site / url / "index.html").read_text("utf-8"))


def test_an_owners_site_has_every_address(site):
    assert missing(site, URLS["lanterns"]) == []


def test_the_shipped_site_has_every_page(shipped_site):
    assert missing(shipped_site, URLS["shipped"]) == []


def test_an_owners_macro_has_every_member_of_entry(site):
    page = page_of(site, "lanterns/charm/spark")
    assert words(page, "own") == "Spark is of circle 1, against Fog Bank."
    assert words(page, "sigil") == "Sigil: *o*"
    for element_id, parts in {
        "tiles": ["Circle 1", "Damage 1d4"],
        "stats": ["Lasts 2 hours", "Countered by Fog Bank"],
        "text": ["It burns for 1d6 rounds, and takes 3 oil. See the omens."],
    }.items():
        assert all(part in words(page, element_id) for part in parts)
    assert "Top" not in page.xpath("//article")[0].text_content()
    assert "Top" in page_of(site, "lanterns/charm").text_content()


@pytest.mark.parametrize(
    ("macro", "shown"),
    [
        ("games", "Lamplighters in a city of fog."),
        ("entry", "Spark is of circle 1"),
        ("roller", "Lose your way."),
        ("entries", "Fog Bank"),
        ("link", "a bigger charm"),
        ("dice", "2d6+1"),
        ("credits", "Found in a margin."),
        ("field_reference", "How hard it is to learn."),
    ],
)
def test_a_written_page_has_every_macro(site, macro, shown):
    assert shown in words(page_of(site, ""), macro)
