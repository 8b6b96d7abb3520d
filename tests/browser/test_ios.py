"""On iPhones and iPads, Pyodide runs without wasm-gc, which crashes their tabs."""

import pytest
from playwright.sync_api import expect
from support.browsing import press

SAFARI = "Mozilla/5.0 ({}) AppleWebKit/605.1.15 (KHTML, like Gecko) Version/18.3 Safari/605.1.15"
IPHONE = SAFARI.format("iPhone; CPU iPhone OS 18_3 like Mac OS X")
MAC = SAFARI.format("Macintosh; Intel Mac OS X 10_15_7")
# Goes before the worker's own code, and so sees only what reaches the engine. Python itself is
# compiled from a stream. Every instruction of wasm-gc starts with the byte 0xFB.
COUNT_GC_MODULES = """
  self.gcModules = 0;
  for (const name of ["compile", "instantiate", "Module"]) {
    const count = ([bytes]) => (self.gcModules += new Uint8Array(bytes).includes(0xfb));
    WebAssembly[name] = new Proxy(WebAssembly[name], {
      apply: (real, _, given) => (count(given), real(...given)),
      construct: (Real, given) => (count(given), new Real(...given)),
    });
  }
"""


@pytest.mark.parametrize(
    ("agent", "touch_points", "gc_modules"),
    [(IPHONE, 5, 0), (MAC, 5, 0), (MAC, 0, 2)],
    ids=["iPhone", "iPad", "Mac"],
)
def test_only_ios_rolls_without_wasm_gc(new_page, sample, agent, touch_points, gc_modules):
    def add_counter(route):
        reply = route.fetch()
        route.fulfill(response=reply, body=COUNT_GC_MODULES + reply.text())

    page = new_page(user_agent=agent)
    page.add_init_script(
        f"Object.defineProperty(navigator, 'maxTouchPoints', {{ value: {touch_points} }})"
    )
    page.route("**/python/worker.js", add_counter)
    page.goto(sample + "derelicts/move/scout-the-wreck/")
    press(page.locator(".rb-roll"), "Roll")
    expect(page.locator(".rb-roll").get_by_role("status").first).to_contain_text(
        "something", ignore_case=True
    )
    assert [worker.evaluate("gcModules") for worker in page.workers] == [gc_modules]
