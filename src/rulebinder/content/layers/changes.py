"""A change file, laid over the entry that it changes."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import cache
from typing import Any

from rulebinder.content.layers.disputes import BANNED, Claims
from rulebinder.content.layers.merging import Merger, is_null
from rulebinder.content.layers.replacing import Replacer, dotted
from rulebinder.content.schema.losses import find_losses
from rulebinder.content.schema.parsed import ParsedFile, reparsed
from rulebinder.content.schema.schema_files import builtin_schema
from rulebinder.content.schema.shapes import to_data
from rulebinder.content.schema.validation import FileSchema, validate
from rulebinder.content.wording import did_you_mean, quoted
from rulebinder.content.yaml.document import Document, Node, as_typed, fields_of
from rulebinder.content.yaml.overlays import Overlay, joined, with_fields
from rulebinder.model import Keys, Problem
from rulebinder.model.names import fold

CHANGING = ("change", "replace", "append", "banned")
_BESIDE = ("why", "gm", "gm_notes")
# A change to these alone is no house rule that a player would notice.
_UNNOTICED = (*_BESIDE, "examples", "formerly")


@dataclass(frozen=True, eq=False)
class Step:
    """What one layer's file makes of an entry."""

    parsed: ParsedFile
    claims: Claims
    is_noticed: bool
    bans: bool | None = None
    unmet: dict[Problem, Keys] = field(default_factory=dict)  # see `Merger`


def is_change(own: ParsedFile) -> bool:
    """As opposed to a whole entry, for which a kind may have a field called `banned`."""
    typed = own.document.root.value
    keys = set(typed) if isinstance(typed, dict) else set()
    return not keys.isdisjoint(set(CHANGING) - set(own.own_fields if "name" in keys else ()))


def is_partial(own: ParsedFile) -> bool:
    """With no name, or with no rule, it cannot be meant to replace an entry whole."""
    keys = fields_of(own.document.root).keys()
    has_no_rule = keys <= {"name", *_BESIDE} and len(keys) > 1
    return own.has_fields and ("name" not in keys or has_no_rule)


def as_players_have_it(parsed: ParsedFile) -> dict[str, Any]:
    return _noticed(fields_of(parsed.document.root), parsed)


def _noticed(fields: dict[str, Node], parsed: ParsedFile) -> dict[str, Any]:
    unnoticed = set(_UNNOTICED) - set(parsed.own_fields)
    return {key: as_typed(node) for key, node in fields.items() if key not in unnoticed}


def replaced_whole(under: ParsedFile, own: ParsedFile) -> Step:
    """It keeps the base's old addresses, and what was secret stays so unless it says otherwise."""
    carried = {"formerly", "gm", "gm_notes"} - {*own.own_fields, *fields_of(own.document.root)}
    kept = {key: node for key, node in fields_of(under.document.root).items() if key in carried}
    parsed = own
    if kept and own.has_fields:
        overlay = Overlay.of(under.document, own.document)
        parsed = reparsed(own, with_fields(overlay, fields_of(overlay.root) | kept))
    if "text" in under.data and own.is_valid and not own.data.keys() & {"text", "summary"}:
        message = "this replaces the base's entry whole, and has no text"
        remedy = 'To keep the rest of it, delete "name", and indent these fields under "change:".'
        warning = own.document.problem((), message, remedy, severity="warning")
        parsed = replace(parsed, problems=(*parsed.problems, warning))
    rule = as_players_have_it(own)
    return Step(_also_called(parsed, under), {(): rule}, rule != as_players_have_it(under), False)


def changed(under: ParsedFile, own: ParsedFile, is_banned: bool) -> Step:
    """`is_banned` is how the layers under it left the entry."""
    if not (under.has_fields and under.schema):
        return Step(under, {}, is_noticed=False)
    overlay = Overlay.of(under.document, own.document)
    given, problems = _read(overlay, under, own)
    merger, before = Merger(overlay), fields_of(under.document.root)
    fields = merger.fields(before, given["change"]) if "change" in given else dict(before)
    if "replace" in given:
        fields = _with_words_replaced(fields, given["replace"], under.schema, merger)
    if "append" in given:
        fields["text"] = joined([*filter(None, [fields.get("text")]), given["append"]], "\n\n")
        merger.claims["text", 0, own.file.path] = None
    flag = _change_schema().shape.field("banned")
    bans = to_data(given["banned"], flag) if "banned" in given else None
    merger.claims |= {} if bans is None else {BANNED: bans}
    turns_ban = bans not in (None, is_banned)
    is_noticed = turns_ban or _noticed(fields, under) != _noticed(before, under)
    if turns_ban and "why" not in under.own_fields:
        fields.pop("why", None)
    fields |= _beside(fields, given, is_noticed)
    problems += [*merger.problems, *_unused(overlay, merger)]
    if not (problems or is_noticed or _typed(fields) != _typed(before)):
        remedy = 'Say what differs, under "change", "replace" or "append". Or delete the file.'
        problems.append(overlay.problem((), "this changes nothing", remedy, severity="warning"))
    parsed = reparsed(under, with_fields(overlay, fields), *problems)
    parsed = replace(parsed, file=own.file) if is_noticed else parsed
    return Step(_also_called(parsed, under), merger.claims, is_noticed, bans, merger.unmet)


