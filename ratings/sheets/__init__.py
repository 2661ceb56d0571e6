"""What goes on the table: roster sheets, game sheets, charts and cards."""
