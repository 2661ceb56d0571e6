"""What is read afterwards: box scores, odds, replays, leagues and exports."""
