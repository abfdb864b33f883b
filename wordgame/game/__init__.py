"""The rules of play. No I/O: the clock and randomness are passed in."""
