"""Takes out what other tools add to Markdown: layout tags, templates and needless escapes."""

import re

from rulebinder.content.wording import quoted
from rulebinder.importing.report import Report

_IS_A_BREW = re.compile(
    r"^(?:\\page(?:break)?|\\column|\{\{[\w,:#\"%. -]*)[ \t]*$|^\*\*[^*\n]+\*\* *::", re.MULTILINE
)
_BREW_CONTENTS = re.compile(r"^\{\{toc\b.*\n(?:(?!\}\}|\{\{toc).*\n)*\}\}[ \t]*$", re.MULTILINE)
_BREW_FURNITURE = re.compile(
    r"\{\{(?:footnote|watermark)[\w,]* ([^{}]{1,300})\}\}"
    r"|<div class=.(?:footnote|pageNumber)[\w ]*.>([^<>]{0,300})</div>"
)
_EMPTY_CODE = re.compile(r"(?<=\n\n)```\n```$", re.MULTILINE)
_BREW_TAGS = r"""(?:[\w#-]|[,:]|"[^"\n]*"|[.%()])*+"""
_BREW = (
    (r"^\\(?:page|column)(?:break)?\b.*$|^:+[ \t]*$", ""),
    (r"\{\{(?:pageNumber|footnote|watercolor|logo)[^{}]{0,300}\}\}", ""),
    (rf"^[ \t>]*(?:\{{\{{{_BREW_TAGS}|\}}\}})[ \t]*$", ""),
    (rf"\{{\{{{_BREW_TAGS}(?: ([^{{}}\n]*))?\}}\}}", r"\1"),
    (r"(?<=[)}]) ?\{[\w-]+[:,][^{}\n]*\}|^\{[\w-]+[:,][^{}\n]*\}[ \t]*$", ""),
    (r"^(\*\*[^*\n]+\*\*) *+:: *+(.*\S)", r"\1 \2  "),
    (r"^(\S.{0,80}?) ?:: *(?=\S)", r"\1: "),
)
_TEMPLATE = re.compile(r"\{%-?\s*(\w+)[^{}]{0,500}?%\}|\{\{-?\s*(?:site|page)\.[^{}]{0,200}\}\}")
_LIQUID_ADDRESS = re.compile(
    r"""\{%\s*(?:link|post_url)\s+(\S+)\s*%\}|\{\{\s*["']([^"']*)["']\s*\|\s*\w+_url\s*\}\}"""
)
_LAYOUT = (
    (
        r"^(?:[*-]|1\.) .*\n\{:toc\}|^\[TOC\]$|^\[\[_?TOC_?\]\]$|\{\{\s*site\.(?:base)?url\s*\}\}",
        "",
    ),
    (r"\{: ?[^{}\n]*?(#[\w-]+)[^{}\n]*\}", r"{\1}"),
    (r" ?\{(?::[^{}\n]*| ?\.[a-z][\w-]*(?: [^{}\n]*)?| ?\w+=[^{}\n]+)\}", ""),
    (r"(?<![=\w])==(?=[^\s=])([^=\n]+?)(?<=\S)==(?![=\w])", r"**\1**"),
    (r"(?<=[^\s\d]) \^[a-z0-9-]{4,20}$", ""),
    (r"^([A-Za-z][\w ]{0,30}):: +(.*\S)", r"**\1:** \2  "),
    (r"^\^[\w-]+$| ?:(?:material|fontawesome|octicons)-[\w-]+:", ""),
    (r"^([ \t>]*[-*] )\[ \]", r"\1☐"),
    (r"^([ \t>]*[-*] )\[[xX]\]", r"\1☑"),
    (r"\^\[([^\[\]\n]+)\]", r" (\1)"),
    (r"^\*\[([^\[\]\n]+)\]: *", r"**\1:** "),
    # A line in italics, such as a spell's school, stands apart from the bold lines below it.
    (r"^([*_][^*_\n]+[*_]) *\n(?=\*\*)", r"\1\n\n"),
    # Markdown would run lettered items, and results such as "1-2: Rain", into the line above.
    (r"(?<=\S)\n(?=[ \t]*(?:[a-z][.)]|\d+(?:[-–]\d+)?:) )", r"  \n"),
    (r"^# (?=of )", r"\\# "),
    (r"^:{3,}[ \w{}.-]*$", ""),
)
_ADMONITION = re.compile(
    r"^(?:(?:!!!|\?\?\?\+?) *([\w-]+)[\w ]*?|===\+?) *"
    r'(?:"([^"\n]*)")? *\n((?:\n*(?:    |\t).*)*)',
    re.MULTILINE,
)
CALLOUT = re.compile(r"^([> ]*> ?)\[!([\w-]+)[^\]\n]*\][-+]? *(.*)", re.MULTILINE)
_ESCAPE = re.compile(r"\\([!-/:-@\[-`{-~])")
_LINE_START = re.compile(r"[\s>]*(?:[-*+] +|\d+[.)] +)*\d*")
_LAST_BREAK = re.compile(r"(?<! ) +$(?=\n[ \t>]*(?:$|[-*+] |\d+[.)] |#)|\Z)", re.MULTILINE)


