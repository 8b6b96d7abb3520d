"""Explains a schema's complaint where its cause is text that YAML read as something else."""

import re
from typing import Any

from rulebinder.content.schema.shapes import Shape
from rulebinder.content.wording import quoted, suggest
from rulebinder.content.yaml import syntax
from rulebinder.content.yaml.document import Document
from rulebinder.model import Keys, Problem


def of_text(document: Document, keys: Keys, shape: Shape) -> Problem | None:
    """The problem, if the value at `keys` is text that was read as a list or as fields."""
    node, text = document.node(keys), document.text
    if isinstance(node.value, str) or "string" not in shape.types:
        return None
    quote_it = syntax.how_to_quote(text, node.start)
    if isinstance(node.value, list):
        if text.startswith("[[", node.start) and shape.format == "link":
            return document.problem_at(node.start, "a name here needs no brackets", "Remove them.")
        if "array" in shape.types and not text.startswith("[[", node.start):
            return None
        if node.style:
            return document.problem_at(node.start, syntax.starts_with("[")[0], quote_it)
        remedy = f'Write "{keys[-1]}: |" to keep these lines as text.' if node.key else quote_it
        return document.problem_at(node.start, "this is read as a list, where text belongs", remedy)
    if keys[-2:-1] == ("rows",) and isinstance(keys[-1], int):
        if all(re.match(r"[-+]?\d", key) for key in node.value):
            return document.problem_at(
                node.start,
                "a row with a band is no item of a list",
                'Take away the "- " before each row.',
            )
        if node.style:
            remedy = 'Write its cells as [Ann, smith], and name them under "columns".'
            return document.problem_at(node.start, "a row has cells, and no fields", remedy)
    fields = list(shape.fields)
    if "object" in shape.types and (
        not fields or not node.value or any(_is_field(key, fields) for key in node.value)
    ):
        return None
    if text[node.start] == "{":
        if "object" in shape.types:
            return None
        return document.problem_at(node.start, syntax.starts_with("{")[0], quote_it)
    first = next(iter(node.value.values()), node).key or node
    if node.key:
        quote_it = f'Write "{keys[-1]}: |" to keep these lines as text.'
    return document.problem_at(first.end, syntax.COLON, quote_it)


def _is_field(key: str, fields: list[str]) -> bool:
    return key.lower() in fields or (
        key.islower() and " " not in key and bool(suggest(key, fields))
    )


def of_field(document: Document, keys: Keys, key: str, known: list[str]) -> Problem | None:
    """The problem, if an unknown field is really the rest of some text."""
    parent, node = document.node(keys), document.node((*keys, key))
    if parent.style != "{" or not node.key or not isinstance(parent.value, dict):
        return None
    name, colon, _ = key.partition(":")
    if colon and name in known:
        offset = node.key.start + len(name)
        return document.problem_at(offset, "a space is missing after this colon", "Add one.")
    order = list(parent.value)
    before = [other for other in order[: order.index(key)] if other in known]
    if not before or (node.start != node.end and " " not in key):
        return None
    # Each stray field is reported at the first comma, so the reports merge into one.
    cut = parent.value[before[-1]]
    message = f"this comma ends {quoted(before[-1])}, as it is inside braces"
    return document.problem_at(cut.end, message, "Put the whole text in quotes.")


def remedy_for_type(keys: Keys, shape: Shape, value: Any) -> str:
    if not isinstance(value, str) or not value:
        if isinstance(value, dict) and "array" in shape.types:
            return 'Start each item with "- ".'
        if isinstance(value, list) and "object" in shape.types:
            return 'Write each as "name: value", with no "-" before it.'
        return ""
    if "array" in shape.types:
        if value[0] in "-–—•*":
            return 'Start each item with a hyphen and a space: "- ".'
        if "\n" in value.strip():
            return 'Take away the "|", and start each line with "- ".'
        return f"Put it in square brackets: [{quoted(value)[1:-1]}]"
    if "object" in shape.types and re.match(r"[\w+-]+:\S", value):
        return "Put a space after the colon."
    if "integer" in shape.types:
        if re.fullmatch(r"[-+]?\d{1,3}([,' \xa0\u202f]\d{3})+", value):
            return f"Write it with digits alone: {re.sub(r'[^0-9-]', '', value)}"
        if "number" in shape.types and re.fullmatch(r"[-+]?\d+,\d+", value):
            return f"Write it with a point: {value.replace(',', '.')}"
        if "number" in shape.types and (parts := re.fullmatch(r"(\d{1,9})/([1-9]\d{0,8})", value)):
            return f"Write it as a decimal: {int(parts[1]) / int(parts[2]):.3g}"
        if number := re.fullmatch(r"([-+]?\d+(?:\.\d+)?) ?[^\d.]+", value):
            return f"Write the number alone: {number[1]}"
    return ""
