"""Answers a procedure. The page keeps its `Run`, so restarting Python loses nothing."""

import json
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Any

from rulebinder.model import Data
from rulebinder.play.browser.fitting import Fitted, fit
from rulebinder.play.browser.recorder import Recorder
from rulebinder.play.browser.run import Run
from rulebinder.play.counters import taken_back
from rulebinder.play.draw.canvas import Canvas
from rulebinder.play.draw.dice import log_line
from rulebinder.play.draw.procedure import Progress, draw_broken, draw_procedure
from rulebinder.play.errors import InputError, ProcedureError
from rulebinder.play.inputs import typed
from rulebinder.play.procedures import Procedure, Turn
from rulebinder.play.ruleset import Ruleset
from rulebinder.play.words import with_dice_in_words
from rulebinder.rules import FixedDice, Source


@dataclass
class _Exchange:
    """One request, and the run as it stands."""

    procedure: Procedure
    request: Data
    run: Run
    receipt: Data | None = None
    turn: Turn | None = None

    def fitted(self) -> Fitted:
        """`remembered` values are the game's, and those in `over` are typed over them or preset."""
        run, request = self.run, self.request
        given = {**run.given, **run.locked}
        if run.state is None:
            given = {**request["remembered"], **run.given, **request["over"]}
        return fit(self.procedure, given, run.state)

    def take(self, event: str, source: Source) -> None:
        if event == "undo" and self.run.can_undo:
            self.run, receipt = self._without_step_inputs().undone()
            self.receipt = taken_back(receipt)
        elif event == "restart" and self.run.states:
            self.run = self.run.restarted(self._set_up_keys())
        elif event == "clear" and not self.run.states:
            self.run = self.run.restarted(())
        elif event.startswith("act:"):
            self._act(event.removeprefix("act:"), source)
        elif event == "start" and (action := self._one_tap_action()):
            self._act(action, source)

    def _act(self, action: str, source: Source) -> None:
        fitted, run, dice = self.fitted(), self.run, Recorder(source)
        current = fitted.current
        if current.view and all(each.key != action for each in current.view.actions):
            raise InputError("", "That step can no longer be taken.")
        turn = self.turn = self.procedure.act(fitted.given, run.state, action, dice)
        used = current.one_step_keys
        if run.state is None and turn.step.state is not None:
            locked = {
                key: value
                for key, value in fitted.given.items()
                if key not in used and (key not in run.given or key in self.request["over"])
            }
            run = replace(run, locked=locked, build=(self.procedure.build or {}).get("id"))
        last = {
            "count": (run.last or {}).get("count", 0) + 1,
            "rules": self.request["ruleset"],
            "procedure": [self.procedure.rule.id, self.procedure.key, self.procedure.build],
            "step": [fitted.given, run.state, action],
            "faces": dice.faces,
        }
        self.run = run.stepped(turn.step.state, used, turn.receipt, last)
        self.receipt = turn.receipt

    def _one_tap_action(self) -> str | None:
        """A sheet's button rolls at once only if the sheet leaves the player nothing to set."""
        current = self.fitted().current
        if self.run.state is not None or not (current.view and current.view.actions):
            return None
        action = current.view.actions[0]
        values = (self.procedure.build or {}).get("values", {})
        filled = {f"@{key}": value for key, value in values.items()} | self.request["over"]
        is_set = all(typed(item, filled) is not None for item in (*current.inputs, *action.inputs))
        return action.key if is_set and action.label.startswith("Roll") else None

    def _without_step_inputs(self) -> Run:
        try:
            return self.run.without(self.fitted().current.one_step_keys)
        except ProcedureError:  # Undo is the way out of a state that no longer fits
            return self.run

    def _set_up_keys(self) -> set[str]:
        current = replace(self, run=Run(self.run.given)).fitted().current
        return {item.key for item in current.inputs} if current.view else set(self.run.given)


def respond(ruleset: Ruleset, request: Data, source: Source) -> dict[str, Any]:
    procedure = Procedure(ruleset.rule(request["entry"]), request["name"], request.get("build"))
    exchange, problem = _Exchange(procedure, request, Run.read(request["run"])), None
    try:
        try:
            exchange.take(request.get("event", ""), source)
        except InputError as error:
            problem = error
        fitted = exchange.fitted()
        progress = _progress(ruleset, exchange, fitted, problem)
        html = draw_procedure(fitted.current, fitted.given, Canvas(request["root"]), progress)
    except ProcedureError as error:
        html = draw_broken(error, exchange.run.can_undo)
    log = [
        log_line(
            f"{procedure.rule.name}: {label or procedure.title}",
            with_dice_in_words(rolled.notation),
            rolled,
        )
        for label, rolled in (exchange.turn.rolled if exchange.turn else ())
        if rolled.pools
    ]
    return {"html": html, "run": exchange.run.saved(), "receipt": exchange.receipt, "log": log}


def _progress(
    ruleset: Ruleset, exchange: _Exchange, fitted: Fitted, problem: InputError | None
) -> Progress:
    run, last = exchange.run, exchange.turn
    # Under other rules, the same dice might not give what the player saw.
    if not (last or problem) and run.last and run.last["rules"] == exchange.request["ruleset"]:
        last = _replayed(ruleset, json.dumps(run.last))
    return Progress(
        key=str((run.last or {}).get("count", 0)),
        last=last,
        under_way=run.state is not None,
        can_undo=run.can_undo,
        can_restart=bool(run.states),
        can_clear=not run.states and bool(run.given.keys() - fitted.current.one_step_keys),
        problem=problem,
        remarks=[*(["Started again."] if run.cleared else []), *fitted.remarks],
    )


@lru_cache(maxsize=16)
def _replayed(ruleset: Ruleset, text: str) -> Turn:
    """The step may be another procedure's, in a run that several share."""
    last = json.loads(text)
    (entry, name, build), (given, state, action) = last["procedure"], last["step"]
    return Procedure(ruleset.rule(entry), name, build).act(
        given, state, action, FixedDice(last["faces"])
    )
