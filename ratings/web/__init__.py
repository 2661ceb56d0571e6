"""The program in a browser: thin pages over the functions that the commands call."""
