"""What every compiled game shares: dice, line-ups as arrays, totals and the entry point."""
