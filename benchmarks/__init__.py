"""Measurements of speed and memory. docs/ gives the figures and the command for each."""
