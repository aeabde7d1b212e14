"""What a player can be doing. table.py lists the ways in."""
