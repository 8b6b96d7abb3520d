"""Gives each column a field: the one that it is told to, the one that it names, or a new one."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from statistics import mean

from rulebinder.content.schema.schema_files import builtin_schema
from rulebinder.content.wording import quoted
from rulebinder.importing.drafts import Value
from rulebinder.importing.fields import cell_forms
from rulebinder.importing.fields.kind_plan import KindPlan
from rulebinder.importing.headings import (
    ABILITIES,
    D20_ABILITIES,
    TEXT_WORDS,
    field_key,
    fields_meant,
    heading_key,
    split_unit,
)
from rulebinder.importing.options import NONE
from rulebinder.importing.phrases import phrase
from rulebinder.importing.report import Refusal

# Other fields of every entry do things, so a column that only shares a name must not fill them.
_COMMON = ("summary", "flavour", "aliases", "credit", "requires")
_LONG_TEXT = 60
_FEWEST_ABILITIES = 3


@dataclass
class Column:
    heading: str
    cells: list[Value]  # those that are filled
    key: str = ""
    part: str = ""  # within that field, as Str is within scores
    unit: str = ""
    is_by_another_name: bool = False

    @property
    def words(self) -> str:
        """The heading without its unit."""
        return split_unit(self.heading)[0] if self.unit else self.heading


def match_columns(
    columns: list[Column], plan: KindPlan, given: Mapping[str, str], has_text: bool, label: str
) -> None:
    """`given` has fields by `heading_key`. `has_text` if the entries have theirs already."""
    taken = {"name", *(["text"] if has_text else [])}
    for column in columns:
        are_figures = (re.fullmatch(r"[-+\d.,/ ]+", phrase(cell)) for cell in column.cells)
        column.unit = split_unit(column.heading)[1] if all(are_figures) else ""
        if field := given.get(heading_key(column.heading)):
            _give(column, field, taken, label)

    known = {*plan.own_keys, *_COMMON}
    for is_by_another_name in (False, True):
        for column in (each for each in columns if not each.key):
            own = [plan.key_titled(column.words), field_key(column.words)]
            keys = fields_meant(column.words) if is_by_another_name else own
            column.key = next((key for key in keys if key in known - taken), "")
            column.is_by_another_name = is_by_another_name and bool(column.key)
            taken.add(column.key)
    _match_abilities([each for each in columns if not each.key], plan, taken)
    _match_roll([each for each in columns if not each.key], taken)
    if "text" not in taken:
        _match_text([each for each in columns if not each.key], plan.word)
    for column in (each for each in columns if not each.key):
        column.key = _new_key(column, plan, taken)
        taken.add(column.key)


def _give(column: Column, field: str, taken: set[str], label: str) -> None:
    key, _, column.part = field.partition(".")
    if key in taken - {"text", NONE} and not column.part:
        cause = f"{quoted(column.heading)} cannot be {quoted(key)}, as another column is"
        raise Refusal(label, cause, "Give each column a field of its own.")
    column.key = key
    taken.add(key)


def _match_abilities(columns: list[Column], plan: KindPlan, taken: set[str]) -> None:
    parts = {ABILITIES.get(heading_key(each.words)): each for each in reversed(columns)}
    parts.pop(None, None)
    if len(parts) < _FEWEST_ABILITIES:
        return
    numbers = [cell_forms.number(phrase(cell)) for each in parts.values() for cell in each.cells]
    # A d20 game's scores centre on 10. Bonuses and dice are shown as they are.
    scores = [each for each in numbers if type(each) is int and 0 <= each <= 50]
    are_scores = (
        len(scores) == len(numbers) and mean(scores or [0]) > 6 and set(parts) <= D20_ABILITIES
    )
    key = "scores" if are_scores else "abilities"
    if key in plan.fields and key not in taken:
        for part, column in parts.items():
            column.key, column.part = key, str(part)
        taken.add(key)


def _match_roll(columns: list[Column], taken: set[str]) -> None:
    """Records can be written as entries are, with a roll and its outcomes."""
    by_heading = {each.heading: each for each in columns}
    tables = [by_heading[key] for key in ("outcomes", "rows") if key in by_heading]
    if any(not isinstance(cell, str) for column in tables for cell in column.cells):
        for key in by_heading.keys() & builtin_schema("entry")["properties"].keys() - taken:
            by_heading[key].key = key
            taken.add(key)


def _match_text(columns: list[Column], kind: str) -> None:
    by_key = {heading_key(each.heading): each for each in reversed(columns)}
    named = (by_key[word] for word in (*TEXT_WORDS, f"{kind} description") if word in by_key)

    def length(column: Column) -> float:
        return mean([len(cell) if isinstance(cell, str) else 0 for cell in column.cells] or [0])

    longest = [column for column in columns if length(column) >= _LONG_TEXT]
    if column := next(named, None) or max(longest, key=length, default=None):
        column.key = "text"


def _new_key(column: Column, plan: KindPlan, taken: set[str]) -> str:
    key = field_key(column.words)
    if key in builtin_schema("entry")["properties"] or key == NONE:
        key = f"{field_key(plan.word)}_{key}"
    numbered = (f"{key}_{number}" for number in range(2, len(taken) + len(plan.fields) + 3))
    return next(each for each in (key, *numbered) if each not in taken and plan.is_free(each))
