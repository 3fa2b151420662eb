"""A game with its seats, tokens, lobby and clock, and the loop that loads and saves it."""
