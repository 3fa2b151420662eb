"""Tunes the expert's weights. Run it as `python -m scripts.tune`."""
