from playwright.sync_api import expect
from support.sample import HOSTILE

CALLED_SHOT = "derelicts/feat/called-shot/"


def preview(page):
    return page.get_by_role("dialog", name="Preview")


def test_hovering_shows_the_entry_until_the_pointer_leaves_both(page, sample):
    page.clock.install()
    page.goto(sample + CALLED_SHOT)
    page.get_by_role("link", name="your aim").hover()
    expect(preview(page)).to_contain_text("Hold still for +1 to hit.")
    preview(page).hover()
    page.clock.run_for(1000)
    assert preview(page).is_visible()
    page.mouse.move(0, 0)
    expect(preview(page)).to_be_hidden()
    assert page.url == sample + CALLED_SHOT


def test_focus_shows_it_an_arrow_enters_it_and_escape_returns(page, sample):
    page.clock.install()
    page.goto(sample + CALLED_SHOT)
    link = page.get_by_role("link", name="your aim")
    page.keyboard.press("Tab")
    link.focus()
    expect(preview(page)).to_contain_text("Hold still")
    page.keyboard.press("ArrowDown")
    expect(preview(page).locator(":focus")).to_have_count(1)
    page.keyboard.press("Escape")
    expect(link).to_be_focused()
    page.clock.run_for(1000)
    assert not preview(page).is_visible()


def test_a_long_press_opens_a_working_entry_and_a_tap_still_follows_the_link(new_page, sample):
    page = new_page(has_touch=True, is_mobile=True)
    page.goto(sample + CALLED_SHOT)
    link = page.locator(".rb-page").get_by_role("link", name="Scout the Wreck")
    x, y = link.evaluate("a => (box => [box.x + 5, box.y + 5])(a.getClientRects()[0])")
    touch = page.context.new_cdp_session(page)
    touch.send(
        "Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [{"x": x, "y": y}]}
    )
    expect(preview(page)).to_contain_text("frozen hulk")
    touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    preview(page).get_by_role("button", name="Roll").first.tap()
    expect(preview(page).get_by_role("status").first).to_contain_text("something", ignore_case=True)
    assert page.url == sample + CALLED_SHOT
    preview(page).get_by_role("button", name="Close preview").tap()
    link.tap()
    expect(page.locator("h1")).to_have_text("Scout the Wreck")
    expect(preview(page)).to_be_hidden()


def test_a_previews_links_lead_from_the_entry_and_hostile_names_stay_text(page, sample):
    page.goto(sample + "derelicts/feat/")
    page.get_by_role("link", name=HOSTILE).hover()
    expect(preview(page).get_by_role("heading")).to_have_text(HOSTILE)
    assert page.evaluate("window.ran") is None
    page.keyboard.press("Escape")
    page.get_by_role("link", name="Called Shot").first.hover()
    preview(page).get_by_role("link", name="your aim").click()
    expect(page.locator("h1")).to_have_text("Steady Aim")
    assert page.failed == []


def test_an_entry_out_of_reach_gets_a_message(page, sample):
    page.goto(sample + CALLED_SHOT)
    page.route("**/steady-aim/", lambda route: route.abort())
    page.get_by_role("link", name="your aim").hover()
    expect(preview(page)).to_contain_text("could not be loaded")


def test_tab_out_of_a_preview_closes_it_and_goes_on_from_its_link(page, sample):
    page.goto(sample + CALLED_SHOT)
    link = page.get_by_role("link", name="your aim")
    following = page.locator(".rb-page").get_by_role("link", name="Scout the Wreck")
    own = page.get_by_role("dialog", name="Preview of Steady Aim")

    def enter():
        following.focus()
        page.keyboard.press("Shift+Tab")
        expect(own).to_be_visible()
        page.keyboard.press("ArrowDown")

    enter()
    page.keyboard.press("Shift+Tab")
    expect(link).to_be_focused()
    expect(own).to_be_hidden()
    enter()
    for _ in range(own.locator("a:visible, button:visible, summary:visible").count() + 1):
        page.keyboard.press("Tab")
    expect(following).to_be_focused()
    expect(own).to_be_hidden()
