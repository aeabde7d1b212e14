"""The rules. Pure: no input or output, no clock and no entropy."""
