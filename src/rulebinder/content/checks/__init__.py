"""The checks that a schema cannot make. Each module holds one, and yields its problems."""

from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping

from rulebinder.content.catalog import Catalog
from rulebinder.content.checks import (
    bands,
    embeds,
    examples,
    notation,
    options,
    procedures,
    prose,
    requirements,
    values,
)
from rulebinder.content.checks.subject import Subject, words_in
from rulebinder.content.model import Entry, Game, Problem

Memo = dict[Hashable, tuple[Problem, ...]]


def run_checks(catalog: Catalog, earlier: Mapping[Hashable, tuple[Problem, ...]]) -> Memo:
    """The problems of each check, by all that it depends on. `earlier` ones are not run again."""
    memo: Memo = {}

    def run(key: Hashable, check: Callable[..., Iterable[Problem]], *arguments: object) -> bool:
        memo[key] = earlier[key] if key in earlier else tuple(check(*arguments))
        return not _has_errors(memo[key])

    memo["embeds"] = tuple(embeds.check(catalog))
    memo["requirements"] = tuple(requirements.check_cycles(catalog))
    unlinked = {problem.place.path for problem in catalog.errors}
    for game in catalog.games.values():
        own = catalog.sources[game.id]
        code = tuple(game.procedures.items())
        words = words_in(game.procedures.values())
        game_is_sound = run(own, _of_game, Subject(game, None, own, words, own.sound)) and own.sound
        all_sound = game_is_sound
        context = (own, words, frozenset(game.procedures))
        for entry in game.entries:
            source = catalog.sources[entry.id]
            subject = Subject(game, entry, source, words, game_is_sound and source.sound)
            all_sound &= run((source, context), _of_entry, subject) and source.sound
            all_sound &= entry.path not in unlinked or _names_resolve(catalog, entry)
        # A procedure may read any entry, so it is run only when none could be to blame.
        entries = game.entries if all_sound else None
        if code:
            run((own, code, entries), _of_procedures, catalog, game, all_sound)
    return memo


def _has_errors(problems: Iterable[Problem]) -> bool:
    return any(problem.severity == "error" for problem in problems)


def _names_resolve(catalog: Catalog, entry: Entry) -> bool:
    named = sum(mention.role == "name" for mention in catalog.sources[entry.id].mentions)
    return named == sum(mention.role == "name" for mention, _ in catalog.references[entry.id])


def _of_game(subject: Subject) -> Iterator[Problem]:
    yield from prose.check(subject)
    yield from values.check(subject)
    yield from notation.check(subject)


def _of_entry(subject: Subject) -> Iterator[Problem]:
    yield from prose.check(subject)
    yield from requirements.check(subject)
    yield from procedures.check_names(subject)
    yield from options.check(subject)
    mistakes = [*values.check(subject), *notation.check(subject)]
    can_roll = subject.whole and not mistakes
    if can_roll:
        mistakes += notation.check_rolls(subject)
    mistakes += bands.check(subject, can_roll and not mistakes)
    yield from mistakes
    if can_roll and not _has_errors(mistakes):
        yield from examples.check_rolls(subject)


def _of_procedures(catalog: Catalog, game: Game, can_run: bool) -> list[Problem]:
    problems = list(procedures.check_code(catalog.book(game.id), can_run))
    return problems or (list(examples.check_procedures(catalog, game)) if can_run else [])
