"""The rules of the three games. Pure: no clock, no chance and no input or output."""
