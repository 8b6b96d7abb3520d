"""What `roll` and `odds` act on: notation, or one of an entry's rolls, with the values given."""

import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from rulebinder.rules import DiceError, parse

if TYPE_CHECKING:
    from rulebinder.content import Catalog
    from rulebinder.play import Rule
    from rulebinder.play.rollers import Roller
    from rulebinder.play.tables import Tables, Told
    from rulebinder.play.throws import Setup, Throw

_ID = re.compile(r"/?\w[\w-]*(/[\w-]+){2}/?(#.*)?")
_NAME = re.compile(r"[^\W\d][\w'’ /-]*(#.*)?")
_EXCERPT = 36


@dataclass(frozen=True)
class EntryRoll:
    """Its texts are plain."""

    roller: "Roller"
    setup: "Setup"
    tables: "Tables"

    def meaning(self, key: str, throw: "Throw | None" = None, told: "Told | None" = None) -> str:
        """What an outcome or a row says. With `told`, its tables and dice are rolled."""
        from rulebinder.play.draw.outcomes import pick_words

        def text(name: str, typed: str) -> str:
            return told.words[name].text if told and name in told.words else typed

        roll = self.roller.roll
        if key not in roll.outcomes:
            return " | ".join(
                text(f"row {key} {at}", cell) for at, cell in enumerate(roll.rows[key])
            )
        outcome = roll.outcomes[key]
        picks = pick_words(self.roller, outcome, throw).removesuffix(".")
        name = "" if roll.has_conditions else outcome.name
        return " | ".join(filter(None, (name, text(f"outcome {key}", outcome.text), picks)))


def rollable_options(command: Callable[..., Any]) -> Callable[..., Any]:
    for decorator in (
        click.option("--gm", is_flag=True, help="Include what is for the GM only."),
        click.option("--json", "as_json", is_flag=True, help="Print JSON."),
        click.option(
            "--set",
            "given",
            multiple=True,
            metavar="NAME=VALUE",
            callback=lambda _context, _option, settings: _read_settings(settings),
            help="Give a value: a number, dice, or one of its choices. Repeat for more.",
        ),
        click.argument(
            "what", nargs=-1, required=True, callback=lambda _, __, words: " ".join(words)
        ),
    ):
        command = decorator(command)
    return command


def _read_settings(settings: Iterable[str]) -> dict[str, str]:
    given: dict[str, str] = {}
    for setting in settings:
        name, _, value = (part.strip() for part in setting.partition("="))
        if not name or not value:
            raise click.BadParameter(f'"{setting}" needs a name and a value, as in level=3.')
        if given.setdefault(name.lower(), value) != value:
            raise click.BadParameter(f'"{name}" is given two values. Keep one.')
    return given


@contextmanager
def explained(given: Iterable[str]) -> Iterator[None]:
    """Turns a mistake in notation into a message with a caret under the place."""
    try:
        yield
    except DiceError as error:
        start = max(0, error.position - _EXCERPT)
        excerpt = re.sub(r"\s", " ", error.notation[start : error.position + _EXCERPT])
        lines = [error.message, f"  {excerpt}", f"  {' ' * (error.position - start)}^"]
        if error.name:
            lines.append(f"{_hint(error.name, given)}Give it with --set {error.name}=NUMBER.")
        raise click.ClickException("\n".join(lines)) from error
    except ValueError as error:
        from rulebinder.play import InputError

        if not isinstance(error, InputError):
            raise
        raise click.ClickException(f"{error.message} Use --set {error.key}=VALUE.") from error


def find_entry_roll(what: str, given: dict[str, str], gm: bool) -> EntryRoll | None:
    """None if it is notation."""
    if _is_entry(what.strip(), given):
        return _of_entry(what.strip(), given, gm)
    used = set(parse(what).names)
    for value in given.values():
        used |= set(re.findall(r"\w+", value.lower()))
    for name in sorted(given.keys() - used):
        _warn_unused(name, _hint(name, used))
    return None


def say_how_it_reads(notation: str) -> None:
    # Imported here so that JSON does not wait for it.
    from rulebinder.play.readings import how_it_reads

    if reading := how_it_reads(notation):
        click.echo(reading)


