"""Puts the stock kinds in the wheel, less the folders of this repository's own games."""

from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class StockKinds(BuildHookInterface):  # type: ignore[type-arg]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        # An editable install reads the checkout: a copy would go stale.
        if version == "editable":
            return
        for pattern in ("schemas/*.schema.*", "macros/*.html"):
            for path in sorted(Path(self.root).glob(pattern)):
                target = f"rulebinder/stock/{path.parent.name}/{path.name}"
                build_data["force_include"][str(path)] = target
