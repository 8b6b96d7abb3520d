"""`mechanic`: one entry's dice and conditions, with another's words."""

import json
import re
from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

from rulebinder.content import limits
from rulebinder.content.cycles import chain
from rulebinder.content.linking.references import References, for_play
from rulebinder.content.markdown import split_quote
from rulebinder.content.schema.parsed import ParsedFile
from rulebinder.content.wording import one_of, quoted
from rulebinder.model import Data, Keys, Problem
from rulebinder.model.names import fold
from rulebinder.model.roll_decoding import ROLL_FIELDS, outcomes_by_key, spelt_out
from rulebinder.rules import Band, DiceError, parse_band

_NOT_LENT = ("name", "text", "shown", "mechanic", "numbers")
_RUNS = {"roll", "pools", "generates", "rows", "mechanic"}
_QUOTE_OR_MARK = re.compile(r"\[\[=([^\[\]]*)\]\]|\[\^[^\[\]\s]+\]")


@dataclass(frozen=True)
class _Whole:
    """A roll's fields, and the values and numbers that came with its mechanic."""

    fields: dict[str, Any]
    values: dict[str, Any] = field(default_factory=dict)
    numbers: dict[str, Any] = field(default_factory=dict)


def lenders(parsed: ParsedFile, references: References) -> dict[str, str]:
    """The entry that each roll takes its mechanic from, by the roll's key."""
    found = {}
    for mention, target in references:
        match mention.keys:
            case ("mechanic",) if "mechanic" not in parsed.own_fields:
                found[""] = target
            case ("rolls", str(key), "mechanic") if "rolls" in parsed.data:
                found[key] = target
    return found


