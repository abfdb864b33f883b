"""A player's file is read in three steps: bytes to text, text to rows, and a cell to its words."""
