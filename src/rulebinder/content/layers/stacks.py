"""The order in which games lie on one another, by their `extends`."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property

from rulebinder.content import limits
from rulebinder.content.cycles import chain, cycles
from rulebinder.content.layers.folders import GameFolder
from rulebinder.content.slugs import slug
from rulebinder.content.wording import did_you_mean, quoted, series
from rulebinder.content.yaml.document import fields_of
from rulebinder.model import Keys, Problem


@dataclass(frozen=True, eq=False)
class Stack:
    top: GameFolder
    under: tuple["Stack", ...] = ()  # each once, and after all that lie under it
    is_broken: bool = False  # if so, there is no telling what it inherits

    @property
    def layers(self) -> tuple["Stack", ...]:
        return (*self.under, self)

    @cached_property
    def has_forks(self) -> bool:
        """Whether two of its layers are side by side, so that neither has the last word."""
        return any(len(each.under) != at for at, each in enumerate(self.under))

    def problem(self, message: str, remedy: str, keys: Keys = ()) -> Problem:
        return self.top.parsed.document.problem(("extends", *keys), message, remedy)


def stacks_of(folders: Iterable[GameFolder], problems: list[Problem]) -> dict[str, Stack]:
    by_id = {folder.id: folder for folder in folders}
    graph = {key: _bases(folder, by_id, problems) for key, folder in by_id.items()}
    for circle in cycles(graph):
        message = f"these games extend one another in a circle: {chain(circle)}"
        at = (graph[circle[0]].index(circle[1]),)
        problems.append(Stack(by_id[circle[0]]).problem(message, "Take one of them out.", at))
    stacks: dict[str, Stack] = {}
    while ready := [k for k in graph if k not in stacks and all(b in stacks for b in graph[k])]:
        for key in ready:
            stacks[key] = _stack(by_id[key], [stacks[base] for base in graph[key]], problems)
    return {key: stacks.get(key) or Stack(folder, is_broken=True) for key, folder in by_id.items()}


def _bases(
    folder: GameFolder, games: Mapping[str, GameFolder], problems: list[Problem]
) -> list[str]:
    """Their ids. One that is not there is empty."""
    found = []
    for at, typed in enumerate(folder.extends):
        others = [key for key in games if key != folder.id]
        named = [key for key in others if slug(games[key].name) == slug(typed)]
        key = slug(typed.rstrip("/").rpartition("/")[2] if "://" not in typed else "")
        found.append(key if key in games else named[0] if len(named) == 1 else "")
        if not found[-1]:
            message = f"no game in content/ or bases/ is called {quoted(typed)}"
            known = f"The games are {series(others)}. " if others else ""
            remedy = f'{known}To copy one here: "rulebinder base add SOURCE".'
            problems.append(
                Stack(folder).problem(message, did_you_mean(typed, others) or remedy, (at,))
            )
    return found


def _stack(top: GameFolder, bases: list[Stack], problems: list[Problem]) -> Stack:
    under = tuple(dict.fromkeys(layer for base in bases for layer in base.layers))
    if len(under) > limits.LAYERS:
        message = f"this game lies on more than the limit of {limits.LAYERS} others"
        problems.append(Stack(top).problem(message, "Join some of them."))
    # A mistake in the file, which is reported, can hide what it extends.
    is_hidden = "extends" not in top.parsed.data and (
        "extends" in fields_of(top.parsed.document.root)
        or (not top.parsed.has_fields and "extends:" in top.parsed.document.text)
    )
    if is_hidden or len(under) > limits.LAYERS or any(base.is_broken for base in bases):
        return Stack(top, is_broken=True)
    return Stack(top, under)
