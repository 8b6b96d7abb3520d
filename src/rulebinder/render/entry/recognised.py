"""What a game finds in plain text by itself: phrases that roll, and names that link."""

import re
from collections.abc import Iterator, Sequence
from weakref import WeakKeyDictionary

from markdown_it.token import Token

from rulebinder.content.markdown.phrases import PLACEHOLDER, phrase_pattern
from rulebinder.model import Entry, Game
from rulebinder.model.names import fold
from rulebinder.play.filled import in_numbers
from rulebinder.play.values import Names
from rulebinder.rules import DiceError, bounds

_WORD = re.compile(r"\w+(?:['’]\w+)*")
_LEFT_ALONE = ("a", "s")  # the tags of links, and of words struck out

Found = tuple[int, int, Token]


class Recogniser:
    def __init__(self, game: Game) -> None:
        self._phrases = [
            (phrase_pattern(p), PLACEHOLDER.findall(p.lower()), roll)
            for p, roll in game.phrases.items()
        ]
        linked = {
            word for word, kind in game.kinds.items() if kind.schema.get("x-autolink") is True
        }
        called: dict[str, set[str]] = {}
        for entry in (each for each in game.entries if each.kind in linked):
            for name in (entry.name, *entry.aliases):
                called.setdefault(fold(name), set()).add(entry.id)
        # A name that two entries share links to neither.
        self._ids = {name: ids.pop() for name, ids in called.items() if name and len(ids) == 1}
        self._starts = {
            " ".join(w[:n]) for w in map(str.split, self._ids) for n in range(1, len(w) + 1)
        }

    def __bool__(self) -> bool:
        return bool(self._phrases or self._ids)

    def tokens(self, blocks: Sequence[Token], owner: Entry | Game, linked: set[str]) -> list[Token]:
        """A name links once in a text, and not at all if it is among the ids already `linked`."""
        linked = {*linked, owner.id}
        marked = []
        for before, block in zip((None, *blocks), blocks, strict=False):
            is_heading = before is not None and before.type == "heading_open"
            links = None if is_heading or isinstance(owner, Game) else linked
            marked.append(block.copy(children=list(self._inline(block.children or (), links))))
        return marked

    def _inline(self, children: Sequence[Token], linked: set[str] | None) -> Iterator[Token]:
        inside = 0
        for token in children:
            inside += token.nesting if token.tag in _LEFT_ALONE else 0
            if inside or token.type != "text":
                yield token
                continue
            text, done = token.content, 0
            found = [*self._rolls(text), *(self._names(text) if linked is not None else ())]
            for start, end, new in sorted(found, key=lambda each: (each[0], -each[1])):
                target = new.meta.get("target")
                if start >= done and target not in (linked or ()):
                    yield from [Token("text", "", 0, content=text[done:start])] * (start > done)
                    yield new
                    done = end
                    if target and linked is not None:
                        linked.add(target)
            yield Token("text", "", 0, content=text[done:]) if done else token

    def _rolls(self, text: str) -> Iterator[Found]:
        for pattern, keys, notation in self._phrases:
            for found in pattern.finditer(text):
                numbers = (int(re.sub("[−–]", "-", each)) for each in found.groups())
                names = Names(_NO_GAME, fixed=dict(zip(keys, numbers, strict=True)).get)
                try:
                    bounds(dice := in_numbers(notation, names))
                except DiceError:
                    continue
                token = Token("phrase", "", 0, content=found[0], meta={"dice": dice})
                yield found.start(), found.end(), token

    def _names(self, text: str) -> Iterator[Found]:
        words = list(_WORD.finditer(text)) if self._ids else []
        for first, start in enumerate(words):
            for at in range(first, len(words)):
                typed = text[start.start() : words[at].end()]
                if (name := fold(typed)) not in self._starts or re.search(r"[.;!?] ", typed):
                    break
                if name in self._ids:
                    meta = {"target": self._ids[name], "label": typed}
                    yield start.start(), words[at].end(), Token("entry_link", "", 0, meta=meta)


_NO_GAME = Game("", "", {}, {}, (), {})
# Each load of the catalog makes new Games, and these go when the old ones do.
_recognisers: WeakKeyDictionary[Game, Recogniser] = WeakKeyDictionary()


def recogniser(game: Game) -> Recogniser:
    if game not in _recognisers:
        _recognisers[game] = Recogniser(game)
    return _recognisers[game]
