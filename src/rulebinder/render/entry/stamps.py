"""The words that set an entry apart wherever it is listed: Changed, New, Banned and GM only."""

from markupsafe import Markup

from rulebinder.content import Catalog
from rulebinder.content.slugs import slug
from rulebinder.model import Entry

GM_ONLY = "GM only"
MARKS = ("Changed", "New", "Banned")


def stamps_of(catalog: Catalog, entry: Entry) -> list[str]:
    is_secret = entry.is_secret or catalog.games[entry.game].is_secret
    return [each for each in (entry.standing.mark, GM_ONLY if is_secret else "") if each]


def draw_stamps(words: list[str]) -> Markup:
    stamp = Markup(' <span class="rb-stamp rb-stamp--{}">{}</span>')
    return Markup().join(stamp.format(slug(each), each) for each in words)
