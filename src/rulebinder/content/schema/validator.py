"""jsonschema's validator, with our time limit on patterns."""

from collections.abc import Iterator
from typing import Any

from jsonschema import Draft202012Validator, ValidationError, protocols, validators
from referencing import Registry

from rulebinder.content.schema.patterns import matches
from rulebinder.model import Data


def validator_of(schema: Data) -> protocols.Validator:
    # An empty registry, so that no reference is ever fetched.
    validator: protocols.Validator = _Validator(schema, registry=Registry())
    return validator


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


_Validator = validators.extend(  # type: ignore[no-untyped-call]
    Draft202012Validator,
    {
        "pattern": _pattern,
        "patternProperties": _pattern_properties,
        "additionalProperties": _additional_properties,
    },
)
