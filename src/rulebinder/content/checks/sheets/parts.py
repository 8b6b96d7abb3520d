"""Each key that a sheet gives means one thing, and each that it uses names the right sort."""

import re
from collections.abc import Iterator, Sequence
from itertools import product

from rulebinder.content.checks import values
from rulebinder.content.checks.sheets.checked_sheet import CheckedSheet
from rulebinder.content.layers.folders import BASES
from rulebinder.content.wording import counted, did_you_mean, quoted
from rulebinder.model import Keys, Problem
from rulebinder.model.names import fold
from rulebinder.model.sheet_decoding import FLAGS
from rulebinder.model.sheet_plan import Choice, Listed, RollPlan, Rows, SectionPlan
from rulebinder.play.counters import within
from rulebinder.play.inputs import as_list
from rulebinder.play.rollers import Roller

_WORDS_OF_FORMULAS = ("is", "has", "not", "and", "or", "any", *FLAGS)


def check(sheet: CheckedSheet) -> Iterator[Problem]:
    plan, problem = sheet.plan, sheet.document.problem
    if not plan.sections and not plan.trackers and not plan.rolls:
        yield problem((), "this sheet has nothing on it", 'Add "sections:", and the first of them.')
    yield from _buttons(sheet)
    titles, taken = set(), set(plan.values)
    for at, section in enumerate(plan.sections):
        keys: Keys = ("sections", at)
        if fold(section.name) in titles:
            message = f"two sections are called {quoted(section.name)}"
            yield problem((*keys, "name"), message, "Rename one, or join them.")
        titles.add(fold(section.name))
        yield from _section(sheet, keys, section)
        for part in (each for each in section.fields if not isinstance(each, Listed)):
            where = (*keys, "choose" if isinstance(part, Choice) else "rows", part.key)
            if part.key in taken:
                message = f"{quoted(part.key)} is the key of something else on this sheet"
                yield problem(where, message, "Rename one of them.", on_key=True)
            taken.add(part.key)
            yield from _key(sheet, where)
            yield from (
                _choice(sheet, where, part)
                if isinstance(part, Choice)
                else _rows(sheet, where, part)
            )
    for at, roll in enumerate(plan.rolls):
        yield from _roll(sheet, ("rolls", at), roll)
    for keys, text in sheet.texts("plain"):
        if keys[-1] == "each" and text not in plan.values:
            yield from sheet.unknown(keys, "choice or list of rows", text, sheet.lists)
    for keys, text in sheet.texts("entry"):
        yield from _cited(sheet, keys, text)


def _key(sheet: CheckedSheet, keys: Keys) -> Iterator[Problem]:
    if not values.is_name(key := str(keys[-1])) or key in _WORDS_OF_FORMULAS:
        message = f"{quoted(key)} cannot be a key, as it has a meaning in formulas"
        yield sheet.document.problem(keys, message, "Rename it.", on_key=True)


def check_values(sheet: CheckedSheet) -> Iterator[Problem]:
    """These come before the game's entries, which can use them."""
    yield from _values(sheet)
    yield from _trackers(sheet)


def _values(sheet: CheckedSheet) -> Iterator[Problem]:
    plan, problem = sheet.plan, sheet.document.problem
    for key, own in plan.data.get("values", {}).items():
        keys, value, games = ("values", key), plan.values[key], sheet.game.values.get(key)
        yield from _key(sheet, keys)
        if "formula" in own and games and games.formula is not None:
            message = f"{quoted(key)} has a formula in game.yaml, which rolls use too"
            yield problem((*keys, "formula"), message, "Change it there.", on_key=True)
        elif value.text and key not in plan.own_keys:
            message = f"{quoted(key)} is a figure in game.yaml, so it cannot hold words"
            yield problem((*keys, "text"), message, "Give this one another key.", on_key=True)
        elif value.text and (other := own.keys() - {"text", "name", "help", "see", "default"}):
            message = f'a value cannot have both "text" and {quoted(min(other))}'
            yield problem((*keys, min(other)), message, "Take one out.", on_key=True)
        elif "formula" in own and (
            other := own.keys() & {"default", "starts", "choices", "min", "max"}
        ):
            message = f'a value cannot have both "formula" and {quoted(min(other))}'
            yield problem((*keys, min(other)), message, "Take one out.", on_key=True)
        elif not (value.text or value.formula):
            yield from list(values.of_value(sheet.document, keys, value))[:1]


