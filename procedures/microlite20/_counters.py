"""The counters of a character's sheet that spells, surges and poisons change."""

from rulebinder.play import Context, Input

HIT_POINTS, SURGES = "hit_points", "surges"


def is_own_victim(ctx: Context) -> bool:
    """Whether a poison's harm comes off the open build's sheet."""
    asked = Input("own", "I am the victim", "toggle", default=True)
    return ctx.count(HIT_POINTS) is not None and bool(ctx.ask(asked))
