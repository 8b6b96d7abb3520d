"""What an import made, what it guessed and what needs a look; or why it stopped."""

import textwrap
from collections.abc import Iterator
from dataclasses import dataclass, field

from rulebinder.content.report import printable
from rulebinder.model import Problem

_WIDTH = 100
_MOST_PLACES = 12


class Refusal(Exception):
    """The import cannot go on. Its text gives the place, the cause and the remedy."""

    def __init__(self, place: str, cause: str, remedy: str = "") -> None:
        lines = [f"{place}: {cause}".rstrip(), *(f"  {line}" for line in remedy.splitlines())]
        super().__init__("\n".join(map(printable, lines)))

    @classmethod
    def of(cls, problem: Problem) -> "Refusal":
        place = f"{problem.place.path}, line {problem.place.line}"
        return cls(place, problem.message, problem.remedy)


@dataclass
class Report:
    made: list[str] = field(default_factory=list)
    changed: list[str] = field(default_factory=list)
    unchanged: list[str] = field(default_factory=list)
    # Mappings keep their order, and say each thing once.
    _guesses: dict[str, dict[str, str]] = field(default_factory=dict)
    _looks: dict[str, dict[str, None]] = field(default_factory=dict)

    def guess(self, file: str, sentence: str, once_for: str = "") -> None:
        """Of the sentences with one `once_for`, only the first is said."""
        self._guesses.setdefault(file, {}).setdefault(once_for or sentence, sentence)

    def look(self, place: str, sentence: str) -> None:
        self._looks.setdefault(sentence, {})[place] = None

    def text(self, is_whole: bool = False) -> str:
        done = {"Made": self.made, "Changed": self.changed, "Unchanged": self.unchanged}
        parts = {title: _items(sentences) for title, sentences in done.items()}
        parts |= {
            f"Guessed in {file}": _items([*said.values()]) for file, said in self._guesses.items()
        }
        parts["Needs a look"] = list(self._look_lines(is_whole))
        return "\n\n".join("\n".join([title, *lines]) for title, lines in parts.items() if lines)

    def _look_lines(self, is_whole: bool) -> Iterator[str]:
        for sentence, places in self._looks.items():
            shown = list(places)[: None if is_whole else _MOST_PLACES]
            yield from _items([sentence])
            yield from (f"      {printable(place)}" for place in shown)
            if more := len(places) - len(shown):
                yield f"      and {more:,} more, which --verbose lists"


def titled(title: str, sentences: list[str]) -> str:
    return "\n".join([printable(title), *_items(sentences)])


def _items(sentences: list[str]) -> list[str]:
    wrapper = textwrap.TextWrapper(
        _WIDTH, "  - ", "    ", break_long_words=False, break_on_hyphens=False
    )
    return [wrapper.fill(printable(sentence)) for sentence in sentences]
