"""Two rosters, dice and coaches in; a game's events out. No files and no printing."""
