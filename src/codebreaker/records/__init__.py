"""Preferences, bests and statistics, kept on the device."""
