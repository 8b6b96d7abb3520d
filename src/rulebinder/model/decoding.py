"""Valid fields to the model, and back to JSON for the browser. Shorthands are expanded here."""

from collections.abc import Container, Iterable, Mapping
from dataclasses import MISSING, fields, is_dataclass
from typing import Any

from rulebinder.model.entry import (
    Data,
    Effect,
    Entry,
    Example,
    ExampleStep,
    Note,
    Requirement,
    Uses,
    Value,
)
from rulebinder.model.game import Game
from rulebinder.model.names import label_of
from rulebinder.model.roll import Option, Outcome, Roll

ROLL_FIELDS = {each.metadata.get("yaml", each.name): each.name for each in fields(Roll)}
# Common fields that format 1 gained after its release. A kind's own field of that name wins.
LATER_FIELDS = ("label", "shown")


def decode_entry(
    entry_id: str,
    data: Data,
    former_ids: Iterable[str] = (),
    path: str = "",
    own_fields: Container[str] = (),
) -> Entry:
    """`data` names other entries by their ids. `own_fields` are those of the entry's kind."""
    rest = dict(data)
    rest.pop("formerly", None)
    name, text = rest.pop("name"), rest.pop("text", "")
    of_roll = [key for key in ROLL_FIELDS if key in rest and key not in own_fields]
    main = _roll({key: rest.pop(key) for key in of_roll}, name)
    rolls = {"": main} if main.notation or main.outcomes or main.options or main.rows else {}
    rolls |= {key: _roll(each, label_of(key)) for key, each in rest.pop("rolls", {}).items()}
    game, kind, slug = entry_id.split("/")
    return Entry(
        *(entry_id, game, kind, slug, path, tuple(former_ids), name),
        aliases=tuple(rest.pop("aliases", ())),
        summary=rest.pop("summary", ""),
        text=text,
        flavour=rest.pop("flavour", ""),
        core=rest.pop("core", False),
        credit=rest.pop("credit", ""),
        requires=tuple(map(_requirement, rest.pop("requires", ()))),
        numbers=rest.pop("numbers", {}),
        values=_values(rest.pop("values", {})),
        rolls=rolls,
        procedures=_several(rest.pop("procedure", None) or []),
        effects=tuple(Effect(**each) for each in rest.pop("effects", ())),
        uses=Uses(**rest.pop("uses")) if "uses" in rest else None,
        examples=tuple(map(_example, rest.pop("examples", ()))),
        notes=tuple(Note(**_spelt_out(each)) for each in _several(rest.pop("notes", []))),
        fields=rest,
        data=data,
    )


def decode_game(game_id: str, data: Data, entries: Iterable[Entry], **others: Any) -> Game:
    """`others` are the parts of a Game that do not come from its file's fields alone."""
    texts = {key: data.get(key, "") for key in ("summary", "text", "colour", "credit", "licence")}
    values, effects = _values(data.get("values", {})), data.get("effects", {})
    return Game(game_id, data["name"], values, effects, tuple(entries), **texts, **others)


def game_to_json(game: Game) -> dict[str, Any]:
    """All that a game's rollers, procedures and builder need."""
    entries = {entry.id: dict(entry.data) for entry in game.entries}
    # The browser's copy of an entry has these two as plain text, where `data` has Markdown.
    for entry in game.entries:
        if entry.values:
            entries[entry.id]["values"] = encode(entry.values)
        if any(note.id for note in entry.notes):
            entries[entry.id]["notes"] = encode(entry.notes)
    formerly = {entry.id: entry.former_ids for entry in game.entries if entry.former_ids}
    own = {key: encode(getattr(game, key)) for key in ("id", "name", "values", "effects")}
    shadowed = {
        e.id: keys for e in game.entries if (keys := sorted(e.fields.keys() & LATER_FIELDS))
    }
    own |= {"own_fields": shadowed} if shadowed else {}
    return own | {"entries": entries, "formerly": formerly, "procedures": dict(game.procedures)}


def game_from_json(data: Data) -> Game:
    formerly, own_fields = data.get("formerly", {}), data.get("own_fields", {})
    entries = (
        decode_entry(key, each, formerly.get(key, ()), own_fields=own_fields.get(key, ()))
        for key, each in data["entries"].items()
    )
    return decode_game(data["id"], data, entries, procedures=data.get("procedures", {}))


def encode(part: Any) -> Any:
    """A roll, a note or values as YAML would hold them, without the fields at their defaults."""
    if isinstance(part, Mapping):
        return {key: encode(each) for key, each in part.items()}
    if isinstance(part, tuple):
        return list(map(encode, part))
    if not is_dataclass(part):
        return part
    return {
        each.metadata.get("yaml", each.name): encode(value)
        for each in fields(part)
        if (value := getattr(part, each.name)) != ({} if each.default is MISSING else each.default)
    }


def _several(value: Any) -> tuple[Any, ...]:
    return tuple(value) if isinstance(value, list) else (value,)


def _spelt_out(item: Any) -> dict[str, Any]:
    """An outcome, an option or a note can be written as just its text."""
    return dict(item) if isinstance(item, Mapping) else {"text": item}


def _values(data: Data) -> dict[str, Value]:
    return {key: Value(**each) for key, each in data.items()}


def _requirement(item: Any) -> Requirement:
    if isinstance(item, str):
        return Requirement(entry=item)
    return Requirement(**item | {"any": tuple(map(_requirement, item.get("any", ())))})


def _roll(data: Data, default_name: str) -> Roll:
    parts = {ROLL_FIELDS[key]: value for key, value in data.items()}
    parts |= {
        "name": data.get("name") or default_name,
        "outcomes": {key: Outcome(**_spelt_out(v)) for key, v in data.get("outcomes", {}).items()},
        "options": tuple(map(_option, data.get("options", ()))),
        "columns": tuple(data.get("columns", ())),
        "rows": {key: _several(cells) for key, cells in data.get("rows", {}).items()},
    }
    return Roll(**parts)


def _option(item: Any) -> Option:
    parts = _spelt_out(item)
    if parts.get("times") == "any":
        parts["times"] = None
    parts["needs"] = _several(parts.get("needs", []))
    return Option(**parts)


def _example(data: Data) -> Example:
    parts = _with_total(data)
    if "steps" in parts:
        parts["steps"] = tuple(ExampleStep(**_with_total(step)) for step in parts["steps"])
    return Example(**parts)


def _with_total(data: Data) -> dict[str, Any]:
    """`expect: 9` is short for `expect: {total: 9}`."""
    is_short = not isinstance(data.get("expect", {}), Mapping)
    return {**data, "expect": {"total": data["expect"]}} if is_short else dict(data)
