"""Reads each layer's entries, against the kinds that the game on top ends up with."""

from collections.abc import Iterator, Mapping

from rulebinder.content.addresses import HOUSE_RULES, RESERVED_KINDS
from rulebinder.content.layers.kinds import StackedKinds
from rulebinder.content.layers.memo import Memo
from rulebinder.content.layers.stacks import Stack
from rulebinder.content.schema.kinds import KindFile, make_kind
from rulebinder.content.schema.parsed import ParsedFile, parse_file, reparsed
from rulebinder.content.slugs import slug
from rulebinder.content.wording import quoted, series, suggest
from rulebinder.content.yaml.document import fields_of
from rulebinder.content.yaml.files import File, Files
from rulebinder.content.yaml.overlays import with_fields
from rulebinder.model import Kind
from rulebinder.model.roll_decoding import several


class EntryFiles:
    def __init__(self, stack: Stack, kinds: StackedKinds, files: Files, memo: Memo) -> None:
        self._stack, self._kinds, self._files, self._memo = stack, kinds, files, memo
        self._modules = frozenset(name for layer in stack.layers for name in layer.top.code)
        self.used_kinds: dict[str, Kind] = {}

    def of(self, layer: Stack) -> Iterator[tuple[str, ParsedFile]]:
        """Each with its `kind/slug`."""
        files = self._files
        for folder, found in layer.top.kind_folders.items():
            kind = self._kind(folder, found)
            word = kind.kind.word
            files.problems += kind.problems
            if kind.schema or word not in self.used_kinds:
                self.used_kinds[word] = kind.kind
            for file, stem in found.items():
                if name := files.slug_of(stem, file.path):
                    parsed = self._memo.call(
                        parse_file, files.root, file, kind.schema, stem, shelf=self._memo.shelf
                    )
                    if "procedure" in parsed.data and not layer.top.has_pages:
                        parsed = self._memo.call(_with_procedures_among, parsed, self._modules)
                    yield f"{word}/{name}", parsed

    def _kind(self, folder: File, found: Mapping[File, str]) -> KindFile:
        word, words, first = slug(folder.name), self._kinds.words, next(iter(found)).path
        if word in RESERVED_KINDS or (word == HOUSE_RULES and self._stack.under):
            message = f"a kind cannot be called {quoted(word)}, as the site uses that address"
            self._files.refuse(first, message, "Rename its folder and its schema.")
        elif word in words:
            return self._kinds.get(word)
        else:
            singulars = (word.removesuffix("s"), word.removesuffix("es"), f"{word[:-3]}y")
            near = [w for w in singulars if w in words] or suggest(word, words)
            add = f"add schemas/{word or 'name'}.schema.yaml"
            remedy = f"The kinds are {series(words, most=40)}. For a new one, {add}."
            if near:
                remedy = f"Did you mean {quoted(near[0])}? Rename the folder, or {add}."
                word = near[0]
            self._files.refuse(first, f"there is no kind called {quoted(folder.name)}", remedy)
        return KindFile(make_kind(word or "entry", {}), None)


def _with_procedures_among(parsed: ParsedFile, modules: frozenset[str]) -> ParsedFile:
    """A base can be taken without its code. Its entries then keep their words and their rolls."""
    if modules.issuperset(several(parsed.data["procedure"])):
        return parsed
    fields = {k: node for k, node in fields_of(parsed.document.root).items() if k != "procedure"}
    return reparsed(parsed, with_fields(parsed.document, fields))
