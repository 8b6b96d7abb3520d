"""Prerequisites as trees: around one entry, and for a whole game. CSS draws the branches."""

from collections import deque
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from graphlib import TopologicalSorter
from typing import Any

from markupsafe import Markup

from rulebinder.content import Catalog
from rulebinder.content.model import Entry, Game
from rulebinder.render.page import Page, root_of
from rulebinder.render.renderer import Renderer
from rulebinder.render.scope import Scope

# An entry's own tree is bounded, or a long chain or a popular entry would make the site quadratic.
NEARBY_DEPTH = 3
NEARBY_NODES = 24
# Deeper branches would not fit a phone, so they continue as a tree of their own.
WHOLE_DEPTH = 4


@dataclass(frozen=True)
class Graph:
    needs: Mapping[Entry, tuple[Entry, ...]]
    opens: Mapping[Entry, Sequence[Entry]]
    order: tuple[Entry, ...]  # each entry after all that it needs


@dataclass(frozen=True)
class Node:
    label: Markup
    note: Markup = field(default_factory=Markup)
    role: str = "entry"  # or "condition", "choice", "echo" or "more"
    children: list["Node"] = field(default_factory=list)


def render_tree(renderer: Renderer, entry: Entry, root: str) -> Markup:
    """What `entry` needs and what it opens. Empty if it is linked to no other entry that way."""
    graph = _graph(renderer.catalog)
    if not (graph.needs[entry] or graph.opens[entry]):
        return Markup()
    scope = renderer.scope(entry, root)
    return Markup(
        renderer.template("tree.html").render(
            scope=scope, needs=_needs(scope), opens=_opens(scope, graph)
        )
    )


def tree_page(renderer: Renderer, game: Game) -> Page | None:
    graph = _graph(renderer.catalog)
    if not any(graph.needs[entry] or graph.opens[entry] for entry in game.entries):
        return None
    url = f"{game.url}tree/"
    scope = renderer.scope(game, root_of(url))
    alone = [
        Node(scope.link(entry), _note(scope, entry, None))
        for entry in game.entries
        if entry.data.get("requires") and not (graph.needs[entry] or graph.opens[entry])
    ]
    body = renderer.template("tree_page.html").render(
        scope=scope, trees=_forest(scope, graph), alone=alone
    )
    return Page(url, "Prerequisites", body, game.id, "What each entry needs, and what it opens.")


@lru_cache(maxsize=1)
def _graph(catalog: Catalog) -> Graph:
    entries = [entry for game in catalog.games.values() for entry in game.entries]
    needs = {
        entry: tuple(dict.fromkeys(catalog.resolve(n, entry.game) for n in _names(_items(entry))))
        for entry in entries
    }
    opens: dict[Entry, list[Entry]] = {entry: [] for entry in entries}
    for entry in entries:
        for needed in needs[entry]:
            opens[needed].append(entry)
    return Graph(needs, opens, tuple(TopologicalSorter(needs).static_order()))


def _items(entry: Entry) -> Sequence[Any]:
    return entry.data.get("requires") or ()


def _names(items: Sequence[Any]) -> Iterator[str]:
    for item in items:
        if isinstance(item, str):
            yield item
        else:
            yield from _names(item.get("any", ()))


def _label(scope: Scope, entry: Entry) -> Markup:
    if entry.game == scope.game.id:
        return scope.link(entry)
    return scope.link(entry) + Markup(" ({})").format(scope.catalog.games[entry.game].name)


def _note(scope: Scope, entry: Entry, parent: Entry | None) -> Markup:
    """What `entry` needs, unless the branch from `parent` says it all."""
    items = _items(entry)
    if not items or (parent and len(items) == 1 and isinstance(items[0], str)):
        return Markup()
    if sum(1 for _ in zip(_names(items), range(NEARBY_NODES + 1), strict=False)) > NEARBY_NODES:
        return Markup("Needs many others")
    return "Needs " + scope.renderer.scope(entry, scope.root).requirements()


def _needs(scope: Scope) -> list[Node]:
    top: list[Node] = []
    waiting = deque([(scope.entry, _items(scope.entry), top, 1)])
    seen, room = {scope.entry}, NEARBY_NODES
    while waiting:
        owner, items, into, depth = waiting.popleft()
        if depth > 1:
            if depth > NEARBY_DEPTH or len(items) > room:
                into.extend([Node(Markup("and earlier steps"), role="more")] if items else [])
                continue
            room -= len(items)
        own = scope.renderer.scope(owner, scope.root)
        for item in items:
            if isinstance(item, str):
                needed = own.resolve(item)
                into.append(Node(_label(scope, needed)))
                if needed not in seen:
                    seen.add(needed)
                    waiting.append((needed, _items(needed), into[-1].children, depth + 1))
            elif "any" in item:
                into.append(Node(Markup("One of"), role="choice"))
                waiting.append((owner, item["any"], into[-1].children, depth))
            else:
                into.append(Node(own.requirement(item), role="condition"))
    return top


def _opens(scope: Scope, graph: Graph) -> list[Node]:
    top: list[Node] = []
    waiting = deque([(scope.entry, top, 1)])
    seen, room = {scope.entry}, NEARBY_NODES
    while waiting:
        parent, into, depth = waiting.popleft()
        opened = graph.opens[parent]
        if depth > 1:
            if depth > NEARBY_DEPTH or len(opened) > room:
                into.extend([Node(Markup(f"{len(opened)} more"), role="more")] if opened else [])
                continue
            room -= len(opened)
        for entry in opened:
            into.append(Node(_label(scope, entry), _note(scope, entry, parent)))
            if entry not in seen:
                seen.add(entry)
                waiting.append((entry, into[-1].children, depth + 1))
    return top


def _forest(scope: Scope, graph: Graph) -> list[Node]:
    """Each entry once, under the latest thing that it needs, and echoed under the others."""
    nodes: dict[Entry, Node] = {}
    depths: dict[Entry, int] = {}
    trees = []
    for entry in graph.order:
        own = entry.game == scope.game.id
        parents = [e for e in graph.needs[entry] if own or e.game == scope.game.id]
        leads_here = any(own or e.game == scope.game.id for e in graph.opens[entry])
        if not (parents or leads_here):
            continue
        home = max(parents, key=depths.__getitem__, default=None)
        depths[entry] = depths[home] + 1 if home else 0
        label, note = _label(scope, entry), _note(scope, entry, home)
        if home and leads_here and depths[entry] % WHOLE_DEPTH == 0:
            nodes[home].children.append(Node(label, note + Markup(" Continued below")))
            nodes[entry] = Node(label, Markup("Continued from above"))
            trees.append(nodes[entry])
        else:
            nodes[entry] = Node(label, note)
            (nodes[home].children if home else trees).append(nodes[entry])
        for other in parents:
            if home and other is not home:
                where = Markup("Shown under {}").format(home.name)
                nodes[other].children.append(Node(label, where, "echo"))
    return trees
