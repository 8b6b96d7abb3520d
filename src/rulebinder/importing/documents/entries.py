"""A document's sections as drafts and chapters."""

from collections import Counter
from collections.abc import Callable, Collection
from dataclasses import replace

from rulebinder.content.wording import quoted
from rulebinder.importing import secrets
from rulebinder.importing.documents.definitions import with_footnotes
from rulebinder.importing.documents.holding_back import hold_back_secrets
from rulebinder.importing.documents.outline import Item, Outline, Part
from rulebinder.importing.documents.sections import (
    DEEPEST_HEADING,
    Block,
    Section,
    joined,
    without_end_rules,
)
from rulebinder.importing.documents.stat_lines import recurring, take_cells, take_long_parts
from rulebinder.importing.documents.tables import rolled_tables
from rulebinder.importing.drafts import Chapter, Draft, Source, Value
from rulebinder.importing.headings import heading_key
from rulebinder.importing.kind_names import RULE, TABLE, familiar_kind, kind_named
from rulebinder.importing.phrases import phrase
from rulebinder.importing.report import Report
from rulebinder.model.names import fold

_SHORT_INTRODUCTION = 300  # characters; with more, a table belongs to a rule
FieldTest = Callable[[str, str], bool]  # whether a kind has a field of that heading


def fill_from_sections(
    source: Source, root: Section, known: Collection[str], is_field: FieldTest, report: Report
) -> None:
    if root.is_secret:
        report.look(root.label, secrets.PUBLISHED)
    lift_title(root, is_strict=source.options.level == 1)
    hold_back_secrets(root, secrets.Keeper(source, report))
    source.title, source.is_document = root.title, True
    maker = _Maker(source, known, is_field, report)
    if not root.children:
        if root.blocks:
            maker.add_part(Part("", items=[Item(replace(root, title=source.name), "", True)]))
            report.guess(source.label, "This has no headings, so it is one entry.")
        return
    outline = Outline(root, source.options.level)
    parts, maker.repeated = outline.parts, outline.repeated
    maker.keys = recurring([item.section for part in parts for item in part.items])
    if root.blocks or root.properties:
        said = [f"**{key.capitalize()}:** {phrase(each)}" for key, each in root.properties.items()]
        blocks = [*root.blocks, *(Block("paragraph", line) for line in said)]
        opening = replace(root, title=source.name, blocks=blocks, children=[], properties={})
        maker.add_part(Part("", items=[Item(opening, "", True)]))
        source.opening = source.drafts[0]
    for part in parts:
        maker.add_part(part)
    levels = Counter(i.section.level for p in parts for i in p.items if not i.section.is_note)
    usual, asked = max(levels, key=levels.__getitem__, default=0), source.options.level
    if usual > DEEPEST_HEADING:
        report.guess(source.label, "Lines in bold or in capitals are taken as headings.")
    elif asked and asked not in levels:
        report.look(source.label, f"No heading is of level {asked}.")
    elif usual and not (asked or root.is_folder):
        guess = f"Most entries are headings of level {usual}. To change that: --level."
        report.guess(source.label, guess)


def lift_title(root: Section, is_strict: bool = False) -> None:
    """A first heading that holds all the others is the title."""
    if root.is_folder or not root.children:
        return
    first, *others = root.children
    is_title = fold(first.title) == fold(root.title) or (not others and not is_strict)
    is_title &= not root.title or root.is_note or fold(first.title) == fold(root.title)
    # Google Docs gives its title and its chapters one level.
    is_bare = others and not (first.children or root.title) and first.level == others[0].level == 1
    is_cover = is_bare and first.size() < _SHORT_INTRODUCTION and all(o.children for o in others)
    if (is_title and (first.level == 1 or bool(first.children))) or (is_cover and not is_strict):
        if root.is_note and fold(first.title) != fold(root.title):
            root.properties.setdefault("aliases", [root.title])
        root.title, root.children = first.title, [*first.children, *others]
        root.blocks += first.blocks
        root.anchors += first.anchors


