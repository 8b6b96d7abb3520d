"""Shows that a long build is getting on."""

import logging
from collections.abc import Iterator, Sequence

log = logging.getLogger("mkdocs.plugins.rulebinder")

_EVERY = 1000


def tracked(urls: Sequence[str], doing: str) -> Iterator[str]:
    """Plain log lines, since they read the same in a terminal and in a CI log."""
    for done, url in enumerate(urls):
        if done % _EVERY == 0:
            log.info("%s: %d of %d", doing, done, len(urls)) if done else log.info(doing)
        yield url
