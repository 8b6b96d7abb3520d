"""What a build gives to its game's rollers and procedures."""

from dataclasses import asdict
from typing import Any

from rulebinder.play.builder.running import is_rolled, quick_roll_key
from rulebinder.play.builder.saved import Build
from rulebinder.play.builder.sheet import Sheet
from rulebinder.play.counters import within
from rulebinder.play.ruleset import Ruleset


def figures(ruleset: Ruleset, sheet: Sheet, build: Build) -> dict[str, Any]:
    return {
        "name": build.name,
        "values": values_now(ruleset, sheet, build),
        "counters": [asdict(each) for each in sheet.trackers],
        "trackers": build.trackers,
        # On its own page, a roll with several buttons costs what the first of them does.
        "spends": {
            f"{quick.rule.id}#{quick_roll_key(quick)}": quick.spends
            for quick in reversed(sheet.rolls)
            if quick.spends != "" and is_rolled(quick)
        },
    }


def values_now(ruleset: Ruleset, sheet: Sheet, build: Build) -> dict[str, Any]:
    """A counter that has the key of one of the game's values gives that value."""
    return dict(sheet.values) | {
        each.key: within(each.reading(build.trackers.get(each.key, 0)), value.min, value.max)
        for each in sheet.trackers
        if (value := ruleset.game.values.get(each.key))
    }
