"""A game in this process, with no server, that looks just as it does through the API."""
