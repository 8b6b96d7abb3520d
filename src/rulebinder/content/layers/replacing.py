"""`replace`: new words for old, wherever an entry has text."""

import re
from collections.abc import Iterator
from dataclasses import replace

from rulebinder.content import limits
from rulebinder.content.layers.disputes import WORDS, dotted
from rulebinder.content.layers.merging import Merger, is_null
from rulebinder.content.schema.shapes import Shape
from rulebinder.content.wording import quoted
from rulebinder.content.yaml.document import Node, as_typed, fields_of
from rulebinder.content.yaml.overlays import Piece, spliced
from rulebinder.model import Keys

_NOT_THE_RULE = ("examples", "credit", "why", "gm_notes")
# A page shows some signs otherwise than they were typed, and people copy from the page.
_ALIKE = ("-−–", "'’‘", '"“”')
_NEAR_PERCENT = 70


def replace_words(
    fields: dict[str, Node], pairs: Node, shape: Shape, merger: Merger
) -> dict[str, Node]:
    assert isinstance(pairs.value, dict)
    given = {old: node for old, node in fields_of(pairs).items() if not is_null(node)}
    for old in pairs.value.keys() - given.keys():
        remedy = 'To take them out, write "" here. Inside braces, put words with a comma in quotes.'
        merger.refuse(pairs.value[old], "nothing is given to take the place of these words", remedy)
    if not given:
        return fields
    replacer = _Replacer(given, shape)
    try:
        fields = replacer.fields(fields)
    except OverflowError:
        limit = f"the limit of {limits.FILE_CHARACTERS:,} characters"
        merger.refuse(pairs, f"with these words replaced, the entry passes {limit}", "")
        return fields
    for old, places in replacer.found.items():
        node = given[old]
        merger.claims |= {(*keys, WORDS, old): as_typed(node) for keys in places or [("text",)]}
        if not places:
            message = f"the words {quoted(old)} are not in this entry's text"
            remedy = replacer.remedy(old, merger.document.text)
            merger.unmet[merger.refuse(node, message, remedy)] = ("text", WORDS, old)
        elif (left := replacer.passed_over.get(old)) and re.search(r"\d", old):
            message = f"{quoted(dotted(left))} still has {quoted(old)}, as only text is replaced"
            merger.warn(node, message, 'If it should change too, set it under "change".')
    return fields


class _Replacer:
    def __init__(self, pairs: dict[str, Node], shape: Shape) -> None:
        self._pairs, self._shape = pairs, shape
        self._olds = sorted(pairs, key=len, reverse=True)
        self._pattern = re.compile("|".join(f"({_pattern(old)})" for old in self._olds))
        self.found: dict[str, list[Keys]] = {old: [] for old in pairs}
        # Where the words stand in a figure or a name, which `replace` leaves alone.
        self.passed_over: dict[str, Keys] = {}
        self._texts: list[str] = []
        self._characters = 0

    def fields(self, fields: dict[str, Node]) -> dict[str, Node]:
        return {
            key: node if key in _NOT_THE_RULE else self._node(node, (key,))
            for key, node in fields.items()
        }

    def remedy(self, old: str, files: str) -> str:
        """For words that were not found. `files` is the text of the change, and all under it."""
        from rapidfuzz import fuzz

        if keys := self.passed_over.get(old):
            return f'They are in {quoted(dotted(keys))}, which is no text. Set that under "change".'
        if len(re.findall(_pattern(old), files)) > 1:
            return "The base has them, but as a label, or in text that a change has since replaced."
        text = " ".join(" ".join(self._texts).split())
        near = fuzz.partial_ratio_alignment(
            old.lower()[:200], text.lower(), score_cutoff=_NEAR_PERCENT
        )
        if not near:
            return "Copy them from the base's file, with any marks such as ** or [[."
        start, end = (
            text.rfind(" ", 0, near.dest_start + 1) + 1,
            f"{text} ".find(" ", near.dest_end - 1),
        )
        return f"The nearest words in the base's file are {quoted(text[start:end])}."

    def _node(self, node: Node, keys: Keys) -> Node:
        if isinstance(node.value, list):
            return replace(
                node, value=[self._node(n, (*keys, at)) for at, n in enumerate(node.value)]
            )
        if isinstance(node.value, dict):
            return replace(
                node, value={k: self._node(n, (*keys, k)) for k, n in node.value.items()}
            )
        shape = self._shape.at(keys)
        matches = [
            (m, self._olds[(m.lastindex or 1) - 1]) for m in self._pattern.finditer(node.value)
        ]
        if shape.format != "text" or "string" not in shape.types:
            self.passed_over = {old: keys for _, old in matches} | self.passed_over
            return node
        self._texts.append(node.value)
        self._characters += len(node.value) + sum(len(self._pairs[old].value) for _, old in matches)
        if self._characters > limits.FILE_CHARACTERS:
            raise OverflowError
        for _, old in matches:
            self.found[old].append(keys)
        if not matches:
            return node
        return spliced(self._pieces(node, node.value, matches), self._pairs[matches[0][1]])

    def _pieces(
        self, node: Node, text: str, matches: list[tuple[re.Match[str], str]]
    ) -> Iterator[Piece]:
        done = 0
        for found, old in matches:
            yield Piece(text[done : found.start()], node, done)
            yield Piece(str(self._pairs[old].value).strip(), self._pairs[old])
            done = found.end()
        yield Piece(text[done:], node, done)


def _pattern(words: str) -> str:
    """Whole words and figures only, so that 1d6 is not found in 11d6, nor 500 in 1,500."""

    def letter(typed: str) -> str:
        return next((f"[{each}]" for each in _ALIKE if typed in each), re.escape(typed))

    body = r"\s+".join("".join(map(letter, word)) for word in words.split())
    first, last = words.strip()[:1], words.strip()[-1:]
    before = r"(?<!\d[.,/])(?<![^\W_])" if first.isdigit() else r"(?<![^\W_])" * _is_spaced(first)
    after = r"(?![.,/]\d)(?![^\W_])" if last.isdigit() else r"(?![^\W_])" * _is_spaced(last)
    return before + body + after if body else "(?!)"


def _is_spaced(letter: str) -> bool:
    """Thai, Chinese and Japanese, which start here in Unicode, put no spaces between words."""
    return letter.isalpha() and letter < "\u0e00"
