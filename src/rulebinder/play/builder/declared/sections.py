"""A declared section as the player sees it: its fields, its figures and its lines."""

from collections.abc import Container, Iterator, Mapping, Sequence
from dataclasses import replace

from rulebinder.model.sheet_plan import ANY, Button, LinePlan, Listed, SectionPlan
from rulebinder.play.blocks import Action, Block, Line, Result, Table
from rulebinder.play.builder.declared import explaining
from rulebinder.play.builder.declared.answers import Answer, Blank, Scope, signed
from rulebinder.play.builder.declared.formulas import Path
from rulebinder.play.builder.declared.scores import from_array
from rulebinder.play.builder.declared.working import Working
from rulebinder.play.builder.sheet import Section
from rulebinder.play.inputs import Input


def section_of(
    work: Working, section: SectionPlan, review: Sequence[Block], buttons: Mapping[str, Button]
) -> Section:
    """`review` is what its dice, points or array have to say."""
    inputs = list(_inputs(work, section))
    shown = [each for each in section.show if work.holds(each.when)]
    # What effects have changed is shown beside its field, unless the sheet shows it elsewhere.
    everywhere = work.plan.shown
    unshown = [i.key for i in inputs if i.key in work.plan.values and i.key not in everywhere]
    shown += [Listed(key) for key in unshown if _is_changed(work, key)]
    results, waiting = list[Result](), dict[str, list[str]]()
    for each in shown:
        try:
            results.append(result_of(work, each))
        except Blank as blank:
            if blank.label not in ("", work.label(each.value)):
                waiting.setdefault(blank.label, []).append(work.label(each.value))
    lines = [block for line in section.lines for block in _lines(work, line)]
    blocks = [
        *([Line(work.said(section.text))] if section.text else []),
        *results,
        *review,
        *(Line(f"Fill in {field} to get {', '.join(names)}.") for field, names in waiting.items()),
        *lines,
    ]
    actions = [Action(key, work.said(each.name)) for key, each in buttons.items()]
    figures = _recap(work, [] if section.in_play else inputs, results, everywhere)
    recap = [*figures, *(each for each in lines if isinstance(each, Line))]
    parts = section.name, inputs, blocks, actions
    return Section(*parts, is_in_play=section.in_play, recap=recap, guides=review)


def result_of(work: Working, shown: Listed) -> Result:
    key, value = shown.value, work.plan.values[shown.value]
    if work.ctx.is_blank_form:
        return Result(key, value.name, "", explaining.formula_in_words(work, key))
    amount = work.figure(key)
    figure: int | str = signed(amount) if value.signed and isinstance(amount, int) else amount
    if isinstance(value.default, bool):
        figure = bool(amount)
    elif value.text or (value.choices and not work.sources(key)):
        figure = work.value(key).text
    detail = ", ".join(filter(None, (work.said(shown.text), explaining.detail_of(work, key))))
    rule, working = explaining.rule_of(work, key), explaining.working_of(work, key)
    return Result(key, value.name, figure, detail, rule=rule, working=working)


def scopes_of(work: Working, each: str) -> list[Scope]:
    """One for each item of that list, or just one if there is no list."""
    return [{each: item} for item in work.items(each)] if each else [{}]


def room_in(work: Working, key: str) -> int | None:
    """How many a choice or rows can hold, if the rules say."""
    count = (work.plan.choices.get(key) or work.plan.rows[key]).count
    is_open = count.lower() in ("", ANY) or (work.ctx.is_blank_form and not count.isdecimal())
    room = None if is_open else work.number(count)
    return None if room is None else max(room, 0)


def _inputs(work: Working, section: SectionPlan) -> Iterator[Input]:
    for part in (each for each in section.fields if work.holds(each.when)):
        if not isinstance(part, Listed):
            yield replace(work.field(part.key), room=room_in(work, part.key))
            continue
        item = work.field(part.value)
        item = replace(item, help=work.said(part.text)) if part.text else item
        yield from_array(work, section, item) if section.array and item.kind == "number" else item


def _is_changed(work: Working, key: str) -> bool:
    try:
        return bool(work.sources(key))
    except Blank:
        return False


def _lines(work: Working, line: LinePlan) -> Iterator[Block]:
    if work.ctx.is_blank_form:
        return
    for scope in (each for each in scopes_of(work, line.each) if work.holds(line.when, each)):
        rule = work.seen(line.see or (line.each if line.each in work.plan.choices else ""), scope)
        if line.text:
            yield Line(work.said(line.text, scope), line.tone, rule)
        if line.note:
            entry, _, note = line.note.partition("#")
            yield work.book.rule(entry).note(note)


def _recap(
    work: Working, inputs: Sequence[Input], results: Sequence[Result], shown: Container[str]
) -> list[Block]:
    """What was typed or chosen, each as its total where it has one, and then the other figures."""
    totals, labels = {each.key: each for each in results}, {each.label for each in results}
    figures, tables = list[Block](), list[Block]()
    for item in inputs:
        if item.key in totals:
            figures.append(totals.pop(item.key))
        elif item.kind == "rows" and (rows := work.items(item.key)):
            used = [c for c in item.columns if any(row.cells[c.key].is_filled for row in rows)]
            cells = [[_text(row.cells[c.key]) for c in used] for row in rows]
            tables += [Table(item.label, [each.label for each in used], cells)] * bool(used)
        # Play links to each entry of a list already.
        elif not (item.kind in ("rows", "entries") or item.label in labels or item.key in shown):
            answer = work.answer(Path(0, item.key), {})
            is_ticked = item.kind != "toggle" or work.typed(item.key)
            if answer.is_filled and is_ticked and item.key not in work.plan.trackers:
                rule = next(iter(answer.rules), None)
                figures.append(Result(item.key, item.label, _text(answer), rule=rule))
    return [*figures, *totals.values(), *tables]


def _text(answer: Answer) -> str:
    try:
        return answer.text if answer.is_filled else ""
    except Blank:
        return "?"
