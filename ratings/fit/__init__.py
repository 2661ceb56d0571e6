"""Finding a rule set's numbers for a season."""
