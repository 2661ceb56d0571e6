"""Statistics in: every source returns the same `SeasonStats`. Internal to proto-hockey."""
