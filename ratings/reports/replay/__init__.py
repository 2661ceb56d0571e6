"""A replay or a playoff, as tables and files."""
