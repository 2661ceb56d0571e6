"""Our own game on the 1975 run of play, with numbers fitted to each season."""
