"""Old addresses. Each becomes a page that redirects, so it must be free and inside the site."""

from collections.abc import Iterator, Mapping

from rulebinder.content import limits
from rulebinder.content.schema.parsed import ParsedFile
from rulebinder.content.slugs import slug
from rulebinder.content.wording import quoted
from rulebinder.model import Problem

RESERVED_GAMES = ("api", "assets", "binder", "builder", "search", "print", "credits", "pagefind")
RESERVED_KINDS = ("api", "assets", "builder", "questions", "changes", "tree")


def former_ids(entry_id: str, parsed: ParsedFile) -> tuple[str, ...]:
    found = (_former_id(typed, entry_id) for typed in parsed.data.get("formerly", ()))
    return tuple(dict.fromkeys(filter(None, found)))


def _former_id(typed: str, entry_id: str) -> str | None:
    """The id that an item of `formerly` stands for, or None if it can be none."""
    parts = [slug(part) for part in typed.removesuffix(".yaml").strip("/").split("/")]
    if len(parts) > 3 or not all(0 < len(part) <= limits.SLUG_CHARACTERS for part in parts):
        return None
    whole = entry_id.split("/")[: 3 - len(parts)] + parts
    if "\\" in typed or ":/" in typed or whole[0] in RESERVED_GAMES or whole[1] in RESERVED_KINDS:
        return None
    return "/".join(whole)


def check_formerly(entries: Mapping[str, ParsedFile]) -> Iterator[Problem]:
    claimed: dict[str, ParsedFile] = {}
    for entry_id, parsed in entries.items():
        for index, typed in enumerate(parsed.data.get("formerly", ())):
            old = _former_id(typed, entry_id)
            if old is None:
                message = f"{quoted(typed)} cannot have been the address of an entry"
                remedy = 'Write its old slug, "kind/slug" or "game/kind/slug".'
            elif old == entry_id:
                message = f"{quoted(typed)} is where this entry is now"
                remedy = "Write the name that its file had before."
            elif old in entries:
                message = f"{quoted(typed)} is still the address of {entries[old].file.path}"
                remedy = "Delete that file, or take this out."
            elif claimed.setdefault(old, parsed) is not parsed:
                message = f"{quoted(typed)} is also a former address of {claimed[old].file.path}"
                remedy = "An address can lead to only one entry, so take it out of one."
            else:
                continue
            yield parsed.document.problem(("formerly", index), message, remedy)
