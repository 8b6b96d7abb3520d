"""Chooses the fields that a kind's list shows, sorts by and filters by."""

from rulebinder.content.wording import quoted, series
from rulebinder.importing.drafts import Source
from rulebinder.importing.fields.kind_plan import KindPlan
from rulebinder.importing.fields.matching import Column
from rulebinder.importing.headings import heading_key
from rulebinder.importing.phrases import phrase
from rulebinder.importing.report import Report

_MOST_COLUMNS = 5
_LONGEST_CELL = 40


def choose_list_columns(
    plan: KindPlan,
    columns: list[Column],
    new: list[Column],
    rows: int,
    source: Source,
    report: Report,
) -> None:
    own = [each for each in columns if each.key in plan.own_keys and each.cells and not each.part]
    if source.options.listed:
        _list_as_asked(plan, own, source, report)
        return
    # A stock schema is copied only for a better reason than this.
    is_open = not plan.is_the_sites and plan.final() is not None
    free = [each for each in own if not plan.field(each.key).get("x-list")]
    apt = [each for each in free if (is_open or each in new) and _is_apt(each, plan, rows)]
    apt.sort(key=lambda each: _rank(each, plan))
    chosen = apt[: max(0, _MOST_COLUMNS - len(own) + len(free))]
    for column in chosen:
        plan.fields[column.key]["x-list"] = True
    if chosen:
        shown = (quoted(each.heading) for each in own if plan.field(each.key).get("x-list"))
        report.guess(
            source.label, f"The list shows {series(shown)}. To change that: --list HEADING."
        )


def _list_as_asked(plan: KindPlan, own: list[Column], source: Source, report: Report) -> None:
    moves: dict[str, list[str]] = {}
    for column in own:
        is_listed = heading_key(column.heading) in source.options.listed
        if is_listed != bool(plan.field(column.key).get("x-list")):
            rest = {k: part for k, part in plan.field(column.key).items() if k != "x-list"}
            plan.fields[column.key] = rest | ({"x-list": True} if is_listed else {})
            moves.setdefault("gains" if is_listed else "loses", []).append(quoted(column.heading))
    if moves and not plan.is_new:
        said = ", and ".join(f"{verb} {series(headings)}" for verb, headings in moves.items())
        report.changed.append(f"The list from {source.label} {said}.")


def _is_apt(column: Column, plan: KindPlan, rows: int) -> bool:
    texts = set(map(phrase, column.cells))
    is_short = sum(len(text) <= _LONGEST_CELL for text in texts) >= 0.9 * len(texts)
    is_flag = plan.field(column.key).get("type") == "boolean"
    tells_apart = len(texts) > 1 or len(column.cells) < rows or rows < 3
    is_filled = is_flag or 2 * len(column.cells) > rows
    return is_short and tells_apart and is_filled and not plan.is_hidden(column.key)


def _rank(column: Column, plan: KindPlan) -> int:
    """What readers compare comes first. Within a rank, columns keep the sheet's order."""
    field = plan.field(column.key)
    is_figure = all(phrase(cell).lstrip("+-")[:1].isdigit() for cell in column.cells)
    return 0 if is_figure or field.keys() & {"enum", "format"} else 1
