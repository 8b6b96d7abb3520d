"""The TN of a fire or a poison, which the GM sets for its first test and which then rises."""

from rulebinder.play import Context, Input, State


def first_tn_input(test: str) -> Input:
    return Input("first_tn", f"First {test} TN", required=False, help="Set by the GM.")


def first_tn(ctx: Context, saved: State, test: str) -> int | None:
    """A run from the first release has it among its set-up instead."""
    first: int | None = saved["first_tn"] if "first_tn" in saved else ctx.ask(first_tn_input(test))
    return first


def target_number(first: int | None, rise: int) -> int | str:
    """It stays relative if the first was left blank."""
    if first is not None:
        return first + rise
    return f"GM's TN + {rise}" if rise else "GM's TN"
