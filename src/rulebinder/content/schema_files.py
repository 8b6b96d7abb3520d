import json
from typing import Any

from rulebinder.content.model import Data, Place, Problem
from rulebinder.content.shapes import follow


def read_schema(text: str, path: str, common: Data) -> tuple[Data, list[Problem]]:
    try:
        return json.loads(text), []
    except json.JSONDecodeError as error:
        return {}, [Problem(Place(path, error.lineno, error.colno), error.msg)]


def inline_references(schema: Any, root: Data, open_now: tuple[str, ...] = ()) -> Any:
    """The schema with each `$ref` written out, except where a part refers to itself."""
    if isinstance(schema, list):
        return [inline_references(item, root, open_now) for item in schema]
    if not isinstance(schema, dict):
        return schema
    flat = {key: inline_references(part, root, open_now) for key, part in schema.items()}
    reference = schema.get("$ref")
    if not isinstance(reference, str) or reference in open_now:
        return flat
    del flat["$ref"]
    return {**inline_references(follow(reference, root), root, (*open_now, reference)), **flat}
