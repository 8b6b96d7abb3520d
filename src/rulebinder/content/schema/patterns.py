"""A schema's patterns, matched under a time limit: with `re`, some would never finish."""

from collections.abc import Iterator
from functools import lru_cache
from typing import Any

import regex
from jsonschema import Draft202012Validator, ValidationError, validators

from rulebinder.content import limits

_compiled = lru_cache(maxsize=1_024)(regex.compile)


class SlowPattern(Exception):
    def __init__(self, pattern: str, text: str) -> None:
        super().__init__(pattern)
        self.pattern, self.text = pattern, text


def matches(pattern: str, text: str) -> bool:
    try:
        return bool(_compiled(pattern).search(text, timeout=limits.PATTERN_SECONDS))
    except TimeoutError as error:
        raise SlowPattern(pattern, text) from error


def _pattern(validator: Any, pattern: str, value: Any, schema: Any) -> Iterator[ValidationError]:
    if isinstance(value, str) and not matches(pattern, value):
        yield ValidationError(pattern)


def _pattern_properties(
    validator: Any, patterns: Any, fields: Any, schema: Any
) -> Iterator[ValidationError]:
    for key, value in fields.items() if isinstance(fields, dict) else ():
        for pattern in (each for each in patterns if matches(each, key)):
            yield from validator.descend(value, patterns[pattern], path=key, schema_path=pattern)


def _additional_properties(validator: Any, rule: Any, fields: Any, schema: Any) -> Any:
    """The stock keyword, told which fields the patterns take so that it need not match them."""
    if isinstance(fields, dict) and (patterns := schema.get("patternProperties")):
        taken = (key for key in fields if any(matches(pattern, key) for pattern in patterns))
        schema = {"properties": {*schema.get("properties", ()), *taken}}
    return Draft202012Validator.VALIDATORS["additionalProperties"](validator, rule, fields, schema)


Validator = validators.extend(  # type: ignore[no-untyped-call]
    Draft202012Validator,
    {
        "pattern": _pattern,
        "patternProperties": _pattern_properties,
        "additionalProperties": _additional_properties,
    },
)
