"""The 1975 game, with assists, retaliation and game misconducts by the ARC cards."""
