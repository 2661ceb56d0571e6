"""The shift game: thirty turns of two minutes, and four dice to a throw."""
