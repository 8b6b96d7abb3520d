"""Cards: one for each entry, or more where it needs them, and one for each game's credits."""

import segno

from rulebinder.printing.flow import Json
from rulebinder.printing.manuscript import BESIDE_THE_RULE, ODDS, Manuscript
from rulebinder.printing.parts import address, credits_of, entry_part
from rulebinder.printing.selection import Selection
from rulebinder.printing.settings import CARD_SIZES, Options

_MARGINS = 9  # millimetres
_SMALLEST_TYPE = 7 * 25.4 / 72  # millimetres


def cards(script: Manuscript, selection: Selection, options: Options) -> Json:
    width, height = CARD_SIZES[options.card_size]
    measure = (width - _MARGINS) / _SMALLEST_TYPE
    without = ODDS if options.notes else BESIDE_THE_RULE
    deck = [
        entry_part(script, entry, script.entry(entry, without), measure)
        | {"code": _qr_code(script.settings.address(entry.url))}
        for entry in selection.entries
    ]
    for game in selection.games:
        if credits := script.flow(game).nodes(credits_of(script, game), measure):
            card = {"name": "Credits", "kind": "", "stamps": [], "body": credits}
            deck.append(address(script, game, game) | card | {"code": ""})
    return {"width": width, "height": height, "backs": options.backs, "sections": [{"items": deck}]}


def _qr_code(address: str) -> str:
    if not address:
        return ""
    # Trying all eight masks takes most of the time, and any of them scans.
    code = segno.make_qr(address, error="L", mask=2)
    return code.svg_inline(border=0, omitsize=True).replace(
        "<svg ", '<svg xmlns="http://www.w3.org/2000/svg" ', 1
    )
