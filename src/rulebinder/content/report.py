"""Problems as text for people, as GitHub annotations, and as JSON."""

import json
import textwrap
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import asdict
from functools import cache
from pathlib import Path

from rulebinder.content.yaml.decoding import read_text
from rulebinder.content.yaml.document import UnreadableFile
from rulebinder.content.yaml.files import inside
from rulebinder.model import Problem

SECRETS_ARE_IN_FILES = (
    "This site has secrets for the GM. Only --gm puts them in a site, a PDF or an export.\n"
    "But a public repository shows its files, and their history, to everyone: keep it private."
)
_WIDEST = 100
_SUMMARY_BYTES = 1_000_000  # GitHub drops a summary of more than 1 MiB


def as_text(problems: Iterable[Problem], root: Path) -> str:
    """Each problem with its line, a caret under the place, and the remedy."""

    @cache
    def lines_of(path: str) -> list[str]:
        if not inside(root, path) or not (root / path).is_file():
            return []
        try:
            return read_text(root, path).split("\n")
        except UnreadableFile as error:
            return error.text.split("\n")

    return "\n\n".join("\n".join(_lines(p, lines_of(p.place.path))) for p in problems)


def _lines(problem: Problem, lines: list[str]) -> Iterator[str]:
    place = problem.place
    heading = f"{place.path}:{place.line}:{place.column}: {problem.severity}: {problem.message}"
    yield printable(heading)
    if 0 < place.line <= len(lines) and lines[place.line - 1].strip():
        line, column = lines[place.line - 1], max(place.column - 1, 0)
        if len(line) > _WIDEST and column > _WIDEST - 30:
            line, column = f"…{line[column - 40 :]}", 41
        line = printable(f"{line[:_WIDEST]}…" if len(line) > _WIDEST else line)
        number = f"{place.line:>5}"
        yield f"{number} | {line.rstrip()}"
        yield f"{' ' * len(number)} | {' ' * _width(line[:column].ljust(column))}^"
    for line in problem.remedy.splitlines():
        yield f"  {printable(line)}"


def printable(text: str) -> str:
    """A file must not be able to send control codes to the terminal."""
    shown = (c if unicodedata.category(c) not in ("Cc", "Cs") else "�" for c in text)
    return "".join("→" if typed == "\t" else c for typed, c in zip(text, shown, strict=True))


def _width(text: str) -> int:
    wide = sum(unicodedata.east_asian_width(c) in "WF" for c in text)
    return len(text) + wide - sum(unicodedata.category(c) in ("Mn", "Cf") for c in text)


def as_github(problems: Iterable[Problem], prefix: str = "") -> str:
    """Workflow commands. `prefix` is the way from the repository's root to the site's."""

    def escape(text: str) -> str:
        return "%0A".join(printable(line) for line in text.replace("%", "%25").split("\n"))

    def command(problem: Problem) -> str:
        place = problem.place
        path = escape(prefix + place.path).replace(":", "%3A").replace(",", "%2C")
        message = escape(f"{problem.message}\n{problem.remedy}".strip())
        return f"::{problem.severity} file={path},line={place.line},col={place.column}::{message}"

    return "\n".join(map(command, problems))


def as_summary(problems: Sequence[Problem], root: Path, verdict: str) -> str:
    """For a run's summary page, as GitHub shows only 10 errors and 10 warnings beside the lines."""
    whole = as_text(sorted(problems, key=lambda problem: problem.severity), root)
    # Indented, every line is code, whatever backticks it holds.
    lines = textwrap.indent(whole, "    ").encode()
    if len(lines) > _SUMMARY_BYTES:
        lines = lines[:_SUMMARY_BYTES].rpartition(b"\n")[0] + b"\n\nThe step's log has the rest."
    return f"# Problems\n\n{verdict}\n\n{lines.decode()}\n"


def as_json(problems: Iterable[Problem]) -> str:
    records = [
        asdict(each.place) | {key: getattr(each, key) for key in ("severity", "message", "remedy")}
        for each in problems
    ]
    return json.dumps({"format": 1, "problems": records}, indent=2)


def new_problems(problems: Iterable[Problem], earlier: Iterable[Problem]) -> list[Problem]:
    """One that has only moved to another line is not new."""
    known = {(each.place.path, each.message) for each in earlier}
    return [each for each in problems if (each.place.path, each.message) not in known]
