"""The start of a change file, for `rulebinder new` and for Edit this entry."""

import textwrap

_START = """# A house rule. Say only what differs, and the rest stays as the base has it.
why:

# Remove the "# " from the lines that you need.
# banned: true
# append: A sentence for the end of its text.
# replace:
#   old words: new words
# change:
"""


def starter_change(fields: str = "summary: One line, for lists.") -> str:
    """`fields` is YAML to offer under `change`."""
    return _START + textwrap.indent(fields.rstrip(), "#   ", lambda _: True) + "\n"
