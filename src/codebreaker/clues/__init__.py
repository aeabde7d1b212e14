"""Clues as people write them: one at a time, in riddles and in files."""
