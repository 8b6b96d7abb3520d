"""Reads a schema that is written in JSON, and explains the usual slips."""

import json
import re
from typing import NoReturn

from rulebinder.content import limits
from rulebinder.content.yaml.document import Document, UnreadableFile, place_at
from rulebinder.content.yaml.reader import read_yaml
from rulebinder.model import Data, Place, Problem

_JSON_SLIPS = (
    (r"[“”‘’']", "JSON needs straight double quotes", 'Type " instead.'),
    (r"//|/\*|#", "JSON has no comments", 'Delete it, or use "$comment".'),
    (r"True|False|None", "JSON has no such word", "Write true, false or null."),
    (r"\Z", "this file ends too soon", "Close every bracket and brace."),
)


def read_json(text: str, path: str) -> tuple[Data, Document, list[Problem]]:
    try:
        schema = json.loads(text, parse_constant=_not_a_number)
    except json.JSONDecodeError as error:
        raise UnreadableFile(json_problem(error, path)) from error
    except RecursionError as error:
        message = f"this is nested deeper than the limit of {limits.NESTING} levels"
        raise UnreadableFile(Problem(Place(path), message)) from error
    except ValueError as error:
        message = "this file holds a number that cannot be used"
        raise UnreadableFile(Problem(Place(path), message)) from error
    # Read again as YAML for line numbers. YAML refuses only JSON's tabs and surrogates.
    document, problems = read_yaml(re.sub(r"\\u[dD]", r"\\u0", text.replace("\t", " ")), path)
    if not isinstance(schema, dict):
        remedy = 'Start from {"title": "Spell", "properties": {}}.'
        raise UnreadableFile(document.problem((), "a schema goes in braces", remedy))
    return schema, document, problems


def _not_a_number(word: str) -> NoReturn:
    raise ValueError(word)


def json_problem(error: json.JSONDecodeError, path: str) -> Problem:
    text, offset = error.doc, error.pos
    before = text[:offset].rstrip()
    message, remedy = "this is not JSON", "Put names and text in double quotes."
    if re.match(r",\s*[\]}]", text[offset:]) or (before[-1:] == "," and text[offset:][:1] in "]}"):
        offset = text.rfind(",", 0, offset + 1)
        message, remedy = "JSON allows no comma after the last item", "Delete it."
    elif slip := next((s for s in _JSON_SLIPS if re.match(s[0], text[offset:])), None):
        _, message, remedy = slip
        offset = min(offset, len(text.rstrip()))
    elif "delimiter" in error.msg:
        missing = "comma" if "','" in error.msg else "colon"
        offset, message, remedy = len(before), f"a {missing} is missing here", "Add one."
    elif "control character" in error.msg or "Unterminated" in error.msg:
        message, remedy = "this text has no closing quote", "End it on the same line."
    elif "escape" in error.msg:
        message, remedy = "a backslash has a meaning in JSON", "Type it twice."
    elif "Extra data" in error.msg:
        message, remedy = "this comes after the last closing bracket", "Match up the brackets."
    return Problem(place_at(path, text, offset), message, remedy)
