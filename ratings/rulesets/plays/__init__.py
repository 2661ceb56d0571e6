"""The 1975 run of play, 180 plays for 15 skaters, on which several rule sets are built."""
