"""A build's counters, and what a roll or a step does to them."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from rulebinder.model import Data


@dataclass(frozen=True)
class Tracker:
    """A counter for play. A `maximum` or `minimum` of None leaves that end open."""

    key: str
    label: str
    maximum: int | None
    per: str = ""
    start: int | None = None
    minimum: int | None = 0
    lasting: bool = False  # "Reset all" leaves it alone
    # For one counter that has become several: the next, which takes a loss too large for this one.
    overflow: str = field(default="", kw_only=True)
    shape: str = field(default="counter", kw_only=True)  # or "boxes" or "clock"
    text: str = field(default="", kw_only=True)

    @property
    def first(self) -> int:
        return (self.maximum or 0) if self.start is None else self.start

    def reading(self, change: int) -> int:
        """A build saves the change since the start, so a wound outlasts a rise in the maximum."""
        return within(self.first + change, self.minimum, self.maximum)


def within(number: int, least: int | None, most: int | None) -> int:
    number = number if least is None else max(number, least)
    return number if most is None else min(number, most)


def with_overflow(trackers: Iterable[Tracker], saved: Mapping[str, int]) -> dict[str, int]:
    changes = dict(saved)
    for tracker in trackers:
        change = changes.get(tracker.key, 0)
        excess = tracker.first + change - tracker.reading(change)
        if tracker.overflow and excess < 0:
            changes[tracker.key] -= excess
            changes[tracker.overflow] = changes.get(tracker.overflow, 0) + excess
    return changes


def as_costs(spends: str | Mapping[str, int]) -> Mapping[str, int]:
    """A counter's key alone stands for one of it."""
    return ({spends: 1} if spends else {}) if isinstance(spends, str) else spends


class Counters:
    """The counters of the open build, from its `figures`. With no build there are none."""

    def __init__(self, build: Data | None = None) -> None:
        self._build = build or {}
        self._trackers = {each["key"]: Tracker(**each) for each in self._build.get("counters", ())}
        self._saved: Mapping[str, int] = self._build.get("trackers", {})
        self._wanted: dict[str, int] = {}

    def reading(self, key: str) -> int | None:
        tracker = self._trackers.get(key)
        return tracker.reading(self._saved.get(key, 0)) if tracker else None

    def change(self, key: str, by: int) -> None:
        if by and key in self._trackers:
            self._wanted[key] = self._wanted.get(key, 0) + by

    def spend(self, spends: str | Mapping[str, int]) -> Data | None:
        for key, cost in as_costs(spends).items():
            self.change(key, -cost)
        return self.receipt()

    def receipt(self) -> Data | None:
        """What has changed, if anything. The page adds each `by` to what the build has saved."""
        changes = []
        for key, wanted in self._wanted.items():
            tracker, saved = self._trackers[key], self._saved.get(key, 0)
            before = tracker.reading(saved)
            after = within(before + wanted, tracker.minimum, tracker.maximum)
            shown = {"label": tracker.label, "before": before, "after": after}
            short = max(after - before - wanted, 0)
            changes.append(
                {"key": key, "by": after - tracker.first - saved, "short": short} | shown
            )
        if not changes:
            return None
        return {"build": self._build["id"], "name": self._build["name"], "changes": changes}


def taken_back(receipt: Data | None) -> Data | None:
    if not receipt:
        return None
    changes = [{"key": each["key"], "by": -each["by"]} for each in receipt["changes"]]
    return {"build": receipt["build"], "changes": changes}
