"""Many games: schedules, nightly line-ups, standings, odds, playoffs and whole seasons."""
