"""Prerequisites as trees: around one entry, and for a whole game. CSS draws the branches."""

from collections import deque
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from graphlib import TopologicalSorter
from itertools import islice

from markupsafe import Markup

from rulebinder.content import Catalog
from rulebinder.model import Entry, Game
from rulebinder.render.entry.renderer import Renderer
from rulebinder.render.entry.scope import Scope
from rulebinder.render.pages.page import Page, root_of
from rulebinder.render.templating import render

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
class Branch:
    label: Markup
    note: Markup = field(default_factory=Markup)
    role: str = "entry"  # or "condition", "choice", "echo" or "more"
    children: list["Branch"] = field(default_factory=list)


def render_tree(renderer: Renderer, entry: Entry, root: str) -> Markup:
    """What `entry` needs and what it opens. Empty if it is linked to no other entry that way."""
    graph = _graph(renderer.catalog)
    if not (graph.needs[entry] or graph.opens[entry]):
        return Markup()
    scope = renderer.scope(entry, root)
    return render("tree.html", scope=scope, needs=_needs(scope), opens=_opens(scope, graph))


def tree_page(renderer: Renderer, game: Game) -> Page | None:
    graph = _graph(renderer.catalog)
    if not any(graph.needs[entry] or graph.opens[entry] for entry in game.entries):
        return None
    url = f"{game.url}tree/"
    scope = renderer.scope(game, root_of(url))
    alone = [
        Branch(scope.link(entry), _note(scope, entry, None))
        for entry in game.entries
        if entry.requires and not (graph.needs[entry] or graph.opens[entry])
    ]
    body = render("tree_page.html", scope=scope, trees=_forest(scope, graph), alone=alone)
    return Page(url, "Prerequisites", body, game.id, "What each entry needs, and what it opens.")


@lru_cache(maxsize=1)
def _graph(catalog: Catalog) -> Graph:
    entries = [entry for game in catalog.games.values() for entry in game.entries]
    needs = {
        entry: tuple(dict.fromkeys(catalog.entries[key] for key in _required_ids(entry)))
        for entry in entries
    }
    opens: dict[Entry, list[Entry]] = {entry: [] for entry in entries}
    for entry in entries:
        for needed in needs[entry]:
            opens[needed].append(entry)
    return Graph(needs, opens, tuple(TopologicalSorter(needs).static_order()))


def _required_ids(entry: Entry) -> Iterator[str]:
    return (key for item in entry.requires for key in item.entry_ids())


def _label(scope: Scope, entry: Entry) -> Markup:
    if entry.game == scope.game.id:
        return scope.link(entry)
    return scope.link(entry) + Markup(" ({})").format(scope.catalog.games[entry.game].name)


def _note(scope: Scope, entry: Entry, parent: Entry | None) -> Markup:
    """What `entry` needs, unless the branch from `parent` says it all."""
    items = entry.requires
    if not items or (parent and len(items) == 1 and items[0].entry):
        return Markup()
    if next(islice(_required_ids(entry), NEARBY_NODES, None), None):
        return Markup("Needs many others")
    return "Needs " + scope.of(entry).requirements()


def _needs(scope: Scope) -> list[Branch]:
    top: list[Branch] = []
    waiting = deque([(scope.entry, scope.entry.requires, top, 1)])
    seen, room = {scope.entry}, NEARBY_NODES
    while waiting:
        owner, items, into, depth = waiting.popleft()
        if depth > 1:
            if depth > NEARBY_DEPTH or len(items) > room:
                into.extend([Branch(Markup("and earlier steps"), role="more")] if items else [])
                continue
            room -= len(items)
        for item in items:
            if item.entry:
                needed = scope.catalog.entries[item.entry]
                into.append(Branch(_label(scope, needed)))
                if needed not in seen:
                    seen.add(needed)
                    waiting.append((needed, needed.requires, into[-1].children, depth + 1))
            elif item.any:
                into.append(Branch(Markup("One of"), role="choice"))
                waiting.append((owner, item.any, into[-1].children, depth))
            else:
                into.append(Branch(scope.of(owner).requirement(item), role="condition"))
    return top


def _opens(scope: Scope, graph: Graph) -> list[Branch]:
    top: list[Branch] = []
    waiting = deque([(scope.entry, top, 1)])
    seen, room = {scope.entry}, NEARBY_NODES
    while waiting:
        parent, into, depth = waiting.popleft()
        opened = graph.opens[parent]
        if depth > 1:
            if depth > NEARBY_DEPTH or len(opened) > room:
                into.extend([Branch(Markup(f"{len(opened)} more"), role="more")] if opened else [])
                continue
            room -= len(opened)
        for entry in opened:
            into.append(Branch(_label(scope, entry), _note(scope, entry, parent)))
            if entry not in seen:
                seen.add(entry)
                waiting.append((entry, into[-1].children, depth + 1))
    return top


def _forest(scope: Scope, graph: Graph) -> list[Branch]:
    """Each entry once, under the latest thing that it needs, and echoed under the others."""
    branches: dict[Entry, Branch] = {}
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
            branches[home].children.append(Branch(label, note + Markup(" Continued below")))
            branches[entry] = Branch(label, Markup("Continued from above"))
            trees.append(branches[entry])
        else:
            branches[entry] = Branch(label, note)
            (branches[home].children if home else trees).append(branches[entry])
        for other in parents:
            if home and other is not home:
                where = Markup("Shown under {}").format(home.name)
                branches[other].children.append(Branch(label, where, "echo"))
    return trees