def without_layout_code(text: str) -> str:
    """An empty block of code ends a column in Homebrewery, and `dice: 2d6` is Obsidian's button."""
    return re.sub(r"`dice: *([\dd+\- ]+)`", r"\1", _EMPTY_CODE.sub("", text))


def without_layout(text: str, label: str, report: Report) -> str:
    """The text's code must be masked."""
    for found in _BREW_FURNITURE.finditer(text):
        if any(map(str.isalpha, words := found[1] or found[2])):
            report.look(f"{label}: {quoted(words)}", "The pages' header or footer is not imported.")
    text = _BREW_FURNITURE.sub("", _BREW_CONTENTS.sub("", text))
    for pattern, words in _BREW if _IS_A_BREW.search(text) else ():
        text = re.sub(pattern, words, text, flags=re.MULTILINE)
    text = _LIQUID_ADDRESS.sub(lambda found: found[2] or f"{found[1].removesuffix('.md')}.md", text)
    for pattern, words in _LAYOUT:
        text = re.sub(pattern, words, text, flags=re.MULTILINE)
    for found in _TEMPLATE.finditer(text):
        if found[1] not in ("raw", "endraw"):
            report.look(f"{label}: {found[0]}", "A template's tag is not run, and is left out.")
    return _ADMONITION.sub(_as_callout, _TEMPLATE.sub("", text))


def _as_callout(found: re.Match[str]) -> str:
    if not found[3].strip():
        return found[0]
    lines = (re.sub(r"^(?:    |\t)", "", line) for line in found[3].strip("\n").split("\n"))
    quoted = "\n".join(f"> {line}".rstrip(" " if not line else "") for line in lines)
    return f"> [!{found[1] or 'tab'}] {found[2] or ''}\n{quoted}\n"


def plain_callouts(text: str) -> str:
    def titled(found: re.Match[str]) -> str:
        title = found[3].strip("* ") or found[2].capitalize()
        return f"{found[1]}**{title}**\n{found[1].rstrip()}"

    return CALLOUT.sub(titled, text)


def without_needless_escapes(text: str) -> str:
    """Google Docs escapes every sign that might be read as a mark. Code must be masked."""
    lines = [_unescaped(line) if "\\" in line else line for line in text.split("\n")]
    return _LAST_BREAK.sub("", "\n".join(lines))


def _unescaped(line: str) -> str:
    start = _LINE_START.match(line).end()  # type: ignore[union-attr]
    is_first_a_figure = line[start - 1 : start].isdigit()

    def bare(found: re.Match[str]) -> str:
        sign, before, after = found[1], line[found.start() - 1], line[found.end() : found.end() + 1]
        opens_line = found.start() == start and (sign in ".)") == is_first_a_figure
        is_needless = {
            "!": after != "[",
            "(": before != "]",
            "*": before == after == " ",
            "_": before.isalnum() and after.isalnum(),
            "~": "~" not in (before, after) and after != "\\",
            "<": not after.isalpha(),
            "&": not after.isalnum() and after != "#",
            "#": not line.startswith("#"),
        }.get(sign, sign in "+-.)=>")
        is_a_mark = opens_line and (sign == ">" or not after.isalnum())
        return sign if is_needless and not is_a_mark else found[0]

    return _ESCAPE.sub(bare, line)
