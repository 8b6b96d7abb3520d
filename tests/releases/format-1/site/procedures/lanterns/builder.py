from rulebinder.play import (
    Action,
    Fault,
    Input,
    QuickRoll,
    Result,
    Section,
    Sheet,
    Tracker,
    effects,
    total,
    unmet,
    use_trackers,
)

TITLE = "Lamplighter"


def sheet(ctx):
    choices = [(rule.id, rule.name) for rule in ctx.rules("charm")]
    asked = [
        ctx.value_input("level"),
        ctx.value_input("nerve"),
        Input("charms", "Charms", "entries", choices=choices),
    ]
    level, nerve, charms = map(ctx.ask, asked)
    values = {"level": level, "nerve": nerve}
    faults = [fault for rule in charms for fault in unmet(ctx, rule, charms, values | {"wick": 1})]
    if len(charms) > level:
        faults.append(Fault("One charm for each level.", charms[-1]))
    sight = Result("sight", "Sight", total(effects(ctx, charms, **values), "sight"))
    return Sheet(
        [Section("Lamplighter", asked, [sight], [Action("nerve", "Roll nerve")])],
        faults,
        values,
        charms,
        [Tracker("breath", "Breath", 5 + level, per="night"), *use_trackers(ctx, charms, **values)],
        [QuickRoll("Strike", ctx.rule("move/brave-the-dark"), "strike", {"weapon": "1d1"})],
    )


def act(ctx, action):
    return {"nerve": ctx.roll("1d3").total}
