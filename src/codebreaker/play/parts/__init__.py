"""What modes are made of. Each part keeps its own state, and says what it offers."""
