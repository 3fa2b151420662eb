"""Go Fish as a stateless JSON API, with the page that plays it."""
