"""Screens as HTML. These run under MicroPython in the page, and decide nothing."""
