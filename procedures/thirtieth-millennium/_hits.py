"""What becomes of an attack's Damage: Destruction, blocking and armour."""

from dataclasses import replace

from rulebinder.play import Block, Context, Input, Line, Result, Table

from ._wounds import WOUNDS, level_names

ARMOUR = "rule/armour-qualities"

Working = list[tuple[str, int]]


def successes_input(key: str, label: str) -> Input:
    return Input(key, label, default=0, minimum=0)


def destruction_input() -> Input:
    return successes_input("destruction", "Successes on Destruction")


def defence_inputs(ctx: Context) -> list[Input]:
    ignored = bool(ctx.entry.get("ignores_armour"))
    readings = [("stops", "Nothing gets through"), ("soaks", "Only Soak is taken off")]
    subtracted = [("soak", "Subtract Soak"), ("threshold", "Subtract the Threshold")]
    armour = [
        Input("soak", "Soak", minimum=0, required=False),
        Input("threshold", "Threshold", minimum=0, required=False),
        Input("below_threshold", "Below the Threshold", "choice", choices=readings),
        Input("from_threshold", "From the Threshold up", "choice", choices=subtracted),
        Input("no_armour", "Weak Spot, or armour ignored", "toggle", default=ignored),
    ]
    return [
        successes_input("block", "Successes on the block"),
        *(replace(item, group="Target's armour") for item in armour),
    ]


def resolve(ctx: Context, working: Working, destruction: int) -> list[Block]:
    """Carries on from the attack's own steps, each a label and the Damage level after it."""
    steps = list(working)
    if destruction:
        added = destruction * ctx.rule("rule/damage").number("per_success")
        steps.append(("With Destruction", steps[-1][1] + added))
    if block := ctx.number("block"):
        rule = ctx.rule("action/block")
        left = ctx.calc(rule.notation(), rule, incoming=steps[-1][1], successes=block)
        steps.append(("After the block", left))
    armour, notes = _through_armour(ctx, steps)
    damage = steps[-1][1]
    names = level_names(ctx)
    if damage > len(names):
        notes.append(ctx.rule(WOUNDS).note("above_deadly"))
    wound = names[min(damage, len(names)) - 1] if damage else "None"
    return [
        Result("damage", "Damage level", damage),
        Result("wound", "Wound", wound, rule=ctx.rule(WOUNDS)),
        *armour,
        *([Table("Working", ["Step", "Level"], steps)] if len(steps) > 1 else []),
        *notes,
    ]


def _through_armour(ctx: Context, steps: Working) -> tuple[list[Block], list[Block]]:
    """Adds the armour's step, if there is one, and gives its results and its notes."""
    soak, threshold = ctx.optional("soak"), ctx.optional("threshold")
    if soak is None and threshold is None:
        return [], []
    if ctx.flag("no_armour"):
        return [], [Line("The armour does not count against this hit.")]
    level = steps[-1][1]
    broken = threshold is not None and level > 0 and level >= threshold
    stopped = threshold is not None and not broken and ctx.text("below_threshold") == "stops"
    absorbed = threshold if broken and ctx.text("from_threshold") == "threshold" else soak
    steps.append(("After armour", 0 if stopped else max(0, level - (absorbed or 0))))
    if threshold is None:
        return [], []
    return (
        [Result("armour_broken", "Armour destroyed there", broken)],
        [ctx.rule(ARMOUR).note("threshold")],
    )
