"""Playing against others: races, challenges, the league, the computer and matches."""
