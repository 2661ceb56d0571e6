"""Many games at once: odds, playoffs and whole seasons, and how close they came."""
