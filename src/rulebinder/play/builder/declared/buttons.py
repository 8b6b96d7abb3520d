"""A section's buttons, which roll its scores or set values."""

from typing import Any

from rulebinder.model.sheet_plan import Button, SectionPlan
from rulebinder.play.builder.declared.answers import Blank, key_of, whole
from rulebinder.play.builder.declared.scores import scores_of
from rulebinder.play.builder.declared.working import Working
from rulebinder.play.counters import within
from rulebinder.play.errors import InputError
from rulebinder.play.inputs import sentence
from rulebinder.play.words import dice_in_words
from rulebinder.rules import DiceError


def buttons_of(work: Working, section: SectionPlan) -> dict[str, Button]:
    """By the key that an example's step gives as `do`."""
    found = {}
    if section.roll and (keys := scores_of(work, section)) and (dice := _dice(work, section.roll)):
        name = "these" if section.name.lower().startswith("roll") else section.name.lower()
        button = Button(f"Roll {name if keys[1:] else dice}", dict.fromkeys(keys, section.roll))
        found[f"roll_{key_of(section.name) if keys[1:] else keys[0]}"] = button
    return found | {key: each for key, each in section.buttons.items() if work.holds(each.when)}


def press(work: Working, button: Button) -> dict[str, Any]:
    """Each new figure starts from what was typed, or an effect or a wound would stay for good."""
    changes = {}
    for key, formula in button.set.items():
        item = work.field(key)
        try:
            own = Working(work.ctx, work.plan, work.fixed, as_typed=key)
            amount = whole(own.amount(formula))
        except Blank as blank:
            raise InputError("", f"Fill in {blank.label or 'the sheet'} first.") from None
        try:
            number = work.ctx.roll(amount, item.label).total if isinstance(amount, str) else amount
        except DiceError as error:
            raise InputError("", sentence(error.message)) from None
        number = within(number, item.minimum, item.maximum)
        changes[key] = bool(number) if item.kind == "toggle" else number
    return changes


def _dice(work: Working, formula: str) -> str:
    """Empty until the build has the dice to roll, such as those of its class."""
    try:
        return dice_in_words(dice) if isinstance(dice := work.amount(formula), str) else ""
    except Blank:
        return ""
