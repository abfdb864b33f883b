"""What the hints show of a word that is left."""

from wordgame.game.answers import Answer
from wordgame.game.round import Round


def masked(round_: Round, answer: Answer, blank: str) -> str:
    if round_.is_revealed(answer):
        return round_.deal.shown(answer)
    return answer.key[: round_.letters_shown(answer)].ljust(len(answer.key), blank)
