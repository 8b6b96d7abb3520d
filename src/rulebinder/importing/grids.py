"""Rows of cells, from a sheet or from a document's table."""

Cells = list[list[str]]


def filled(row: list[str]) -> int:
    return len(row) - row.count("")


def squared(rows: Cells) -> Cells:
    """Each row as long as the longest."""
    width = max(map(len, rows))
    return [row + [""] * (width - len(row)) for row in rows]


def turned(rows: Cells) -> Cells:
    """Its columns as rows. The rows must be of one length."""
    return list(map(list, zip(*rows, strict=True)))


def without_empty_columns(rows: Cells) -> Cells:
    return turned([column for column in turned(rows) if any(column)])
