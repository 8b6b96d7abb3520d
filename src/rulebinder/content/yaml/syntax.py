"""Says what a person typed that stopped the YAML parser, which itself speaks of tokens."""

import re
from collections.abc import Iterator

import yaml

from rulebinder.content import limits
from rulebinder.content.wording import quoted
from rulebinder.content.yaml.document import place_at
from rulebinder.model import Problem

QUOTE_IT = 'Put the whole text in quotes, or write "text: |" and indent the text on the next line.'
COLON = "a colon and a space inside text are read as the start of a field"
_ALIGN = "Line it up with the others of its level, and indent each level by two more spaces."

# A line's indentation and dashes, its key, and its value.
_LINE = re.compile(r"( *(?:- +)*)(?:([^\s\"'\[{*&!|>#`@%][^:\n]*):(?: +|$))?(.*)")
_BLOCK_SIGN = re.compile(r"[|>][+\d-]*\s*(#.*)?$")
_QUOTED = re.compile(r"""("(?:[^"\\]|\\.)*"|'(?:[^']|'')*'(?!'))""")

_Finding = tuple[int, str, str]  # an offset in the file, a message and a remedy


def starts_with(sign: str) -> tuple[str, str]:
    return f"text that starts with {quoted(sign)} needs quotes", QUOTE_IT


def explain(error: yaml.MarkedYAMLError, text: str, path: str) -> Problem:
    offset, message, remedy = next(_findings(error, text))
    if remedy == QUOTE_IT:
        remedy = how_to_quote(text, offset)
    return Problem(place_at(path, text, offset), message, remedy)


def how_to_quote(text: str, offset: int) -> str:
    """The remedy for text that YAML misreads, in the words of the line at `offset`."""
    start, line = _line_at(text, offset)
    lead, key, value = _parts(line)
    if value.startswith("[") and offset > start + len(line) - len(value):
        return "Put that item in quotes."
    if key and offset > start + len(lead) + len(key) and re.fullmatch(r"[\w+-]{1,30}", key):
        return QUOTE_IT.replace("text: |", f"{key}: |")
    return QUOTE_IT.replace("text: |", "- |") if "-" in lead else QUOTE_IT


def _line_at(text: str, offset: int) -> tuple[int, str]:
    start = text.rfind("\n", 0, offset) + 1
    return start, text[start:].partition("\n")[0]


def _parts(line: str) -> tuple[str, str, str]:
    found = _LINE.match(line)
    assert found, "every part of the pattern is optional"
    return found[1], found[2] or "", found[3]


def _findings(error: yaml.MarkedYAMLError, text: str) -> Iterator[_Finding]:
    """Likely causes, the surest first. The last always applies."""
    stopped = min(error.problem_mark.index if error.problem_mark else 0, len(text.rstrip()))
    began = min(error.context_mark.index, stopped) if error.context_mark else stopped
    said = f"{error.context} {error.problem}"

    if "depth" in said:
        yield stopped, f"this is nested deeper than the limit of {limits.NESTING} levels", ""
    if conflict := re.search(r"^<{7} ", text, re.MULTILINE):
        remedy = "Keep one version, and delete the lines of <<<<<<<, ======= and >>>>>>>."
        yield conflict.start(), "this file holds both sides of a git merge conflict", remedy
    if fence := re.search(r"^```", text, re.MULTILINE):
        remedy = "It was copied along with the example. Delete each such line."
        yield fence.start(), "a line of backticks is no part of a YAML file", remedy
    start, line = _line_at(text, stopped)
    if tab := re.match(r"[ -]*\t", line):
        message = "this line is indented with a tab"
        yield start + tab.end() - 1, message, "Use spaces instead: two for each level."
    if "escape" in said or "hexdecimal" in said:
        remedy = "Type it twice, or use single quotes."
        yield text.rfind("\\", 0, stopped + 1), "a backslash has a meaning in double quotes", remedy
    if "quoted scalar" in said:
        yield _unclosed_quote(text, began)
    if "simple key" in said:
        yield _stray_line(text, began)
    if "flow" in str(error.context) and text[began : began + 1] in ("[", "{"):
        yield from _in_brackets(text, began, stopped)
    yield from _in_line(text, stopped)
    yield from _from_above(text, stopped)
    if "mapping values" in said or "expected key" in said or "'-' indicator" in said:
        indent = len(line) - len(line.lstrip())
        yield start + indent, "this line is not indented like the lines around it", _ALIGN
    remedy = 'Each line is "field: value" or "- item". Put text with punctuation in quotes.'
    yield stopped, "this cannot be read as YAML", remedy


