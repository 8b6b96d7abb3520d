"""Fills the fields of a source's drafts from their cells, and says which column went where."""

from collections.abc import Callable

from rulebinder.content.wording import quoted, series
from rulebinder.importing.drafts import Draft, Source, Value
from rulebinder.importing.fields.cell_forms import THOUSANDS
from rulebinder.importing.fields.kind_plan import KindPlan
from rulebinder.importing.fields.listing import choose_list_columns
from rulebinder.importing.fields.matching import Column, match_columns
from rulebinder.importing.fields.requirements import requirements
from rulebinder.importing.fields.shaping import Shaper
from rulebinder.importing.headings import heading_key
from rulebinder.importing.options import NONE
from rulebinder.importing.phrases import phrase
from rulebinder.importing.report import Refusal, Report

_TYPE_WORDS = {"yes-no": "yes or no"} | {w: f"a {w}" for w in ("number", "choice", "list", "link")}
_AMBIGUOUS = (
    "This could be a thousand or a fraction, so it stays as it was typed. Write 1200 or 1.2."
)


class Filler:
    def __init__(
        self, source: Source, plan: KindPlan, find: Callable[[str], str], report: Report
    ) -> None:
        """`find` gives the id of the entry that a text names, or nothing."""
        self.source, self.plan, self.find, self.report = source, plan, find, report
        self.drafts = [draft for draft in source.drafts if draft.kind == plan.word]
        self.shaper = Shaper(source, plan, find, report)

    def fill(self) -> dict[str, str]:
        """Gives the field of each column."""
        source = self.source
        used = dict.fromkeys(heading for draft in self.drafts for heading in draft.cells)
        headings = used if source.is_document or source.exported_game else source.letters
        columns = [
            Column(each, [draft.cells[each] for draft in self.drafts if each in draft.cells])
            for each in headings
            if each not in source.other_headings
        ]
        has_text = source.is_document or bool(source.exported_game)
        match_columns(columns, self.plan, source.given_columns, has_text, source.label)
        by_key: dict[str, list[Column]] = {}
        for column in columns:
            by_key.setdefault(column.key, []).append(column)
        for column in by_key.pop(NONE, ()):
            self.report.guess(source.label, f"{quoted(column.heading)} is left out, as asked.")
        before, new = "", []
        for key, sharing in by_key.items():
            new += [sharing[0]] if self.plan.is_free(key) else []
            self._fill_field(key, sharing, before)
            before = key if key in self.plan.fields else before
        if source.is_document and self.plan.is_new and "actions" in self.plan.used:
            self.plan.put_text_before_paragraphs()  # where the document had it
        self.shaper.loosen_required(self.drafts)
        self._tell(columns)
        choose_list_columns(self.plan, columns, new, len(self.drafts), source, self.report)
        return {column.heading: column.key for column in columns}

    def _fill_field(self, key: str, columns: list[Column], before: str) -> None:
        values = {draft: value for draft in self.drafts if (value := _value(draft, columns))}
        if not (self.source.exported_game or self.source.is_document):
            for draft in self.drafts:
                draft.fields[key] = None  # an empty cell empties its field
        if key == "text":
            for draft, value in values.items():
                parts = draft.fields.get(key), phrase(value)
                draft.fields[key] = "\n\n".join(filter(None, parts))
        elif key == "requires":
            for draft, value in values.items():
                draft.fields[key] = requirements(draft, value, self.find)
        elif values:
            self._read_cells(key, columns[0], values, before)

    def _read_cells(
        self, key: str, column: Column, values: dict[Draft, Value], before: str
    ) -> None:
        reader = self.shaper.reader_for(key, column, values, before)
        for draft, value in values.items():
            read = draft.fields[key] = reader.read(value)
            place, heading = self.source.place(draft, column.heading), quoted(column.heading)
            if read is None:
                remedy = f'Give it another field: --column "{column.heading}=FIELD".'
                raise Refusal(place, f"{quoted(phrase(value))} cannot be {quoted(key)}", remedy)
            if type(read) in (int, float) and str(read) != str(value).lstrip("+").replace("−", "-"):
                said = f"In {heading}, {quoted(value)} is the number {read}, and so on."
                self.report.guess(self.source.label, f"{said} To change that: --type.", key)
            elif isinstance(read, str) and THOUSANDS.fullmatch(read):
                self.report.look(f"{place}: {read}", _AMBIGUOUS)

    def _tell(self, columns: list[Column]) -> None:
        given, label = self.source.options.columns, self.source.label
        renamed = [
            f"{quoted(each.heading)} is {each.key}"
            for each in columns
            if heading_key(each.heading) not in given
            and (each.is_by_another_name or each.key == "text")
        ]
        if parts := [
            each for each in columns if each.part and heading_key(each.heading) not in given
        ]:
            renamed.append(f"{series(quoted(each.heading) for each in parts)} are {parts[0].key}")
        if renamed:
            said = f"Fields: {'; '.join(renamed)}. To change one: --column HEADING=FIELD."
            self.report.guess(label, said)
        typed = [
            f"{series(map(quoted, headings), most=40)} as {_TYPE_WORDS.get(word, word)}"
            for word, headings in self.shaper.new_types.items()
            if headings
        ]
        if typed:
            said = f"New fields: {'; '.join(typed)}. To change one: --type HEADING=TYPE."
            self.report.guess(label, said)


def _value(draft: Draft, columns: list[Column]) -> Value:
    filled = [(each, draft.cells[each.heading]) for each in columns if each.heading in draft.cells]
    if columns[0].part:
        return {each.part or each.heading: cell for each, cell in filled}
    return filled[0][1] if len(filled) == 1 else "\n\n".join(phrase(cell) for _, cell in filled)