@cache
def _change_schema() -> FileSchema:
    return FileSchema(builtin_schema("change"), "change")


def _read(
    overlay: Document, under: ParsedFile, own: ParsedFile
) -> tuple[dict[str, Node], list[Problem]]:
    """The file's sound fields, and its problems."""
    assert under.schema
    schema, shape, given = _change_schema(), under.schema.shape, fields_of(overlay.root)
    problems = list(own.misreadings)
    for key in given.keys() - schema.shape.fields.keys() & shape.fields.keys():
        message = f'{quoted(key)} is not under "change", so it changes nothing'
        remedy = (
            'Indent it under "change:". To replace the whole entry, write all of it, with its name.'
        )
        problems.append(overlay.problem((key,), message, remedy, on_key=True))
        del given[key]
    for key in given.keys() & set(_BESIDE) & set(under.own_fields):
        message = f"this kind has a field of its own called {quoted(key)}"
        remedy = 'To set that, put it under "change:". Or rename it in the schema.'
        problems.append(overlay.problem((key,), message, remedy, on_key=True))
        del given[key]
    rest = with_fields(overlay, given)
    found = validate(schema, rest, to_data(rest.root, schema.shape))
    given = {k: n for k, n in given.items() if not any(p.keys[:1] == (k,) for p in found)}
    for key, node in given.items():
        found += find_losses(overlay, node, shape if key == "change" else schema.shape.field(key))
    if "name" in given and fold(str(given["name"].value)) != fold(under.data["name"]):
        message = f"the base calls this entry {quoted(under.data['name'])}"
        remedy = 'Delete this line. To rename the entry, indent it under "change:".'
        found.append(overlay.problem(("name",), message, remedy, severity="warning"))
    return given, list(dict.fromkeys([*problems, *found]))


def _with_words_replaced(
    fields: dict[str, Node], pairs: Node, schema: FileSchema, merger: Merger
) -> dict[str, Node]:
    assert isinstance(pairs.value, dict)
    for node in (each for each in pairs.value.values() if each.start == each.end or is_null(each)):
        remedy = (
            'To take the words out, write "" here. Inside braces, put words with a comma in quotes.'
        )
        merger.refuse(node, "nothing is given to take the place of these words", remedy)
    given = {old: node for old, node in fields_of(pairs).items() if not is_null(node)}
    if not given:
        return fields
    replacer = Replacer(given, schema.shape)
    fields = replacer.fields(fields)
    for old, places in replacer.found.items():
        node = given[old]
        for keys in places or [("text",)]:
            merger.claims[*keys, 0, old] = as_typed(node)
        if not places:
            message = f"the words {quoted(old)} are not in this entry's text"
            merger.unmet[merger.refuse(node, message, replacer.remedy(old))] = ("text", 0, old)
        elif (left := replacer.passed_over.get(old)) and re.search(r"\d", old):
            message = f"{quoted(dotted(left))} still has {quoted(old)}, as only text is replaced"
            problem = merger.refuse(
                node, message, 'If it should change too, set it under "change".'
            )
            merger.problems[-1] = replace(problem, severity="warning")
    return fields


def _beside(fields: dict[str, Node], given: dict[str, Node], is_noticed: bool) -> dict[str, Node]:
    """A reason with no change that players see may be about a secret, so they do not get it."""
    added = {"gm": given["gm"]} if "gm" in given else {}
    for key in ("gm_notes", "why") if is_noticed else ("gm_notes",):
        if key in given:
            added[key] = joined([*filter(None, [fields.get(key)]), given[key]], "\n\n")
    return added


def _unused(overlay: Document, merger: Merger) -> Iterator[Problem]:
    """A misspelt number would be added beside the one that it was meant to change."""
    for keys, node in merger.added.items():
        is_name = keys[-2:-1] in (("numbers",), ("values",), ("pools",))
        if is_name and len(re.findall(rf"\b{re.escape(str(keys[-1]))}\b", overlay.text)) == 1:
            assert isinstance(overlay, Overlay)
            known = (
                fields_of(overlay.under.node(keys[:-1])) if keys[:-1] not in merger.added else {}
            )
            message = f"the base has no {quoted(keys[-1])} to change, and nothing here uses it"
            remedy = did_you_mean(str(keys[-1]), known) or "Use it in the text or a roll."
            problem = overlay.problem_at((node.key or node).start, message, remedy)
            yield replace(problem, severity="warning")


def _typed(fields: dict[str, Node]) -> dict[str, Any]:
    return {key: as_typed(node) for key, node in fields.items()}


def _also_called(parsed: ParsedFile, under: ParsedFile) -> ParsedFile:
    """The base's links go by the names that it gave."""
    names = (under.data["name"], *under.data.get("aliases", ()), *under.guessed_names)
    return replace(parsed, guessed_names=(*parsed.guessed_names, *names))
