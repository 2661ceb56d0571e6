"""The `ratings league` commands."""
