"""Go Fish as a stateless JSON API, with the page that plays it."""

from gofish import moved

moved.install()
