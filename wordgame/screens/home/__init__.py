"""Home, and the screens that open from it."""
