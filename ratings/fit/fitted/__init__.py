"""The fitted game's numbers, found by playing the season and adjusting them."""
