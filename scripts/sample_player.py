"""A home with a month of simulated play in it, for the manual's pictures."""

from datetime import datetime, timedelta
from pathlib import Path
from random import Random

from wordgame.game.daily import FIRST_DAY, daily_set
from wordgame.game.deal import Deal
from wordgame.game.rivals import challenges
from wordgame.game.rivals.challenges import Challenge
from wordgame.game.rivals.rival import Find, Rival
from wordgame.play.clock import Clock
from wordgame.play.lexicons import Lexicons
from wordgame.play.lobby import Lobby
from wordgame.play.profile import Profile

DAYS = 28
FRIENDS = {"Gran": 0.75, "Dad": 0.5}


def found(deal: Deal, skill: float, rng: Random) -> list[str]:
    """This player is slow to see words that start with a vowel, or that end in -y."""

    def chance(key: str) -> float:
        return skill * (0.35 if key[0] in "aeiou" or key.endswith("y") else 1)

    words = [answer.key for answer in deal.goal if rng.random() < chance(answer.key)]
    return words + [answer.key for answer in deal.bonus if rng.random() < 0.02]


def fill(home: Path) -> None:
    rng, seconds, today = Random(1), [0.0], datetime.now()
    now = [today]
    lobby = Lobby(Profile(home, Clock(lambda: seconds[0], lambda: now[0])), Lexicons(home), seed=1)
    for number in range(DAYS):
        now[0] = today - timedelta(DAYS - 1 - number)
        if now[0].date() < FIRST_DAY or number in (4, 9):
            continue
        for daily in daily_set(now[0].date()):
            seat = lobby.daily(daily)
            deal, is_today = seat.round.deal, number == DAYS - 1
            for name, skill in FRIENDS.items():
                finds = tuple(Find(key, rng.randint(9, 70)) for key in found(deal, skill, rng))
                sent = Rival(name, tuple(sorted(finds, key=lambda find: find.seconds)))
                lobby.friends.take(challenges.encode(Challenge(deal.code, daily.day, sent)))
            if is_today and daily.mode.name == "wheel":
                continue
            seat.resume()
            seconds[0] += rng.randint(12, 60)
            is_a_fine_day = number in (19, 25) or (is_today and len(deal.goal) == 1)
            every = [answer.key for answer in deal.goal]
            skill = 0.35 + 0.6 * number / DAYS
            seat.guess_all(every if is_a_fine_day else found(deal, skill, rng))
            if not is_today:
                seat.end()
    lobby.profile.remember(has_finished_a_round=True)
    lobby.profile.database.close()
