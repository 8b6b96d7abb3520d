"""The kinds of a game that extends others. Its own schema adds fields to an inherited kind."""

from functools import lru_cache
from itertools import pairwise
from typing import Any

from rulebinder.content.layers.disputes import Ledger
from rulebinder.content.layers.folders import empty_folder
from rulebinder.content.layers.stacks import Stack
from rulebinder.content.schema.kinds import KindFile, kind_file
from rulebinder.content.schema.schema_files import inline_references
from rulebinder.content.slugs import slug
from rulebinder.content.wording import quoted
from rulebinder.content.yaml.files import Files
from rulebinder.model import Data, Problem

_WORDING = ("title", "description", "examples")


class StackedKinds:
    def __init__(self, stack: Stack) -> None:
        self._stack, self.own, self.is_layered = stack, stack.top.kinds, bool(stack.under)
        # Each kind that a layer has a say in, with those layers.
        self._layers: dict[str, list[Stack]] = {}
        for layer in stack.layers:
            kinds, used = layer.top.kinds, [slug(each.name) for each in layer.top.kind_folders]
            for word in dict.fromkeys([*kinds.own_words, *used]):
                is_inherited = any(each in layer.under for each in self._layers.get(word, ()))
                if word in (kinds.own_words if is_inherited else kinds.words):
                    self._layers.setdefault(word, []).append(layer)
        self.words = sorted({*self.own.words, *self._layers})

    def get(self, word: str) -> KindFile:
        layers = self._layers.get(word, [self._stack])
        kind = layers[0].top.kinds.get(word)
        for last, layer in pairwise(layers):
            kind = _joined(kind, layer.top.kinds.get(word), last in layer.under)
        return kind

    def is_inherited(self, word: str) -> bool:
        return any(each is not self._stack for each in self._layers.get(word, ()))

    def disputes(self) -> list[Problem]:
        ledger = Ledger()
        for word, layers in self._layers.items() if self._stack.has_forks else ():
            for layer in layers:
                fields = layer.top.kinds.get(word).kind.fields
                ledger.add(word, layer, {(f.key,): _without_wording(f.schema) for f in fields})
        return [
            self._stack.problem(
                each.message(
                    f"the field {quoted(each.keys[0])} of the kind {quoted(each.subject)}"
                ),
                f"Describe that field in schemas/{self._stack.top.id}/{each.subject}.schema.yaml.",
            )
            for each in ledger.disputes()
        ]


def kinds_of_new_game(files: Files, game_id: str, path: str) -> StackedKinds:
    """For a folder that has no file yet."""
    return StackedKinds(Stack(empty_folder(files, game_id, path)))


@lru_cache(maxsize=1_024)
def _joined(under: KindFile, over: KindFile, is_above: bool) -> KindFile:
    """Of two bases side by side, a field is required only if both require it."""
    if under is over or not (under.schema and over.schema):
        return over if under.schema else under
    old, new = (_fields(each.written) for each in (under, over))
    fields = old | {key: old.get(key, {}) | part for key, part in new.items()}
    first, second = (each.written.get("required", []) for each in (under, over))
    required = [*first, *second] if is_above else [key for key in first if key in second]
    shared = under.written.get("$defs", {}) | over.written.get("$defs", {})
    whole = {**under.written, **over.written, "properties": fields, "required": required}
    problems = (*under.problems, *over.problems)
    return kind_file(under.kind.word, over.schema.path, whole | {"$defs": shared}, problems, True)


def _fields(schema: Data) -> dict[str, Any]:
    parts = {k: inline_references(part, schema) for k, part in schema.get("properties", {}).items()}
    return {key: part if isinstance(part, dict) else {} for key, part in parts.items()}


def _without_wording(schema: Data) -> Data:
    return {k: v for k, v in schema.items() if k not in _WORDING and not k.startswith("x-")}
