"""How much input is accepted. Each limit is many times what a real season needs."""

FILE_BYTES = 30_000_000  # a table, a page, a saved reply, or a workbook as stored
REPLY_BYTES = 30_000_000
UNPACKED_BYTES = 100_000_000  # everything inside a workbook
TOTAL_BYTES = 200_000_000  # all the files of one build
FILES = 500
SHEETS = 100
LISTS = 1_000  # in different places of one reply
ROWS = 100_000  # in one table
COLUMNS = 300
CELLS = 5_000_000  # in one file
CELL_CHARACTERS = 200  # in a name or a figure
PAGE_TAGS = 1_000_000
PAGE_NESTING = 200
REPLY_NESTING = 40
TEAMS = 500
ROWS_OF_ONE_NAME = 200
FIGURE = 1_000_000  # no total of a season comes near it
