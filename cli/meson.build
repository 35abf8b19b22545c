# The kiln command.
