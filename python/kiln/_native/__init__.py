"""The C library: its declarations, loading it, and calling it."""
