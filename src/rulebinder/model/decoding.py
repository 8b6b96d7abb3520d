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
    Standing,
    Uses,
    Value,
)
from rulebinder.model.game import Base, Game
from rulebinder.model.names import label_of
from rulebinder.model.roll import Roll
from rulebinder.model.roll_decoding import (
    ROLL_FIELDS,
    as_its_bands_mean,
    decode_roll,
    several,
    spelt_out,
)
from rulebinder.model.sheet_decoding import decode_sheet, values_for_rolls

# Common fields that format 1 gained after its release. A kind's own field of that name wins.
LATER_FIELDS = (
    *("label", "shown", "mechanic", "pools", "also", "push", "generates"),
    *("why", "gm", "gm_notes"),
)
_UNLAYERED = Standing()


def decode_entry(
    entry_id: str,
    data: Data,
    former_ids: Iterable[str] = (),
    path: str = "",
    own_fields: Container[str] = (),
    standing: Standing = _UNLAYERED,
) -> Entry:
    """`data` names other entries by their ids. `own_fields` are those of the entry's kind."""
    rest = dict(data)
    rest.pop("formerly", None)
    name, text = rest.pop("name"), rest.pop("text", "")
    of_roll = [key for key in ROLL_FIELDS if key in rest and key not in own_fields]
    main = decode_roll({key: rest.pop(key) for key in of_roll}, name)
    rolls = {"": main} if main.can_run or main.outcomes or main.options or main.rows else {}
    rolls |= {key: decode_roll(each, label_of(key)) for key, each in rest.pop("rolls", {}).items()}
    later = {key: rest.pop(key) for key in LATER_FIELDS if key in rest and key not in own_fields}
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
        numbers={
            key: _number(key, v, rolls.values()) for key, v in rest.pop("numbers", {}).items()
        },
        values=_values(rest.pop("values", {})),
        rolls=rolls,
        procedures=several(rest.pop("procedure", None) or []),
        effects=tuple(Effect(**each) for each in rest.pop("effects", ())),
        uses=Uses(**rest.pop("uses")) if "uses" in rest else None,
        examples=tuple(map(_example, rest.pop("examples", ()))),
        notes=tuple(Note(**spelt_out(each)) for each in several(rest.pop("notes", []))),
        fields=rest,
        data=data,
        why=later.get("why", ""),
        is_secret=later.get("gm", False),
        gm_notes=later.get("gm_notes", ""),
        standing=standing,
    )


def decode_game(
    game_id: str, data: Data, entries: Iterable[Entry], sheet: Data | None = None, **others: Any
) -> Game:
    """`others` are the parts of a Game that do not come from its files' fields alone."""
    keys = ("summary", "text", "colour", "credit", "licence", "gm_notes")
    texts = {key: data.get(key, "") for key in keys}
    values, effects = _values(data.get("values", {})), data.get("effects", {})
    if sheet is not None:
        others["sheet"] = decode_sheet(sheet, values, effects)
        values = values_for_rolls(others["sheet"], values)
    others |= {"phrases": data.get("phrases", {}), "is_secret": data.get("gm", False)}
    return Game(game_id, data["name"], values, effects, tuple(entries), **texts, **others)


def game_to_json(game: Game) -> dict[str, Any]:
    """All that a game's rollers, procedures and builder need."""
    entries = {entry.id: dict(entry.data) for entry in game.entries}
    # The browser's copy of an entry has these three as plain text, where `data` has Markdown.
    for entry in game.entries:
        if entry.values:
            entries[entry.id]["values"] = encode(entry.values)
        if any(note.id for note in entry.notes):
            entries[entry.id]["notes"] = encode(entry.notes)
        if entry.why:
            entries[entry.id]["why"] = entry.why
    formerly = {entry.id: entry.former_ids for entry in game.entries if entry.former_ids}
    own = {key: encode(getattr(game, key)) for key in ("id", "name", "values", "effects")}
    shadowed = {
        e.id: keys for e in game.entries if (keys := sorted(e.fields.keys() & LATER_FIELDS))
    }
    own |= {"own_fields": shadowed} if shadowed else {}
    if game.sheet:
        own["sheet"] = game.sheet.data
        own["values"] = {k: v for k, v in own["values"].items() if k not in game.sheet.own_keys}
    if game.bases:
        own["bases"] = encode(game.bases)
        own["standings"] = {e.id: encode(e.standing) for e in game.entries if e.standing.mark}
    return own | {"entries": entries, "formerly": formerly, "procedures": dict(game.procedures)}


def game_from_json(data: Data) -> Game:
    formerly, own_fields = data.get("formerly", {}), data.get("own_fields", {})
    standings = {key: Standing(**each) for key, each in data.get("standings", {}).items()}
    entries = (
        decode_entry(
            *(key, each, formerly.get(key, ()), ""),
            *(own_fields.get(key, ()), standings.get(key, _UNLAYERED)),
        )
        for key, each in data["entries"].items()
    )
    bases = tuple(Base(**each) for each in data.get("bases", ()))
    procedures, sheet = data.get("procedures", {}), data.get("sheet")
    return decode_game(data["id"], data, entries, sheet, procedures=procedures, bases=bases)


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


def _number(key: str, value: Any, rolls: Iterable[Roll]) -> Any:
    """A table's die can be one of the entry's numbers."""
    for roll in rolls:
        if roll.notation == key and isinstance(value, str):
            return as_its_bands_mean(value, [*roll.rows, *roll.outcomes])
    return value


def _values(data: Data) -> dict[str, Value]:
    return {key: Value(**each) for key, each in data.items()}


def _requirement(item: Any) -> Requirement:
    if isinstance(item, str):
        return Requirement(entry=item)
    return Requirement(**item | {"any": tuple(map(_requirement, item.get("any", ())))})


def _example(data: Data) -> Example:
    parts = _with_total(data)
    if "steps" in parts:
        parts["steps"] = tuple(ExampleStep(**_with_total(step)) for step in parts["steps"])
    return Example(**parts)


def _with_total(data: Data) -> dict[str, Any]:
    """`expect: 9` is short for `expect: {total: 9}`."""
    is_short = not isinstance(data.get("expect", {}), Mapping)
    return {**data, "expect": {"total": data["expect"]}} if is_short else dict(data)
