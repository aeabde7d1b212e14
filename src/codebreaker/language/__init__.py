"""The words that a player reads, in the player’s language."""
