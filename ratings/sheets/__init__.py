"""Rosters, games and tables as PDF, HTML, text and spreadsheets."""
