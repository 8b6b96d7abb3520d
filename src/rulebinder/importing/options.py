"""The flags that override an import's guesses."""

from dataclasses import asdict, dataclass, field, replace
from typing import Any

TYPES = ("text", "number", "yes-no", "dice", "choice", "list", "link", "paragraphs", "hidden")
NONE = "none"


@dataclass(frozen=True)
class Options:
    """Each file's are remembered, so a later import of it needs no flags."""

    kind: str | None = None
    columns: dict[str, str] = field(default_factory=dict)  # a field's key, by folded heading
    types: dict[str, str] = field(default_factory=dict)  # one of TYPES, by folded heading
    listed: list[str] = field(default_factory=list)
    sheets: list[str] = field(default_factory=list)
    header_row: int | None = None
    level: int | None = None
    die: str | None = None
    publish_secrets: bool | None = None

    def given(self) -> dict[str, Any]:
        return {key: value for key, value in asdict(self).items() if value not in (None, {}, [])}

    def over(self, earlier: "Options") -> "Options":
        # A field goes to the column that was last given it.
        columns = {h: key for h, key in earlier.columns.items() if key not in self.columns.values()}
        merged = Options(**earlier.given() | self.given())
        return replace(merged, columns=columns | self.columns, types=earlier.types | self.types)
