"""Makes the scripts and styles quicker to fetch. Each line keeps its number, for error messages."""

import posixpath
import re
from collections.abc import Mapping

# Only comments that have their lines to themselves, as telling others from strings takes a parser.
_COMMENT = re.compile(rb"^[ ]*(//.*|/\*(?:[^*]|\*(?!/))*\*/)\r?$", re.MULTILINE)
_INDENT = re.compile(rb"^[ ]+", re.MULTILINE)
_IMPORT = re.compile(rb'^import (?:[^;"]* from )?"(\.[^"]+)";', re.MULTILINE)


def trimmed(source: bytes) -> bytes:
    """A script or a stylesheet without its comments and indents."""
    return _INDENT.sub(b"", _COMMENT.sub(lambda found: b"\n" * found[0].count(b"\n"), source))


def needed_by(entry: str, scripts: Mapping[str, bytes]) -> list[str]:
    """All the scripts that load before this one runs."""
    needed = [entry]
    for name in needed:
        for address in _IMPORT.findall(scripts[name]):
            path = posixpath.normpath(posixpath.join(posixpath.dirname(name), address.decode()))
            if path not in needed:
                needed.append(path)
    return needed[1:]


def with_every_import(entry: str, scripts: Mapping[str, bytes]) -> bytes:
    """The entry script, naming all that it needs, so that a browser asks for them in one round.

    The added imports come last, when each has already run, so the order of running is the same.
    """
    folder = posixpath.dirname(entry)
    addresses = (posixpath.relpath(name, folder) for name in needed_by(entry, scripts))
    return scripts[entry] + "".join(f'import "./{address}";\n' for address in addresses).encode()
