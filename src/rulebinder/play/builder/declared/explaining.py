"""Says where a figure came from, and why a condition fails, in the player's words."""

import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace

from rulebinder.model import Entry, Value
from rulebinder.model.names import fold, label_of
from rulebinder.play.builder.declared.answers import Blank, Scope, signed
from rulebinder.play.builder.declared.formulas import (
    Filled,
    Formula,
    Link,
    Match,
    Operand,
    Over,
    Path,
    read_formula,
)
from rulebinder.play.builder.declared.holdings import Bonus
from rulebinder.play.builder.declared.reading import MAXIMUM, column_of, list_of, notation_behind
from rulebinder.play.builder.declared.working import Working
from rulebinder.play.figures import figure
from rulebinder.play.ruleset import Rule
from rulebinder.play.values import Names
from rulebinder.play.words import condition_in_words, in_words
from rulebinder.rules import DiceError, tree

_DENIALS = {" is not ": " is ", " is ": " is not "}
_VERB = re.compile("|".join(_DENIALS))
_COMPARISON = re.compile(r"([^<>=]*(?:[<>]=?|=))([^<>=]*)")


def listed(sources: Sequence[tuple[Bonus, int]]) -> str:
    return ", ".join(f"{bonus.source} {signed(amount)}" for bonus, amount in sources)


def detail_of(work: Working, key: str) -> str:
    """What the effects have done to it."""
    if not (sources := listed(work.sources(key))):
        return ""
    if work.is_worked_out(key):
        return f"including {sources}"
    base = work.base(key)
    return f"Base {figure(base)}, {sources}" if base or key in work.plan.places else sources


def rule_of(work: Working, key: str) -> Rule | None:
    """Its `see`, or else the one entry that gives its formula."""
    tracker, formula = work.plan.trackers.get(key), work.formula_of(key)
    links = read_formula(formula or "0").links()
    see = work.plan.values[key].see or (tracker and tracker.see)
    return work.seen(see or (links[0].entry if len(links) == 1 else ""))


def working_of(work: Working, key: str) -> list[tuple[str, str]]:
    """Its own sum, and then that of each figure in it."""
    lines, waiting = dict[str, tuple[str, str]](), [key]
    for each in waiting:
        if each not in lines and each not in work.fixed and (text := work.formula_of(each)):
            with suppress(Blank):
                words, read = _in_words(work, read_formula(text))
                # A total that only restates what was typed has the same name.
                if (
                    words.startswith(f"{work.label(each)} (")
                    and words.count("(") == 1
                    and words[-1] == ")"
                ):
                    words = figure(work.base(each))
                added = "".join(f"; {listed([source])}" for source in work.sources(each))
                lines[each] = f"{work.label(each)} {figure(work.figure(each))}", words + added
                waiting += read
    return [(name, words) for name, words in lines.values() if not words.lstrip("−").isdecimal()]


def formula_in_words(work: Working, key: str) -> str:
    """With no figures in it, for a blank sheet."""
    text = work.formula_of(key)
    return _in_words(work, read_formula(text))[0] if text else ""


def needs_in_words(work: Working, condition: str, scope: Scope) -> str:
    """What an entry's field is compared with is given as one figure."""
    sides = _COMPARISON.fullmatch(condition)
    with suppress(Blank, DiceError):
        if sides and not any(path.name in scope for path in read_formula(sides[2]).paths()):
            bound = figure(work.amount(sides[2]))
            is_one = tree.is_test(term := read_formula(condition).term) and isinstance(
                term, tree.Chain
            )
            condition = f"{sides[1]} {bound}" if is_one else condition
    return _put(work, read_formula(condition), scope, condition_in_words)


def _put(work: Working, formula: Formula, scope: Scope, phrase: Callable[[str, Names], str]) -> str:
    labels = {name: _labelled(work, each, scope) for name, each in formula.operands.items()}
    # As tick boxes, these are read as the sentences that they are.
    tests = [name for name, each in formula.operands.items() if isinstance(each, (Match, Filled))]
    values = {
        name: Value(text, default=False if name in tests else None) for name, text in labels.items()
    }
    words = phrase(formula.notation, Names(replace(work.book.game, values=values)))
    for label in (labels[name] for name in tests):
        words = words.replace(f"not {label}", _VERB.sub(lambda v: _DENIALS[v[0]], label, count=1))
    return words


