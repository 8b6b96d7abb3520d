"""Tables that roll on tables: each has something to roll, can finish, and fits on a page."""

from collections.abc import Iterator
from dataclasses import replace

from rulebinder.content import limits
from rulebinder.content.catalog import Catalog
from rulebinder.content.linking.index import LinkError
from rulebinder.content.schema.mentions import Mention
from rulebinder.content.table_rolls import Table, in_reach, table_meant, table_rolls, tables_in
from rulebinder.model import Entry, Problem, Roll
from rulebinder.play.tables import MOST_LEVELS


def check(catalog: Catalog) -> Iterator[Problem]:
    first: dict[Table, Mention] = {}
    for entry in catalog.entries.values():
        mentions = [
            mention for mention, _ in catalog.references[entry.id] if mention.role == "table"
        ]
        yield from _targets(catalog, entry, mentions)
        in_text = next((each for each in mentions if each.keys == ("text",)), None)
        if in_text and not entry.rolls:
            remedy = 'To have it rolled, write "generates" in place of "text".'
            yield _warning(catalog, entry, in_text, 'in "text", this is only a link', remedy)
        for mention in mentions:
            key = str(mention.keys[1]) if mention.keys[0] == "rolls" else ""
            if key in entry.rolls and entry.rolls[key].can_run:
                first.setdefault(Table(entry, key), mention)
    endless = _endless(catalog, set(first))
    for table, mention in first.items():
        reach = in_reach(catalog, table)
        size = sum(catalog.parsed[each].characters for each in {t.entry.id for t in reach})
        if len(reach) > limits.TABLES_IN_REACH or size > limits.TABLE_CHARACTERS:
            limit = f"{limits.TABLES_IN_REACH} tables or {limits.TABLE_CHARACTERS:,} characters"
            message = f"the tables that this can lead to pass the limit of {limit}"
            yield _problem(catalog, table.entry, mention, message, "Make some of them plain links.")
        elif table in endless and table in reach:
            message = f"every result of this rolls again, so it always stops at {MOST_LEVELS} deep"
            yield _warning(catalog, table.entry, mention, message, "Add a result that ends.")


def _problem(
    catalog: Catalog, entry: Entry, mention: Mention, message: str, remedy: str
) -> Problem:
    document = catalog.parsed[entry.id].document
    return document.problem(mention.keys, message, remedy, offset=mention.offset)


def _warning(
    catalog: Catalog, entry: Entry, mention: Mention, message: str, remedy: str
) -> Problem:
    return replace(_problem(catalog, entry, mention, message, remedy), severity="warning")


def _targets(catalog: Catalog, entry: Entry, mentions: list[Mention]) -> Iterator[Problem]:
    document = catalog.parsed[entry.id].document
    by_place = {(mention.keys, mention.target): mention for mention in reversed(mentions)}
    for keys in dict.fromkeys(mention.keys for mention in mentions):
        for token in table_rolls(str(document.node(keys).value)):
            mention = by_place.get((keys, token.meta["target"]))
            if mention and catalog.parsed[catalog.resolve(mention.target, entry.game).id].is_valid:
                try:
                    table_meant(catalog, entry.game, token.meta)
                except LinkError as error:
                    yield _warning(catalog, entry, mention, error.message, error.remedy)


def _endless(catalog: Catalog, tables: set[Table]) -> set[Table]:
    """Those of which every result leads to another such table."""
    leads = {
        table: [
            {t for text in texts for t in tables_in(catalog, table.entry, text)}
            for texts in _results(table.roll)
        ]
        for table in tables
    }
    endless = set(tables)
    while ending := {t for t in endless if any(endless.isdisjoint(each) for each in leads[t])}:
        endless -= ending
    return endless


def _results(roll: Roll) -> list[tuple[str, ...]]:
    texts: list[tuple[str, ...]] = [(each.text,) for each in roll.outcomes.values()]
    return texts or list(roll.rows.values()) or [(roll.generates,)]
