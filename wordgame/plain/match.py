"""A match in lines of text."""

from wordgame.errors import WordgameError
from wordgame.game import wording
from wordgame.game.answers import Answer
from wordgame.game.modes import LONGEST
from wordgame.game.rivals.match_rules import CONSONANT, RULES, VOWEL
from wordgame.plain.lines import Console
from wordgame.plain.seated import Seated
from wordgame.play.lobby import Lobby
from wordgame.play.match import Match
from wordgame.play.room import Seat
from wordgame.text import capitals

_LEFT = "Left for later: wordgame match --plain"
_PICK = (
    "Your pick: type V for a vowel and C for a consonant, one or several a line. "
    "An empty line picks the rest."
)


def play_match(lobby: Lobby, match: Match, console: Console) -> None:
    say = console.say
    say(f"A match {match.against}: {match.opponent.style}. {RULES}")
    while not match.result:
        record = match.record
        say(
            f"\nNow {match.place}. You {record.score}, {match.opponent.title} {record.rival_score}."
        )
        if not _get_ready(match, console):
            if not match.result:
                return say(_LEFT)
            break
        seat = match.seat()
        if not _MatchRound(lobby, seat, console).play():
            return say(_LEFT)
        match.catch_up(seat.record)
        say(f"{_declaration(match, len(match.played) - 1)} {match.remark}")
    say("\nFinal scoreboard:")
    for number in range(len(match.played)):
        say(f"  Round {number + 1}: {_declaration(match, number)}")
    return say(match.verdict)


def _get_ready(match: Match, console: Console) -> bool:
    """False if the player leaves or resigns."""
    console.say(_PICK if match.choices else f"{match.announcement} An empty line starts.")
    while (line := console.read(None)) is not None and (typed := line.strip().upper()) != "/QUIT":
        if typed == "/RESIGN":
            match.resign()
            return False
        picks = typed.replace(" ", "")
        if not picks:
            match.pick_the_rest()
            return True
        if not (match.choices and set(picks) <= {VOWEL, CONSONANT}):
            console.say("An empty line goes on. /quit leaves the match for later; /resign ends it.")
            continue
        try:
            for kind in picks[: LONGEST.size - len(match.record.picks)]:
                match.pick(kind)
        except WordgameError as error:
            console.say(str(error))
        if not match.choices:
            return True
        console.say(f"So far: {' '.join(capitals(match.letters, match.keep))}.")
    return False


def _declaration(match: Match, number: int) -> str:
    declared, deal = match.declared[number], match.played[number].round.deal
    return " ".join(
        f"{name}: {deal.capitals(word.word) if word else 'no word'}, scoring {points}."
        for name, word, points in zip(
            ("You", match.opponent.title), declared, declared.points, strict=True
        )
    )


class _MatchRound(Seated):
    """Nothing here tells how long a word there is, or what the opponent has."""

    help = "Type a word a line. /end declares now. Also: /letters /shuffle /sort /pause /quit."

    def __init__(self, lobby: Lobby, seat: Seat, console: Console) -> None:
        super().__init__(lobby, seat, console, how_to_resume="")

    def introduce(self) -> None:
        self.say_letters()
        self.say(self.help + self.clock())

    def ends_with_the_input(self) -> bool:
        return False

    def accepted(self, answer: Answer, *, promoted: bool) -> str:
        headline, remarks = wording.acceptance(answer, self.round)
        return f"{', '.join([headline, *remarks]).rstrip('!')}.{self.clock()}"
