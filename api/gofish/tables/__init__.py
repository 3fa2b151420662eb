"""A table and what people do at it: seats, turns, questions and the clock. It does no I/O."""
