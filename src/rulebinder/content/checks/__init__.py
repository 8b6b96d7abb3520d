"""The checks that a schema cannot make. Each module holds one, and yields its problems."""

from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping
from itertools import chain

from rulebinder.content.catalog import Catalog
from rulebinder.content.checks import (
    bands,
    borrowings,
    conditions,
    embeds,
    examples,
    house_rules,
    labels,
    notation,
    options,
    possibility,
    procedures,
    prose,
    quotes,
    requirements,
    sheets,
    stat_blocks,
    tables,
    values,
)
from rulebinder.content.checks.checked_file import CheckedFile
from rulebinder.model import Entry, Game, Problem
from rulebinder.play.ruleset import Rule, Ruleset

Cache = dict[Hashable, tuple[Problem, ...]]


def run_checks(catalog: Catalog, earlier: Mapping[Hashable, tuple[Problem, ...]]) -> Cache:
    """Results keyed by each check's inputs. A check whose key is in `earlier` is not run again."""
    cache: Cache = {}
    shelf, fingerprints, clean = catalog.memo.shelf, catalog.fingerprints, list[str]()

    def passes(key: Hashable, check: Callable[..., Iterable[Problem]], *arguments: object) -> bool:
        cache[key] = earlier[key] if key in earlier else tuple(check(*arguments))
        return not _has_errors(cache[key])

    def unless_clean(
        check: Callable[..., Iterable[Problem]], owner: Entry | Game
    ) -> Callable[..., Iterable[Problem]]:
        """The same check, skipped if an earlier run found nothing in the same inputs."""

        def run(*arguments: object) -> Iterable[Problem]:
            key = f"{check.__name__} {fingerprints.of(owner)}"
            found = () if shelf and shelf.get(key) else tuple(check(*arguments))
            clean.extend([] if found else [key])
            return found

        return run if shelf else check

    cache["embeds"] = tuple(embeds.check(catalog))
    cache["tables"] = tuple(tables.check(catalog))
    cache["borrowed"] = tuple(quotes.check_borrowed(catalog))
    cache["requirements"] = tuple(requirements.check_links(catalog))
    for game in catalog.games.values():
        own, code = catalog.parsed[game.id], frozenset(game.procedures.items())
        game_passes = passes(own, _of_game, CheckedFile(game, None, own, own.is_valid))
        sheet = catalog.sources[game.id].sheet
        game_passes = game_passes and own.is_valid and bool(sheet) == bool(game.sheet)
        if sheet and game_passes:
            check = unless_clean(sheets.check_values, game)
            game_passes = passes((own, sheet), check, catalog, game)
        all_pass = game_passes
        for entry in game.entries:
            parsed = catalog.parsed[entry.id]
            lent = tuple(catalog.entries.get(roll.mechanic) for roll in entry.rolls.values())
            all_pass &= passes(
                (entry, own, sheet, game_passes, code, lent),
                unless_clean(_new_in_entry, entry),
                catalog,
                entry,
                game_passes,
            )
            all_pass &= parsed.is_valid and _is_linked(catalog, entry)
        cache["bans", game.id] = tuple(house_rules.check_bans(catalog, game))
        cache["x-from", game.id] = tuple(procedures.check_sources(game))
        # A sheet or a procedure may read any entry, so it waits until they are free of errors.
        if sheet and all_pass:
            all_pass = passes(
                (own, sheet, game.entries), unless_clean(sheets.check, game), catalog, game
            )
        if code or sheet:
            key = own, sheet, code, game.entries if all_pass else None
            passes(
                key,
                unless_clean(_of_procedures, game),
                catalog,
                catalog.rulesets[game.id],
                all_pass,
            )
    # An error can make a check stop short, and find nothing.
    if shelf and not _has_errors(chain(catalog.problems, *cache.values())):
        for name in clean:
            shelf.put(name, True)
    return cache


def _has_errors(problems: Iterable[Problem]) -> bool:
    return any(problem.severity == "error" for problem in problems)


def _is_linked(catalog: Catalog, entry: Entry) -> bool:
    named = sum(mention.role == "name" for mention in catalog.parsed[entry.id].mentions)
    return named == sum(mention.role == "name" for mention, _ in catalog.references[entry.id])


def _of_game(checked: CheckedFile) -> Iterator[Problem]:
    yield from prose.check(checked)
    yield from values.check(checked)
    yield from notation.check(checked)
    yield from stat_blocks.check_phrases(checked)


def _new_in_entry(catalog: Catalog, entry: Entry, game_passes: bool) -> list[Problem]:
    """A mistake in a mechanic is reported there, and not on every entry that uses it."""

    def problems(entry: Entry) -> list[Problem]:
        parsed, game = catalog.parsed[entry.id], catalog.games[entry.game]
        is_whole = parsed.is_valid and not _lacks_a_mechanic(catalog, entry)
        checked = CheckedFile(game, entry, parsed, game_passes and is_whole)
        return list(_of_entry(checked, catalog.rule(entry)))

    found = problems(entry)
    lenders = {roll.mechanic for roll in entry.rolls.values()} & catalog.entries.keys()
    theirs = [p for key in lenders - {entry.id} if found for p in problems(catalog.entries[key])]
    said = {problem.message for problem in theirs}
    if lenders and game_passes and not (_has_errors(found) or _lacks_a_mechanic(catalog, entry)):
        found += borrowings.check(catalog, entry)
    return [each for each in found if each.message not in said]


def _lacks_a_mechanic(catalog: Catalog, entry: Entry) -> bool:
    keys = [key for key, roll in entry.rolls.items() if roll.mechanic]
    keys += [""] if "mechanic" in entry.data.keys() - entry.fields.keys() else []
    rolls = [entry.rolls.get(key) for key in keys]
    return not all(r and r.can_run and catalog.parsed[r.mechanic].is_valid for r in rolls)


def _of_entry(checked: CheckedFile, rule: Rule) -> Iterator[Problem]:
    yield from prose.check(checked)
    yield from requirements.check(checked, rule.entry)
    yield from procedures.check_names(checked, rule.entry)
    yield from options.check(checked, rule.entry)
    yield from labels.check(checked, rule.entry)
    yield from stat_blocks.check_figures(checked, rule.entry)
    mistakes = [*values.check(checked), *notation.check(checked), *conditions.check(checked)]
    can_roll = checked.has_every_name and not mistakes
    if can_roll:
        mistakes += [*notation.check_rolls(checked), *conditions.check_readings(checked)]
    mistakes += bands.check(checked, can_roll and not mistakes)
    if can_roll and not _has_errors(mistakes):
        mistakes += possibility.check(checked)
    yield from mistakes
    if can_roll and not _has_errors(mistakes):
        yield from examples.check(rule, checked.document, with_code=False)


def _of_procedures(catalog: Catalog, ruleset: Ruleset, can_run: bool) -> list[Problem]:
    problems = list(procedures.check_code(ruleset, can_run))
    for rule in ruleset.rules() if can_run and not problems else ():
        problems += examples.check(rule, catalog.parsed[rule.id].document, with_code=True)
    return problems
