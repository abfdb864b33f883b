"""Dealing fair puzzles, for a player or to a setter's order."""
