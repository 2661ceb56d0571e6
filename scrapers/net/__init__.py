"""Fetching politely, and keeping what was fetched."""
