"""The errors that carry a message for the user."""


class WordgameError(Exception):
    """Something could not be done. `str(error)` names the cause in the user's terms."""


class InputError(WordgameError, ValueError):
    """The letters, rules or options asked for make no sense."""
