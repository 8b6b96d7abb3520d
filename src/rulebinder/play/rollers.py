"""An entry's rolls, formulas and tables, ready to run."""

from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property, lru_cache
from typing import Any

from rulebinder import rules
from rulebinder.model import Data, Outcome, Roll
from rulebinder.play.errors import InputError
from rulebinder.play.inputs import Input, sentence, typed
from rulebinder.play.picks import Picks
from rulebinder.play.ruleset import Rule
from rulebinder.play.values import Definition, Names


@dataclass(frozen=True)
class Roller:
    rule: Rule
    key: str = ""

    @property
    def roll(self) -> Roll:
        return self.rule.entry.rolls[self.key]

    @property
    def name(self) -> str:
        return self.roll.name

    @property
    def title(self) -> str:
        return f"{self.rule.name}: {self.name}" if self.key else self.name

    @cached_property
    def inputs(self) -> tuple[Input, ...]:
        return tuple(self.names().inputs(self.roll.notations()))

    @cached_property
    def has_dice(self) -> bool:
        """Whether any input can make this a roll, as opposed to a formula."""
        texts: list[int | str] = [self.roll.notation or 0]
        for found in self.names().reach([self.roll.notation]).values():
            if isinstance(found, Definition):
                texts.append(found.value)
            elif found.kind == "dice":
                return True
            else:
                texts += found.meanings.values()
        return any(rules.parse(text).has_dice for text in texts if isinstance(text, str))

    def names(self, given: Data | None = None) -> Names:
        return Names(self.rule.game, self.rule.entry, given)

    def needed(self, given: Data) -> list[Input]:
        """The inputs that count once the player's choices are made."""
        return self.names(given).inputs(self.roll.notations(), every_choice=False)

    def values(self, given: Data | None = None) -> dict[str, int | str]:
        return self.names(given).values(self.roll.notation)

    def roll_dice(self, given: Data | None = None, source: Any = None) -> rules.Roll:
        return rules.roll(self.roll.notation, self.values(given), source)

    def odds(self, given: Data | None = None) -> dict[int, Fraction]:
        return dict(_odds(self.roll.notation, tuple(self.values(given).items())))

    def outcome_odds(self, given: Data | None = None) -> dict[str, Fraction]:
        bands = self.roll.bands.values()
        return rules.band_odds(self.odds(given), bands) if bands else {}

    def input_error(self, error: rules.DiceError, given: Data) -> InputError:
        """Puts a fault in the notation beside the field that it was typed in, if there is one."""
        fields = (item for item in self.inputs if item.kind == "dice")
        key = next((i.key for i in fields if str(typed(i, given)).strip() == error.notation), "")
        return InputError(key, sentence(error.message))

    def can_reroll(self, given: Data) -> bool:
        return bool(self.names(given).calc(self.roll.reroll))

    def picks(self, band: str | None, given: Data) -> Picks:
        """The options, with as many picks or as much hold as that outcome gives."""
        calc, options = self.names(given).calc, self.roll.options
        outcome = self.roll.outcomes.get(band or "", Outcome())
        costs = tuple(max(calc(option.cost), 0) for option in options)
        first = tuple(bool(calc(option.first)) for option in options)
        return Picks(options, costs, first, max(calc(outcome.pick) + calc(outcome.hold), 0))


def rollers(rule: Rule) -> list[Roller]:
    return [Roller(rule, key) for key in rule.entry.rolls]


@lru_cache(maxsize=256)
def _odds(notation: str, values: tuple[tuple[str, int | str], ...]) -> dict[int, Fraction]:
    return rules.odds(notation, dict(values))
