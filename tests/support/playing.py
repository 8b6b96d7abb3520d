"""Working a procedure step by step, as a player does."""

import json

import lxml.html

from rulebinder.model.decoding import game_from_json, game_to_json
from rulebinder.play.blocks import results
from rulebinder.play.procedures import Procedure
from rulebinder.play.ruleset import Ruleset
from rulebinder.rules import FixedDice


class Playing:
    """A procedure in progress. With no `name`, it is the entry's first."""

    def __init__(self, ruleset, ref, name=None, /, **given):
        rule = ruleset.rule(ref)
        self.procedure = Procedure(rule, name or rule.procedures[0])
        self.given, self.state, self.blocks = given, None, []

    def do(self, action, /, *faces, **given):
        dice = FixedDice(list(faces))
        step = self.procedure.act(self.given | given, self.state, action, dice).step
        assert not dice.unused
        self.state, self.blocks = step.state, step.blocks
        return self

    @property
    def view(self):
        return self.procedure.show(self.given, self.state).view

    @property
    def actions(self):
        return [action.key for action in self.view.actions]

    def __getitem__(self, key):
        return results([*self.view.blocks, *self.blocks])[key].value


def data_of(catalog, game_id):
    """A game as the browser gets it, for a test to change."""
    return json.loads(json.dumps(game_to_json(catalog.games[game_id])))


def ruleset_of(data):
    return Ruleset(game_from_json(data))


def game_of(fields, values=None, **procedures):
    """The data of a game whose one entry is g/move/x."""
    entries = {"g/move/x": {"name": "X", **fields}}
    return {
        "id": "g",
        "name": "G",
        "values": values or {},
        "entries": entries,
        "procedures": procedures,
    }


def rule_of(fields, values=None):
    return ruleset_of(game_of(fields, values)).rule("move/x")


def texts(html, path):
    """The words of each element at an XPath, or for `.name` of each one with that class."""
    page = lxml.html.fragment_fromstring(html, create_parent=True)
    found = page.find_class(path[1:]) if path.startswith(".") else page.xpath(path)
    return [
        " ".join((each if isinstance(each, str) else each.text_content()).split()) for each in found
    ]
