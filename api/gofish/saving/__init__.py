"""The stored format, loading, saving and packing. It plays no move."""
