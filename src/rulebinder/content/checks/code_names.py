"""The names that a procedure can give to notation and requirements, beyond those in YAML."""

import ast
import re
from collections.abc import Iterator
from functools import lru_cache


def gives_name(source: str, name: str) -> bool:
    """Whether the code has `name` as a key. Its comments, docstrings and sentences do not count."""
    return any(re.fullmatch(pattern, name) for pattern in _patterns(source))


@lru_cache(maxsize=256)
def _patterns(source: str) -> frozenset[str]:
    try:
        nodes = list(ast.walk(ast.parse(source)))
    except (SyntaxError, ValueError, RecursionError):
        return frozenset([".*"])  # the broken file is reported, and may give any name
    docstrings = {node.value for node in nodes if isinstance(node, ast.Expr)}
    found = (key for node in nodes if node not in docstrings for key in _keys(node))
    return frozenset(key for key in found if re.fullmatch(r"(\w|\.\+)+", key))


def _keys(node: ast.AST) -> Iterator[str]:
    match node:
        case ast.keyword(arg=str(key)) | ast.Constant(value=str(key)):
            yield key
        case ast.ClassDef(body=body):  # a dataclass's fields, for `asdict`
            yield from (ast.unparse(n.target) for n in body if isinstance(n, ast.AnnAssign))
        case ast.Attribute(value=ast.Constant(value=str(keys)), attr="split"):
            yield from re.findall(r"\w+", keys)
        case ast.JoinedStr(values=parts):  # f"{stat}_bonus"
            key = "".join(str(n.value) if isinstance(n, ast.Constant) else ".+" for n in parts)
            yield from [key] if "_" in key else ()
