"""What a player can choose from in one field, and what is against each."""

from dataclasses import replace
from typing import Any

from rulebinder.model import Data
from rulebinder.play.builder.bans import ban_of
from rulebinder.play.builder.choices import unmet
from rulebinder.play.builder.context import BuildContext
from rulebinder.play.builder.running import Evaluation
from rulebinder.play.errors import InputError
from rulebinder.play.inputs import Input, as_list, check, starting_value
from rulebinder.play.ruleset import Rule, Ruleset


def options_of(ruleset: Ruleset, evaluation: Evaluation, given: Data, key: str) -> dict[str, Any]:
    """Those that are allowed come first."""
    if key not in evaluation.inputs:
        raise InputError(key, "That choice is no longer on the sheet.")
    item, sheet = evaluation.inputs[key], evaluation.sheet

    def objection(rule: Rule) -> str:
        if rule.entry.is_banned:
            return ban_of(rule).message
        if sheet.objection:
            return sheet.objection(key, rule)
        faults = unmet(BuildContext(ruleset, {}), rule, sheet.chosen, sheet.values)
        return " ".join(fault.message for fault in faults)

    options = [
        {"id": ref, "name": label, "against": objection(ruleset.rule(ref))}
        for ref, label in item.choices
    ]
    options.sort(key=lambda option: bool(option["against"]))
    raw = starting_value(item) if given.get(key) is None else given[key]
    chosen = [_id_of(ruleset, item, each) for each in as_list(raw)]
    return {"options": options, "chosen": chosen, "room": item.room, "repeat": item.repeat}


def _id_of(ruleset: Ruleset, item: Input, saved: Any) -> Any:
    """What is no longer in the rules stays as it is, so that choosing more loses nothing."""
    try:
        return check(replace(item, kind="entry"), saved, ruleset.locate)
    except InputError:
        return saved
