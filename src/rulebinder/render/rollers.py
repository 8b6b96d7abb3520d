"""An entry's rolls, formulas, tables and procedures, drawn with their default values."""

import json
from typing import TYPE_CHECKING, Any

from markupsafe import Markup

from rulebinder.content.model import Data
from rulebinder.play.book import FORMAT, as_fields
from rulebinder.play.draw.markup import SCREEN_ONLY, Html, classes, join, tag
from rulebinder.play.draw.procedure import draw_procedure
from rulebinder.play.draw.roller import draw_roller
from rulebinder.play.draw.setting import Setting
from rulebinder.play.procedures import Procedure, procedures
from rulebinder.play.rollers import Roller, rollers
from rulebinder.play.values import GAMES_OWN
from rulebinder.render.books import book_file, browser_book

if TYPE_CHECKING:
    from rulebinder.render.scope import Scope

_RUNS = ("roll", "rolls", "outcomes", "options", "rows", "procedure")
_ROLL_FIELDS = ("name", "roll", "unit", "outcomes", "options", "bad_picks", "reroll", "rows")


def render_rollers(scope: "Scope") -> Markup:
    if not any(key in scope.entry.data for key in _RUNS):
        return Markup()
    rule = browser_book(scope.renderer, scope.game).rule(scope.entry.id)
    setting = Setting(scope.root, scope.rollers, scope.inline)
    return Markup(
        join(
            (_roller(scope, roller, setting) for roller in rollers(rule)),
            (_procedure(scope, procedure, setting) for procedure in procedures(rule)),
        )
    )


def _roller(scope: "Scope", roller: Roller, setting: Setting) -> Html:
    live = setting.controls and (roller.has_dice or roller.inputs or "options" in roller.fields)
    attributes = {
        "class": classes("rb-roll", not roller.notation and "rb-roll--plain"),
        "data-name": roller.key,
        "data-spec": bool(live) and json.dumps(_spec(scope, roller), separators=(",", ":")),
    }
    text = roller.fields.get("text") if roller.key else None
    return tag(
        "section",
        attributes,
        roller.key and _heading(scope, roller.name),
        text and tag("div", "rb-text", Html(scope.text(text))),
        tag("div", "rb-live", draw_roller(roller, {}, setting)),
    )


def _spec(scope: "Scope", roller: Roller) -> Data:
    """A book that holds this one roll, so that it always matches the text on its page."""
    rule, book = roller.rule, roller.rule.book
    used = {name.removeprefix(GAMES_OWN) for name in roller.names().reach(roller.notations())}
    if any(item.kind == "dice" for item in roller.inputs):
        used |= {*book.values, *rule.data.get("values", ()), *rule.data.get("numbers", ())}

    def among(named: Data) -> dict[str, Any]:
        return {key: value for key, value in named.items() if key in used}

    part = {key: roller.fields[key] for key in _ROLL_FIELDS if key in roller.fields}
    if "rows" in part:
        part["columns"] = rule.columns(roller.key)
        part["rows"] = {
            key: [scope.plain(cell) for cell in list(row.values())[1:]]
            for key, row in rule.table(roller.key).items()
        }
    if "outcomes" in part:
        part["outcomes"] = {band: _plain(scope, each) for band, each in roller.outcomes.items()}
    if "options" in part:
        part["options"] = [_plain(scope, as_fields(each)) for each in part["options"]]
    entry = {
        **among(rule.data),
        **{key: among(rule.data[key]) for key in ("values", "numbers") if key in rule.data},
        "name": rule.name,
        **({"rolls": {roller.key: part}} if roller.key else part),
    }
    values = among(book.values)
    return {"format": FORMAT, "id": book.id, "values": values, "entries": {rule.id: entry}}


def _plain(scope: "Scope", fields: Data) -> Data:
    return {**fields, "text": scope.plain(fields["text"])} if "text" in fields else fields


def _procedure(scope: "Scope", procedure: Procedure, setting: Setting) -> Html:
    standing = procedure.show({})
    blocks = standing.view.blocks if standing.view else ()
    if not (setting.controls or blocks):
        return join()
    fixed = blocks and not standing.inputs and not (standing.view and standing.view.actions)
    attributes = {
        "class": classes("rb-procedure", not fixed and SCREEN_ONLY, not blocks and "rb-needs-js"),
        "data-name": procedure.key,
        "data-procedure": setting.controls and not fixed and procedure.rule.id,
        "data-book": setting.controls and not fixed and book_file(scope.renderer, scope.game)[0],
    }
    drawn = tag("div", "rb-live", draw_procedure(standing, {}, setting))
    return tag("section", attributes, _heading(scope, procedure.title), drawn)


def _heading(scope: "Scope", text: str) -> Html:
    return tag(f"h{min(scope.level + 1, 6)}", "rb-roll-name", text)
