"""Exact odds as a chart, always with the same figures as a table."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache

from rulebinder.play.draw.markup import SCREEN_ONLY, Html, classes, join, tag
from rulebinder.play.figures import figure
from rulebinder.rules import Band, mean, percent

_MOST_BARS = 50
_MOST_LABELS = 10
# Exploding dice have a long tail too thin to see. It goes into the last bar.
_THIN = Fraction(1, 2000)
_LONGEST_FRACTION = 10**9


@dataclass(frozen=True)
class _Bar:
    low: int
    high: int
    chance: Fraction

    @property
    def label(self) -> str:
        low = figure(self.low)
        return low if self.low == self.high else f"{low} to {figure(self.high)}"


def draw_chance(chance: Fraction) -> Html:
    """A percentage over a bar of that length. Its tooltip is the exact fraction."""
    exact = str(chance) if 1 < chance.denominator < _LONGEST_FRACTION else None
    style = f"--share:{float(chance):.3f}"
    return tag("span", {"class": "rb-chance", "style": style, "title": exact}, percent(chance))


def draw_labelled(title: str, odds: Mapping[str, Fraction]) -> Html:
    rows = (
        tag("tr", None, tag("th", {"scope": "row"}, label), tag("td", None, draw_chance(chance)))
        for label, chance in odds.items()
    )
    return tag("table", "rb-shares", tag("caption", None, title), tag("tbody", None, rows))


def draw_odds(
    title: str, odds: Mapping[int, Fraction], bands: Sequence[Band] = (), hit: int | None = None
) -> Html:
    return _chart(title, tuple(sorted(odds.items())), tuple(bands), hit) if odds else join()


@lru_cache(maxsize=256)
def _chart(
    title: str, pairs: tuple[tuple[int, Fraction], ...], bands: tuple[Band, ...], hit: int | None
) -> Html:
    bars = _bars(pairs)
    low, high = figure(pairs[0][0]), figure(pairs[-1][0])
    summary = f"{low} to {high}, average {figure(mean(dict(pairs)))}" if low != high else low
    return tag(
        "figure",
        f"rb-chart {SCREEN_ONLY}",
        tag("figcaption", None, tag("strong", None, title), " ", tag("span", None, summary)),
        _picture(bars, bands, hit),
        tag("details", None, tag("summary", None, "Odds as a table"), _table(bars)),
    )


def _bars(pairs: Sequence[tuple[int, Fraction]]) -> list[_Bar]:
    shown, tail = list(pairs), Fraction(0)
    while len(pairs) > _MOST_BARS and len(shown) > 1 and tail + shown[-1][1] < _THIN:
        tail += shown.pop()[1]
    first, last = shown[0][0], shown[-1][0]
    width = 1 if len(shown) <= _MOST_BARS else _round_width((last - first) // _MOST_BARS + 1)
    bars: list[_Bar] = []
    for total, chance in shown:
        if bars and (total - first) // width == (bars[-1].low - first) // width:
            bars[-1] = _Bar(bars[-1].low, total, bars[-1].chance + chance)
        else:
            bars.append(_Bar(total, total, chance))
    bars[-1] = _Bar(bars[-1].low, pairs[-1][0], bars[-1].chance + tail)
    return bars


def _round_width(least: int) -> int:
    power: int = 10 ** (len(str(least)) - 1)
    return next(power * step for step in (1, 2, 5, 10) if power * step >= least)


def _picture(bars: Sequence[_Bar], bands: Sequence[Band], hit: int | None) -> Html:
    tallest = max(bar.chance for bar in bars) or 1
    room = _MOST_LABELS * 3 // max(3, *(len(str(bar.low)) for bar in bars))
    every = -(-len(bars) // max(room, 1))

    def column(index: int, bar: _Bar) -> Html:
        band = next((at for at, each in enumerate(bands) if bar.low in each), 0)
        is_hit = hit is not None and bar.low <= hit <= bar.high
        attributes = {
            "class": classes(band % 2 == 1 and "rb-alternate", is_hit and "rb-landed") or None,
            "style": f"--share:{float(bar.chance / tallest):.3f}",
            "title": f"{bar.label}: {percent(bar.chance)}",
            "data-total": index % every == 0 and figure(bar.low),
            "data-chance": len(bars) <= 8 and percent(bar.chance),
        }
        return tag("i", attributes)

    columns = (column(index, bar) for index, bar in enumerate(bars))
    return tag("div", {"class": "rb-bars", "aria-hidden": "true"}, columns)


def _table(bars: Sequence[_Bar]) -> Html:
    rows, at_least = [], sum((bar.chance for bar in bars), Fraction(0))
    for bar in bars:
        exact = bar.chance.denominator < _LONGEST_FRACTION
        cells = (percent(bar.chance), str(bar.chance) if exact else "", percent(at_least))
        heading = tag("th", {"scope": "row"}, bar.label)
        rows.append(tag("tr", None, heading, (tag("td", None, cell) for cell in cells)))
        at_least -= bar.chance
    heads = (tag("th", {"scope": "col"}, each) for each in ("Total", "Chance", "Exact", "Or more"))
    head = tag("thead", None, tag("tr", None, heads))
    return tag("table", "rb-table rb-odds-table", head, tag("tbody", None, rows))
