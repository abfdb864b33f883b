"""A command, or a family of them, in each file. Only the one that runs is imported."""
