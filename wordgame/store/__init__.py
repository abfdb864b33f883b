"""What the player keeps: rounds, friends, matches, cards, settings, and their own words."""
