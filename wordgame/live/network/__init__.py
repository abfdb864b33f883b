"""The server and the client. Nothing else in the game touches a network."""
