"""Runs the app under gunicorn."""