def _trackers(sheet: CheckedSheet) -> Iterator[Problem]:
    plan, problem = sheet.plan, sheet.document.problem
    for key, tracker in plan.trackers.items():
        keys, value = ("trackers", key), plan.values[key]
        yield from _key(sheet, keys)
        if tracker.per.lower() not in map(str.lower, plan.rests) and (
            near := _slip(tracker.per, plan.rests)
        ):
            message = f"{quoted(tracker.per)} is not one of the rests"
            yield problem((*keys, "per"), message, near, severity="warning")
        is_given = key in plan.places or bool(value.formula)
        if value.text or value.dice or value.choices:
            message = f"{quoted(key)} is not a number, so it cannot be tracked"
            yield problem(keys, message, "Give the tracker another key.", on_key=True)
        elif tracker.max and is_given:
            message = f"the value {quoted(key)} is this tracker's maximum already"
            yield problem((*keys, "max"), message, "Take this out, or rename one.", on_key=True)
        elif tracker.shape != "counter" and not (tracker.max or is_given or value.max):
            message = f'{quoted(key)} has no "max", so it cannot be drawn as {tracker.shape}'
            yield problem((*keys, "as"), message.replace("as clock", "as a clock"), "Add one.")


def _slip(per: str, rests: Sequence[str]) -> str:
    return did_you_mean(per, rests) if per else ""


def _section(sheet: CheckedSheet, keys: Keys, section: SectionPlan) -> Iterator[Problem]:
    plan, problem = sheet.plan, sheet.document.problem
    for word, listed in (("ask", section.ask), ("show", section.show)):
        for at, key in enumerate(each.value for each in listed):
            if key not in plan.values:
                remedy = (
                    sheet.near(key, plan.values) or 'Add it under "values", here or in game.yaml.'
                )
                yield problem((*keys, word, at), f"no value is called {quoted(key)}", remedy)
            elif word == "ask" and plan.values[key].formula:
                message = f"{quoted(key)} has a formula, so it cannot be typed"
                yield problem((*keys, word, at), message, 'List it under "show".')
    ways = [word for word in ("roll", "points", "array") if getattr(section, word)]
    asked = [value for each in section.ask if (value := plan.values.get(each.value))]
    scores = [
        v for v in asked if not (v.text or v.dice or v.choices or isinstance(v.default, bool))
    ]
    if ways[1:]:
        remedy = (
            'To offer both, make two sections that ask for the same values, each with a "when".'
        )
        message = f"a section cannot have both {quoted(ways[0])} and {quoted(ways[1])}"
        yield problem((*keys, ways[1]), message, remedy, on_key=True)
    elif ways and not section.ask:
        message = f"{quoted(ways[0])} is for the values that a section asks for, and this has none"
        yield problem((*keys, ways[0]), message, 'List them under "ask".', on_key=True)
    elif len(asked) == len(section.ask) and 0 < len(section.array) < len(scores):
        message = f"this has {counted(len(section.array), 'score')}, for {len(scores)} values"
        yield problem(
            (*keys, "array"), message, "Add more, or ask for the others in another section."
        )
    for score, value in product(section.array, scores):
        if within(score, value.min, value.max) != score:
            message = f"{value.name} cannot be {score}, by its own limits"
            yield problem((*keys, "array"), message, 'Change its "min" or its "max".')
            break
    for typed in (each for each in section.costs if not re.fullmatch(r"[-+−]?[0-9]{1,9}", each)):
        where, remedy = (
            (*keys, "points", "costs", typed),
            "List each score with its cost, as in 8: 0.",
        )
        yield problem(where, f"{quoted(typed)} is not a score", remedy, on_key=True)


