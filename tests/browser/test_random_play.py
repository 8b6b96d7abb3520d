"""Seeded random steps, undos and reloads in two tabs, which must both agree with a paper copy."""

import os
import random

import pytest
from playwright.sync_api import expect
from support.browsing import fill_in, follow, press, save_build, second_tab, settle, stored
from support.builds import BUILDS
from support.table import PaperRun

from rulebinder.play.blocks import results
from rulebinder.play.builder.running import evaluate
from rulebinder.play.draw.blocks import result_words
from rulebinder.play.inputs import is_blank, memory_of, problems, starting_value, typed
from rulebinder.play.procedures import procedures

GAMES = ["microlite20", "rogue-trader", "space-marines", "thirtieth-millennium"]
SEED = os.environ.get("RB_SEED", "1")
MOVES = int(os.environ.get("RB_MOVES", 10))

# Resolves with what differs, once nothing does or patience runs out.
DIFFERENCES = """async (part, wanted) => {
  const read = (selector) => {
    const found = part.querySelector(selector);
    if (found?.type === "checkbox") return String(found.checked);
    return found?.value ?? found?.textContent;
  };
  const wrong = () => Object.entries(wanted).filter(([selector, text]) => read(selector) !== text);
  const deadline = Date.now() + 20_000;
  while ((document.querySelector(".rb-waiting") || wrong().length) && Date.now() < deadline) {
    await new Promise((resume) => setTimeout(resume, 5));
  }
  return wrong().map(([selector, text]) => `${selector}: ${read(selector)}, not ${text}`);
}"""


def value_for(item, source):
    if item.kind == "toggle":
        return source.random() < 0.7
    if item.choices:
        return str(source.choice(item.choices)[0])
    if item.kind == "dice":
        return source.choice(["1d4", "2d6"])
    least = item.minimum or 1
    return str(
        min(least + source.randrange(4), least + 3 if item.maximum is None else item.maximum)
    )


def plain(inputs):
    return [item for item in inputs if item.kind not in ("rows", "entries", "text")]


def shown_fields(inputs, given):
    shown = {}
    for item in plain(inputs):
        value = starting_value(item) if typed(item, given) is None else typed(item, given)
        text = str(bool(value)).lower() if item.kind == "toggle" else str(value)
        shown[f'[name="{item.key}"]'] = "" if is_blank(value) else text
    return shown


def shown_figures(blocks, within):
    boxed = {getattr(block, "label", None) for block in blocks if hasattr(block, "filled")}
    return {
        f'{within} [data-result="{key}"] dd > strong': result_words(result)
        for key, result in results(blocks).items()
        if result.label not in boxed
    }


def come_back(tab, site_url, source):
    """Starting Python is slow, so most returns are by a link."""
    address = tab.url
    if source.random() < 0.15:
        tab.reload()
        settle(tab)
    else:
        follow(tab, f"{site_url}credits/")
        tab.evaluate("sessionStorage.clear()")
        follow(tab, address)


def one_of_each(ruleset, inputs):
    """Each procedure that can be worked, on an entry of the build's own where there is one."""
    owned = evaluate(ruleset, inputs).sheet.chosen if inputs else []
    found = {}
    for rule in [*ruleset.rules(), *owned]:
        for each in procedures(rule):
            current = each.show({})
            if current.inputs or current.view.actions:
                found[each.key] = each
    return found.values()


class Game:
    """One procedure, played in two tabs and on paper."""

    def __init__(self, procedure, tabs, site_url):
        self.rule, self.tabs, self.site_url = procedure.rule, tabs, site_url
        self.game = self.rule.game.id
        self.source = random.Random(f"{SEED} {procedure.key}")
        self.paper = PaperRun(self.rule, procedure.key, BUILDS.get(self.game))
        self.selector = f'.rb-page > .rb-entry > [data-name="{procedure.key}"]'
        self.record = f"procedure:{procedure.shared_run or f'{self.rule.id}#{procedure.key}'}"
        self.moves = []

    def move(self):
        tab = self.source.choice(self.tabs)
        section, now = tab.locator(self.selector), self.paper.now
        actions = now.current.view.actions if now.current.view else []
        can = {event: section.locator(f'[data-do="{event}"]') for event in ("undo", "restart")}
        moves = ["type"] * 3 + ["act"] * 5 * bool(actions) + ["return"]
        moves += [event for event in ("undo", "undo", "restart") if can[event].count()]
        move = self.source.choice(moves)
        self.moves.append(move)
        if move == "type":
            self.type_something(section, now)
        elif move == "act":
            self.act(section, self.source.choice([actions[0], *actions]))
        elif move == "return":
            come_back(tab, self.site_url, self.source)
        else:
            can[move].click()
            getattr(self.paper, move)()
        settle(tab)
        self.check()

    def type_something(self, section, now):
        set_up = now.current.inputs if self.paper.state is None else []
        filled = (self.paper.procedure.build or {}).get("values", {})
        # What is typed over a build's value is for one tab alone.
        free = [item for item in plain(set_up) if memory_of(item) not in filled]
        if free := free + plain(now.current.step_inputs):
            self.type(section, self.source.choice(free))

    def type(self, section, item):
        value = value_for(item, self.source)
        trial = self.paper.procedure.show(self.paper.now.given | {item.key: value})
        # A shared value that does not suit the rule shows only in the tab where it was typed.
        if memory_of(item) and any(each.key == item.key for each in trial.problems):
            return
        self.paper.given[item.key] = value
        self.moves.append((item.key, value))
        fill_in(section, {item.key: value})

    def fill_blanks(self, section, inputs):
        for item in plain(inputs):
            if problems([item], self.paper.now.given):
                self.type(section, item)

    def act(self, section, action):
        self.fill_blanks(section, [*self.paper.now.current.inputs, *action.inputs])
        self.moves.append(action.key)
        refused = self.paper.refuses(action.key, self.source)
        section.locator(f'[data-do="act:{action.key}"]').click()
        settle(section.page)
        if not refused:
            self.paper.act(action.key, stored(section.page, self.record)["last"]["faces"])

    def check(self):
        now = self.paper.now
        blocks = now.current.view.blocks if now.current.view else []
        wanted = shown_fields([*now.current.inputs, *now.current.step_inputs], now.given)
        wanted |= shown_figures(blocks, ":is(.rb-view, .rb-further)")
        for tab in self.tabs:
            wrong = tab.locator(self.selector).evaluate(DIFFERENCES, wanted)
            assert not wrong, f"{self.rule.id}: {self.moves}"
        run = stored(tab, self.record) or {"states": []}
        assert (run["states"] or [None])[-1] == self.paper.state, f"{self.rule.id}: {self.moves}"
        if self.paper.sheet:
            saved = stored(tab, f"build:{self.game}:one")["trackers"]
            assert changed(saved) == changed(self.paper.counters), f"{self.rule.id}: {self.moves}"


