"""The screens of a round, from its first word to its results."""
