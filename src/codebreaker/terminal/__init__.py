"""The game in a terminal. Only `app` imports Textual, so plain mode starts without it."""