class Mechanics:
    def __init__(
        self,
        parsed: Mapping[str, ParsedFile],
        references: Mapping[str, References],
        problems: list[Problem],
    ) -> None:
        self._parsed, self._references, self._problems = parsed, references, problems
        self._data: dict[str, Data] = {}
        self._whole: dict[tuple[str, str], _Whole | None] = {}
        self._open: list[tuple[str, str]] = []
        self.borrowings: list[tuple[str, str]] = []  # borrower and lender, the lender's own first

    def data(self, entry_id: str) -> Data:
        """The entry's fields for play, with all that its rolls borrow written in."""
        data = dict(self._for_play(entry_id))
        for key, written in self._rolls(entry_id).items():
            if "mechanic" not in written:
                continue
            # Words with no outcomes to go with would only raise more problems.
            bare = {k: v for k, v in written.items() if k in (*_NOT_LENT, "options")}
            whole = self._roll(entry_id, key) or _Whole(bare)
            if key:
                data["rolls"] = {**data["rolls"], key: whole.fields}
            else:
                data = {k: v for k, v in data.items() if k not in written} | whole.fields
            for group, lent in (("values", whole.values), ("numbers", whole.numbers)):
                data |= {group: lent | data.get(group, {})} if lent else {}
        return data

    def _for_play(self, entry_id: str) -> Data:
        if entry_id not in self._data:
            self._data[entry_id] = for_play(self._parsed[entry_id], self._references[entry_id])
        return self._data[entry_id]

    def _own_fields(self, entry_id: str) -> tuple[str, ...]:
        return self._parsed[entry_id].own_fields

    def _rolls(self, entry_id: str) -> dict[str, Data]:
        data, own = self._for_play(entry_id), self._own_fields(entry_id)
        main = {key: value for key, value in data.items() if key in ROLL_FIELDS and key not in own}
        return {"": main, **data.get("rolls", {})}

    def _roll(self, entry_id: str, key: str) -> _Whole | None:
        """None if there is a problem with its mechanic."""
        at = entry_id, key
        if at in self._open or len(self._open) > limits.MECHANIC_DEPTH:
            names = [self._parsed[each].data["name"] for each, _ in (*self._open, at)]
            limit = f"passes the limit of {limits.MECHANIC_DEPTH} steps"
            cause = "leads back to itself" if at in self._open else limit
            message = f"this mechanic {cause}: {chain(names)}"
            self._refuse(*self._open[-1], ("mechanic",), message, "Give one of them its own dice.")
            return None
        if at not in self._whole:
            self._open.append(at)
            self._whole[at] = self._borrowed(entry_id, key)
            self._open.pop()
        return self._whole[at]

    def _borrowed(self, entry_id: str, key: str) -> _Whole | None:
        own = self._rolls(entry_id)[key]
        if "mechanic" not in own:
            return _Whole(dict(own))
        lender = lenders(self._parsed[entry_id], self._references[entry_id]).get(key)
        lent_key = self._lent_key(entry_id, key, lender) if lender else None
        if not lender or lent_key is None or not (lent := self._roll(lender, lent_key)):
            return None
        self.borrowings.append((entry_id, lender))
        fields = {k: v for k, v in lent.fields.items() if k not in _NOT_LENT}
        fields = self._requoted(fields, lender, entry_id)
        if "roll" in own or "pools" in own:
            fields.pop("label", None)
        merged = fields | dict(own)
        if "pools" in merged:
            merged["pools"] = {**fields.get("pools", {}), **own.get("pools", {})}
        for group in ("outcomes", "also"):
            if group in fields:
                merged[group] = self._with_words(entry_id, key, group, fields[group], lender)
        return _Whole(merged, *self._names(merged, lent, lender, entry_id))

    def _lent_key(self, entry_id: str, key: str, lender: str) -> str | None:
        """The lender's main roll, or else its only one."""
        name, rolls = quoted(self._parsed[lender].data["name"]), self._rolls(lender)
        keys = [each for each, roll in rolls.items() if roll.keys() & _RUNS]
        if lender.partition("/")[0] != entry_id.partition("/")[0]:
            said = f"{name} belongs to another game", "Copy it into this one."
        elif "" in keys or len(keys) == 1:
            return keys[0]
        else:
            said = f"{name} has no main roll to lend", 'Name an entry that has a "roll" or "pools".'
        if self._parsed[lender].is_valid:
            self._refuse(entry_id, key, ("mechanic",), *said)
        return None

    def _with_words(self, entry_id: str, key: str, group: str, lent: Any, lender: str) -> Any:
        """The mechanic's outcomes, each with what this entry says under its name or its band."""
        written, merged = self._rolls(entry_id)[key].get(group, {}), outcomes_by_key(lent)
        is_list = isinstance(written, list)
        items = [spelt_out(each, "name") for each in written] if is_list else []
        if group == "outcomes":
            if any("when" in each for each in items):
                return written
            merged = _with_room_for(merged, {} if is_list else written)
            # The mechanic's own page gives the conditions.
            merged = {k: v | {"label": False} if "when" in v else v for k, v in merged.items()}
        pairs = [(at, each["name"], each) for at, each in enumerate(items)]
        for at, name, words in pairs or [(k, k, spelt_out(v)) for k, v in dict(written).items()]:
            meant = [k for k, each in merged.items() if _is_called(name, k, each)]
            if not meant and group == "also" and "when" in words:
                merged[name] = {"name": name, **words}
            elif not meant:
                whose = quoted(self._parsed[lender].data["name"])
                message = f"{whose} has no outcome {quoted(name)}"
                known = dict.fromkeys(each.get("name") or k for k, each in merged.items())
                self._refuse(entry_id, key, (group, at), message, one_of(name, known), True)
            for each in meant:
                merged[each] |= ({"label": ""} if "when" in words else {}) | words
        return merged

    def _names(
        self, fields: Data, lent: _Whole, lender: str, entry_id: str
    ) -> tuple[dict[str, Any], dict[str, Any]]:
        """The lender's values and numbers that the roll uses, unless this entry has its own."""
        theirs, ours = self._for_play(lender), self._for_play(entry_id)
        values = lent.values | theirs.get("values", {})
        numbers = {k: theirs[k] for k in self._own_fields(lender) if _is_figure(theirs.get(k))}
        numbers = lent.numbers | numbers | theirs.get("numbers", {})
        values = {k: v for k, v in values.items() if k not in lent.fields.get("numbers", ())}
        numbers |= lent.fields.get("numbers", {})
        taken = {*ours.get("values", ()), *ours.get("numbers", ())}
        taken |= ours.keys() & self._own_fields(entry_id)
        known, used, waiting = numbers | values, {}, [fields]
        while waiting:
            for word in re.findall(r"\w+", json.dumps(waiting.pop()).lower()):
                if word in known and word not in used and word not in taken:
                    used[word] = known[word]
                    waiting.append(known[word])
        of_values = {k: v for k, v in used.items() if k in values}
        return of_values, {k: v for k, v in used.items() if k not in values}

    def _requoted(self, value: Any, lender: str, entry_id: str) -> Any:
        """The lender's notes stay behind, and its text still quotes its own figures."""
        if isinstance(value, Mapping):
            return {key: self._requoted(each, lender, entry_id) for key, each in value.items()}
        if isinstance(value, list):
            return [self._requoted(each, lender, entry_id) for each in value]
        ours = self._parsed[entry_id].data

        def requote(found: re.Match[str]) -> str:
            other, path = split_quote((found[1] or "").strip())
            is_ours = path in ours.get("numbers", ()) or path in ours
            return "" if not path else found[0] if other or is_ours else f"[[={lender}: {path}]]"

        if not isinstance(value, str):
            return value
        # An embed becomes a link, as it might be of the borrower itself.
        return _QUOTE_OR_MARK.sub(requote, value).replace("![[", "[[")

    def _refuse(
        self, entry_id: str, key: str, keys: Keys, message: str, remedy: str, on_key: bool = False
    ) -> None:
        document, keys = self._parsed[entry_id].document, ("rolls", key, *keys) if key else keys
        self._problems.append(document.problem(keys, message, remedy, on_key=on_key))


def _with_room_for(lent: dict[str, Any], bands: Iterable[str]) -> dict[str, Any]:
    """A band that the mechanic lacks takes the place of those that it overlaps."""
    try:
        theirs = {key: parse_band(key) for key in lent}
    except DiceError:
        return lent
    for key in (key for key in bands if key not in lent and key.lstrip("-−")[:1].isdigit()):
        with suppress(DiceError):
            band = parse_band(key)
            theirs = {k: each for k, each in theirs.items() if not _overlap(band, each)}
            theirs[key] = band
    in_order = sorted(theirs, key=lambda key: (theirs[key].low is not None, theirs[key].low or 0))
    return lent if theirs.keys() == lent.keys() else {key: lent.get(key, {}) for key in in_order}


def _overlap(first: Band, second: Band) -> bool:
    pairs = (first, second), (second, first)
    return any(
        end is not None and end in other for one, other in pairs for end in (one.low, one.high)
    )


def _is_called(name: str, key: str, outcome: Data) -> bool:
    return name == key or (bool(fold(name)) and fold(name) == fold(outcome.get("name", "")))


def _is_figure(value: Any) -> bool:
    return isinstance(value, int | float | str)
