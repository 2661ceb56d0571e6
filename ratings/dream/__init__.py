"""Men of every season: finding them, making teams of them, and drafting them."""
