"""Following one game, or watching many, until something changes."""
