"""Old addresses. Each becomes a page that redirects, so it must be free and inside the site."""

from collections.abc import Iterator, Mapping

from rulebinder.content import limits
from rulebinder.content.model import Entry, Problem
from rulebinder.content.names import slug
from rulebinder.content.sources import Source
from rulebinder.content.wording import quoted

RESERVED_GAMES = ("api", "assets", "binder", "builder", "search", "print", "credits", "pagefind")
RESERVED_KINDS = ("api", "assets", "builder", "questions", "changes", "tree")


def former_id(typed: str, game_id: str, kind: str) -> str | None:
    """The id that an item of `formerly` stands for, or None if it can be none."""
    parts = [slug(part) for part in typed.removesuffix(".yaml").strip("/").split("/")]
    if len(parts) > 3 or not all(0 < len(part) <= limits.SLUG_CHARACTERS for part in parts):
        return None
    whole = [game_id, kind][: 3 - len(parts)] + parts
    if "\\" in typed or ":/" in typed or whole[0] in RESERVED_GAMES or whole[1] in RESERVED_KINDS:
        return None
    return "/".join(whole)


def check_formerly(
    entries: Mapping[str, Entry], sources: Mapping[str, Source]
) -> Iterator[Problem]:
    claimed: dict[str, Entry] = {}
    for entry in entries.values():
        for index, typed in enumerate(entry.data.get("formerly", ())):
            old = former_id(typed, entry.game, entry.kind)
            if old is None:
                message = f"{quoted(typed)} cannot have been the address of an entry"
                remedy = 'Write its old slug, "kind/slug" or "game/kind/slug".'
            elif old == entry.id:
                message = f"{quoted(typed)} is where this entry is now"
                remedy = "Write the name that its file had before."
            elif old in entries:
                message = f"{quoted(typed)} is still the address of {entries[old].path}"
                remedy = "Delete that file, or take this out."
            elif claimed.setdefault(old, entry) is not entry:
                message = f"{quoted(typed)} is also a former address of {claimed[old].path}"
                remedy = "An address can lead to only one entry, so take it out of one."
            else:
                continue
            yield sources[entry.id].document.problem(("formerly", index), message, remedy)
