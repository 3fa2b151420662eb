"""What can be asked of a game, and the loop that loads it, changes it and saves it."""
