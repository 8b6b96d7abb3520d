"""Using the site in a browser, as a player does."""

KEPT_BYTECODE = "caches.open('rulebinder:/house-rules/:python')"
_NEXT_FIELD = """(section, keys) => {
  const control = keys.map((key) => section.querySelector(`[name="${key}"]`)).find(Boolean);
  control?.closest("details")?.setAttribute("open", "");
  return control && [control.name, control.type];
}"""


def settle(page):
    """Waits until Python has answered every roller, procedure and sheet on the page."""
    page.wait_for_function("!document.querySelector('.rb-waiting')")


def wait_for_bytecode(page):
    page.evaluate(
        f"""() => {{
          const look = async () => {{
            window.isKept = (await (await {KEPT_BYTECODE}).keys()).length > 0;
            if (!window.isKept) setTimeout(look, 100);
          }};
          look();
        }}"""
    )
    page.wait_for_function("window.isKept")


def follow(page, address):
    """Goes to a page through a link, so that instant navigation keeps Python running."""
    # Instant navigation starts once it has the sitemap.
    page.wait_for_function(
        "performance.getEntriesByType('resource').some(({ name }) => name.endsWith('sitemap.xml'))"
    )
    page.evaluate(
        """(href) => {
          window.left = document.querySelector(".rb-page");
          document$.subscribe(() => (window.arrived = !left.isConnected));
          const link = Object.assign(document.createElement("a"), { href });
          document.body.append(link);
          link.click();
          link.remove();
        }""",
        address,
    )
    page.wait_for_function("window.arrived")
    settle(page)


def press(within, name, exact=False):
    within.get_by_role("button", name=name, exact=exact).first.click()
    settle(getattr(within, "page", within))


def fill_in(section, given):
    """Types values into a roller's fields by their keys. A field may bring others with it."""
    waiting = dict(given)
    while found := section.evaluate(_NEXT_FIELD, list(waiting)):
        key, kind = found
        value, control = waiting.pop(key), section.locator(f'[name="{key}"]').first
        if kind == "checkbox":
            control.set_checked(bool(value))
        elif kind == "select-one":
            control.select_option(str(value))
        else:
            control.fill(str(value))
        settle(section.page)
    # A value that the other choices leave unused has no field.
    assert not given or len(waiting) < len(given), waiting