class _Maker:
    def __init__(
        self, source: Source, known: Collection[str], is_field: FieldTest, report: Report
    ) -> None:
        self.source, self.known, self.is_field, self.report = source, known, is_field, report
        self.headings: dict[str, str] = {}  # as each was first typed
        self.repeated: set[str] = set()  # the headings that come more than once
        self.keys: set[str] = set()  # of the lines that recur

    def add_part(self, part: Part) -> None:
        name = part.name or self.source.name
        chapter = Chapter(name, part.text)
        drafts: dict[Item, Draft] = {}
        siblings: dict[str, list[Item]] = {}
        for item in part.items:
            siblings.setdefault(item.parent, []).append(item)
        found: dict[Item, tuple[str, dict[str, Value]]] = {}
        for parent, items in siblings.items():
            cells = {item: take_cells(item.section, self.keys) for item in items}
            kinds = self._kinds(parent or name, cells)
            found |= {item: (kinds[item], cells[item]) for item in items}
        for item in part.items:
            drafts[item] = self.draft(item, *found[item], chapter.drafts)
        for item, draft in drafts.items():
            links = (f"- {self.source.mark_for(drafts[each])}" for each in item.inside)
            text = "\n\n".join(filter(None, (draft.fields["text"], "\n".join(links))))
            draft.fields["text"] = text or None
            if draft.kind in (RULE, TABLE) and part.name and self.is_field(draft.kind, "topic"):
                draft.fields["topic"] = part.name
        self.source.drafts += chapter.drafts
        self.source.chapters.append(chapter)

    def _kinds(self, title: str, cells: dict[Item, dict[str, Value]]) -> dict[Item, str]:
        if given := self.source.options.kind_for(title):
            return dict.fromkeys(cells, given)
        leaves = [item for item in cells if item.is_whole and item.section.title != title]
        with_fields = [item for item in leaves if len(cells[item]) > 1]
        kind = familiar_kind(title, self.known) if len(leaves) > 1 or with_fields else ""
        if not kind and len(with_fields) > 1:
            kind = kind_named(title, self.known)
            kind = kind if kind in self.known or fold(title).endswith("s") else ""
        members = with_fields if len(with_fields) > 1 else leaves
        members = members + [item for item in leaves if cells[item] and item not in members]
        if kind not in ("", RULE):
            said = f"The entries under {quoted(title)} are of the kind {quoted(kind)}"
            self.report.guess(self.source.label, f'{said}. To change that: --kind "{title}=KIND".')
        return dict.fromkeys(cells, RULE) | dict.fromkeys(members, kind or RULE)

    def draft(self, item: Item, kind: str, cells: dict[str, Value], made: list[Draft]) -> Draft:
        """`made` gains it, and any tables that stand inside it."""
        section = item.section
        if cells and item.is_whole:
            longer = take_long_parts(
                section, lambda title: self.is_field(kind, title) and title not in cells
            )
            cells = cells | longer
        draft = Draft(section.title, kind, section.origin, qualifier=item.parent, path=section.path)
        if not (item.is_whole or item.parent) and fold(draft.name) in self.repeated:
            draft.name += " (overview)"
        inside = section.walk() if item.is_whole else [section]
        draft.anchors = [anchor for each in inside for anchor in each.anchors]
        for heading, value in (section.properties | cells).items():
            own = self.headings.setdefault(heading_key(heading), heading)
            value = with_footnotes(value, section.footnotes) if isinstance(value, str) else value
            draft.cells[own] = [draft.cells[own], value] if own in draft.cells else value
        made.append(draft)
        blocks = without_end_rules(section.flattened() if item.is_whole else section.blocks)
        blocks = self._without_tables(draft, blocks, section, made)
        draft.fields = {
            "text": with_footnotes(joined(blocks), section.footnotes) or None
        } | draft.fields
        return draft

    def _without_tables(
        self, draft: Draft, blocks: list[Block], section: Section, made: list[Draft]
    ) -> list[Block]:
        found = rolled_tables(blocks, draft.name, draft.origin, self.source, self.report)
        has_marks = any("[^" in blocks[each.at].text for each in found) and section.footnotes
        if not found or has_marks:
            return blocks
        if [each.at for each in found] == [len(blocks) - 1] and not found[0].has_title:
            draft.fields |= found[0].table.fields()
            is_brief = len(joined(blocks[:-1])) < _SHORT_INTRODUCTION and not draft.cells
            if draft.kind == RULE and is_brief and self.source.options.kind != RULE:
                draft.kind = TABLE
            return blocks[:-1]
        blocks, embeds = list(blocks), dict[int, list[str]]()
        for each in found:
            is_own = each.caption and fold(each.caption) not in ("result", fold(draft.name))
            name = each.caption if is_own else f"{draft.name} table"
            table = Draft(name, TABLE, draft.origin, qualifier=draft.name, path=draft.path)
            table.fields = each.table.fields()
            embeds.setdefault(each.at, []).append(self.source.mark_for(table, is_embed=True))
            made.append(table)
            if each.at and is_own and fold(blocks[each.at - 1].text) == fold(name):
                blocks[each.at - 1] = Block("paragraph", "")
        for at, lines in embeds.items():
            blocks[at] = Block("paragraph", "\n\n".join(lines))
        return [block for block in blocks if block.text]
