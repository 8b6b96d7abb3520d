"""Fills the fields of a source's drafts from their cells, and changes the kind's schema to suit."""

import re
from collections.abc import Callable

from rulebinder.content.schema.field_help import types_of
from rulebinder.content.schema.schema_files import builtin_schema
from rulebinder.content.wording import quoted, series
from rulebinder.importing.drafts import Draft, Source, Value
from rulebinder.importing.fields import cell_forms
from rulebinder.importing.fields.guessing import guess_type, schema_for
from rulebinder.importing.fields.kind_plan import KindPlan
from rulebinder.importing.fields.listing import choose_list_columns
from rulebinder.importing.fields.matching import Column, match_columns
from rulebinder.importing.fields.reading import CellReader, wider
from rulebinder.importing.fields.requirements import requirements
from rulebinder.importing.headings import DETAILS, heading_key, title_of
from rulebinder.importing.limits import NAME_CHARACTERS
from rulebinder.importing.options import NONE
from rulebinder.importing.phrases import phrase
from rulebinder.importing.report import Refusal, Report

_TYPE_WORDS = {
    **{"yes-no": "yes or no", "number": "a number", "choice": "a choice", "list": "a list"},
    **{"link": "a link", "parts": "parts", "hidden": "hidden"},
}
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
        self.new_types: dict[str, list[str]] = {}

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
        match_columns(columns, self.plan, source.options.columns, has_text, source.label)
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
        self._loosen_required()
        self._tell(columns)
        choose_list_columns(self.plan, columns, new, len(self.drafts), source, self.report)
        return {column.heading: column.key for column in columns}

    def _names(self, text: str) -> bool:
        is_a_name = (
            re.search(r"[^\W\d]", text) and len(text) <= NAME_CHARACTERS and "[[" not in text
        )
        return bool(is_a_name and self.find(text))

    def _fill_field(self, key: str, columns: list[Column], before: str) -> None:
        values = {draft: value for draft in self.drafts if (value := _value(draft, columns))}
        for draft in (
            self.drafts if not (self.source.exported_game or self.source.is_document) else ()
        ):
            draft.fields[key] = None
        if key == "text":
            for draft, value in values.items():
                draft.fields[key] = "\n\n".join(
                    filter(None, (draft.fields.get(key), phrase(value)))
                )
        elif key == "requires":
            for draft, value in values.items():
                draft.fields[key] = requirements(draft, value, self.find)
        elif values:
            self._read_cells(key, columns[0], values, before)

    def _read_cells(
        self, key: str, column: Column, values: dict[Draft, Value], before: str
    ) -> None:
        is_asked = self.source.options.types.get(heading_key(column.heading)) == "number"
        commas = cell_forms.has_decimal_commas(values.values(), self.source.has_decimal_commas)
        commas = True if commas is None and is_asked else commas
        if key in self.plan.own_keys or self.plan.is_free(key):
            self._shape_field(key, column, list(values.values()), commas, before)
            reader = self._reader_that_fits(key, column, values, commas)
        else:
            entry = builtin_schema("entry")
            own = entry["properties"][key] | {"$defs": entry["$defs"]}
            reader = CellReader(own, commas, self._names, checks_formats=False)
        for draft, value in values.items():
            read = draft.fields[key] = reader.read(value)
            place = self.source.place(draft, column.heading)
            if read is None:
                remedy = f'Give it another field: --column "{column.heading}=FIELD".'
                raise Refusal(place, f"{quoted(phrase(value))} cannot be {quoted(key)}", remedy)
            if type(read) in (int, float) and str(read) != str(value).lstrip("+").replace("−", "-"):
                said = (
                    f"In {quoted(column.heading)}, {quoted(value)} is the number {read}, and so on"
                )
                self.report.guess(self.source.label, f"{said}. To change that: --type.", key)
            elif (
                isinstance(read, str)
                and cell_forms.THOUSANDS.fullmatch(read)
                and commas is not True
            ):
                self.report.look(f"{place}: {read}", _AMBIGUOUS)

    def _shape_field(
        self, key: str, column: Column, cells: list[Value], commas: bool | None, before: str
    ) -> None:
        plan, title = self.plan, title_of(column.words if not column.part else key)
        asked = self.source.options.types.get(heading_key(column.heading))
        plan.used.add(key)
        if plan.is_free(key):
            is_details = column.heading.endswith(DETAILS) and isinstance(cells[0], list)
            guess = guess_type(heading_key(column.words), cells, commas, self._names)
            word = asked or ("hidden" if is_details else guess)
            field = {"title": title} | schema_for(word, cells, commas, self._names)
            is_by_level = word == "parts" and all(str(k).isdigit() for cell in cells for k in cell)
            field |= {"x-group": title} if column.part or is_by_level else {}
            plan.add(key, field, before)
            self.new_types.setdefault(word, []).extend([] if asked else [column.heading])
        elif asked:
            kept = ("title", "description", "x-list", "x-subtitle", "x-unit", "x-group")
            field = {word: part for word, part in plan.field(key).items() if word in kept}
            plan.fields[key] = field | schema_for(asked, cells, commas, self._names)
        elif not plan.is_the_sites:
            self._refine(key, column, cells, title)
        if column.unit and "x-unit" not in plan.field(key):
            plan.fields[key] = plan.field(key) | {"x-unit": column.unit}

    def _refine(self, key: str, column: Column, cells: list[Value], title: str) -> None:
        """A stock field takes the GM's own word for it, and numbers or links if it holds those."""
        if column.is_by_another_name and key != "heightened":
            self.plan.fields[key]["title"] = title
        field = self.plan.field(key)
        are_whole = all(type(cell_forms.number(phrase(cell))) is int for cell in cells)
        if (
            self.plan.is_new
            and are_whole
            and field.get("type") == "string"
            and "format" not in field
        ):
            self.plan.fields[key]["type"] = ["integer", "string"]
        if field.get("items") == {"type": "string"} and types_of(field) == ["array"]:
            self.plan.fields[key]["items"] = schema_for("list", cells, False, self._names)["items"]

    def _reader_that_fits(
        self, key: str, column: Column, values: dict[Draft, Value], commas: bool | None
    ) -> CellReader:
        field = self.plan.field(key)
        reader = CellReader(field, commas, self._names)
        misfits = {draft: value for draft, value in values.items() if reader.read(value) is None}
        for wide, gain in wider(field, list(misfits.values())) if misfits else ():
            reader = CellReader(wide, commas, self._names)
            if all(reader.read(value) is not None for value in values.values()):
                self.plan.fields[key] = wide
                said = f"The field for {quoted(column.heading)} is widened to fit these: it {gain}."
                for draft, value in misfits.items():
                    place = self.source.place(draft, column.heading)
                    self.report.look(f"{place}: {quoted(phrase(value))}", said)
                break
        return reader

    def _loosen_required(self) -> None:
        for key in list(self.plan.schema.get("required", ())):
            for draft in self.drafts if key != "name" else ():
                if draft.is_new and draft.fields.get(key) is None:
                    required = self.plan.schema["required"]
                    self.plan.schema["required"] = [each for each in required if each != key]
                    said = f"{quoted(key)} is no longer required, as these lack it."
                    self.report.look(draft.origin, said)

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
            for word, headings in self.new_types.items()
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
