"""A result put into words: the tables that it rolls on, and the dice in it, rolled in place."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from html import escape

from rulebinder import rules
from rulebinder.model import Data, Roll
from rulebinder.play.figures import figure
from rulebinder.play.inputs import Input
from rulebinder.play.rollers import Roller
from rulebinder.play.throws import Throw
from rulebinder.play.words import dice_in_words

MOST_LEVELS = 10
MOST_PARTS = 200
MOST_CHARACTERS = 100_000
GAP = "\0"  # in a template, where the next slot's words go. Markdown never lets one through
ROOT = "rb-root:"  # starts each address in a template, as a roller can be shown on any page
_MOST_TRIES = 100  # to miss a row that is to be ignored


@dataclass(frozen=True)
class Slot:
    """Either `dice`, or a roll on the `table` of that ref."""

    dice: str = ""
    table: str = ""
    column: int | None = None
    times: str = "1"
    label: str = ""
    ignoring: str | None = None  # the key of a row


@dataclass(frozen=True)
class Template:
    """A text as the build drew it, since only the build has Markdown."""

    text: str
    html: str
    slots: tuple[Slot, ...] = ()

    @staticmethod
    def read(data: Data) -> "Template":
        return Template(data["text"], data["html"], tuple(Slot(**each) for each in data["slots"]))


@dataclass(frozen=True)
class Tables:
    """All that one roller's results can lead to, by each roller's ref. Their texts are plain."""

    rollers: Mapping[str, Roller] = field(default_factory=dict)
    templates: Mapping[str, Mapping[str, Template]] = field(default_factory=dict)  # by text's name

    def inputs(self, roller: Roller, given: Data) -> list[Input]:
        found: dict[str, Input] = {}
        for each in (roller, *self.rollers.values()):
            found |= {item.key: item for item in each.needed(given) if item.key not in found}
        return list(found.values())


def texts_of(roll: Roll) -> Iterator[tuple[str, str]]:
    """Each text that can be a result, under the name that the page draws it by."""
    yield from ((f"outcome {key}", each.text) for key, each in roll.outcomes.items())
    yield from ((f"also {key}", each.text) for key, each in roll.also.items())
    for key, cells in roll.rows.items():
        yield from ((f"row {key} {index}", cell) for index, cell in enumerate(cells))
    yield "generates", roll.generates


@dataclass(frozen=True)
class Words:
    text: str
    html: str


@dataclass(frozen=True)
class Part:
    """One roll inside a result, which the player can make again."""

    path: str
    name: str
    total: int | None
    text: str
    level: int


@dataclass(frozen=True)
class Told:
    words: Mapping[str, Words]  # for each text of the result that had something to roll
    parts: Sequence[Part] = ()
    stopped: str = ""  # why, if it is unfinished


def result_texts(throw: Throw) -> dict[str, str]:
    """The texts of the outcome or the row, and of all else that holds."""
    roll, key = throw.roll, throw.outcome or ""
    if key in roll.outcomes:
        found = {f"outcome {key}": roll.outcomes[key].text}
    else:
        found = {f"row {key} {at}": cell for at, cell in enumerate(roll.rows.get(key, ()))}
    found |= {f"also {each}": roll.also[each].text for each in throw.also}
    return found | ({"generates": roll.generates} if roll.generates else {})


def finished_text(throw: Throw, told: Told) -> str:
    texts = result_texts(throw).items()
    words = {name: told.words[name] if name in told.words else _plain(t) for name, t in texts}
    return _whole(throw, words).text


def tell(
    tables: Tables, roller: Roller, throw: Throw, given: Data, source: Callable[[str], rules.Source]
) -> Told:
    """`source` gives the dice for the part at a path, so that each can be rolled again alone."""
    teller, templates = _Teller(tables, given, source), tables.templates.get(roller.ref, {})
    names = [name for name in result_texts(throw) if name in templates]
    words = {name: teller.fill(templates[name], f"{name}/", 1) for name in names}
    return Told(words, list(teller.parts.values()), teller.stopped)


def _plain(text: str) -> Words:
    return Words(text, escape(text))


def _joined(items: Sequence[Words], separator: str) -> Words:
    said = [each for each in items if each.text]
    html = separator.join(each.html for each in said)
    return Words(separator.join(each.text for each in said), html)


def _whole(throw: Throw, words: Mapping[str, Words]) -> Words:
    """A result on one line."""
    roll, key = throw.roll, throw.outcome or ""
    if not words and roll.bands:
        return _plain(f"[{roll.name}: nothing for {figure(throw.total)}]")
    if not words:
        return _plain("" if throw.total is None else f"{figure(throw.total)} {roll.unit}".strip())
    cells = [each for name, each in words.items() if not name.startswith(("outcome", "also"))]
    items = [_joined(cells, " · ")]
    named = [(f"outcome {key}", roll.outcomes[key])] if key in roll.outcomes else []
    for name, outcome in (*named, *((f"also {each}", roll.also[each]) for each in throw.also)):
        is_alone = len(words) == 1 and not words[name].text
        items += (
            _plain(outcome.name if is_alone else outcome.name and with_stop(outcome.name)),
            words[name],
        )
    return _joined(items, " ")


def with_stop(name: str) -> str:
    return name if name.endswith((".", "!", "?", ":")) else f"{name}."


class _Teller:
    def __init__(self, tables: Tables, given: Data, source: Callable[[str], rules.Source]) -> None:
        self.tables, self.given, self.source = tables, given, source
        self.parts: dict[str, Part] = {}
        self.characters, self.stopped = 0, ""

    def fill(self, template: Template, path: str, level: int) -> Words:
        filled = [self.slot(slot, f"{path}{at}/", level) for at, slot in enumerate(template.slots)]

        def weave(whole: str, pieces: list[str]) -> str:
            pairs = zip(whole.split(GAP), [*pieces, ""], strict=True)
            return "".join(before + piece for before, piece in pairs)

        text = weave(template.text, [each.text for each in filled])
        return Words(text, weave(template.html, [each.html for each in filled]))

    def slot(self, slot: Slot, path: str, level: int) -> Words:
        if slot.dice:
            return self.dice(slot.dice, path, level)
        found = []
        for turn in range(rules.roll(slot.times, {}, self.source(path)).total):
            if not self.has_room(level):
                found.append(_plain(f"[{self.tables.rollers[slot.table].name}]"))
                break
            found.append(self.table(slot, f"{path}{turn}/", level))
        return _joined(found, "; " if level == 1 else ", ")

    def has_room(self, level: int) -> bool:
        is_full = len(self.parts) >= MOST_PARTS or self.characters > MOST_CHARACTERS
        if level > MOST_LEVELS:
            self.stopped = f"Tables roll on tables at most {MOST_LEVELS} deep, so this stops here."
        elif is_full:
            limit = f"{MOST_PARTS} rolls and {MOST_CHARACTERS:,} characters"
            self.stopped = f"One result has at most {limit}, so this stops here."
        return level <= MOST_LEVELS and not is_full

    def dice(self, notation: str, path: str, level: int) -> Words:
        name = dice_in_words(notation)
        if not self.has_room(1):
            return _plain(name)
        total = rules.roll(notation, {}, self.source(path)).total
        text = f"{total:,}".replace("-", "−")
        self.parts[path] = Part(path, name, None, text, level)
        return Words(text, _tappable(path, text))

    def table(self, slot: Slot, path: str, level: int) -> Words:
        roller = self.tables.rollers[slot.table]
        setup, source = roller.setup(self.given), self.source(path)
        for _ in range(_MOST_TRIES):
            throw = setup.throw(source)
            if slot.ignoring is None or throw.outcome != slot.ignoring:
                break
        self.parts[path] = Part(path, "", None, "", level)  # before the parts inside it
        texts, templates = result_texts(throw), self.tables.templates.get(roller.ref, {})
        self.characters += sum(map(len, texts.values()))
        if slot.column is not None:
            texts = {n: t for n, t in texts.items() if n == f"row {throw.outcome} {slot.column}"}
        words = {
            name: self.fill(templates[name], f"{path}{name}/", level + 1)
            if name in templates
            else _plain(text)
            for name, text in texts.items()
        }
        whole = _whole(throw, words)
        name = roller.name if slot.column is None else roller.roll.headings[slot.column + 1]
        self.parts[path] = Part(path, slot.label or name, throw.total, whole.text, level)
        return Words(whole.text, _tappable(path, whole.html))


def _tappable(path: str, html: str) -> str:
    """A tap on a link, on dice or on a smaller part means something else."""
    if any(tag in html for tag in ("<a ", "<button", "<p>", "<ul>", "data-do=")):
        return html
    return f'<span class="rb-part" data-do="again:{escape(path)}">{html}</span>'