def changed(counters):
    return {key: change for key, change in counters.items() if change}


# Rogue Trader has no procedure with steps.
@pytest.mark.parametrize("game", [game for game in GAMES if game != "rogue-trader"])
def test_every_procedure(page, site_url, shipped, game):
    page.goto(f"{site_url}credits/")
    tabs, taken = [page, second_tab(page, page.url)], set()
    for procedure in one_of_each(shipped.rulesets[game], BUILDS.get(game)):
        for tab in tabs:
            follow(tab, f"{site_url}{game}/")
        page.evaluate("localStorage.clear()")
        if game in BUILDS:
            save_build(page, game, "Oro", BUILDS[game])
        for tab in tabs:
            follow(tab, f"{site_url}{procedure.rule.id}/")
        playing = Game(procedure, tabs, site_url)
        playing.fill_blanks(page.locator(playing.selector), playing.paper.now.current.inputs)
        playing.check()
        for _ in range(MOVES):
            playing.move()
        taken.update(each for each in playing.moves if isinstance(each, str))
    assert {"type", "act", "return"} <= taken


def counter_move(tab, source, sheet, counters):
    tracker = source.choice(sheet.trackers)
    now, box = (
        tracker.reading(counters.get(tracker.key, 0)),
        f'.rb-tracker[data-key="{tracker.key}"]',
    )
    wanted = source.choice([now - 1, now + 1, source.randrange(12)])
    if tracker.shape == "boxes":
        number = source.randint(1, tracker.maximum)
        tab.locator(f'{box} [data-box="{number}"]').click()
        wanted = number if number > now else number - 1
    elif abs(wanted - now) == 1:
        tab.locator(f'{box} [data-by="{wanted - now}"]').click()
    else:
        tab.locator(f"{box} input").fill(str(wanted))
        tab.keyboard.press("Enter")
    counters[tracker.key] = tracker.reading(wanted - tracker.first) - tracker.first


@pytest.mark.parametrize("game", BUILDS)
def test_every_builder(page, site_url, shipped, game):
    source, ruleset = random.Random(f"{SEED} {game}"), shipped.rulesets[game]
    inputs, counters, notes, moves = dict(BUILDS[game]), {}, "", []
    page.goto(f"{site_url}credits/")
    save_build(page, game, "Oro", inputs)
    follow(page, f"{site_url}{game}/builder/")
    tabs = [page, second_tab(page, page.url)]
    for _ in range(3 * MOVES):
        tab, evaluation = source.choice(tabs), evaluate(ruleset, inputs)
        move = source.choice(["type", "type", "count", "count", "count", "reset", "note", "return"])
        moves.append(move)
        press(tab, "Build" if move == "type" else "Play", exact=True)
        if move == "type":
            item = source.choice([e for e in evaluation.inputs.values() if e.kind == "number"])
            inputs[item.key] = value_for(item, source)
            fill_in(tab.locator('[data-part="form"]'), {item.key: inputs[item.key]})
        elif move == "count":
            counter_move(tab, source, evaluation.sheet, counters)
        elif move == "reset":
            reset = {each.key: 0 for each in evaluation.sheet.trackers if not each.lasting}
            press(tab, "Reset all")
            if any(map(counters.get, reset)) and source.random() < 0.5:
                press(tab.locator(".rb-notices"), "Undo")
            else:
                counters |= reset
        elif move == "note":
            notes += source.choice("abc")
            tab.get_by_role("textbox", name="Notes").fill(notes)
        else:
            come_back(tab, site_url, source)
        sheet = evaluate(ruleset, inputs).sheet
        wanted = {"textarea": notes} | {
            f'[data-key="{each.key}"].rb-tracker input': str(
                each.reading(counters.get(each.key, 0))
            )
            for each in sheet.trackers
            if each.shape != "boxes"
        }
        for each in (each for each in sheet.trackers if each.shape == "boxes"):
            marked = tab.locator(f'[data-key="{each.key}"].rb-tracker [aria-pressed="true"]')
            expect(marked).to_have_count(each.reading(counters.get(each.key, 0)))
        for section in sheet.sections:
            wanted |= shown_fields(section.inputs, inputs)
            wanted |= shown_figures(section.blocks, f'[data-key="{section.title}"]')
        for each in tabs:
            assert not each.locator(".rb-builder").evaluate(DIFFERENCES, wanted), str(moves)
