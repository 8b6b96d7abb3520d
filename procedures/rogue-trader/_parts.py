"""What a component costs on a hull, and whether it fits."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from rulebinder.play import Rule

FIGURES = ("power_drawn", "power_supplied", "space_used", "space_supplied", "ship_points")


@dataclass(frozen=True)
class Part:
    """Something fitted to a ship. One typed in by hand has no `rule`."""

    name: str
    figures: Mapping[str, int]
    rule: Rule | None = None


def fitted(component: Rule, hull: Rule | None) -> Part:
    fields = dict(component.data)
    for costs in component.get("hull_costs", ()):
        if hull and hull.id in costs["hulls"]:
            fields |= costs
    return Part(component.name, figures_in(fields), component)


def figures_in(fields: Mapping[str, Any]) -> dict[str, int]:
    return {key: fields.get(key) or 0 for key in FIGURES}


def fits(component: Rule, hull: Rule) -> bool:
    return not component.get("hulls") or hull.id in component["hulls"]


def cost_cells(part: Part) -> list[str]:
    """Power, space and ship points, in words where a sign could be misread."""

    def cell(taken: int, given: int) -> str:
        if not given:
            return str(taken)
        return f"{taken}, supplies {given}" if taken else f"supplies {given}"

    figures = part.figures
    return [
        cell(figures["power_drawn"], figures["power_supplied"]),
        cell(figures["space_used"], figures["space_supplied"]),
        str(figures["ship_points"]),
    ]


def key_of(name: str) -> str:
    """The same for every way of capitalising, spacing and punctuating a name."""
    return "_".join(re.findall(r"[^\W_]+", name.casefold()))
