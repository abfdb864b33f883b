"""Find the words that a set of letters makes. Only the names listed here are public."""

from typing import TYPE_CHECKING

__all__ = ["Definition", "Hooks", "Lexicon", "Solution", "Wheel", "WordgameError"]

if TYPE_CHECKING:
    from wordgame.api import Definition, Hooks, Lexicon, Solution, Wheel, WordgameError
else:

    def __getattr__(name: str) -> object:
        """The API is imported on first use, so that the commands start without it."""
        if name not in __all__:
            raise AttributeError(f"module 'wordgame' has no attribute {name!r}")
        from wordgame import api

        return getattr(api, name)

    def __dir__() -> list[str]:
        return __all__
