"""Free notation, from the dice tray or from dice in a sentence."""

from typing import Any

from rulebinder import rules
from rulebinder.model import Data
from rulebinder.play.draw.charts import draw_odds
from rulebinder.play.draw.dice import draw_total, log_line
from rulebinder.play.draw.markup import Html, tag
from rulebinder.play.inputs import sentence
from rulebinder.play.readings import how_it_reads
from rulebinder.play.words import dice_in_words


def respond(request: Data, source: rules.Source) -> dict[str, Any]:
    notation = request["notation"].strip()
    reply: dict[str, Any] = {}
    total = None
    try:
        if request.get("roll"):
            rolled = rules.roll(notation, {}, source)
            total = rolled.total
            words = dice_in_words(notation)
            reply["result"] = draw_total(rolled, working=words)
            # An entry's dice come with its name. What the player typed is logged as typed.
            label = request.get("label", "")
            reply["log"] = [log_line(label, words if label else notation, rolled)]
        if request.get("odds"):
            reply["odds"] = _odds(notation, total)
            reply["reading"] = how_it_reads(notation)
    except rules.DiceError as error:
        reply |= {"problem": sentence(error.message), "position": error.position}
    return reply


def _odds(notation: str, total: int | None) -> Html:
    try:
        return draw_odds("Odds", rules.odds(notation), hit=total)
    except rules.OddsTooLarge as error:
        return tag("p", "rb-prompt", sentence(error.message))
