"""A start of Python that takes the tab down is not repeated unasked."""

import pytest
from playwright.sync_api import Error, expect
from support.browsing import press

ENTRY = "derelicts/move/scout-the-wreck/"
WATCH_ALLOWED = """async () => {
  const main = document.querySelector("script[type=module]").src;
  const { whenAllowed } = await import(new URL("python/client.js", main));
  whenAllowed().then(() => (window.isAllowed = true));
}"""
# The other tests' pages are never idle.
ALWAYS_IDLE = "window.requestIdleCallback = (run) => run()"


def open_tab(context, address, stalled=False):
    """With `stalled`, it returns in the middle of a start that never ends."""
    tab = context.new_page()
    tab.add_init_script(ALWAYS_IDLE)
    if stalled:
        tab.route("**/python/worker.js", lambda _: None, times=1)
        with tab.expect_request("**/python/worker.js"):
            tab.goto(address)
    else:
        tab.goto(address)
    return tab


def crash(tab):
    with tab.expect_event("crash"), pytest.raises(Error):
        tab.goto("chrome://crash")
    tab.close()


def start_button(tab):
    return tab.get_by_role("button", name="Start the dice")


def expect_started(tab):
    expect(tab.locator("html")).to_have_attribute("data-python", "ready")
    expect(start_button(tab)).to_have_count(0)
    tab.evaluate(WATCH_ALLOWED)
    tab.wait_for_function("window.isAllowed")


@pytest.mark.parametrize("asking", ["Start the dice", "Roll"])
def test_after_a_crash_the_dice_wait_to_be_asked(page, sample, asking):
    crash(open_tab(page.context, sample + ENTRY, stalled=True))
    tab = open_tab(page.context, sample + ENTRY)
    expect(start_button(tab)).to_be_visible()
    tab.reload()
    expect(tab.locator(".rb-notices")).to_contain_text("did not finish starting")
    tab.evaluate(WATCH_ALLOWED)
    tab.wait_for_timeout(300)
    assert (tab.workers, tab.evaluate("window.isAllowed")) == ([], None)

    press(tab.locator(".rb-notices, .rb-roll"), asking)
    expect_started(tab)
    crash(tab)
    expect_started(open_tab(page.context, sample + ENTRY))


def test_reloading_in_the_middle_of_a_start_is_no_crash(page, sample):
    tab = open_tab(page.context, sample + ENTRY, stalled=True)
    tab.reload()
    expect_started(tab)


def test_a_start_in_another_tab_is_no_crash(page, sample):
    open_tab(page.context, sample + ENTRY, stalled=True)
    expect_started(open_tab(page.context, sample + ENTRY))


def test_a_hidden_tab_that_the_phone_closes_is_no_crash(page, sample):
    tab = open_tab(page.context, sample + ENTRY, stalled=True)
    tab.evaluate(
        """Object.defineProperty(document, "hidden", { value: true });
        document.dispatchEvent(new Event("visibilitychange"))"""
    )
    crash(tab)
    expect_started(open_tab(page.context, sample + ENTRY))


def test_a_start_that_fails_for_want_of_a_signal_is_no_crash(page, sample):
    page.route("**/python/worker.js", lambda route: route.abort())
    page.goto(sample + ENTRY)
    press(page.locator(".rb-roll"), "Roll")
    expect(page.locator(".rb-notices")).to_contain_text("could not start")
    crash(page)
    expect_started(open_tab(page.context, sample + ENTRY))
