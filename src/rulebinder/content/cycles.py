"""Finds circles among things that depend on one another."""

from collections.abc import Hashable, Iterable, Iterator, Mapping, Sequence
from typing import TypeVar

Item = TypeVar("Item", bound=Hashable)


def cycles(graph: Mapping[Item, Iterable[Item]]) -> Iterator[list[Item]]:
    """Circles that share no item, each from its first item round to that item again.

    graphlib stops at the first circle, and every problem should be reported in one run.
    """
    finished: set[Item] = set()
    reported: set[Item] = set()
    for start in graph:
        if start in finished:
            continue
        path = {start: iter(graph[start])}
        while path:
            current = next(reversed(path))
            for item in path[current]:
                if item in path and reported.isdisjoint((item, current)):
                    walked = list(path)
                    circle = walked[walked.index(item) :]
                    if reported.isdisjoint(circle):
                        yield [*circle, item]
                    reported.update(circle)
                elif item in graph and item not in path and item not in finished:
                    path[item] = iter(graph[item])
                    break
            else:
                finished.add(path.popitem()[0])


def chain(names: Sequence[str]) -> str:
    return " -> ".join([*names[:6], "…", *names[-3:]] if len(names) > 12 else names)
