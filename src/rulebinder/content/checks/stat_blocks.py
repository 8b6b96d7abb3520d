"""A game's `phrases`, and what a schema works out from an entry's fields."""

import re
from collections.abc import Iterator, Mapping
from typing import Any

from rulebinder import rules
from rulebinder.content.checks.checked_file import CheckedFile
from rulebinder.content.markdown.phrases import PLACEHOLDER
from rulebinder.content.schema.shapes import Shape
from rulebinder.content.wording import quoted
from rulebinder.model import Entry, Keys, Problem
from rulebinder.model.problem import cause_and_remedy
from rulebinder.play.field_figures import FieldFigures


def check_phrases(checked: CheckedFile) -> Iterator[Problem]:
    for phrase, notation in checked.game.phrases.items():
        keys, names = ("phrases", phrase), [name.lower() for name in PLACEHOLDER.findall(phrase)]
        rest = PLACEHOLDER.sub("", phrase)
        if len(set(names)) < len(names) or not rest.strip() or re.search("[{}]", rest):
            message = "a phrase needs words, and a name of its own in braces for each number"
            yield checked.document.problem(keys, message, 'Write it as "{n} to hit".', on_key=True)
            continue
        try:
            rules.bounds(notation, dict.fromkeys(names, 2))
            if not rules.parse(notation).has_dice:
                yield checked.document.problem(keys, "this has no dice", "Write it as 1d20 + n.")
        except rules.DiceError as error:
            said = f"the phrase has no {{{error.name}}}", "Its roll can use only the numbers in it."
            yield (
                checked.document.problem(keys, *said)
                if error.name
                else checked.dice_problem(keys, error)
            )


def check_figures(checked: CheckedFile, entry: Entry) -> Iterator[Problem]:
    schema = checked.parsed.schema
    if not (schema and checked.has_every_name and schema.has_figures):
        return
    for keys, value, shape in _values(entry.fields, schema.shape, ()):
        for part in shape.parts:
            figures = FieldFigures(checked.game, entry, part, value)
            try:
                figures.beside()
                figures.dice()
            except rules.DiceError as error:
                # A field that this entry leaves out is no mistake.
                if error.name not in schema.own_fields and error.notation not in _broken(part):
                    cause = cause_and_remedy(error.message)[0]
                    message = (
                        f"{quoted(error.notation)} in {schema.path} does not work here: {cause}"
                    )
                    remedy = 'It can use "value", "beside", and the entry\'s own numbers.'
                    remedy = 'Give the field an "x-beside".' if error.name == "beside" else remedy
                    yield checked.document.problem(keys, message, remedy, severity="warning")


def _broken(part: Mapping[str, Any]) -> Iterator[str]:
    """Notation that cannot be read is reported in the schema."""
    for notation in (str(part.get(word, 0)) for word in ("x-beside", "x-roll")):
        try:
            rules.parse(notation)
        except rules.DiceError:
            yield notation


def _values(value: Any, shape: Shape, keys: Keys) -> Iterator[tuple[Keys, Any, Shape]]:
    if isinstance(value, Mapping):
        for key, item in value.items():
            yield from _values(item, shape.field(key), (*keys, key))
    elif isinstance(value, list):
        for index, item in enumerate(value):
            yield from _values(item, shape.item(index), (*keys, index))
    else:
        yield keys, value, shape
