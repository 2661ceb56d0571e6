"""A league's book, as tables and files."""
