"""Inputs as form controls. A control's name is its path in what the player has typed."""

import json
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from rulebinder.play.draw.markup import Html, classes, join, link_to, tag, unseen
from rulebinder.play.errors import InputError, MissingInput
from rulebinder.play.figures import figure
from rulebinder.play.inputs import (
    MOST_ROWS,
    Input,
    as_list,
    cell_key,
    check,
    is_blank,
    memory_of,
    starting_value,
    typed,
)

# Longer than this, a choice's label does not fit half of a phone's width.
_NARROW = 14
_LONGEST_MENU = 12  # of entries, on a sheet


@dataclass(frozen=True)
class OnSheet:
    """Where a sheet's fields stand: the site's root, for links, and the heading above them."""

    root: str
    heading: str


@dataclass(frozen=True)
class _Form:
    problems: Mapping[str, InputError]
    locked: bool
    sheet: OnSheet | None

    def can_link(self, item: Input) -> bool:
        """A builder in Python may give `kind/slug` for an id, which is no address."""
        has_ids = all(str(key).count("/") == 2 for key, _ in item.choices[:1])
        return self.sheet is not None and item.kind in ("entry", "entries") and has_ids

    def can_browse(self, item: Input) -> bool:
        """Whether its entries are chosen in the sheet's own dialog."""
        return self.can_link(item) and (item.kind == "entries" or len(item.choices) > _LONGEST_MENU)


def draw_inputs(
    inputs: Sequence[Input],
    given: Mapping[str, Any],
    problems: Iterable[InputError] = (),
    locked: bool = False,
    sheet: OnSheet | None = None,
) -> Html:
    form = _Form({each.key: each for each in reversed(list(problems))}, locked, sheet)
    groups: dict[str, list[Input]] = {"": []}
    for item in inputs:
        groups.setdefault(item.group, []).append(item)
    return join(_group(name, items, given, form) for name, items in groups.items() if items)


def has_field(inputs: Iterable[Input], problem: InputError) -> bool:
    return any(problem.key.partition(".")[0] == item.key for item in inputs)


def described(item: Input, raw: Any) -> str:
    """What was typed, as it reads in a sentence."""
    if item.kind == "rows" and isinstance(raw, (list, tuple)):
        return "; ".join(_described_row(item, row) for row in raw if isinstance(row, Mapping))
    if isinstance(raw, (list, tuple)):
        return ", ".join(described(item, each) for each in raw) or "none"
    value = _settled(item, raw)
    return dict(item.choices).get(value, figure(value)) if item.choices else figure(value)


def summarised(inputs: Sequence[Input], given: Mapping[str, Any]) -> str:
    """What a form holds, on one line. A tick box shows only when it is ticked."""
    parts = []
    for item in inputs:
        value = _settled(item, typed(item, given))
        if item.kind == "toggle":
            parts += [item.label] if value is True else []
        else:
            shown = "?" if is_blank(value) else described(item, value)
            parts.append(f"{item.label}{':' if item.choices else ''} {shown}")
    return " · ".join(parts) or " · ".join(f"{item.label}: no" for item in inputs)


def _described_row(item: Input, row: Mapping[str, Any]) -> str:
    return ", ".join(
        described(column, row[column.key])
        if column.kind == "text"
        else f"{column.label} {described(column, row[column.key])}"
        for column in item.columns
        if column.key in row
    )


def _settled(item: Input, raw: Any) -> Any:
    """The checked value of one control, or else what was typed."""

    def locate(ref: str) -> str:
        others = item.choices if ref.count("/") < 2 else ()
        return next((key for key, _ in others if str(key).endswith(f"/{ref}")), ref)

    try:
        return check(replace(item, kind="entry") if item.kind == "entries" else item, raw, locate)
    except InputError:
        return raw if raw is None else str(raw)


def _group(name: str, items: Sequence[Input], given: Mapping[str, Any], form: _Form) -> Html:
    fields = tag("div", "rb-inputs", (_input(each, typed(each, given), form) for each in items))
    if not name:
        return fields
    # Named while they are folded away, so that none is in force unseen.
    changed = " · ".join(
        item.label if item.kind in ("rows", "entries") else summarised([item], given)
        for item in items
        if _is_changed(item, typed(item, given))
    )
    attributes = {
        "class": "rb-more",
        "data-key": name,
        "open": any(has_field(items, problem) for problem in form.problems.values()),
    }
    now = changed and tag("span", "rb-more-set", f" {changed}")
    return tag("details", attributes, tag("summary", None, name, now), fields)


def _is_changed(item: Input, raw: Any) -> bool:
    if item.kind in ("rows", "entries"):
        return bool(raw)
    return not is_blank(raw) and _settled(item, raw) != _settled(item, None)


def _input(item: Input, raw: Any, form: _Form, name: str = "") -> Html:
    name = name or item.key
    problem = form.problems.get(name)
    wrong = problem is not None and not isinstance(problem, MissingInput)
    common = {
        "name": name,
        "aria-label": item.label,
        "aria-description": " ".join(filter(None, [str(problem or ""), item.help])) or None,
        "aria-invalid": wrong and "true",
        "data-memory": (name == item.key and memory_of(item)) or None,
        "disabled": form.locked,
    }
    if item.kind in ("rows", "entries"):
        control = _list(item, raw, form, name)
    elif item.kind == "toggle":
        box = tag("input", {"type": "checkbox", **common, "checked": _settled(item, raw) is True})
        control = tag("label", "rb-toggle", box, tag("span", None, item.label))
    elif form.can_browse(item) and name == item.key:
        chosen = _settled(item, raw)
        button = _browser(item, described(item, raw) if chosen else "Choose…", "rb-choose-one")
        control = tag("div", "rb-field", tag("span", None, item.label), button)
    else:
        draw = _select if item.kind in ("choice", "entry") else _box
        control = tag("label", "rb-field", tag("span", None, item.label), draw(item, raw, common))
    wide = item.kind in ("rows", "entries") or any(len(text) > _NARROW for _, text in item.choices)
    style = classes(
        "rb-input",
        f"rb-input--{item.kind}",
        wide and "rb-input--wide",
        problem and not wrong and "rb-input--wanted",
    )
    return tag(
        "div",
        {"class": style, "data-key": name},
        control,
        wrong and tag("p", {"class": "rb-error", "role": "alert"}, str(problem)),
        (help_ := _help(item, raw, form)) and tag("p", "rb-help", help_),
    )


