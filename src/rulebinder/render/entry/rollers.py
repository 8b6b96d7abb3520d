"""An entry's rolls, formulas, tables and procedures, drawn with their default values."""

from dataclasses import replace
from itertools import groupby

from markupsafe import Markup

from rulebinder.play.draw.canvas import Canvas
from rulebinder.play.draw.markup import SCREEN_ONLY, Html, classes, join, tag
from rulebinder.play.draw.procedure import draw_procedure
from rulebinder.play.draw.roller import draw_roller
from rulebinder.play.procedures import Procedure, procedures
from rulebinder.play.rollers import Roller, rollers
from rulebinder.render.entry.odds_table import paper_odds
from rulebinder.render.entry.roll_line import only_restates, push_line, roll_line
from rulebinder.render.entry.rulesets import browser_ruleset, ruleset_file
from rulebinder.render.entry.scope import Scope
from rulebinder.render.entry.specs import roller_spec, tables_of


def render_rollers(scope: Scope) -> Markup:
    if not (scope.entry.rolls or scope.entry.procedures):
        return Markup()
    rule = browser_ruleset(scope).rule(scope.entry.id)
    canvas = Canvas(scope.root, scope.medium == "live", scope.inline)
    shown = [each for each in rollers(rule) if each.roll.shown and not only_restates(scope, each)]
    brief = [each.key for each in shown if _is_brief(scope, each)]
    compact, parts = brief if len(brief) > 1 else [], []
    for is_compact, group in groupby(sorted(shown, key=_is_calculator), lambda r: r.key in compact):
        drawn = join(_roller(scope, each, replace(canvas, is_compact=is_compact)) for each in group)
        parts.append(tag("div", "rb-compact-rolls", drawn) if is_compact else drawn)
    return Markup(join(parts, (_procedure(scope, each, canvas) for each in procedures(rule))))


def _is_calculator(roller: Roller) -> bool:
    roll = roller.roll
    return not (roller.has_dice or roll.outcomes or roll.options or roll.rows)


def _is_brief(scope: Scope, roller: Roller) -> bool:
    """Whether it is a named roll with no words of its own beyond its dice."""
    if not (roller.key and roller.has_dice) or roller.roll.options or roller.roll.rows:
        return False
    written = scope.catalog.written(scope.entry)["rolls"][roller.key]
    return not written.keys() & {"text", "outcomes", "also", "push", "generates"}


def _roller(scope: Scope, roller: Roller, canvas: Canvas) -> Html:
    roll, odds = roller.roll, None
    line = Html(roll_line(scope, roller, canvas.is_compact))
    has_parts = any((roll.text, roll.outcomes, roll.also, roll.options, roll.rows, roll.generates))
    if not (line or has_parts or (canvas.controls and (roller.has_dice or roller.inputs))):
        return join()
    is_told = roll.outcomes and not canvas.is_compact
    if scope.medium == "paper" and is_told and roller.inputs and roller.has_dice:
        odds = paper_odds(roller)
    heading = _heading(scope, roll.name) if roller.key and not canvas.is_compact else None
    if heading and not (canvas.controls or has_parts):  # a heading over one line wastes room
        heading, line = None, join(tag("strong", None, f"{roll.name}:"), " ", line)
    is_live = canvas.controls and (roller.has_dice or roller.inputs or roll.options)
    tables = tables_of(scope, roller.key) if is_live else None
    attributes = {
        "class": classes("rb-roll", not roll.can_run and "rb-roll--plain"),
        "data-name": roller.key,
        "data-compact": canvas.is_compact,
        "data-spec": tables and roller_spec(scope, roller, tables),
    }
    canvas = replace(canvas, roll_line=line, push_line=push_line(scope, roller))
    return tag(
        "section",
        attributes,
        heading,
        roll.text and tag("div", "rb-text", Html(scope.text(roll.text))),
        tag("div", "rb-live", draw_roller(roller, {}, canvas, tables=tables)),
        odds,
    )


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
