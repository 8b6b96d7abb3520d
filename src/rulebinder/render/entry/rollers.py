"""An entry's rolls, formulas, tables and procedures, drawn with their default values."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from markupsafe import Markup

from rulebinder.model import Game
from rulebinder.model.decoding import encode
from rulebinder.play.draw.canvas import Canvas
from rulebinder.play.draw.markup import SCREEN_ONLY, Html, classes, join, tag
from rulebinder.play.draw.procedure import draw_procedure
from rulebinder.play.draw.roller import draw_roller
from rulebinder.play.procedures import Procedure, procedures
from rulebinder.play.rollers import Roller, rollers
from rulebinder.play.values import GAMES_OWN
from rulebinder.render.entry.odds_table import paper_odds
from rulebinder.render.entry.roll_line import only_restates, roll_line
from rulebinder.render.entry.rulesets import as_json, browser_ruleset, ruleset_file
from rulebinder.render.entry.scope import Scope


def render_rollers(scope: Scope) -> Markup:
    if not (scope.entry.rolls or scope.entry.procedures):
        return Markup()
    rule = browser_ruleset(scope).rule(scope.entry.id)
    canvas = Canvas(scope.root, scope.medium == "live", scope.inline)
    shown = [each for each in rollers(rule) if each.roll.shown and not only_restates(scope, each)]
    return Markup(
        join(
            (_roller(scope, roller, canvas) for roller in sorted(shown, key=_is_calculator)),
            (_procedure(scope, procedure, canvas) for procedure in procedures(rule)),
        )
    )


def _is_calculator(roller: Roller) -> bool:
    roll = roller.roll
    return not (roller.has_dice or roll.outcomes or roll.options or roll.rows)


def _roller(scope: Scope, roller: Roller, canvas: Canvas) -> Html:
    roll, odds = roller.roll, None
    line = Html(roll_line(scope, roller))
    has_parts = roll.text or roll.outcomes or roll.options or roll.rows
    if not (line or has_parts or (canvas.controls and (roller.has_dice or roller.inputs))):
        return join()
    if scope.medium == "paper" and roll.outcomes and roller.inputs and roller.has_dice:
        odds = paper_odds(roller)
    heading = _heading(scope, roll.name) if roller.key else None
    if heading and not (canvas.controls or has_parts):  # a heading over one line wastes room
        heading, line = None, join(tag("strong", None, f"{roll.name}:"), " ", line)
    live = canvas.controls and (roller.has_dice or roller.inputs or roll.options)
    attributes = {
        "class": classes("rb-roll", not roll.notation and "rb-roll--plain"),
        "data-name": roller.key,
        "data-spec": bool(live) and _spec(scope, roller),
    }
    return tag(
        "section",
        attributes,
        heading,
        roll.text and tag("div", "rb-text", Html(scope.text(roll.text))),
        tag("div", "rb-live", draw_roller(roller, {}, replace(canvas, roll_line=line))),
        odds,
    )


def _spec(scope: Scope, roller: Roller) -> str:
    """A game that holds this one roll, so that the roller always matches the text on its page."""
    game, entry, roll, plain = roller.rule.game, roller.rule.entry, roller.roll, scope.plain
    used = {name.removeprefix(GAMES_OWN) for name in roller.names().reach(roll.notations())}
    if any(item.kind == "dice" for item in roller.inputs):  # typed dice can name any value
        used |= {*game.values, *entry.values, *entry.numbers}

    def among(named: Mapping[str, Any]) -> dict[str, Any]:
        return {key: value for key, value in named.items() if key in used}

    roll = replace(
        roll,
        text="",
        label="",
        outcomes={key: replace(each, text=plain(each.text)) for key, each in roll.outcomes.items()},
        options=tuple(replace(each, text=plain(each.text)) for each in roll.options),
        rows={key: tuple(map(plain, cells)) for key, cells in roll.rows.items()},
    )
    data = {"name": entry.name, **among(entry.fields), "numbers": among(entry.numbers)}
    data |= {"rolls": {roller.key: encode(roll)}} if roller.key else encode(roll)
    alone = replace(entry, data=data, values=among(entry.values), notes=(), former_ids=())
    return as_json(Game(game.id, game.name, among(game.values), {}, (alone,), {}))


def _procedure(scope: Scope, procedure: Procedure, canvas: Canvas) -> Html:
    current = procedure.show({})
    blocks = current.view.blocks if current.view else ()
    if not (canvas.controls or blocks):
        return join()
    fixed = blocks and not current.inputs and not (current.view and current.view.actions)
    attributes = {
        "class": classes("rb-procedure", not fixed and SCREEN_ONLY, not blocks and "rb-needs-js"),
        "data-name": procedure.key,
        "data-procedure": canvas.controls and not fixed and procedure.rule.id,
        "data-run": canvas.controls and (procedure.shared_run or None),
        "data-ruleset": canvas.controls and not fixed and ruleset_file(scope)[0],
    }
    drawn = tag("div", "rb-live", draw_procedure(current, {}, canvas))
    return tag("section", attributes, _heading(scope, procedure.title), drawn)


def _heading(scope: Scope, text: str) -> Html:
    return tag(f"h{min(scope.level + 1, 6)}", "rb-roll-name", text)
