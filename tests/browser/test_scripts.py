"""The shared scripts, called directly."""

import sys
import unicodedata

import pytest
from support.folding import FOLDED

from rulebinder.model.names import fold


@pytest.fixture
def run(page, sample):
    """Runs `body` with a shared module's exports as `own`, and `given`."""
    page.goto(sample)
    script = """async ([name, given]) => {{
      const own = await import(new URL(`shared/${{name}}.js`, document.querySelector("script[type=module]").src));
      {}
    }}"""
    return lambda name, body, given=None: page.evaluate(script.format(body), [name, given])


def test_names_fold_as_the_table_says(run):
    assert run("text", "return given.map(own.fold)", list(FOLDED)) == list(FOLDED.values())


def test_every_character_folds_as_in_python(run):
    known = (chr(code) for code in range(32, sys.maxunicode))
    # Ideographs and syllables have no case or accent, and are most of Unicode.
    words = [
        f"a{c}b"
        for c in known
        if unicodedata.category(c) not in ("Cn", "Co", "Cs", "Cc")
        and not unicodedata.name(c, "").startswith(("CJK UNIFIED", "HANGUL SYLLABLE"))
    ]
    folded = run(
        "text", "return given.split('\\n').map(own.fold).join('\\n')", "\n".join(words)
    ).split("\n")
    assert [word for word, theirs in zip(words, folded, strict=True) if fold(word) != theirs] == []


MORPH = """
  const parse = (html) => document.createRange().createContextualFragment(html);
  const parent = document.body.appendChild(document.createElement("div"));
  const find = (selector) => parent.querySelector(selector);
  const morph = (html, keeps) => own.morph(parent, parse(html), () => keeps);
"""
FIELD = '<div data-key="{0}"><input name="{0}" value="{1}"></div>'


def test_a_field_keeps_its_focus_when_others_come_and_go(run):
    body = """
      parent.innerHTML = given[0];
      const field = find("[name=b]");
      field.focus();
      return given.map((html) => (morph(html), document.activeElement === field && field.name));
    """
    forms = [
        "".join(FIELD.format(key, 1) for key in keys) for keys in ("b", "ab", "abc", "cb", "b")
    ]
    assert run("morph", MORPH + body, forms) == ["b"] * 5


def test_what_was_typed_outlasts_only_a_stale_redraw(run):
    html = (
        FIELD.format("a", 1)
        + '<input name="b" type="checkbox"><select name="c"><option selected>x<option>y</select>'
    )
    body = """
      parent.innerHTML = given;
      const [a, b, c] = parent.querySelectorAll("[name]");
      [a.value, b.checked, c.value] = ["2", true, "y"];
      return [true, false].map((keep) => (morph(given, keep), [a.value, b.checked, c.value]));
    """
    assert run("morph", MORPH + body, html) == [["2", True, "y"], ["1", False, "x"]]


def test_an_open_panel_stays_open_and_a_new_result_is_announced_afresh(run):
    html = '<details data-key="more"></details><div role="status"><div data-key="{}">7</div></div>'
    body = """
      morph(given[0]);
      find("details").open = true;
      const [status, result] = [find("[role]"), find("[role] div")];
      morph(given[1]);
      return [find("details").open, status.isConnected, result.isConnected];
    """
    assert run("morph", MORPH + body, [html.format(1), html.format(2)]) == [True, True, False]
