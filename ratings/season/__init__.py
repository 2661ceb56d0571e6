"""Schedules, nightly line-ups, standings, tie-breaks, playoff formats and the bracket."""
