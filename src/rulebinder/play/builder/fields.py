"""The fields that a game's `builder.yaml` asks for, as inputs."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import TypeVar
from weakref import WeakKeyDictionary

from rulebinder.model.sheet_plan import Choice, Rows, SheetPlan, SheetValue
from rulebinder.play.inputs import Input, as_list
from rulebinder.play.ruleset import Rule, Ruleset
from rulebinder.play.values import as_input

Result = TypeVar("Result")


def kept(make: Callable[[Ruleset], Result]) -> Callable[[Ruleset], Result]:
    """A choice can list hundreds of entries, and a sheet is worked out at every keystroke."""
    known = WeakKeyDictionary[Ruleset, Result]()
    return lambda book: known[book] if book in known else known.setdefault(book, make(book))


@kept
def fields_of(book: Ruleset) -> Mapping[str, Input]:
    """By key. A game with no such file has none."""
    plan = book.game.sheet
    return {key: _field(book, plan, key) for key in plan.places} if plan else {}


@kept
def obtainable(book: Ruleset) -> Mapping[str, set[str]]:
    """The id of each entry that a choice offers or brings, with the keys of those choices."""
    found: dict[str, set[str]] = {}
    for key, choice in book.game.sheet.choices.items() if book.game.sheet else ():
        for rule in book.rules(choice.kind):
            for each in (rule, *brought_by(rule, choice)):
                found.setdefault(each.id, set()).add(key)
    return found


@kept
def targets_of(book: Ruleset) -> set[str]:
    """The values that an effect could change in some build."""
    rows = book.game.sheet.rows.values() if book.game.sheet else ()
    effects = (each for ref in obtainable(book) for each in book.rule(ref).entry.effects)
    return {*(each.to for each in effects), *(key for each in rows for key in each.effects)}


def brought_by(rule: Rule, choice: Choice) -> list[Rule]:
    refs = (str(ref) for field in choice.brings for ref in as_list(rule.get(field)))
    return list(dict.fromkeys(rule.book.rule(ref) for ref in refs if rule.book.has(ref)))


def field_for(key: str, value: SheetValue) -> Input:
    """One with no default can be left blank."""
    item = as_input(key, value)
    can_be_blank = item.default is None and item.kind != "choice"
    return replace(item, kind="text" if value.text else item.kind, required=not can_be_blank)


def _field(book: Ruleset, plan: SheetPlan, key: str) -> Input:
    if key in plan.choices:
        return _choice(book, plan.choices[key])
    if key in plan.rows:
        return _rows(plan, plan.rows[key])
    return field_for(key, plan.values[key])


def _choice(book: Ruleset, choice: Choice) -> Input:
    return Input(
        choice.key,
        choice.name,
        "entries" if choice.count else "entry",
        choices=[(rule.id, rule.name) for rule in book.rules(choice.kind)],
        help=choice.help,
        required=False,
        repeat=choice.repeat,
    )


def _rows(plan: SheetPlan, rows: Rows) -> Input:
    columns = [field_for(key, each) for key, each in rows.columns.items()]
    if rows.effects:
        targets = [(key, plan.values[key].name) for key in rows.effects]
        columns = [
            Input("name", "From", "text", required=False),
            Input("to", "Changes", "choice", choices=targets),
            Input("of", "Only for", "text", required=False),
            Input("add", "By"),
        ]
    return Input(rows.key, rows.name, "rows", columns=columns, help=rows.help)
