"""A folder for each game, and the registry. `plays` is what the games of 180 plays share."""
