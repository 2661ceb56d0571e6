"""What every game shares: dice, moves, events, the rink and the box score."""
