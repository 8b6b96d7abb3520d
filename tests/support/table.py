"""What a procedure and a sheet ought to hold, kept as plainly as a player would on paper.

It shares the game's rules with the site, and none of the code that saves, merges or undoes.
"""

from copy import deepcopy

from rulebinder.play import InputError
from rulebinder.play.browser.fitting import fit
from rulebinder.play.builder.figures import figures
from rulebinder.play.builder.running import evaluate
from rulebinder.play.builder.saved import Build
from rulebinder.play.procedures import Procedure
from rulebinder.rules import FixedDice


class PaperRun:
    """`inputs` are those of the open build, or None."""

    def __init__(self, rule, name, inputs):
        self.rule, self.name = rule, name
        self.sheet = inputs and evaluate(rule.book, inputs).sheet
        self.given, self.counters, self.state = {}, {}, None
        self.locked, self.earlier = None, []

    @property
    def procedure(self):
        build = Build("Oro", trackers=self.counters)
        known = self.sheet and figures(self.rule.book, self.sheet, build) | {"id": "one"}
        return Procedure(self.rule, self.name, known)

    @property
    def now(self):
        values = self.locked or (self.procedure.build or {}).get("values", {})
        filled = {f"@{key}": value for key, value in values.items()}
        return fit(self.procedure, filled | self.given, self.state)

    def act(self, action, faces):
        now, before = self.now, self._snapshot()
        turn = self.procedure.act(now.given, self.state, action, FixedDice(faces))
        if self.state is None:
            self.earlier = []
            self.locked = turn.step.state and (self.procedure.build or {}).get("values")
        self.earlier.append(before)
        self.state = turn.step.state
        self._end_step(now)
        for change in turn.receipt["changes"] if turn.receipt else ():
            first = next(each.first for each in self.sheet.trackers if each.key == change["key"])
            self.counters[change["key"]] = change["after"] - first

    def refuses(self, action, source):
        try:
            self.procedure.act(self.now.given, self.state, action, source)
        except InputError:
            return True
        return False

    def restart(self):
        self.earlier.append(self._snapshot() | {"is_restart": True})
        self.state = self.locked = None
        set_up = {item.key for item in self.now.current.inputs}
        self.given = {key: value for key, value in self.given.items() if key in set_up}

    def undo(self):
        before = self.earlier.pop()
        if self.state is None and not before.pop("is_restart", False):
            # A lone roll gives back what it used up, and leaves what has been set since.
            self._end_step(self.now)
            kept = self.given
            vars(self).update(before)
            used = self.now.current.one_step_keys
            self.given = kept | {key: each for key, each in self.given.items() if key in used}
        else:
            vars(self).update(before)

    def _end_step(self, now):
        ended = now.current.one_step_keys
        self.given = {key: value for key, value in self.given.items() if key not in ended}

    def _snapshot(self):
        return deepcopy({key: vars(self)[key] for key in ("given", "counters", "state", "locked")})
