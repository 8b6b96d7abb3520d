"""Warns of a site that GitHub Pages would refuse."""

from collections import Counter
from collections.abc import Mapping

from rulebinder.model import Place, Problem
from rulebinder.printing.settings import CONFIG
from rulebinder.site.output.folder import Facts

SITE_BYTES = 1_000_000_000
FILE_BYTES = 100 * 1024 * 1024  # in a branch, which is how `mkdocs gh-deploy` publishes
_NO_PDFS = f'Put "pdf: false" under the rulebinder plugin in {CONFIG}, or use another host.'


def size_problems(files: Mapping[str, Facts]) -> list[Problem]:
    """They are only warnings, as other hosts take more."""
    folders = Counter[str]()
    for name, facts in files.items():
        parts = name.split("/")[:-1]
        folders["/".join([*parts[: 2 if name.startswith("assets/") else 1], ""])] += facts.size
    said = {
        name: f"{name} is {_megabytes(facts.size)}, and a branch on GitHub holds 100 MB a file"
        for name, facts in sorted(files.items())
        if facts.size > FILE_BYTES
    }
    if folders.total() > SITE_BYTES:
        [(largest, size)] = folders.most_common(1)
        said[largest] = (
            f"the site is {_megabytes(folders.total())}, of which /{largest} is "
            f"{_megabytes(size)}, and GitHub Pages hosts at most {_megabytes(SITE_BYTES)}"
        )
    return [
        Problem(Place(CONFIG), message, _remedy(name), "warning") for name, message in said.items()
    ]


def _remedy(name: str) -> str:
    return _NO_PDFS if name.startswith("print/") else "Use fewer or smaller files, or another host."


def _megabytes(size: int) -> str:
    return f"{size / 1_000_000:,.0f} MB"
