"""Spares `check` from running MkDocs again, if it found no problem and its inputs are the same."""

import re

from rulebinder.caching import reads, store
from rulebinder.caching.code import code_key
from rulebinder.caching.results import keep, recall
from rulebinder.content import Catalog
from rulebinder.model import Problem


def site_problems(catalog: Catalog) -> list[Problem]:
    key = store.key_of("check", code_key(), str(catalog.root))
    typed_addresses = _has_typed_addresses(catalog)

    def rules(shown: list[str]) -> str:
        """All of the rules that decides where links lead, and the entries that pages show."""
        prints, entries = catalog.fingerprints, catalog.entries
        needs = [(each.id, each.requires) for each in entries.values() if each.requires]
        read = [prints.of(entries[each]) for each in shown if each in entries]
        whole = prints.of_site() if typed_addresses else prints.of_names()
        return store.key_of(
            whole, catalog.audience, repr((needs, sorted(catalog.image_paths()))), *read
        )

    if not catalog.errors and (last := recall(key)):
        shown, known, files = last
        if rules(shown) == known and reads.are_unchanged(files.items()):
            return []

    from rulebinder.site.checking import run_mkdocs

    # The folder's own names count too, as MkDocs and its plugins look for files there.
    with reads.watched(catalog.root) as read:
        problems, shown = run_mkdocs(catalog, typed_addresses)
    if read.contents and not (problems or catalog.errors):
        keep(key, (shown, rules(shown), read.contents))
    return problems


def _has_typed_addresses(catalog: Catalog) -> bool:
    """Links to entries are checked with the content, so most sites need no page drawn."""
    macros = (path.read_bytes() for path in (catalog.root / "macros").rglob("*.html"))
    in_text = any("../" in parsed.document.text for parsed in catalog.parsed.values())
    return in_text or any(re.search(rb"href|src", macro) for macro in macros)