def _unclosed_quote(text: str, offset: int) -> _Finding:
    remedy = "End the text with the same straight quote."
    if text[offset] == "'":
        remedy += " Text that starts with an apostrophe goes in double quotes."
    return offset, "this quote is never closed", remedy


def _stray_line(text: str, offset: int) -> _Finding:
    """A line among fields that has no "name: " of its own."""
    line = text[offset:].partition("\n")[0]
    if tight := re.match(r"([\w+-]+):(?=\S)(?!//)", line):
        remedy = f"Write {quoted(f'{tight[1]}: {line[tight.end() :]}')}."
        return offset + len(tight[1]), "a space is missing after this colon", remedy
    if wide := re.match(r"\w+：", line):
        return offset + wide.end() - 1, "this is a full-width colon", 'Type ":" and a space.'
    if re.match(r"-\S|[–—•]", line):
        return offset, "a list's item starts with a hyphen and a space", 'Start it with "- ".'
    remedy = 'Indent it if it continues the text above. Otherwise write it as "field: value".'
    return offset, "this line belongs to no field", remedy


def _in_brackets(text: str, opened: int, stopped: int) -> Iterator[_Finding]:
    start, line = _line_at(text, opened)
    rest = _QUOTED.sub("", line[opened - start :])
    opener = text[opened]
    closer = "]" if opener == "[" else "}"
    if rest.count(opener) > rest.count(closer) and "\n" in text[opened : stopped + 1]:
        yield opened, f'this "{opener}" is never closed', f'Add "{closer}" after its last item.'
    if hidden := re.search(r" #.*[\]}]", line[opened - start :]):
        message = 'everything from "#" on is a comment, the closing bracket too'
        yield opened + hidden.start() + 1, message, "Put that item in quotes."
    remedy = "Put that item's text in quotes, and a comma between items."
    sign = text[stopped : stopped + 1].strip()
    if sign and not sign.isalnum():
        yield stopped, f"{quoted(sign)} inside brackets needs quotes around its text", remedy
    yield stopped, "the item before this one does not end where YAML expects", remedy


def _in_line(text: str, stopped: int) -> Iterator[_Finding]:
    start, line = _line_at(text, stopped)
    _, key, value = _parts(line)
    at = start + len(line) - len(value)
    if stopped < at or not value:
        return
    if value[0] in "\"'":
        if not _QUOTED.match(value):
            yield _unclosed_quote(text, at)
        yield at, "this text goes on after its closing quote", _inner_quotes(value[0], text, at)
    if value[0] in "[]{}*&!|>%@`,?" or (key and re.match(r"-(\s|$)", value)):
        yield at, *starts_with(value[0])
    if key and text[stopped : stopped + 1] == ":":
        remedy = 'Curly quotes do not count as quotes: use straight ones, "like this".'
        yield stopped, COLON, remedy if value[0] in "“‘„«" else QUOTE_IT


def _inner_quotes(quote: str, text: str, offset: int) -> str:
    other = "single" if quote == '"' else "double"
    return how_to_quote(text, offset).replace("in quotes", f"in {other} quotes")


def _from_above(text: str, stopped: int) -> Iterator[_Finding]:
    """Mistakes on an earlier line, which the parser notices only on this one."""
    start, line = _line_at(text, stopped)
    lead, key, _ = _parts(line)
    end = start
    while end > 0:
        begin, above = _line_at(text, end - 1)
        end = begin
        if not above.strip() or above.lstrip().startswith("#"):
            continue
        above_lead, above_key, value = _parts(above)
        at = begin + len(above) - len(value)
        if value[:1] in ("'", '"') and not _QUOTED.match(value):
            yield _unclosed_quote(text, at)
        if not above_key and not above_lead.strip() and len(above_lead) == len(lead):
            if re.match(r"[\w+-]+(:\S|：)|-\S|[–—•]", value) or not above_lead:
                yield _stray_line(text, at)
            if text[stopped : stopped + 1] == ":":
                yield stopped, COLON, 'Put "|" after the colon of the field that this text is in.'
        runs_on = value and not _BLOCK_SIGN.match(value) and len(lead) > len(above_lead)
        if runs_on and above_key and key and not re.fullmatch(r"[a-z_]+|[\d+-]+", key):
            remedy = f'Write "{above_key}: |" and indent all of its text on the lines below.'
            yield stopped, COLON, remedy
        return
