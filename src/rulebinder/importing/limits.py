"""The limits on an import. docs/reference/import.md lists them."""

FILE_BYTES = 30_000_000
UNPACKED_BYTES = 100_000_000
WORD_BYTES = 20_000_000  # of XML, which mammoth holds whole
DOCUMENT_CHARACTERS = 5_000_000
FILES = 5_000  # in a folder
ROWS = 20_000
COLUMNS = 500
CELLS = 1_000_000  # from A1 to the last filled row and column
CELL_CHARACTERS = 100_000
NAME_CHARACTERS = 200
