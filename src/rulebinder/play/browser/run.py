"""What the page keeps of a procedure. docs/reference/stored.md describes the record."""

from collections.abc import Collection, Sequence
from dataclasses import asdict, dataclass, field, fields, replace
from typing import Any

from rulebinder.model import Data
from rulebinder.play.blocks import State

MOST_UNDOS = 100


@dataclass(frozen=True)
class Run:
    given: Data = field(default_factory=dict)  # what was typed here
    states: Sequence[State | None] = ()
    # For the latest of those states, or for a lone step that changed a counter: the inputs that
    # the step used up, and its receipt.
    turns: Sequence[Data] = ()
    # The values from elsewhere, and the open build's id, as they were at the first step.
    locked: Data = field(default_factory=dict)
    build: str | None = None
    last: Data | None = None  # all that is needed to take the last step again
    cleared: Data | None = None  # the run that "Start again" or "Clear" replaced

    @staticmethod
    def read(record: Data) -> "Run":
        run = Run(**{each.name: record[each.name] for each in fields(Run) if each.name in record})
        # The first release kept the locked values among the typed ones.
        locked = {key: value for key, value in run.given.items() if key.startswith("@")}
        return replace(run.without(locked), locked={**locked, **run.locked})

    @property
    def state(self) -> State | None:
        return self.states[-1] if self.states else None

    @property
    def can_undo(self) -> bool:
        return bool(self.states or self.cleared or (self.turns and self.last))

    def without(self, keys: Collection[str]) -> "Run":
        return replace(self, given={k: v for k, v in self.given.items() if k not in keys})

    def stepped(
        self, state: State | None, used: Collection[str], receipt: Data | None, last: Data
    ) -> "Run":
        """The run after a step, which ends the inputs whose keys are `used`."""
        turn = {"inputs": {k: v for k, v in self.given.items() if k in used}, "receipt": receipt}
        after = replace(self.without(used), last=last, cleared=None)
        if state is None and not self.states:
            return replace(after, turns=[turn] if receipt else [])
        states, turns = [*self.states, state], [*self.turns, turn]
        return replace(after, states=states[-MOST_UNDOS:], turns=turns[-MOST_UNDOS:])

    def undone(self) -> tuple["Run", Data | None]:
        """The run a step earlier, with that step's inputs back in their fields, and its receipt."""
        if self.cleared:
            return Run.read(self.cleared), None
        turn = self.turns[-1] if self.turns else {}
        given = {**self.given, **turn.get("inputs", {})}
        run = replace(self, given=given, states=self.states[:-1], turns=self.turns[:-1], last=None)
        return run, turn.get("receipt")

    def restarted(self, keeping: Collection[str]) -> "Run":
        given = {key: value for key, value in self.given.items() if key in keeping}
        return Run(given, cleared=replace(self, cleared=None).saved())

    def saved(self) -> dict[str, Any]:
        return asdict(self)
