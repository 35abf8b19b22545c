"""Finds out where an array is and what it holds, whichever library made it."""
