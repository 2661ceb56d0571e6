"""The compiled twin of the 1975 run of play. It plays the same games, die for die."""
