"""What the player keeps: rounds, settings, practice cards, and allowed and blocked words."""
