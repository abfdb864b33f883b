"""The steps of migrations that SQL cannot take.

They state the rules of their own time, and import none from the game, which moves on.
"""
