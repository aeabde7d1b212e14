"""Counts and chooses: the kernel, the codes left, the strategies and the opening book."""
