"""Worked examples: each gives what it expects."""

from collections.abc import Iterator

from rulebinder.content.checks.house_rules import SetAside
from rulebinder.content.yaml.document import Document
from rulebinder.model import Example, Problem
from rulebinder.play.loading import has_run_out_of_time
from rulebinder.play.ruleset import Rule


def check(rule: Rule, document: Document, with_code: bool) -> Iterator[Problem]:
    """Runs the examples of procedures and the builder, or else those that need only their entry."""
    for index, example in enumerate(rule.entry.examples):
        keys = ("examples", index)
        if example.expect is None and all(step.expect is None for step in example.steps or ()):
            remedy = 'Add "expect:" and the result that the rule should give.'
            yield document.problem(keys, "this expects nothing", remedy)
        elif _needs_code(rule, example) == with_code and not has_run_out_of_time(rule.game):
            from rulebinder.play.examples import run_example  # slow, and most runs have none to try

            problems = run_example(rule, example).problems
            if problems and not document.path_of(keys).startswith(f"{rule.game.folder}/"):
                said = document.place(keys), problems[0].message
                yield SetAside(*said, severity="warning", entry=rule.id, position=index)
                continue
            # Wrong inputs or dice explain any wrong result.
            causes = [problem for problem in problems if "expect" not in problem.keys]
            yield from (document.locate(each, keys) for each in causes or problems)


def _needs_code(rule: Rule, example: Example) -> bool:
    if example.of == "builder":
        return rule.game.has_builder
    return bool(rule.procedures) and rule.entry.mechanic_key(example.of) not in rule.entry.rolls
