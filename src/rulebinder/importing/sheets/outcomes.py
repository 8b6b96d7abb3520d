"""Columns headed 10+, 7-9 and 6-, which are the outcomes of each row's roll."""

from rulebinder.content.wording import quoted, series
from rulebinder.importing.die_bands import NotRolled, band, ends, roll_for
from rulebinder.importing.drafts import Source
from rulebinder.importing.headings import heading_key
from rulebinder.importing.options import NONE
from rulebinder.importing.phrases import phrase
from rulebinder.importing.report import Report

_OF_A_MOVE = "7-9"  # with this band, the roll is 2d6


def take_outcomes(source: Source, report: Report) -> None:
    free = (each for each in source.letters if heading_key(each) not in source.options.columns)
    bands = {heading: text for heading in free if (text := band(heading))}
    die = source.options.die or ("2d6" if _OF_A_MOVE in bands.values() else NONE)
    if die == NONE or all(map(str.isdigit, bands.values())):
        return
    try:
        roll_for(list(bands.values()), die, [], False)
    except NotRolled:
        return
    for heading in bands:
        del source.letters[heading]
    for draft in source.drafts:
        texts = {bands[each]: phrase(draft.cells.pop(each, "")) for each in bands}
        stat = next((c for h, c in draft.cells.items() if heading_key(h) == "stat"), "Modifier")
        fields = {
            "values": {"modifier": {"name": phrase(stat), "default": 0}},
            "roll": f"{die} + modifier",
            "outcomes": {key: texts[key] or "—" for key in sorted(texts, key=ends)},
        }
        draft.fields |= fields if any(texts.values()) else dict.fromkeys(fields)
    said = f"{series(map(quoted, bands))} are the outcomes of {die} and a modifier"
    report.guess(source.label, f"{said}. To change that: --die.")
