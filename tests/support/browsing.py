"""Using the site in a browser, as a player does."""

import json

STORAGE = "rulebinder:/house-rules/:"
# In one call, since a round trip for each field was most of some tests' time.
_FILL_IN = """async (section, given) => {
  const waiting = new Map(given);
  const next = () => [...waiting.keys()].map((key) => section.querySelector(`[name="${key}"]`)).find(Boolean);
  for (let control; (control = next()); waiting.delete(control.name)) {
    const value = waiting.get(control.name);
    control.closest("details")?.setAttribute("open", "");
    if (!control.checkVisibility() || control.matches(":disabled")) throw new Error(`${control.name} cannot be typed in`);
    if (control.type === "checkbox") control.checked = Boolean(value);
    else control.value = value;
    if (control.options && control.selectedIndex < 0) {
      control.value = [...control.options].find(({ label }) => label === String(value)).value;
    }
    for (const type of ["input", "change"]) control.dispatchEvent(new Event(type, { bubbles: true }));
    const deadline = Date.now() + 120_000;
    while (document.querySelector(".rb-waiting")) {
      if (Date.now() > deadline) throw new Error(`no answer to ${control.name}`);
      await new Promise((resume) => setTimeout(resume, 5));
    }
  }
  return [...waiting.keys()];
}"""


def settle(page):
    """Waits until Python has answered every roller, procedure and sheet on the page."""
    page.wait_for_function("!document.querySelector('.rb-waiting')", polling=10)


def follow(page, address):
    """Goes to a page through a link, so that instant navigation keeps Python running."""
    page.evaluate(
        """(href) => {
          const left = document.querySelector(".rb-page");
          document$.subscribe(() => (window.arrived = !left.isConnected));
          const link = Object.assign(document.createElement("a"), { href });
          const click = () => (document.body.append(link), link.click(), link.remove());
          // Instant navigation starts once it has the sitemap.
          new PerformanceObserver((loaded, observer) => {
            if (!loaded.getEntries().some(({ name }) => name.endsWith("sitemap.xml"))) return;
            observer.disconnect();
            setTimeout(click);
          }).observe({ type: "resource", buffered: true });
        }""",
        address,
    )
    page.wait_for_function("window.arrived && !document.querySelector('.rb-waiting')", polling=10)


def press(within, name, exact=False):
    within.get_by_role("button", name=name, exact=exact).first.click()
    settle(getattr(within, "page", within))


def choose_file(page, button, content):
    with page.expect_file_chooser() as chooser:
        press(page, button)
    chooser.value.set_files({"name": "a.json", "mimeType": "application/json", "buffer": content})


def fill_in(section, given):
    """Types values into a roller's fields by their keys. A field may bring others with it."""
    waiting = section.evaluate(_FILL_IN, list(map(list, given.items()))) if given else []
    # A value that the other choices leave unused has no field.
    assert not given or len(waiting) < len(given), waiting


def choose(page, key, *names):
    """Adds entries to one of a sheet's lists."""
    page.locator(f'[data-choose="{key}"]').first.click()
    for name in names:
        press(page.get_by_role("dialog"), f"Add {name}", exact=True)
    press(page, "Done")


def open_numbers(page):
    """Unfolds the inputs of the page's first roller."""
    page.locator(".rb-numbers > summary").first.click()


def second_tab(page, address):
    tab = page.context.new_page()
    tab.goto(address)
    settle(tab)
    return tab


def stored(page, name):
    """The data of one of the site's records."""
    return page.evaluate("(key) => JSON.parse(localStorage[key] ?? '{}').data", STORAGE + name)


def save_build(page, game, name, inputs, trackers=None):
    """Stores a build as the open one. The page must be one of the site's."""
    records = {
        f"build:{game}:one": {
            "name": name,
            "notes": "",
            "inputs": inputs,
            "trackers": trackers or {},
        },
        f"builds:{game}": {"ids": ["one"], "open": "one", "fills": True},
        "device:warned": True,
    }
    texts = {
        STORAGE + key: json.dumps({"format": 1, "data": data}) for key, data in records.items()
    }
    page.evaluate("(texts) => Object.assign(localStorage, texts)", texts)


def counter(page, label):
    return page.get_by_role("textbox", name=label, exact=True)


def figure_of(within, key):
    return within.locator(f'[data-result="{key}"] dd > strong').locator("visible=true").first


def hold_python(page):
    """Keeps Python from starting in pages opened from now on, until the result is called."""
    held = []
    page.context.route("**/python/worker.js", lambda route: held.append(route))

    def release():
        while not held:
            page.wait_for_timeout(20)
        for route in held:
            route.continue_()
        page.context.unroute("**/python/worker.js")

    return release