def _buttons(sheet: CheckedSheet) -> Iterator[Problem]:
    plan, problem, seen = sheet.plan, sheet.document.problem, set()
    for at, section in enumerate(plan.sections):
        for name, button in section.buttons.items():
            keys = ("sections", at, "buttons", name)
            if name in seen:
                yield problem(
                    keys, f"two buttons have the key {quoted(name)}", "Rename one.", on_key=True
                )
            seen.add(name)
            for key in button.set:
                value, where = plan.values.get(key), (*keys, "set", key)
                if not value:
                    yield from sheet.unknown(where, "value", key, plan.values, on_key=True)
                elif value.text or value.choices or key not in plan.places:
                    message = f"a button cannot set {quoted(key)}"
                    remedy = 'It sets numbers under "ask". To change a tracker, use "spends".'
                    yield problem(where, message, remedy, on_key=True)


def _choice(sheet: CheckedSheet, keys: Keys, choice: Choice) -> Iterator[Problem]:
    kinds = sheet.catalog.sources[sheet.game.id].usable_kinds.words
    if choice.kind not in kinds:
        yield from sheet.unknown((*keys, "kind"), "kind", choice.kind, sheet.game.kinds)
        return
    if choice.kind not in sheet.game.kinds:
        message = f"this game has no {choice.kind} to choose yet"
        remedy = f'To add one: rulebinder new {sheet.game.id} {choice.kind} "Its Name"'
        yield sheet.document.problem((*keys, "kind"), message, remedy, severity="warning")
    for at, field in enumerate(choice.brings):
        where, rules = (*keys, "brings", at), sheet.book.rules(choice.kind)
        yield from sheet.unknown(where, "field of that kind", field, sheet.fields_of(choice.kind))
        held = [str(each) for rule in rules for each in as_list(rule.get(field))]
        if held and not any(map(sheet.book.has, held)):
            remedy = 'Give that field "format: link" in its schema.'
            yield sheet.document.problem(where, f"{quoted(field)} links to no entry", remedy)


def _rows(sheet: CheckedSheet, keys: Keys, rows: Rows) -> Iterator[Problem]:
    if rows.effects and "columns" in sheet.document.node(keys).value:
        message = 'rows cannot have both "effects" and "columns"'
        yield sheet.document.problem((*keys, "columns"), message, "Take one out.", on_key=True)
    for at, key in enumerate(rows.effects):
        yield from sheet.unknown((*keys, "effects", at), "value", key, sheet.plan.values)
    for key, column in rows.columns.items():
        if not column.text:
            yield from list(values.of_value(sheet.document, (*keys, "columns", key), column))[:1]


def _roll(sheet: CheckedSheet, keys: Keys, roll: RollPlan) -> Iterator[Problem]:
    ref, _, named = roll.of.partition("#")
    for key in () if isinstance(roll.spends, str) else roll.spends:
        yield from sheet.unknown((*keys, "spends", key), "tracker", key, sheet.plan.trackers, True)
    choice = sheet.plan.choices.get(ref)
    rules = (
        [sheet.book.rule(ref)] if "/" in ref else sheet.book.rules(choice.kind if choice else ref)
    )
    known = dict.fromkeys(key for rule in rules for key in rule.entry.mechanic_keys if key)
    if named and named not in known:
        # A base may be taken without its procedures, and their buttons are then left out.
        if not sheet.document.path_of((*keys, "of")).startswith(f"{BASES}/"):
            yield from sheet.unknown((*keys, "of"), "roll there", named, known)
    elif roll.given and not any(rule.procedures for rule in rules):
        rollers = (Roller(r, key) for r in rules for key in r.entry.rolls if named in ("", key))
        inputs = dict.fromkeys(item.key for each in rollers for item in each.inputs)
        for key in roll.given:
            yield from sheet.unknown((*keys, "with", key), "value of this roll", key, inputs, True)


def _cited(sheet: CheckedSheet, keys: Keys, text: str) -> Iterator[Problem]:
    ref, _, part = text.partition("#")
    if keys[-1] == "note":
        rule = sheet.book.rule(ref)
        ids = [note.id for note in rule.entry.notes if note.id]
        yield from sheet.unknown(keys, f"note of {rule.name}", part, ids)
    elif keys[-1] == "see" and part:
        yield sheet.document.problem(
            keys, '"see" takes a whole entry', 'Take out "#" and the rest.'
        )
