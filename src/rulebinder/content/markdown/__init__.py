"""An entry's text, read as its writer meant it."""

from rulebinder.content.markdown.parser import PARSER, parse
from rulebinder.content.markdown.quotes import field_path, field_value, split_quote

__all__ = ["PARSER", "field_path", "field_value", "parse", "split_quote"]
