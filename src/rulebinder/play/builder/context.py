"""A builder's context. One bad input is reported and passed over, so the rest still adds up."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import replace
from typing import Any

from rulebinder.play.builder.fields import fields_of
from rulebinder.play.context import Context
from rulebinder.play.errors import InputError, MissingInput
from rulebinder.play.inputs import MOST_ROWS, Input, as_list, cell_key, check, starting_value
from rulebinder.play.ruleset import Ruleset


class BuildContext(Context):
    """`counts` are the changes to its trackers. A blank form has every part, whatever applies."""

    def __init__(
        self,
        ruleset: Ruleset,
        given: Mapping[str, Any],
        counts: Mapping[str, int] | None = None,
        is_blank_form: bool = False,
    ) -> None:
        super().__init__(ruleset, None, given)
        self.counts, self.is_blank_form = counts or {}, is_blank_form
        self.buttons: dict[str, Callable[[], dict[str, Any]]] = {}  # those of a declared sheet
        self.mistakes: dict[str, InputError] = {}

    def value(self, key: str) -> Any:
        item = self._input(key)
        raw = self.given.get(key)
        if item.kind not in ("entries", "rows"):
            return self._one(item, raw, key)
        listed = as_list(starting_value(item) if raw is None else raw)
        if len(listed) > MOST_ROWS:
            self.report(InputError(key, f"Only the first {MOST_ROWS} of {item.label} count."))
        read = self._entries if item.kind == "entries" else self._rows
        return read(item, listed[:MOST_ROWS])

    def report(self, mistake: InputError) -> None:
        self.mistakes[mistake.key] = mistake

    def _input(self, key: str) -> Input:
        return self.declared.get(key) or fields_of(self.book).get(key) or super()._input(key)

    def _one(self, item: Input, raw: object, key: str) -> Any:
        try:
            return check(item, raw, self.book.locate)
        except MissingInput as error:
            self.report(MissingInput(key, error.message))
        except InputError as error:
            message = error.message
            if item.kind == "entry" and isinstance(raw, str) and not self.book.has(raw):
                message = f'"{raw}" is no longer in the rules. It stays in the build, unused.'
            self.report(InputError(key, message))
            with suppress(InputError):
                return check(item, None, self.book.locate)
        return "" if item.kind == "text" else None

    def _entries(self, item: Input, listed: list[Any]) -> list[str]:
        one = replace(item, kind="entry", default=None, required=False)
        ids: list[str] = []
        for index, raw in enumerate(listed):
            key = f"{item.key}.{index}"
            found = self._one(one, raw, key)
            if found in ids and not item.repeat:
                name = self.book.rule(found).name
                self.report(InputError(key, f"{name} is in {item.label} twice, and counts once."))
            elif found:
                ids.append(found)
        return ids

    def _rows(self, item: Input, listed: list[Any]) -> list[dict[str, Any]]:
        """A row counts once its required cells are filled in."""
        keys = [column.key for column in item.columns]
        rows = []
        for index, raw in enumerate(listed):
            if not isinstance(raw, Mapping):
                self.report(InputError(item.key, f"Row {index + 1} of {item.label} is damaged."))
                continue
            for key in raw.keys() - keys:
                self.report(InputError(item.key, f'{item.label} has no "{key}", so it is unused.'))
            row = {
                each.key: self._one(each, raw.get(each.key), cell_key(item.key, index, each.key))
                for each in item.columns
            }
            if all(row[each.key] is not None for each in item.columns if each.required):
                rows.append(row)
        return rows
