"""Finding the shift game's numbers for a season."""
