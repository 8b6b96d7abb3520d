"""The flags that override an import's guesses."""

from dataclasses import asdict, dataclass, field, replace
from typing import Any

from rulebinder.model.names import fold

TYPES = (
    "text",
    "number",
    "yes-no",
    "dice",
    "choice",
    "list",
    "link",
    "paragraphs",
    "parts",
    "hidden",
)
NONE = "none"


@dataclass(frozen=True)
class Options:
    """These are remembered for each file, or each sheet, so a later import needs no flags."""

    kind: str | None = None
    kinds: dict[str, str] = field(default_factory=dict)  # by a sheet's or a chapter's folded name
    columns: dict[str, str] = field(default_factory=dict)  # a field's key, by folded heading
    types: dict[str, str] = field(default_factory=dict)  # one of TYPES, by folded heading
    listed: list[str] = field(default_factory=list)
    header_row: int | None = None
    sideways: bool | None = None
    groups: bool | None = None
    level: int | None = None
    die: str | None = None
    published: list[str] = field(default_factory=list)
    publish_secrets: bool | None = None

    def kind_for(self, *titles: str) -> str | None:
        return next(
            (self.kinds[fold(each)] for each in titles if fold(each) in self.kinds), self.kind
        )

    def given(self) -> dict[str, Any]:
        return {key: value for key, value in asdict(self).items() if value not in (None, {}, [])}

    def over(self, earlier: "Options") -> "Options":
        # A field goes to the columns that were last given it.
        taken = set(self.columns.values()) - {NONE}
        columns = {heading: key for heading, key in earlier.columns.items() if key not in taken}
        return replace(
            Options(**earlier.given() | self.given()),
            kinds=earlier.kinds | self.kinds,
            columns=columns | self.columns,
            types=earlier.types | self.types,
            published=[]
            if self.publish_secrets is False
            else sorted({*earlier.published, *self.published}),
        )


@dataclass(frozen=True)
class Request:
    """All of one run's flags."""

    options: Options = field(default_factory=Options)
    sheets: tuple[str, ...] = ()
    overwrite: bool = False
    afresh: bool = False
    as_new: bool = False
