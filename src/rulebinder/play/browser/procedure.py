"""Answers a procedure. The page keeps its `states`, one for each step that can be undone."""

from typing import Any

from rulebinder.model import Data
from rulebinder.play.blocks import State
from rulebinder.play.draw.canvas import Canvas
from rulebinder.play.draw.dice import log_line
from rulebinder.play.draw.markup import Html, button, join, tag
from rulebinder.play.draw.procedure import Progress, draw_procedure
from rulebinder.play.errors import InputError, ProcedureError
from rulebinder.play.procedures import Procedure, Turn
from rulebinder.play.ruleset import Ruleset
from rulebinder.play.words import with_dice_in_words
from rulebinder.rules import Source

MOST_UNDOS = 100


def respond(ruleset: Ruleset, request: Data, source: Source) -> dict[str, Any]:
    procedure = Procedure(ruleset.rule(request["entry"]), request["name"])
    given, event = request["given"], request.get("event", "")
    states: list[State | None] = request.get("states", [])
    states = {"undo": states[:-1], "restart": []}.get(event, states)
    turn, problem = None, None
    try:
        try:
            turn = _turn(procedure, given, _now(states), event, source)
        except InputError as error:
            problem = error
        if turn and (turn.step.state is not None or _now(states) is not None):
            states = [*states, turn.step.state][-MOST_UNDOS:]
        under_way = _now(states) is not None
        progress = Progress(str(request.get("count")), turn, under_way, bool(states), problem)
        current = procedure.show(given, _now(states))
        html = draw_procedure(current, given, Canvas(request["root"]), progress)
    except ProcedureError as error:
        return {"html": _broken(error, bool(states)), "states": states, "log": []}
    log = [
        log_line(
            f"{procedure.rule.name}: {label or procedure.title}",
            with_dice_in_words(rolled.notation),
            rolled,
        )
        for label, rolled in (turn.rolled if turn else ())
        if rolled.pools
    ]
    return {"html": html, "states": states, "log": log}


def _now(states: list[State | None]) -> State | None:
    return states[-1] if states else None


def _turn(
    procedure: Procedure, given: Data, state: State | None, event: str, source: Source
) -> Turn | None:
    if event.startswith("act:"):
        return procedure.act(given, state, event.removeprefix("act:"), source)
    if event == "start" and state is None:
        view = procedure.show(given).view
        return procedure.act(given, None, None, source) if view and view.actions else None
    return None


def _broken(error: ProcedureError, saved: bool) -> Html:
    cause = "The rule may have changed since these steps were saved. " if saved else ""
    message = f"This cannot be worked out. {cause}({error})"
    return join(
        tag("p", {"class": "rb-error", "role": "alert"}, message),
        tag("div", "rb-rewind", saved and button("Undo", "undo"), button("Start again", "restart")),
    )
