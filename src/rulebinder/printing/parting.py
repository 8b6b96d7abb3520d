"""Sets a long PDF in parts, as Typst holds about 1.5 MB for each entry until it ends.

A template's data has `sections`, each with `items`, and it marks the pages that each item reaches.
A trial lays out as many items as a part may hold, and the part ends before the last of them that
starts a page. So no page is left short. The trials also give the page of every link's target.
"""

import json
from bisect import bisect_right
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import accumulate, groupby

from rulebinder.printing.flow import Json
from rulebinder.printing.workers.requests import CONTINUED, Mark, link_to

# In characters of JSON, for about 300 MB. Cards and panels are measured in several sizes of type.
MOST_WEIGHT = {"book": 480_000, "handout": 400_000, "cards": 260_000, "screen": 140_000}
_ITEM_WEIGHT = 250
_PICTURE_WEIGHT = 3_000
_PAGE_WEIGHT = 12_000  # of a book, roughly

LayOut = Callable[[Json], Sequence[Mark]]


@dataclass
class _Plan:
    digits: int  # the room for a page number, which must not change once the numbers are known
    spans: list[tuple[int, int, int]] = field(default_factory=list)  # start, end, pages before
    places: dict[str, Json] = field(default_factory=dict)
    pages: int = 0


class Parts:
    def __init__(self, template: str, data: Json) -> None:
        self._template, self._data = template, data
        sections = enumerate(data.get("sections", ()))
        self._items = [(at, item) for at, section in sections for item in section["items"]]
        self._weights = [0, *accumulate(_weight(item) for _, item in self._items)]

    @property
    def are_needed(self) -> bool:
        return bool(self._items) and self._furthest(0) < len(self._items)

    def after_trials(self, trial: LayOut) -> Iterator[Json]:
        """The data of each part."""
        plan = self._plan(trial, digits=len(str(self._weights[-1] // _PAGE_WEIGHT)))
        if self._template == "book" and len(str(plan.pages)) > plan.digits:
            plan = self._plan(trial, len(str(plan.pages)))
        for start, end, before in plan.spans:
            yield self._part(start, end, before=before, digits=plan.digits, places=plan.places)

    def set_in_turn(self, set_part: LayOut) -> None:
        """For a deck. It has no page numbers and can stop at a full sheet, so it needs no trial."""
        start = 0
        while start < len(self._items):
            end = self._furthest(start)
            marks = set_part(self._part(start, end, more=end < len(self._items)))
            start = marks[-1].nth + 1

    def _plan(self, trial: LayOut, digits: int) -> _Plan:
        plan, start = _Plan(digits), 0
        while start < len(self._items):
            end = self._furthest(start)
            marks = trial(self._part(start, end, before=plan.pages, digits=digits, places={}))
            end = end if end == len(self._items) else _last_clean_break(marks, start, end)
            own = [mark for mark in marks if mark.nth < end]
            for mark in own:
                page = plan.pages + mark.page
                plan.places[mark.id] = {"page": page, "url": link_to(page, mark.x, mark.y)}
            plan.spans.append((start, end, plan.pages))
            plan.pages += max((mark.page for mark in own), default=0)
            start = end
        return plan

    def _furthest(self, start: int) -> int:
        most = self._weights[start] + MOST_WEIGHT[self._template]
        return max(bisect_right(self._weights, most) - 1, start + 1)

    def _part(self, start: int, end: int, **about: object) -> Json:
        items, sections = self._items, list[Json]()
        for at, group in groupby(range(start, end), lambda nth: items[nth][0]):
            section, own = self._data["sections"][at], [items[n][1] | {"nth": n} for n in group]
            is_continued = not sections and start > 0 and items[start - 1][0] == at
            split = {"split": True} if len(own) < len(section["items"]) else {}
            sections.append(section | split | {"items": own, "continued": is_continued})
        part = {"before": 0, "continued": CONTINUED, **about}
        return self._data | {"sections": sections, "part": part}


def _weight(item: Json) -> int:
    text = json.dumps(item | {"code": ""}, ensure_ascii=False)  # a QR code is long, but light
    return len(text) + _ITEM_WEIGHT + _PICTURE_WEIGHT * text.count('"type": "picture"')


def _last_clean_break(marks: Sequence[Mark], start: int, end: int) -> int:
    """The last item that starts on a page which no earlier one reaches. Failing that, `end`."""
    pages: dict[int, list[int]] = {}
    for mark in marks:
        pages.setdefault(mark.nth, []).append(mark.page)
    found, reached, after = end, 0, start
    for nth, own in sorted(pages.items()):
        # An item with no mark takes no room, and stays with the one after it.
        if reached and min(own) > reached and after - start > (end - start) // 4:
            found = after
        reached, after = max(reached, *own), nth + 1
    return found
