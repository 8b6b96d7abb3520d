"""Changes to the rules as Markdown, for whoever reviews a pull request."""

import re
from collections.abc import Iterator, Sequence

from rulebinder.content.wording import series
from rulebinder.history.changes import Change
from rulebinder.history.edits import Edit, without_marks
from rulebinder.model import Entry

_ORDER = ("Removed", "Renamed", "Changed", "Affected", "Added")
_MARKS = {"same": "", "old": "~~", "new": "**"}
_MOST_REFERRERS = 20


def changes_markdown(changes: Sequence[Change]) -> str:
    if not changes:
        return "No rules changed.\n"
    groups = {status: [c for c in changes if c.status == status] for status in _ORDER}
    counts = ", ".join(
        f"{len(found)} {status.lower()}" for status, found in groups.items() if found
    )
    lines = ["# Changes to the rules", "", f"{counts}."]
    for status, found in groups.items():
        lines += ["", f"## {status}"] if found else []
        for change in found:
            lines += _section(change)
    return "\n".join(lines) + "\n"


def _section(change: Change) -> Iterator[str]:
    latest, before = change.latest, change.before
    yield from ("", f"### {_text(latest.name)} (`{latest.id}`)", "")
    if before and before.id != latest.id:
        yield f"- It was {_text(before.name)} (`{before.id}`)."
    if change.was_unreadable:
        yield "- Its file could not be read before, so there is nothing to compare it with."
    for lost in change.lost_ids:
        where = "this entry" if change.after else "the entry that replaces it"
        yield f"- **Warning:** the URL `/{lost}/` will break. Add `formerly: [{lost}]` to {where}."
    if change.status == "Added" and (about := latest.summary or latest.text):
        yield f"- {_text(without_marks(about))}"
    yield from (f"- {_text(edit.label)}: {_marked(edit)}" for edit in change.edits)
    if change.odds:
        yield "- Odds:"
        yield from (f"  - {_text(line)}" for line in change.odds)
    if change.referrers:
        yield f"- Referred to by {_names(change.referrers)}."


def _names(entries: Sequence[Entry]) -> str:
    return series([_text(entry.name) for entry in entries], most=_MOST_REFERRERS)


def _marked(edit: Edit) -> str:
    shown = [(part, without_marks(words)) for part, words in edit.pieces]
    old, new = ([words for part, words in shown if part != other] for other in ("new", "old"))
    if " ".join(old).split() == " ".join(new).split():
        return f"{_text(' '.join(new))} (only its links or emphasis changed)"
    return " ".join(f"{_MARKS[part]}{_text(w)}{_MARKS[part]}" for part, w in shown if w.strip())


def _text(words: str) -> str:
    """On one line, and with nothing that GitHub would read as markup."""
    escaped = re.sub(r"[\\`*_\[\]~#|$]|^[-+>]|(?<=:)(?=//)", r"\\\g<0>", " ".join(words.split()))
    return escaped.replace("&", "&amp;").replace("<", "&lt;")
