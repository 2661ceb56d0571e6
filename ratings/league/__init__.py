"""A replay that lasts months, kept in one SQLite file."""
