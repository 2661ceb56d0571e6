"""The stat book, which is the same set of tables for a league and for a replay."""
