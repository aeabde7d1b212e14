"""What builds the project. Nothing here ships in the wheel."""
