"""Components that cannot share a ship, even where one is only a name typed by hand."""

from collections.abc import Iterator, Sequence
from difflib import get_close_matches

from rulebinder.play import Context, Fault, Rule

from ._parts import Part, key_of

# Close enough to forgive a slip of one or two letters in a name typed by hand.
_ALIKE = 0.85


def conflicts(ctx: Context, parts: Sequence[Part]) -> Iterator[Fault]:
    reported: set[frozenset[str]] = set()
    for component in dict.fromkeys(part.rule for part in parts if part.rule):
        for rival in _rivals(ctx, component, parts):
            pair = frozenset((component.name, rival.name))
            if pair not in reported:
                reported.add(pair)
                yield Fault(f"{component.name} cannot be fitted with {rival.name}.", component)


def _rivals(ctx: Context, component: Rule, parts: Sequence[Part]) -> list[Part]:
    linked = [ctx.rule(each) for each in component.get("conflicts", ())]
    outside = list(component.get("outside_conflicts", ()))

    def clashes(part: Part) -> bool:
        if part.rule is None:
            return any(_is_called(part.name, name) for name in outside + [r.name for r in linked])
        names = [part.name, *part.rule.get("aliases", ())]
        return part.rule in linked or bool(set(map(key_of, names)) & set(map(key_of, outside)))

    return [part for part in parts if clashes(part)]


def _is_called(typed: str, name: str) -> bool:
    """Also true of "tenebro maze (archeotech)", and of a small misspelling."""
    words, wanted = key_of(typed).split("_"), key_of(name).split("_")
    runs = [
        "".join(words[start : start + length])
        for start in range(len(words))
        for length in range(1, len(wanted) + 2)
    ]
    return bool(get_close_matches("".join(wanted), runs, cutoff=_ALIKE))
