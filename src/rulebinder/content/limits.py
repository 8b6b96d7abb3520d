"""The limits on content. Each is far above real use, and docs/reference/content.md lists them."""

FILE_BYTES = 500_000
NESTING = 30
# These two count what an alias stands for, each time it is used.
FILE_ITEMS = 50_000
FILE_CHARACTERS = 1_000_000
SLUG_CHARACTERS = 120
IMAGE_BYTES = 10_000_000
TEXT_NESTING = 30
PATTERN_SECONDS = 1  # for a schema's pattern on one value
GUESSES = 100  # broken links that get a "Did you mean"
EMBED_DEPTH = 5
EMBEDS_IN_ALL = 200
PAGE_CHARACTERS = 2_000_000
MECHANIC_DEPTH = 10
SHEET_DEPTH = 25  # values that are each worked out from the next
LAYERS = 20  # the games under one game
# A roller's page carries every table that it can roll on.
TABLES_IN_REACH = 200
TABLE_CHARACTERS = 500_000
