"""Each figure is a ratio of two things measured side by side. `make bench` runs them all."""