def _in_words(work: Working, formula: Formula) -> tuple[str, list[str]]:
    """Also gives the keys of the values that it reads."""
    if isinstance(link := formula.alone, Link):
        rule = work.book.rule(link.entry)
        if notation := notation_behind(rule, link.part):
            own = Names(rule.game, rule.entry)
            read = [n for n in own.reach([notation]) if n in work.plan.values and not own.is_own(n)]
            values = {name: Value(_labelled(work, Path(0, name), {})) for name in read}
            words = in_words(notation, Names(replace(rule.game, values=values), _at_defaults(rule)))
            return f"{rule.name}, for {words}" if column_of(rule, link.part) else words, read
    read = [path.name for path in formula.paths() if path.name in work.plan.values]
    return _put(work, formula, {}, in_words), read


def _at_defaults(rule: Rule) -> Entry:
    """A sheet does not ask for the values of an entry whose formula it uses."""
    entry = rule.entry
    numbers = {k: v.default for k, v in entry.values.items() if isinstance(v.default, int)}
    values = {key: each for key, each in entry.values.items() if key not in numbers}
    return replace(entry, values=values, numbers={**entry.numbers, **numbers})


def _labelled(work: Working, operand: Operand, scope: Scope) -> str:
    """Its name, with what it comes to in this build."""
    name = _name(work, operand, scope)
    is_an_items = isinstance(operand, Path) and operand.name in scope
    if isinstance(operand, (Match, Filled)) or is_an_items or work.ctx.is_blank_form:
        return name
    try:
        amount = figure(work.operand(operand, scope))
        parts = ", ".join(_parts(work, operand, scope)) if isinstance(operand, Over) else ""
    except Blank:
        return name
    return f"{name} ({amount}{parts and ': '}{parts})"


def _parts(work: Working, over: Over, scope: Scope) -> Iterator[str]:
    for item, amount in work.each_of(over, scope):
        if amount:
            yield item.name if over.function == "count" else f"{item.name} {figure(amount)}"


def _name(work: Working, operand: Operand, scope: Scope) -> str:
    match operand:
        case Path(name=name, field=""):
            return "it" if name in scope else work.label(name)
        case Path(name=name, field=field) if field == MAXIMUM and name in work.plan.trackers:
            return f"full {work.label(name)}"
        case Path(name=name, field=field):
            column = work.plan.rows[name].columns.get(field) if name in work.plan.rows else None
            title = (column.name if column else label_of(field.replace(".", " "))).lower()
            return f"its {title}" if name in scope else f"{work.label(name)}’s {title}"
        case Link(entry=entry, part=part):
            rule = work.book.rule(entry)
            title = rule.entry.rolls[part].name if part in rule.entry.rolls else ""
            heading = column_of(rule, part)
            if heading and fold(heading) == fold(rule.name):
                return f"the {rule.name} table"
            return title or f"{heading or label_of(part)} in {rule.name}"
        case Filled(path=path):
            return f"{_name(work, path, scope)} is given"
        case Match(left=left, verb=verb, right=right):
            other = work.compared(right, scope)
            if isinstance(right, Path) and (work.ctx.is_blank_form or not other.is_filled):
                said = f"your {_name(work, right, scope)}"
            else:
                said = other.text
            own = _name(work, left, scope)
            is_ = "is not" if operand.is_denied else "is"
            return f"{said} {is_} among {own}" if verb.startswith("has") else f"{own} {is_} {said}"
    key = list_of(work.plan, operand)
    fields = dict.fromkeys(p.field for p in operand.inner.paths() if p.name == key and p.field)
    if len(fields) > 1 and operand.function == "sum":
        return f"the total of {work.label(key)}"
    title = " and ".join(label_of(each).lower() for each in fields)
    if operand.function == "count" or not title:
        return f"the number of {work.label(key)}{title and ' by '}{title}"
    function = "total" if operand.function == "sum" else operand.function
    return f"the {function} {title} of {work.label(key)}"
