"""Computer players and the coach. They decide from a view, never from the position."""
