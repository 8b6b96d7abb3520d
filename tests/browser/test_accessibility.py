"""Each type of page at 360 px, light and dark: no WCAG 2.2 AA violation and no sideways scroll."""

import pytest
from playwright.sync_api import expect
from support.axe import faults_of
from support.sample import search

NARROW = {"width": 360, "height": 740}
WIDE = {"width": 1280, "height": 800}


def page_types(catalog, site):
    """The home page, a page of the manual, and an example of each generated type."""
    entries = list(catalog.entries.values())
    fields = ("outcomes", "rows", "procedure", "requires", "examples", "damage")
    with_field = [next(entry for entry in entries if key in entry.data) for key in fields]
    others = ("*/tree", "*/questions", "*/builder", "*/changes", "credits", "reference/fields")
    found = (min(site.glob(f"{pattern}/index.html"), default=None) for pattern in others)
    return [
        "",
        "404.html",
        "guide/players/",
        *(game.url for game in catalog.games.values()),
        *dict.fromkeys(entry.url for entry in with_field),
        f"{with_field[-1].game}/{with_field[-1].kind}/",
        *(f"{file.parent.relative_to(site).as_posix()}/" for file in found if file),
    ]


@pytest.mark.parametrize(("scheme", "viewport"), [("light", NARROW), ("dark", WIDE)])
def test_each_type_of_page(new_page, site_url, shipped, shipped_site, scheme, viewport):
    page = new_page(color_scheme=scheme, viewport=viewport, reduced_motion="reduce")
    faults = []
    for path in page_types(shipped, shipped_site):
        assert page.goto(site_url + path).ok
        expect(page.locator("body")).to_have_attribute(
            "data-md-color-scheme", "slate" if scheme == "dark" else "default"
        )
        faults += faults_of(page, path or "home")
    assert not faults, "\n".join(faults)


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_search_tray_preview_comparison_and_binder(new_page, sample, scheme):
    page = new_page(color_scheme=scheme, viewport=NARROW, reduced_motion="reduce")
    page.goto(sample + "derelicts/gadget/?compare=anvil,clamp&q=a")
    expect(page.locator(".rb-compare-table")).to_be_visible()
    page.get_by_text("Sort and filter").click()
    faults = faults_of(page, "comparison")

    page.get_by_role("button", name="Menu", exact=True).click()
    faults += faults_of(page, "menu")
    page.keyboard.press("Escape")

    page.locator(".rb-list-name a").first.hover()
    expect(page.get_by_role("dialog", name="Preview")).to_be_visible()
    faults += faults_of(page, "preview", ".rb-preview")

    page.keyboard.press("/")
    search(page, "hit")
    faults += faults_of(page, "search of the text", "dialog[open]")
    search(page, "parry")
    faults += faults_of(page, "search of names", "dialog[open]")
    search(page, "2d1+40")
    page.keyboard.press("Enter")
    expect(page.get_by_role("log").first).to_contain_text("42")
    faults += faults_of(page, "tray", "dialog[open]")

    page.goto(
        sample + "binder/#v=1&pins=derelicts/move/scout-the-wreck,derelicts/feat/hostile,a/b/c"
    )
    page.get_by_role("button", name="Add to my binder").click()
    expect(page.get_by_role("button", name="Pinned")).to_have_count(2)
    page.get_by_role("button", name="Roll", exact=False).last.click()
    expect(page.locator(".rb-roll").get_by_role("status").first).to_contain_text(
        "something", ignore_case=True
    )
    faults += faults_of(page, "binder")
    assert not faults, "\n".join(faults)


def test_no_shipped_page_scrolls_sideways(new_page, site_url, shipped_site):
    """Each page's content is put into one open page, which is far quicker than loading them all."""
    page = new_page(viewport=NARROW)
    page.goto(site_url)
    files = sorted(shipped_site.rglob("index.html"))
    paths = [file.relative_to(shipped_site).as_posix() for file in files]
    wide = page.evaluate(
        """async (paths) => {
          const wide = [];
          for (const path of paths) {
            const html = await (await fetch(path)).text();
            const content = new DOMParser().parseFromString(html, "text/html").querySelector(".rb-page");
            if (!content) continue;
            for (const fold of content.querySelectorAll("details")) fold.open = true;
            document.querySelector(".rb-page").replaceWith(content);
            const { scrollWidth, clientWidth } = document.documentElement;
            if (scrollWidth > clientWidth) wide.push(path);
          }
          return wide;
        }""",
        paths,
    )
    assert len(paths) > 100
    assert wide == []
