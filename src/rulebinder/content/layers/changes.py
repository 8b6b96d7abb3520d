"""What one layer's file makes of an inherited entry: a change to it, or a whole replacement."""

from dataclasses import dataclass, field, replace
from typing import Any

from rulebinder.content.layers.change_files import BESIDE, change_schema, read_change
from rulebinder.content.layers.disputes import BANNED, WORDS, Claims
from rulebinder.content.layers.merging import Merger
from rulebinder.content.layers.replacing import replace_words
from rulebinder.content.schema.parsed import ParsedFile, reparsed
from rulebinder.content.schema.shapes import to_data
from rulebinder.content.yaml.document import Node, as_typed, fields_of
from rulebinder.content.yaml.overlays import Overlay, with_fields, with_paragraph
from rulebinder.model import Keys, Problem

# A change to these alone is no house rule that a player would notice.
UNNOTICED = (*BESIDE, "examples", "formerly")


@dataclass(frozen=True, eq=False)
class Step:
    parsed: ParsedFile
    claims: Claims
    is_noticed: bool
    bans: bool | None = None
    unmet: dict[Problem, Keys] = field(default_factory=dict)  # see `Merger`


def as_players_have_it(parsed: ParsedFile) -> dict[str, Any]:
    return _noticed(fields_of(parsed.document.root), parsed)


def replaced_whole(under: ParsedFile, own: ParsedFile) -> Step:
    """It keeps the base's old addresses, and what was secret stays so unless it says otherwise."""
    carried = {"formerly", "gm", "gm_notes"} - {*own.own_fields, *fields_of(own.document.root)}
    carried -= {"formerly"} if _reveals(under, own.data.get("gm")) else set()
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
    given, problems = read_change(overlay, under)
    merger, before = Merger(overlay), fields_of(under.document.root)
    fields = merger.fields(before, given["change"]) if "change" in given else dict(before)
    if "replace" in given:
        fields = replace_words(fields, given["replace"], under.schema.shape, merger)
    if "append" in given:
        fields["text"] = with_paragraph(fields.get("text"), given["append"])
        merger.claims["text", WORDS, own.file.path] = None
    said = to_data(replace(overlay.root, value=given), change_schema().shape)
    bans = said.get("banned")
    merger.claims |= {} if bans is None else {BANNED: bans}
    turns_ban = bans not in (None, is_banned)
    is_noticed = turns_ban or _noticed(fields, under) != _noticed(before, under)
    if "why" not in under.own_fields and (turns_ban or _reveals(under, said.get("gm"))):
        fields.pop("why", None)
    fields |= {"gm": given["gm"]} if "gm" in given else {}
    # A reason with no change that players see may be about a secret, so they do not get it.
    for key in ("why", "gm_notes") if is_noticed else ("gm_notes",):
        fields |= {key: with_paragraph(fields.get(key), given[key])} if key in given else {}
    problems = [*dict.fromkeys([*own.misreadings, *problems, *merger.problems])]
    document = with_fields(overlay, fields)
    if not (problems or is_noticed or as_typed(document.root) != as_typed(under.document.root)):
        remedy = 'Say what differs, under "change", "replace" or "append". Or delete the file.'
        problems.append(overlay.problem((), "this changes nothing", remedy, severity="warning"))
    parsed = reparsed(under, document, *problems)
    parsed = replace(parsed, file=own.file) if is_noticed else parsed
    return Step(_also_called(parsed, under), merger.claims, is_noticed, bans, merger.unmet)


def _noticed(fields: dict[str, Node], parsed: ParsedFile) -> dict[str, Any]:
    unnoticed = set(UNNOTICED) - set(parsed.own_fields)
    return {
        key: as_typed(node) for key, node in fields.items() if node.value and key not in unnoticed
    }


def _reveals(under: ParsedFile, gm: object) -> bool:
    return under.data.get("gm") is True and gm is False


def _also_called(parsed: ParsedFile, under: ParsedFile) -> ParsedFile:
    """The base's links go by the names that it gave."""
    names = (under.data["name"], *under.data.get("aliases", ()), *under.guessed_names)
    return replace(parsed, guessed_names=(*parsed.guessed_names, *names))
