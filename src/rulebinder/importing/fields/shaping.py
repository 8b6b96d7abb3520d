"""Makes a kind's schema fit a column: adds its field, or adapts or widens the one that is there."""

from collections.abc import Callable

from rulebinder.content.schema.field_help import types_of
from rulebinder.content.schema.schema_files import builtin_schema
from rulebinder.content.wording import quoted
from rulebinder.importing.drafts import Draft, Source, Value
from rulebinder.importing.fields import cell_forms
from rulebinder.importing.fields.guessing import guess_type, schema_for
from rulebinder.importing.fields.kind_plan import KindPlan
from rulebinder.importing.fields.matching import Column
from rulebinder.importing.fields.reading import CellReader, wider
from rulebinder.importing.headings import DETAILS, heading_key, title_of
from rulebinder.importing.limits import NAME_CHARACTERS
from rulebinder.importing.phrases import phrase
from rulebinder.importing.report import Report

_KEPT_WITH_A_NEW_TYPE = ("title", "description", "x-list", "x-subtitle", "x-unit", "x-group")


class Shaper:
    def __init__(
        self, source: Source, plan: KindPlan, find: Callable[[str], str], report: Report
    ) -> None:
        self.source, self.plan, self.find, self.report = source, plan, find, report
        self.new_types: dict[str, list[str]] = {}  # the headings for which each was guessed

    def reader_for(
        self, key: str, column: Column, values: dict[Draft, Value], before: str
    ) -> CellReader:
        """`before` is the field of the column before this one."""
        plan, cells = self.plan, list(values.values())
        asked = self.source.options.types.get(heading_key(column.heading))
        commas = cell_forms.has_decimal_commas(cells, self.source.has_decimal_commas)
        commas = True if commas is None and asked == "number" else commas
        if plan.is_free(key):
            self._add(key, column, cells, asked, commas, before)
        elif key not in plan.own_keys:  # every entry has it, so it cannot change
            entry = builtin_schema("entry")
            field = entry["properties"][key] | {"$defs": entry["$defs"]}
            return CellReader(field, commas, self._names, checks_formats=False)
        elif asked:
            kept = {k: part for k, part in plan.field(key).items() if k in _KEPT_WITH_A_NEW_TYPE}
            plan.fields[key] = kept | schema_for(asked, cells, commas, self._names)
        elif not plan.is_the_sites:
            self._adapt(key, column, cells)
        if column.unit and "x-unit" not in plan.field(key):
            plan.fields[key] = plan.field(key) | {"x-unit": column.unit}
        plan.used.add(key)
        return self._widened(key, column, values, commas)

    def loosen_required(self, drafts: list[Draft]) -> None:
        for key in [each for each in self.plan.schema.get("required", ()) if each != "name"]:
            lacking = [draft for draft in drafts if draft.is_new and draft.fields.get(key) is None]
            if lacking:
                self.plan.schema["required"].remove(key)
            for draft in lacking:
                said = f"{quoted(key)} is no longer required, as these lack it."
                self.report.look(draft.origin, said)

    def _names(self, text: str) -> bool:
        """Whether it is an entry's name, and nothing else."""
        is_bare = len(text) <= NAME_CHARACTERS and "[[" not in text
        return is_bare and any(map(str.isalpha, text)) and bool(self.find(text))

    def _add(
        self,
        key: str,
        column: Column,
        cells: list[Value],
        asked: str | None,
        commas: bool | None,
        before: str,
    ) -> None:
        is_details = column.heading.endswith(DETAILS) and isinstance(cells[0], list)
        word = asked or ("hidden" if is_details else "")
        word = word or guess_type(heading_key(column.words), cells, commas, self._names)
        title = title_of(key if column.part else column.words)
        row = {"x-group": title} if column.part else {}
        self.plan.add(
            key, {"title": title, **schema_for(word, cells, commas, self._names), **row}, before
        )
        if not asked:
            self.new_types.setdefault(word, []).append(column.heading)

    def _adapt(self, key: str, column: Column, cells: list[Value]) -> None:
        """A stock field takes the GM's own word for it, and numbers or links if it holds those."""
        own, field = self.plan.fields[key], self.plan.field(key)
        if column.is_by_another_name and key != "heightened":
            own["title"] = title_of(column.words)
        is_text = types_of(field) == ["string"] and "format" not in field
        if (
            self.plan.is_new
            and is_text
            and all(type(cell_forms.number(phrase(c))) is int for c in cells)
        ):
            own["type"] = ["integer", "string"]
        if field.get("items") == {"type": "string"} and types_of(field) == ["array"]:
            own["items"] = schema_for("list", cells, False, self._names)["items"]

    def _widened(
        self, key: str, column: Column, values: dict[Draft, Value], commas: bool | None
    ) -> CellReader:
        field = self.plan.field(key)
        reader = CellReader(field, commas, self._names)
        misfits = {draft: value for draft, value in values.items() if reader.read(value) is None}
        if not misfits:
            return reader
        for wide, gain in wider(field, list(misfits.values())):
            reader = CellReader(wide, commas, self._names)
            if all(reader.read(value) is not None for value in values.values()):
                self.plan.fields[key] = wide
                said = f"The field for {quoted(column.heading)} is widened to fit these: it {gain}."
                for draft, value in misfits.items():
                    place = self.source.place(draft, column.heading)
                    self.report.look(f"{place}: {quoted(phrase(value))}", said)
                break
        return reader
