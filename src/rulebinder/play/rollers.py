"""An entry's rolls, formulas and tables, ready to run."""

from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property, lru_cache
from typing import Any

from rulebinder import rules
from rulebinder.play.book import Data, Rule, as_fields
from rulebinder.play.errors import InputError
from rulebinder.play.inputs import Input, sentence, typed
from rulebinder.play.picks import Option, Picks
from rulebinder.play.values import Meaning, Names, label_of

Given = Mapping[str, Any]

_PARTS = ("roll", "outcomes", "options", "rows")


@dataclass(frozen=True)
class Roller:
    rule: Rule
    key: str = ""

    @property
    def fields(self) -> Data:
        return self.rule.part(self.key)

    @property
    def name(self) -> str:
        return str(self.fields.get("name") or label_of(self.key))

    @property
    def notation(self) -> str:
        """Empty for a table that is read by its labels."""
        return str(self.fields.get("roll", ""))

    @cached_property
    def outcomes(self) -> dict[str, Data]:
        listed = self.fields.get("outcomes", {})
        return {str(band): as_fields(outcome) for band, outcome in listed.items()}

    @cached_property
    def bands(self) -> tuple[rules.Band, ...]:
        return tuple(self.band_by_key.values())

    @cached_property
    def band_by_key(self) -> dict[str, rules.Band]:
        """The bands of the outcomes, or else of the rows, by their keys as typed."""
        keys = (self.outcomes or self.fields.get("rows", {})) if self.notation else ()
        return {str(key): self.rule.band(str(key), self.key) for key in keys}

    @cached_property
    def inputs(self) -> tuple[Input, ...]:
        return tuple(self.names().inputs(self.notations()))

    @cached_property
    def has_dice(self) -> bool:
        """Whether any input can make this a roll, as opposed to a formula."""
        texts: list[int | str] = [self.notation or 0]
        for meaning in self.names().reach([self.notation]).values():
            if isinstance(meaning, Meaning):
                texts.append(meaning.value)
            elif meaning.kind == "dice":
                return True
            else:
                texts += meaning.meanings.values()
        return any(rules.parse(text).has_dice for text in texts if isinstance(text, str))

    def names(self, given: Given | None = None) -> Names:
        return Names(self.rule.book, self.rule, given)

    def needed(self, given: Given) -> list[Input]:
        """The inputs that count once the player's choices are made."""
        return self.names(given).inputs(self.notations(), every_choice=False)

    def values(self, given: Given | None = None) -> dict[str, int | str]:
        return self.names(given).values(self.notation)

    def roll(self, given: Given | None = None, source: Any = None) -> rules.Roll:
        return rules.roll(self.notation, self.values(given), source)

    def odds(self, given: Given | None = None) -> dict[int, Fraction]:
        return dict(_odds(self.notation, tuple(self.values(given).items())))

    def outcome_odds(self, given: Given | None = None) -> dict[str, Fraction]:
        return rules.band_odds(self.odds(given), self.bands) if self.bands else {}

    def blame(self, error: rules.DiceError, given: Given) -> InputError:
        """Puts a fault in the notation beside the field that it was typed in, if there is one."""
        fields = (item for item in self.inputs if item.kind == "dice")
        key = next((i.key for i in fields if str(typed(i, given)).strip() == error.notation), "")
        return InputError(key, sentence(error.message))

    def band_of(self, total: int) -> str | None:
        """The key of the outcome or row that a total lands on."""
        return next((key for key, band in self.band_by_key.items() if total in band), None)

    def can_reroll(self, given: Given) -> bool:
        return bool(self.names(given).calc(self.fields.get("reroll", False)))

    def picks(self, band: str | None, given: Given) -> Picks:
        """The options, with as many picks or as much hold as that outcome gives."""
        names = self.names(given)
        outcome = self.outcomes.get(band or "", {})
        options = [_option(as_fields(each), names) for each in self.fields.get("options", ())]
        allowed = sum(names.calc(outcome.get(word, 0)) for word in ("pick", "hold"))
        return Picks(options, max(allowed, 0))

    def notations(self) -> list[str]:
        """The roll, and the notation in its pick rules."""
        options = [as_fields(option) for option in self.fields.get("options", ())]
        found = [
            self.notation,
            self.fields.get("reroll"),
            *(option.get(key) for option in options for key in ("cost", "first")),
            *(outcome.get(key) for outcome in self.outcomes.values() for key in ("pick", "hold")),
        ]
        return [notation for notation in found if notation and isinstance(notation, str)]


def rollers(rule: Rule) -> list[Roller]:
    main = [Roller(rule)] if any(part in rule.data for part in _PARTS) else []
    return main + [Roller(rule, key) for key in rule.data.get("rolls", {})]


@lru_cache(maxsize=256)
def _odds(notation: str, values: tuple[tuple[str, int | str], ...]) -> dict[int, Fraction]:
    return rules.odds(notation, dict(values))


def _option(fields: Data, names: Names) -> Option:
    needs = fields.get("needs", ())
    times = fields.get("times", 1)
    return Option(
        text=str(fields["text"]),
        id=str(fields.get("id", "")),
        times=None if times == "any" else int(times),
        cost=max(names.calc(fields.get("cost", 1)), 0),
        needs=(needs,) if isinstance(needs, str) else tuple(needs),
        first=bool(names.calc(fields.get("first", False))),
        group=str(fields.get("group", "")),
    )
