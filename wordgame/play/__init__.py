"""Play in progress: the player's profile, rooms and their seats, matches, friends and practice."""
