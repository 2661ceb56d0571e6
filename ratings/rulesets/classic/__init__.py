"""The 1975 game."""
