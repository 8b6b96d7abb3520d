"""The keyboard keeps its place, and Back closes what is open."""

import pytest
from playwright.sync_api import expect
from support.browsing import follow, press, settle
from support.sample import open_search, search

CALLED_SHOT = "derelicts/feat/called-shot/"
DESKTOP = {"width": 1280, "height": 800}

COVERED = """async () => {
  await new Promise(requestAnimationFrame);
  const control = document.activeElement;
  if (!control.closest(".md-content")) return null;
  const { left, width, top, bottom } = control.getClientRects()[0];
  const bars = ".md-header, .rb-compare-bar, .rb-builder-bar";
  const over = [top + 2, bottom - 2].map((y) => document.elementFromPoint(left + width / 2, y)?.closest(bars));
  return over.some((bar) => bar && !bar.contains(control)) ? control.outerHTML.slice(0, 100) : null;
}"""


@pytest.mark.parametrize("path", ["space-marines/weapon/?compare=bolter", "microlite20/builder/"])
def test_no_sticky_bar_hides_the_focus(new_page, site_url, path):
    page = new_page(viewport={"width": 390, "height": 500})
    page.goto(site_url + path)
    if "builder" in path:
        page.locator(".rb-builder input[name]").first.wait_for()
        settle(page)
    covered = []
    for key in ["Tab"] * 40 + ["Shift+Tab"] * 40:
        page.keyboard.press(key)
        covered.append(page.evaluate(COVERED))
    assert list(filter(None, covered)) == []


@pytest.mark.parametrize("path", [CALLED_SHOT, "derelicts/feat/", "kit/", "binder/#v=1&pins=a/b/c"])
def test_the_first_stop_skips_to_the_page(page, sample, path):
    page.goto(sample + path)
    page.keyboard.press("Tab")
    expect(page.get_by_role("link", name="Skip to content")).to_be_focused()
    page.keyboard.press("Enter")
    expect(page.locator("h1")).to_be_focused()
    assert page.url == sample + path


def test_the_skip_link_works_without_javascript(new_page, sample):
    page = new_page(java_script_enabled=False, viewport=DESKTOP)
    page.goto(sample + CALLED_SHOT)
    for key in ("Tab", "Enter", "Tab"):
        page.keyboard.press(key)
    expect(page.locator(".rb-page a").first).to_be_focused()


def test_a_new_page_takes_the_focus(page, sample):
    def expect_focus(name):
        expect(page.get_by_role("heading", level=1, name=name)).to_be_focused()

    page.goto(sample)
    follow(page, sample + CALLED_SHOT)
    expect_focus("Called Shot")
    for _ in range(2):  # the second time, it is the page already open
        page.get_by_role("button", name="Search the rules").click()
        search(page, "wade")
        page.keyboard.press("Enter")
        expect_focus("Wade")
    page.go_back()
    expect_focus("Called Shot")


def test_a_link_to_a_heading_focuses_that_heading(page, site_url):
    page.goto(site_url)
    follow(page, site_url + "guide/owners/#change-a-layout")
    expect(page.get_by_role("heading", name="Change a layout")).to_be_focused()


def test_the_drawer_keeps_the_focus_until_it_is_closed(page, sample):
    page.goto(sample + CALLED_SHOT)
    opener, menu = page.locator(".rb-header__menu"), page.get_by_role("navigation", name="Contents")
    opener.press("Enter")
    expect(menu.locator(":focus")).to_have_text("Feats")
    for _ in range(menu.get_by_role("link").count() + 4):
        page.keyboard.press("Tab")
        assert page.evaluate("document.activeElement.matches('body, .rb-menu *')")
    page.keyboard.press("Escape")
    expect(menu).to_be_hidden()
    expect(opener).to_be_focused()
    page.keyboard.press("Space")
    expect(opener).to_have_attribute("aria-expanded", "true")
    menu.get_by_role("button", name="Close menu").click()
    expect(opener).to_be_focused()


def test_the_page_works_again_however_the_drawer_closes(page, sample):
    page.goto(sample + CALLED_SHOT)
    opener = page.get_by_role("button", name="Menu", exact=True)
    opener.click()
    page.get_by_role("navigation", name="Contents").get_by_role("link", name="Marshes").click()
    expect(page.get_by_role("heading", level=1, name="Marshes")).to_be_focused()
    for close in (lambda: page.mouse.click(380, 400), lambda: page.set_viewport_size(DESKTOP)):
        expect(page.locator("[inert]")).to_have_count(0)
        opener.click()
        expect(page.locator(".md-content[inert]")).to_have_count(1)
        close()
    expect(page.locator("[inert]")).to_have_count(0)


@pytest.mark.parametrize("opener", ["Search the rules", "Dice tray"])
def test_back_closes_a_dialog_and_leaves_the_page_as_it_was(page, sample, opener):
    page.goto(sample)
    page.goto(sample + CALLED_SHOT)
    fetched = []
    page.on("request", lambda request: fetched.append(request.url))
    for _ in range(2):
        press(page, opener)
        expect(page.locator("dialog[open]")).to_be_visible()
        page.go_back()
        expect(page.locator("dialog[open]")).to_have_count(0)
        assert page.url == sample + CALLED_SHOT
    page.go_back()
    assert page.url == sample
    assert sample + CALLED_SHOT not in fetched


def test_a_closed_dialog_leaves_nothing_in_the_history(page, sample):
    page.goto(sample + "marshes/")
    open_search(page, sample + "derelicts/")
    page.evaluate("window.sameVisit = true")
    for key in ("Escape", "/", "Escape", "/"):
        page.keyboard.press(key)
    search(page, "wade").first.click()
    expect(page.locator("h1")).to_have_text("Wade")
    page.keyboard.press("/")
    search(page, "2d6")
    page.keyboard.press("Enter")
    expect(page.get_by_role("dialog", name="Dice tray")).to_be_visible()
    page.keyboard.press("Escape")
    follow(page, sample + CALLED_SHOT)
    assert page.evaluate("window.sameVisit")
    for name in ("Wade", "Derelicts", "Marshes"):
        page.go_back()
        expect(page.locator("h1")).to_have_text(name)
