"""Working a procedure step by step, as a player does."""

from rulebinder.play.blocks import results
from rulebinder.play.procedures import Procedure
from rulebinder.rules import FixedDice


class Playing:
    """A procedure in progress. With no `name`, it is the entry's first."""

    def __init__(self, book, ref, name=None, /, **given):
        rule = book.rule(ref)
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
