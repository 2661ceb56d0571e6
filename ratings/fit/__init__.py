"""Find the fitted game's numbers for a season, by playing it and adjusting them."""