def _is_entry(what: str, given: dict[str, str]) -> bool:
    """`a/b/c` is a division only if each of its names has a value."""
    try:
        expression = parse(what)
    except DiceError:
        expression = None
    if expression and expression.names <= given.keys():
        return False
    if _ID.fullmatch(what):
        return True
    in_a_site = Path("content").is_dir()
    return in_a_site and bool(_NAME.fullmatch(what)) and not re.search(r"\d|\b[dD]\b", what)


def _of_entry(what: str, given: dict[str, str], gm: bool) -> EntryRoll:
    # Imported here so that plain notation does not wait for them.
    from rulebinder.cli.loading import load_or_exit
    from rulebinder.play.specs import read_spec
    from rulebinder.play.throws import Setup
    from rulebinder.play.values import Definition, Names
    from rulebinder.render.entry.renderer import Renderer
    from rulebinder.render.entry.specs import roller_spec, tables_of

    catalog = load_or_exit(gm)
    entry_id, _, key = what.partition("#")
    rule = _rule(catalog, entry_id.strip("/"))
    whole, scope = _roller(rule, key), Renderer(catalog, "static").scope(rule.entry, "")
    roller, tables = read_spec(roller_spec(scope, whole, tables_of(scope, whole.key)), whole.key)
    names = whole.names()
    keys = list(dict.fromkeys(i.key for r in (whole, *tables.rollers.values()) for i in r.inputs))
    for name in given:
        if names.find(name) is None and name not in keys:
            hint = _hint(name, keys) or f"It takes: {', '.join(keys) or 'none'}."
            raise click.ClickException(f'{rule.name} has no value called "{name}". {hint}'.strip())
    fixed = {name: given[name] for name in given if isinstance(names.find(name), Definition)}
    setup = Setup(
        roller.roll, Names(rule.game, rule.entry.as_seen_by(whole.roll), given, fixed.get)
    )
    used = set(names.reach(whole.mentioned))
    used |= {word for value in given.values() for word in re.findall(r"\w+", value.lower())}
    for name in sorted(given.keys() - used - set(keys)):
        _warn_unused(name)
    return EntryRoll(roller, setup, tables)


def _rule(catalog: "Catalog", entry_id: str) -> "Rule":
    from rulebinder.content.wording import offer, suggest

    if entry := catalog.entries.get(entry_id) or catalog.formerly.get(entry_id):
        return catalog.rule(entry)
    if catalog.for_gm and entry_id in catalog.for_gm.entries:
        raise click.ClickException(f'"{entry_id}" is for the GM only. Add --gm.')
    slugs = suggest(entry_id.rpartition("/")[2], {each.split("/")[2] for each in catalog.entries})
    alike = [each for each in catalog.entries if each.split("/")[2] in slugs]
    hint = _hint(entry_id, alike) or offer(alike[:3]) or "An id is game/kind/slug."
    raise click.ClickException(f'no entry has the id "{entry_id}". {hint}'.strip())


def _roller(rule: "Rule", key: str) -> "Roller":
    from rulebinder.play.rollers import rollers

    found = {each.key: each for each in rollers(rule) if each.roll.can_run}
    if key in found:
        return found[key]
    if not key and len(found) == 1:
        return next(iter(found.values()))
    if key in rule.procedures or (rule.procedures and not found):
        raise click.ClickException(f"this is a procedure, which runs on the page of {rule.name}.")
    if not found:
        raise click.ClickException(f"{rule.name} has nothing to roll.")
    cause = f'has no roll called "{key}"' if key else "has several rolls"
    choices = "".join(f"\n  {rule.id}#{each}".rstrip("#") for each in found)
    raise click.ClickException(f"{rule.name} {cause}. Choose one:{choices}")


def _warn_unused(name: str, hint: str = "") -> None:
    click.echo(f'Warning: the roll does not use "{name}". {hint}'.strip(), err=True)


def _hint(word: str, candidates: Iterable[str]) -> str:
    from rulebinder.content.wording import did_you_mean

    return f"{did_you_mean(word, candidates)} ".lstrip()
