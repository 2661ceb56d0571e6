"""The NHL's statistics API."""
