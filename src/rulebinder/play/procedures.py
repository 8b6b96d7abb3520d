"""Runs a procedure: gives its view, and takes an action."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, TypeVar

from rulebinder.model import Data
from rulebinder.model.names import label_of
from rulebinder.play.blocks import Action, Block, State, Step, View, results
from rulebinder.play.context import Context
from rulebinder.play.counters import Counters
from rulebinder.play.errors import InputError, MissingInput, ProcedureError
from rulebinder.play.figures import figure
from rulebinder.play.inputs import Input
from rulebinder.play.loading import load_procedure, path_of, running_code
from rulebinder.play.ruleset import Rule
from rulebinder.rules import Roll

Returned = TypeVar("Returned", View, Step)


@dataclass(frozen=True)
class CurrentView:
    """A procedure's inputs and view. There is no view while an input that it needs is wrong."""

    inputs: Sequence[Input]
    view: View | None
    problems: Sequence[InputError]

    @property
    def step_inputs(self) -> list[Input]:
        actions = self.view.actions if self.view else ()
        return [item for action in actions for item in action.inputs]

    @property
    def one_step_keys(self) -> set[str]:
        """The inputs that end with the next step."""
        lasting = {item.key for item in self.inputs if not item.once}
        return {item.key for item in (*self.inputs, *self.step_inputs)} - lasting


@dataclass(frozen=True)
class Turn:
    action: Action
    step: Step
    rolled: Sequence[tuple[str, Roll]]
    inputs: Sequence[Input]  # all that the action could read
    receipt: Data | None  # for the counters that it changed


@dataclass(frozen=True)
class Procedure:
    rule: Rule
    key: str
    build: Data | None = None  # the open build's figures

    @property
    def title(self) -> str:
        return str(self._member("TITLE", label_of(self.key)))

    @property
    def shared_run(self) -> str:
        """The `entry#procedure` whose run this one takes its steps in, if it shares one."""
        if not (ref := self._member("SHARES")):
            return ""
        if not (self.rule.book.has(ref) and (home := self.rule.book.rule(ref)).procedures):
            raise self._fault(
                "SHARES", f'`SHARES` must name an entry with a procedure, not "{ref}"'
            )
        return f"{home.id}#{home.procedures[0]}"

    def show(self, given: Data, state: State | None = None) -> CurrentView:
        ctx = self._context(given)
        view, raised = None, []
        try:
            view = self._view(ctx, state)
        except InputError as error:
            raised = [error]
        inputs = list({**ctx.declared, **ctx.implied, **ctx.declared}.values())
        return CurrentView(inputs, view, raised + ctx.problems(inputs))

    def act(self, given: Data, state: State | None, key: str | None, source: Any) -> Turn:
        """Takes the action called `key`, or else the first."""
        ctx = self._context(given)
        actions = self._view(ctx, state).actions
        action = next((each for each in actions if key in (None, each.key)), None)
        if action is None:
            keys = ", ".join(each.key for each in actions) or "none"
            raise InputError("", f'No action "{key or ""}" can be taken now. The actions: {keys}.')
        own = list(ctx.declared.values())
        for problem in ctx.problems([*own, *action.inputs]):
            if not isinstance(problem, MissingInput):
                raise problem
        ctx.declare(action.inputs)
        ctx.source = source
        step = self._checked(Step, "act", self._call("act", ctx, _copy(state), action.key))
        with running_code(self.rule.game, self.key):
            step = Step(step.blocks, _copy(step.state))
        if step.state is not None:
            # The inputs are about to be locked, so a blank one could never be filled in.
            for problem in ctx.problems(own):
                raise problem
        inputs = list({**ctx.implied, **ctx.declared}.values())
        return Turn(action, step, ctx.rolled, inputs, ctx.counters.receipt())

    def _context(self, given: Data) -> Context:
        ctx = Context(self.rule.book, self.rule, given)
        ctx.counters = Counters(self.build)
        return ctx

    def _view(self, ctx: Context, state: State | None) -> View:
        if self._member("inputs"):
            inputs = self._call("inputs", ctx)
            with running_code(self.rule.game, self.key):
                # Listed inputs set the order, even if `inputs` asked for some along the way.
                listed = {item.key: item for item in inputs}
                ctx.declared = {**listed, **ctx.declared, **listed}
        return self._checked(View, "view", self._call("view", ctx, _copy(state)))

    def _member(self, name: str, default: object = None) -> Any:
        return getattr(load_procedure(self.rule.game, self.key), name, default)

    def _call(self, function: str, *arguments: object) -> Any:
        if not callable(defined := self._member(function)):
            raise self._fault(function, f"the procedure has no function `{function}`")
        with running_code(self.rule.game, self.key):
            return defined(*arguments)

    def _checked(self, expected: type[Returned], function: str, value: object) -> Returned:
        if not isinstance(value, expected) or not isinstance(value.blocks, (list, tuple)):
            message = f"`{function}` must return a {expected.__name__} with a list of blocks"
            raise self._fault(function, message)
        for block in value.blocks:
            if not isinstance(block, Block):
                raise self._fault(function, f"`{function}` gave {block!r}, which is not a block")
        return value

    def _fault(self, function: str, message: str) -> ProcedureError:
        code = getattr(self._member(function), "__code__", None)
        if code is None:
            return ProcedureError(path_of(self.rule.game, self.key), 1, message)
        return ProcedureError(code.co_filename, code.co_firstlineno, message)


def procedures(rule: Rule) -> list[Procedure]:
    return [Procedure(rule, key) for key in rule.procedures]


def worked_out_fields(rule: Rule) -> dict[str, Any]:
    """The fields that an entry leaves out, and that its schema's `x-from` procedures give."""
    wanted: dict[str, list[str]] = {}
    for field in rule.game.kinds[rule.kind].fields:
        source = str(field.schema.get("x-from", ""))
        if source in rule.game.procedures and field.key not in rule.entry.fields:
            wanted.setdefault(source, []).append(field.key)
    found: dict[str, object] = {}
    for source, keys in wanted.items():
        view = Procedure(rule, source).show({}).view
        given = results(view.blocks if view else ())
        found |= {key: given[key].value for key in keys if key in given}
    return {
        key: each if isinstance(each, int | str) else figure(each) for key, each in found.items()
    }


def _copy(state: State | None) -> State | None:
    """The state as it comes back from the browser's storage, so that tests see the same."""
    copied: State | None = json.loads(json.dumps(state, allow_nan=False))
    return copied
