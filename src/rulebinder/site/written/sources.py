"""The files of hand-written pages."""

import os
from collections.abc import Iterator
from pathlib import Path

from mkdocs.structure.files import File, Files

from rulebinder.content.yaml.decoding import cannot_open, decode
from rulebinder.content.yaml.document import UnreadableFile
from rulebinder.model import Problem


def path_of(file: File, root: Path) -> str:
    """Its path from the site's root, for a problem."""
    folder = Path(file.src_dir).resolve() if file.src_dir else root
    return Path(os.path.relpath(folder, root), file.src_uri).as_posix()


def decode_pages(files: Files, root: Path) -> Iterator[Problem]:
    """MkDocs reads only UTF-8, so any other page is read here, as an entry would be."""
    for file in files.documentation_pages():
        path = path_of(file, root)
        try:
            _ = file.content_string
        except UnicodeDecodeError:
            try:
                file.content_string = decode(file.content_bytes, path)
            except UnreadableFile as error:
                file.content_string = ""
                yield error.problem
        except OSError as error:
            file.content_string = ""
            yield cannot_open(path, error)
