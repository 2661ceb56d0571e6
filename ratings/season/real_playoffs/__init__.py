"""The playoffs and tie-breaks of the major leagues, season by season, as data."""
