"""What running an example found: its problems, and the labels that its page needs."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, field

from rulebinder.model import Data, Keys, Place, Problem
from rulebinder.model.problem import cause_and_remedy
from rulebinder.play.blocks import Action, Result
from rulebinder.play.figures import agrees, figure
from rulebinder.play.inputs import Input
from rulebinder.rules import FixedDice

RULE_CHANGED = "If the rule has changed on purpose, change the example to match."


@dataclass
class ExampleRun:
    path: str
    title: str = ""
    inputs: dict[str, Input] = field(default_factory=dict)
    actions: list[Action] = field(default_factory=list)
    results: list[Result] = field(default_factory=list)  # those that the example expects
    problems: list[Problem] = field(default_factory=list)  # their keys start inside the example

    def fail(self, keys: Keys, message: str, remedy: str = "", on_key: bool = False) -> None:
        self.problems.append(Problem(Place(self.path), message, remedy, keys=keys, on_key=on_key))

    def report(self, keys: Keys, error_message: str) -> None:
        self.fail(keys, *cause_and_remedy(error_message))

    def compare(self, expect: Data | None, found: Mapping[str, Result], keys: Keys) -> None:
        for key, expected in (expect or {}).items():
            if key not in found:
                self._unknown("result", key, found, keys)
                continue
            self.results.append(found[key])
            if not agrees(expected, found[key].value):
                message = f"the example expects {expected} for {key}, but the rules give"
                is_percent = found[key].chance and str(expected).endswith("%")
                about = f", which is about {figure(found[key].value, True)}" * is_percent
                self.fail((*keys, key), f"{message} {found[key].value}{about}", RULE_CHANGED)

    def check_given(self, given: Data, inputs: Collection[str], keys: Keys) -> None:
        for key in given:
            if key not in inputs:
                self._unknown("input", key, inputs, keys)

    def check_dice(self, dice: FixedDice, keys: Keys) -> None:
        if dice.unused:
            self.fail(keys, "the example gives more dice than are rolled")

    def _unknown(self, noun: str, key: str, known: Iterable[str], keys: Keys) -> None:
        message = f'no {noun} is called "{key}"; the {noun}s are: {", ".join(known) or "none"}'
        self.fail((*keys, key), message, on_key=True)
