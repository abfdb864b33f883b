"""Home in lines of text."""

from datetime import timedelta

from wordgame.game.daily import Daily
from wordgame.game.rivals.computer import LADDER
from wordgame.plain.lines import Say
from wordgame.play import news
from wordgame.play.dailies import schedule
from wordgame.play.lobby import Lobby
from wordgame.play.match import open_opponents, unfinished_match
from wordgame.text import counted
from wordgame.words.languages import ENGLISH


def say_home(lobby: Lobby, say: Say) -> None:
    profile, today = lobby.profile, lobby.profile.today
    played = profile.rounds.dailies(today - timedelta(1), today)
    streak = counted(profile.rounds.streak().current, "day")
    say(f"{today:%A} {today.day} {today:%B}. Your streak is {streak}.")
    for daily in lobby.daily_set(today):
        board, rules = schedule().puzzle(daily)
        letters = (
            f"{rules.size} letters"
            if rules.has_a_clock
            else f"{' '.join(board.letters.upper())}, centre {board.centre.upper()}"
        )
        state = played[daily].describe() if daily in played else "not played"
        say(f"Today's {daily.mode.name}, {letters}: {state}. {_command(daily)} --plain")
    if yesterday := news.yesterday(lobby, played, today):
        said = ", ".join(filter(None, [yesterday.word, yesterday.remark]))
        say(f"Yesterday: {said}. {_command(yesterday.daily)} --date {yesterday.daily.day} --plain")
    say(f"Friends: {news.friends_today(lobby) or 'none yet'}. wordgame friends")
    match = unfinished_match(profile)
    opponent = LADDER[match.opponent if match else open_opponents(profile)[-1]].title
    say(f"Match: {'unfinished' if match else 'next'} against {opponent}. wordgame match --plain")


def _command(daily: Daily) -> str:
    language = "" if daily.language == ENGLISH.code else f" --language {daily.language}"
    return f"wordgame daily {daily.mode.name}{language}"
