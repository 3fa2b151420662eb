"""The Flask app: thin routes, request schemas, errors, limits, logs and metrics."""
