"""The screens of a table, for its host and for a guest who joins from a terminal."""
