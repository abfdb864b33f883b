"""The parts that screens are made of. They know the game, but not the store."""
