"""A game played by hand: its steps, its menus, its scoreboard and its save file."""
