"""Whole games with no server."""
