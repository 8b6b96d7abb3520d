"""An entry's rolls, formulas and tables, ready to run."""

from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property

from rulebinder import rules
from rulebinder.model import Data, Notation, Outcome, Roll
from rulebinder.model.roll import Pool
from rulebinder.play.errors import InputError
from rulebinder.play.inputs import Input, sentence, typed
from rulebinder.play.picks import Picks
from rulebinder.play.ruleset import Rule
from rulebinder.play.throws import Setup, Throw, readable_pools, value_names
from rulebinder.play.values import PUSHED, Names, mentions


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

    def title_after(self, throw: Throw) -> str:
        push = self.roll.push
        return f"{self.title} ({push.name})" if push and throw.setup.pushes else self.title

    @property
    def ref(self) -> str:
        return f"{self.rule.id}#{self.key}"

    @cached_property
    def mentioned(self) -> list[str]:
        return value_names(self.roll, self.names())

    @property
    def rolled_names(self) -> list[str]:
        """The names of values in what is rolled, as opposed to those in its pick rules."""
        return value_names(Roll(pools=self.roll.pools, notation=self.roll.notation), self.names())

    @cached_property
    def inputs(self) -> tuple[Input, ...]:
        return tuple(self.names().inputs(self.mentioned))

    @cached_property
    def has_dice(self) -> bool:
        """Whether any input can make this a roll, as opposed to a formula."""
        notations = (pool.notation for pool in self.roll.every_pool.values())
        return bool(self.roll.generates) or self.names().may_have_dice(notations)

    @cached_property
    def pools(self) -> dict[str, Pool]:
        """Those that its conditions can name."""
        return {key: self.roll.every_pool[key] for key in readable_pools(self.roll, self.names())}

    def reads_pools(self, notation: Notation) -> bool:
        is_pushed = bool(self.roll.push) and PUSHED in mentions(notation)
        return is_pushed or any(name in self.pools for name in mentions(notation))

    def names(self, given: Data | None = None) -> Names:
        return Names(self.rule.game, self.rule.entry.as_seen_by(self.roll), given)

    def needed(self, given: Data) -> list[Input]:
        """The inputs that count once the player's choices are made."""
        return self.names(given).inputs(self.mentioned, every_choice=False)

    def setup(self, given: Data | None = None) -> Setup:
        return Setup(self.roll, self.names(given))

    def odds(self, given: Data | None = None) -> dict[int, Fraction]:
        return self.setup(given).total_odds()

    def outcome_odds(self, given: Data | None = None) -> dict[str, Fraction]:
        return self.setup(given).outcome_odds()

    def input_error(self, error: rules.DiceError, given: Data) -> InputError:
        """Puts a fault in the notation beside the field that it was typed in, if there is one."""
        fields = (item for item in self.inputs if item.kind == "dice")
        key = next((i.key for i in fields if str(typed(i, given)).strip() == error.notation), "")
        return InputError(key, sentence(error.message))

    def can_reroll(self, given: Data) -> bool:
        return bool(self.names(given).calc(self.roll.reroll))

    def picks(self, band: str | None, given: Data, throw: Throw | None = None) -> Picks:
        """The options, with as many picks or as much hold as that outcome gives."""
        calc, options = self.names(given).calc, self.roll.options
        outcome = self.roll.outcomes.get(band or "", Outcome())
        costs = tuple(max(calc(option.cost), 0) for option in options)
        first = tuple(bool(calc(option.first)) for option in options)
        counts = outcome.pick, outcome.hold
        if not any(map(self.reads_pools, counts)):
            allowed = sum(map(calc, counts))
        else:  # with no dice to count from, the player counts
            allowed = sum(map(throw.figure, counts)) if throw else sum(costs)
        return Picks(options, costs, first, max(allowed, 0))


def rollers(rule: Rule) -> list[Roller]:
    return [Roller(rule, key) for key in rule.entry.rolls]
