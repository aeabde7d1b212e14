"""Checks that are too slow, or need too much, for `./check`. docs/strain.md lists them."""
