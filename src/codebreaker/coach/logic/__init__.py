"""What follows from some clues, as data. There is no sentence in it."""
