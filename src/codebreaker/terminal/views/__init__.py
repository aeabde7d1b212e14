"""Screens as lines of styled text. Nothing here changes a game or touches the terminal."""
