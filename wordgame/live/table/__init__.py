"""The host's side of live play. It judges every word, and knows nothing of sockets."""
