"""Using the site in a browser, as a player does."""

from playwright.sync_api import expect


def settle(page):
    """Waits until Python has answered every roller on the page."""
    expect(page.locator("html")).to_have_attribute("data-python", "ready")
    expect(page.locator(".rb-waiting")).to_have_count(0)


def follow(page, address):
    """Goes to a page through a link, so that instant navigation keeps Python running."""
    page.evaluate(
        """(href) => new Promise((arrived) => {
          const old = document.querySelector(".rb-page");
          const link = Object.assign(document.createElement("a"), { href });
          document.body.append(link);
          link.click();
          link.remove();
          const look = () => (old.isConnected ? setTimeout(look, 10) : setTimeout(arrived, 20));
          look();
        })""",
        address,
    )
    settle(page)


def press(within, name, exact=False):
    within.get_by_role("button", name=name, exact=exact).first.click()
    settle(getattr(within, "page", within))


def fill_in(section, given):
    """Types values into a roller's fields by their keys. A field may bring others with it."""
    waiting = dict(given)
    while key := next((k for k in waiting if section.locator(f'[name="{k}"]').count()), None):
        value, control = waiting.pop(key), section.locator(f'[name="{key}"]').first
        control.evaluate("control => control.closest('details')?.setAttribute('open', '')")
        if control.get_attribute("type") == "checkbox":
            control.set_checked(bool(value))
        elif control.evaluate("control => control.tagName") == "SELECT":
            control.select_option(str(value))
        else:
            control.fill(str(value))
        settle(section.page)
    # A value that the other choices leave unused has no field.
    assert not given or len(waiting) < len(given), waiting
