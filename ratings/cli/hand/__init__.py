"""The terminal side of a game by hand: keys in, screens out."""
