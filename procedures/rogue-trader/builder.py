"""What builder.yaml cannot say: costs that depend on the hull, and conflicts with typed names."""

from collections.abc import Sequence
from dataclasses import replace

from rulebinder.play import Block, Context, Section, Sheet, Table, declared_sheet

from ._conflicts import conflicts
from ._parts import Part, cost_cells, figures_in, fitted

# The sheet's values, each with the figure of a part that it adds up.
TOTALS = {
    "power_used": "power_drawn",
    "power_supplied": "power_supplied",
    "space_used": "space_used",
    "space_supplied": "space_supplied",
    "ship_points_used": "ship_points",
}


def sheet(ctx: Context) -> Sheet:
    hull = next(iter(ctx.chosen("hull")), None)
    parts = [fitted(each, hull) for each in ctx.chosen("components")]
    parts += (Part(row["name"] or "Unnamed part", figures_in(row)) for row in ctx.rows("parts"))
    totals = {key: sum(part.figures[each] for part in parts) for key, each in TOTALS.items()}
    is_usual = all(part.figures == figures_in(part.rule.data) for part in parts if part.rule)
    declared = declared_sheet(ctx, **({} if is_usual else totals))
    return replace(
        declared,
        sections=[_with_costs(ctx, section, parts) for section in declared.sections],
        faults=[*conflicts(ctx, parts), *declared.faults],
        unchecked=[*([] if hull else ["hull"]), *declared.unchecked],
    )


def _with_costs(ctx: Context, section: Section, parts: Sequence[Part]) -> Section:
    if not parts or all(item.key != "components" for item in section.inputs):
        return section
    rows = [[part.name, *cost_cells(part)] for part in parts]
    blocks: list[Block] = [Table("Costs", ["Part", "Power", "Space", "SP"], rows)]
    components = [part.rule for part in parts if part.rule]
    if len(set(components)) < len(components):
        blocks.append(ctx.rule("rule/fitting-components").note("copies"))
    return replace(section, blocks=[*section.blocks, *blocks])
