"""What sets a hull apart: the components that only some hulls take, or that vary in cost."""

from rulebinder.play import Context, Result, State, Table, View

from ._parts import cost_cells, fits, fitted, key_of

TITLE = "Components that depend on the hull"


def view(ctx: Context, state: State | None) -> View:
    hull, hulls, components = ctx.entry, ctx.rules("hull"), ctx.rules("component")
    restricted = [
        Result(key_of(each.slug), each.name, "Allowed" if fits(each, hull) else "Barred", rule=each)
        for each in components
        if not all(fits(each, other) for other in hulls)
    ]
    rows = [
        [each.name, *cost_cells(fitted(each, hull))]
        for each in components
        if each.get("hull_costs") and fits(each, hull)
    ]
    table = Table("Costs on this hull", ["Component", "Power", "Space", "SP"], rows)
    return View([*restricted, table] if rows else restricted)
