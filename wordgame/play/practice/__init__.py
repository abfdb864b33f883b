"""Practice and study: decks of cards, a sitting at them, and when each comes back."""
