"""The keys of an imported file that the builder does not read, as a misspelt one would be."""

from collections.abc import Collection, Iterable
from dataclasses import fields
from difflib import get_close_matches

from rulebinder.model import Data
from rulebinder.play.builder.running import evaluate
from rulebinder.play.builder.saved import Build
from rulebinder.play.ruleset import Ruleset

_MOST_TOLD = 10


def unused_keys(ruleset: Ruleset, record: Data, build: Build) -> list[str]:
    evaluation = evaluate(ruleset, build.inputs)
    parts = ["format", "game", *(each.name for each in fields(Build))]
    actions = [action for section in evaluation.sheet.sections for action in section.actions]
    inputs = [*evaluation.inputs, *(item.key for action in actions for item in action.inputs)]
    counters = [each.key for each in evaluation.sheet.trackers]
    if plan := ruleset.game.sheet:  # some of its parts may not apply just now
        inputs, counters = [*inputs, *plan.places], [*counters, *plan.trackers]
    unused = "It stays in the build, unused."
    return [
        *_strays(record, parts, "is no part of a build. It is left out."),
        *_strays(build.inputs, inputs, f"is no field of this sheet. {unused}"),
        *_strays(build.trackers, counters, f"is no counter of this sheet. {unused}"),
    ]


def _strays(keys: Iterable[str], known: Collection[str], verdict: str) -> list[str]:
    strays = [key for key in keys if key not in known]
    told = [f'"{key}" {verdict}{_suggestion(key, known)}' for key in strays[:_MOST_TOLD]]
    more = len(strays) - len(told)
    return [*told, f"There are {more} more such keys."] if more else told


def _suggestion(key: str, known: Collection[str]) -> str:
    return "".join(f' Did you mean "{each}"?' for each in get_close_matches(key.lower(), known, 1))
