from rulebinder.play import Context, InputError


def full_lamp(ctx: Context) -> int:
    spare = ctx.optional("spare") or 0
    if spare > ctx.entry["flask"]:
        raise InputError("spare", "Nobody carries that much.")
    shared = sum(friend["oil"] for friend in ctx.rows("friends"))
    return ctx.calc("flask + extra", extra=spare + shared)
