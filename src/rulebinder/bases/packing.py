"""One game of a site, with its schemas, macros and procedures, as the files of `bases/<game>/`."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from pathlib import Path

import jinja2
from jinja2 import meta

from rulebinder.bases.errors import BaseError
from rulebinder.bases.sources import LICENCE, Source, refuse_too_much
from rulebinder.content.layers.folders import BROUGHT
from rulebinder.content.layers.kinds import StackedKinds
from rulebinder.content.layers.stacks import Stack
from rulebinder.content.schema.kinds import STOCK
from rulebinder.content.slugs import slug
from rulebinder.content.yaml.files import File, Files, is_image

Packed = Mapping[str, bytes]  # by each file's path in the base's folder


def is_code(path: str) -> bool:
    return path.startswith(("procedures/", "macros/"))


def pack(source: Source, stack: Stack) -> Packed:
    game, files = stack.top, Files(source.site)
    if clashing := [each.path for each in game.kind_folders if slug(each.name) in BROUGHT]:
        raise BaseError(
            f"{clashing[0]} cannot be copied, as a base keeps other files in that folder."
        )
    # The nearest licence of a name is the one that applies.
    above = [*files.within("."), *files.within(game.path.partition("/")[0])]
    found = {
        f.name: source.site / f.path for f in above if LICENCE.fullmatch(f.name) and not f.is_folder
    }
    for file in _tree(files, game.path):
        path = file.path.removeprefix(f"{game.path}/")
        is_wanted = is_image(path) or LICENCE.fullmatch(path) or files.yaml_stem(file)
        if is_wanted and path.partition("/")[0].lower() not in BROUGHT:
            found[path] = source.site / file.path
    found |= schemas_of(stack) | dict(_macros(files, stack))
    found |= {f"procedures/{file.name}": source.site / file.path for file in game.code.values()}
    refuse_too_much([path.stat().st_size for path in found.values()], source.address)
    return {name: path.read_bytes() for name, path in sorted(found.items())}


def schemas_of(stack: Stack) -> dict[str, Path]:
    """Stock ones too, as the site that takes the base may have its own kind of that name."""
    own, stacked = stack.top.kinds, StackedKinds(stack)
    used = {slug(each.name) for each in stack.top.kind_folders} & set(own.words)
    words = [*own.own_words, *(word for word in used if not stacked.is_inherited(word))]
    return {f"schemas/{Path(path).name}": root / path for root, path in map(own.file, words)}


def _tree(files: Files, folder: str, depth: int = 0) -> Iterator[File]:
    """A link to a folder above it would otherwise lead on for ever."""
    for item in files.within(folder):
        if not item.is_folder:
            yield item
        elif depth < 5:
            yield from _tree(files, item.path, depth + 1)


def _macros(files: Files, stack: Stack) -> Iterator[tuple[str, Path]]:
    """Those that draw its kinds, and all that they import, unless Rulebinder has the same."""
    game = stack.top
    known = {
        file.path.removeprefix(f"{folder}/"): files.root / file.path
        for folder in ("macros", *([] if game.has_pages else [f"{game.path}/macros"]))
        for file in _tree(files, folder)
    }
    words = {slug(each.name) for layer in stack.layers for each in layer.top.kind_folders}
    waiting = [
        own if (own := f"{game.id}/{word}.html") in known else f"{word}.html" for word in words
    ]
    while waiting:
        name = waiting.pop()
        if path := known.pop(name, None):
            text, stock = path.read_text("utf-8-sig", "replace"), STOCK / "macros" / name
            if "/" in name or not stock.is_file() or stock.read_text("utf-8-sig") != text:
                yield f"macros/{name}", path
            with suppress(jinja2.TemplateSyntaxError):  # the trial reports it
                waiting += filter(
                    None, meta.find_referenced_templates(jinja2.Environment().parse(text))
                )
