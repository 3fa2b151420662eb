"""What each route takes, in modules named as those of the routes are."""
