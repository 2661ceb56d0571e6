"""The output folder: building seasons into it, and finding teams in it."""
