"""The line that says what to roll or work out, unless the entry's text has said it."""

import re
from itertools import groupby

from markupsafe import Markup, escape

from rulebinder.content.wording import series
from rulebinder.model.names import fold
from rulebinder.model.roll import TOTAL, Pool, Push
from rulebinder.play.draw.outcomes import band_label
from rulebinder.play.rollers import Roller
from rulebinder.play.tables import with_stop
from rulebinder.play.words import condition_in_words, dice_name, in_words
from rulebinder.render.entry.scope import Scope

_REROLL = re.compile(r"re-?roll|roll again", re.IGNORECASE)
_PICKS: dict[object, tuple[str, str]] = {
    0: ("every", "die"),
    1: ("one", "die"),
    None: ("any", "dice"),
}


def roll_line(scope: Scope, roller: Roller, is_compact: bool = False) -> Markup:
    roll = roller.roll
    text = "" if is_compact else " ".join(scope.plain(t) for t in (scope.entry.text, roll.text))
    by_pool = bool(roll.pools) and roll.label == ""
    dice = _pools(scope, roller) if by_pool else _formula(scope, roller, text)
    if roll.mechanic and roll.mechanic != scope.entry.id and roll.label is not False:
        link = scope.link(scope.catalog.entries[roll.mechanic])
        if not dice or (is_compact and scope.medium == "live"):  # its button gives the dice
            dice = link
        else:
            joint = Markup("<br>") if by_pool else ". "
            dice = Markup("<strong>{}</strong>{}{}").format(link, joint, dice)
    return Markup(" ").join(filter(None, [dice, "" if _REROLL.search(text) else _reroll(roller)]))


def push_line(scope: Scope, roller: Roller) -> Markup:
    """Which dice a push rolls again, and then the rule's own words."""
    if not (push := roller.roll.push):
        return Markup()
    rule = scope.inline(str(push.label or ""))
    parts = (_push_words(roller, push) if push.label == "" else rule), scope.inline(push.text)
    name = Markup("<strong>{}</strong>").format(with_stop(push.name))
    return Markup(" ").join([name, *filter(None, parts)])


def only_restates(scope: Scope, roller: Roller) -> bool:
    """Whether it is a calculator that gives back the one number typed into it."""
    roll = roller.roll
    says_more = roll.label or roll.outcomes or roll.rows or roll.reads_dice
    if says_more or not (roll.notation and scope.entry.text):
        return False
    numbers = [item.label for item in roller.inputs if item.kind == "number"]
    return numbers == [in_words(roll.notation, roller.names())]


def _formula(scope: Scope, roller: Roller, text: str) -> Markup:
    roll = roller.roll
    if not (roll.notation or (roll.pools and roll.label)) or roll.label is False:
        return Markup()
    said = scope.plain(str(roll.label)) if roll.label else in_words(roll.notation, roller.names())
    if _says(text, said):
        return Markup()
    words = scope.unrolled().inline(str(roll.label)) if roll.label else escape(said)
    unit = f" ({roll.unit})" if roll.unit and not roll.label else ""
    stop = "" if said.endswith((".", "!", "?")) else "."
    if roller.has_dice or roll.rows or roll.outcomes:
        lead = "Roll " if roller.has_dice else "Look up "
    else:
        lead = "" if roller.key else f"{roll.name}: "
    return Markup("{}<strong>{}</strong>{}{}").format(lead, words, unit, stop)


def _pools(scope: Scope, roller: Roller) -> Markup:
    """A line for each pool, in the order that they are rolled."""
    names, above, lines = roller.names(), dict[str, Pool](), []
    for key, pool in roller.roll.every_pool.items():
        # A mechanic's own page says how its figures are worked out.
        is_needed = key == TOTAL or not roller.roll.mechanic or names.may_have_dice([pool.notation])
        if pool.is_seen and is_needed and pool.label is not False:
            words = escape(in_words(pool.notation, names, above))
            when = pool.when and f", if {condition_in_words(pool.when, names, above)}"
            if pool.label:
                words, when = scope.unrolled().inline(str(pool.label)), ""
            lines.append(Markup("<strong>{}</strong>{}: {}").format(pool.name, when, words))
        above[key] = pool
    return Markup('<span class="rb-pool-lines">{}</span>').format(Markup("<br>").join(lines))


def _push_words(roller: Roller, push: Push) -> str:
    names, pools = roller.names(), roller.roll.every_pool
    rolled = [key for key, pool in pools.items() if names.may_have_dice([pool.notation])]
    keep = {key: push.keep[key] for key in rolled if key in push.keep}
    counted = f"up to {in_words(push.pick or 0, names, roller.pools)}", "dice"
    many, noun = _PICKS.get(push.pick, counted)
    groups = []
    for faces, group in groupby(keep, keep.__getitem__):
        keys = list(group)
        which = (
            ""
            if keys == rolled
            else series(filter(None, (dice_name(pools[k].name) for k in keys if k != TOTAL)))
        )
        but = f" not showing {series(map(band_label, faces), 'or')}" if faces else ""
        groups.append(" ".join(filter(None, (many, which, noun))) + but)
    times = {1: "Once", 2: "Up to twice"}.get(push.times) if isinstance(push.times, int) else ""
    times = times or f"Up to {in_words(push.times, names, roller.pools)} times"
    when = push.when and f", if {condition_in_words(push.when, names, roller.pools)}"
    return f"{times}{when}, you may reroll {', and '.join(groups)}."


def _says(text: str, words: str) -> bool:
    """Short words, such as `1d6`, could be in the text for another reason."""
    whole = rf"(?<!\w){re.escape(words.casefold().rstrip('.'))}(?!\w| *[-+−×÷*/])"
    return len(fold(words).split()) > 2 and bool(re.search(whole, text.casefold()))


def _reroll(roller: Roller) -> str:
    reroll = roller.roll.reroll
    if isinstance(reroll, str):
        return f"{in_words(reroll, roller.names())}: one reroll, whose result stands."
    return "One reroll, whose result stands." if reroll else ""
