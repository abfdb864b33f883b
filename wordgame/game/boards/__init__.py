"""Boards. A board owns its letters, its search, its part of a code and its geometry."""
