"""From a shape and Python's values to a launch."""
