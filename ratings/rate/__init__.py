"""A season's statistics in, rosters out: the 1975 bands, the line-ups, and the reasons."""
