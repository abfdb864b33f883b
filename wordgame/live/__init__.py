"""Playing together, live: the host's table, the messages, the network and the guests' page."""
