"""A game's procedures: its bases' and its own, and which of them import which."""

import ast
from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from functools import lru_cache

from rulebinder.content.layers.disputes import Ledger
from rulebinder.content.layers.stacks import Stack
from rulebinder.content.schema.parsed import ParsedFile
from rulebinder.content.wording import quoted
from rulebinder.content.yaml.decoding import read_text
from rulebinder.content.yaml.document import UnreadableFile
from rulebinder.content.yaml.files import Files
from rulebinder.model.roll_decoding import several


@dataclass(frozen=True)
class Code:
    """Each part is by module name."""

    sources: Mapping[str, str] = field(default_factory=dict)
    paths: Mapping[str, str] = field(default_factory=dict)
    replaced: frozenset[str] = frozenset()  # those that a layer has in place of its base's

    def reach(self, names: Iterable[str]) -> set[str]:
        """Those modules, and all that they import."""
        found: set[str] = set()
        while new := set(names) & self.sources.keys() - found:
            found |= new
            names = {each for name in new for each in _imported(self.sources[name])}
        return found


def code_of(stack: Stack, files: Files) -> Code:
    sources, paths, replaced, ledger = dict[str, str](), {}, set(), Ledger()
    for layer in stack.layers:
        for name, file in layer.top.code.items():
            try:
                source = read_text(files.root, file.path)
            except UnreadableFile as error:
                files.problems.append(error.problem)
                continue
            replaced |= {name} if sources.get(name, source) != source else set()
            sources[name], paths[name] = source, file.path
            ledger.add(name, layer, {(): source})
    for each in ledger.disputes():
        remedy = f"Copy the one that you want to procedures/{stack.top.id}/{each.subject}.py."
        message = each.message(f"the procedure {quoted(each.subject)}")
        files.problems.append(stack.problem(message, remedy))
    return Code(sources, paths, frozenset(replaced))


def named_by(entries: Iterable[ParsedFile]) -> set[str]:
    return {name for each in entries for name in several(each.data.get("procedure") or [])}


@lru_cache(maxsize=256)
def _imported(source: str) -> frozenset[str]:
    with suppress(SyntaxError, ValueError, RecursionError):  # a broken file is reported elsewhere
        imports = [n for n in ast.walk(ast.parse(source)) if isinstance(n, ast.ImportFrom)]
        return frozenset(i.module or name.name for i in imports if i.level for name in i.names)
    return frozenset()
