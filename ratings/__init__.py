"""Any hockey season as a tabletop dice game."""
