"""Tapping a roller as its page does, with set dice and no browser."""

import lxml.html

from rulebinder.content import load
from rulebinder.play.browser import roller
from rulebinder.render.entry.renderer import Renderer
from rulebinder.rules import FixedDice
from support.playing import texts
from support.sites import REPO

COOKBOOK = REPO / "docs/cookbook"


def sound(root):
    catalog = load(root)
    assert not catalog.problems
    return catalog


class Tapping:
    def __init__(self, catalog, entry_id, name="", /, **given):
        drawn = Renderer(catalog).entry(catalog.entries[entry_id], "")
        (section,) = lxml.html.fromstring(drawn).xpath("//section[@data-name=$name]", name=name)
        self.request = {"spec": section.get("data-spec"), "name": name, "root": "/site/"}
        self.request |= {"remembered": {}, "compact": "data-compact" in section.attrib}
        self.given, self.reply = given, {"last": None}

    def tap(self, event, /, *faces, build=None):
        dice = FixedDice(faces)
        now = {"event": event, "over": self.given, "last": self.reply["last"], "build": build}
        self.reply = roller.respond(self.request | now, dice)
        assert not dice.unused
        return self

    def press(self, words, /, *faces):
        """The first button that has these words."""
        path = "//button[@data-do][not(@disabled)][contains(., $words)]/@data-do"
        return self.tap(
            lxml.html.fromstring(self.reply["html"]).xpath(path, words=words)[0], *faces
        )

    def __getitem__(self, path):
        return texts(self.reply["html"], path)

    @property
    def copied(self):
        return lxml.html.fromstring(self.reply["html"]).xpath("//@data-copy")[0]