def _help(item: Input, raw: Any, form: _Form) -> Html:
    link = item.kind == "entry" and _link(item, raw, form, "Read ")
    return join(item.help, bool(item.help and link) and " ", link)


def _link(item: Input, raw: Any, form: _Form, lead: str = "") -> Html | None:
    """To a chosen entry, if it is one of those on offer."""
    if not (form.sheet and form.can_link(item)):
        return None
    name = dict(item.choices).get(chosen := _settled(item, raw))
    return None if name is None else link_to(chosen, form.sheet.root, lead + name)


def _browser(item: Input, words: str, style: str) -> Html:
    attributes = {
        "type": "button",
        "class": style,
        "data-choose": item.key,
        "data-label": item.label,
    }
    return tag(
        "button", attributes, unseen(f"{item.label}: ") if item.kind == "entry" else None, words
    )


def _box(item: Input, raw: Any, common: Mapping[str, object]) -> Html:
    default = "" if item.default is None else str(item.default)
    attributes = {
        "type": "text",
        **common,
        "value": default if raw is None else str(int(raw) if isinstance(raw, bool) else raw),
        "placeholder": (item.required and default) or ("e.g. 1d8" if item.kind == "dice" else None),
        "autocomplete": "off",
    }
    if item.kind == "dice":
        attributes |= {"autocapitalize": "off", "spellcheck": "false"}
    if item.kind != "number":
        return tag("input", attributes)
    attributes |= {"inputmode": "numeric", "data-min": item.minimum, "data-max": item.maximum}
    # A phone's number pad has no minus key. On a keyboard, the arrow keys do the same.
    less, more = (tag("span", {"data-step": step, "aria-hidden": "true"}) for step in (-1, 1))
    return tag("span", "rb-stepper", less, tag("input", attributes), more)


def _select(item: Input, raw: Any, common: Mapping[str, object]) -> Html:
    value = _settled(item, raw)
    choices = list(item.choices)
    if not item.required or is_blank(value):
        is_of_scores = all(isinstance(key, int) for key, _ in choices)
        choices.insert(
            0, ("", "Choose…" if item.required or (choices and is_of_scores) else "None")
        )
    if not is_blank(value) and value not in dict(choices):
        choices.insert(0, (value, value))
    options = (
        tag("option", {"value": str(key), "selected": key == value}, label)
        for key, label in choices
    )
    return tag("select", common, options)


def _list(item: Input, raw: Any, form: _Form, name: str) -> Html:
    items = as_list(starting_value(item) if raw is None else raw)
    rows = (
        tag(
            "li",
            None,
            _cells(item, index, each, form, name)
            if item.kind == "rows"
            else _link(item, each, form) or tag("span", None, described(item, each)),
            _remover(item, index, each),
        )
        for index, each in enumerate(items)
    )
    attributes = {
        "class": f"rb-list-input rb-list-input--{item.kind}",
        "data-list": name,
        "data-items": json.dumps(items, default=str),
        "disabled": form.locked,
    }
    is_said = form.sheet and form.sheet.heading == item.label
    count = item.room is not None and f"{' ' if is_said else ' · '}{len(items)} of {item.room}"
    browser = form.can_browse(item) and _browser(item, f"Choose {item.label}", "rb-button")
    parts = (
        tag("legend", None, unseen(item.label) if is_said else item.label, count),
        tag("ul", None, rows),
    )
    return tag("fieldset", attributes, parts, browser or _adder(item, items))


def _cells(item: Input, index: int, row: Any, form: _Form, name: str) -> Html:
    cells = row if isinstance(row, Mapping) else {}
    fields = (
        _input(column, cells.get(column.key), form, cell_key(name, index, column.key))
        for column in item.columns
    )
    return tag("div", "rb-inputs", fields)


def _remover(item: Input, index: int, value: Any) -> Html:
    what = f"row {index + 1} of {item.label}" if item.kind == "rows" else described(item, value)
    attributes = {"type": "button", "data-remove": index, "aria-label": f"Remove {what}"}
    return tag("button", {"class": "rb-remove", **attributes}, "×")


def _adder(item: Input, items: Sequence[Any]) -> Html:
    label = f"Add to {item.label}"
    if item.kind == "rows":
        full = len(items) >= (MOST_ROWS if item.maximum is None else item.maximum)
        attributes = {"type": "button", "class": "rb-button", "data-add": True, "disabled": full}
        return tag("button", attributes, label)
    taken = () if item.repeat else [_settled(item, each) for each in items]
    options = (
        tag("option", {"value": key}, text) for key, text in item.choices if key not in taken
    )
    prompt = tag("option", {"value": "", "selected": True}, "Add…")
    select = tag("select", {"data-append": True, "aria-label": label}, prompt, options)
    return tag("div", "rb-field", select)
