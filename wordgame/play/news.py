"""What home says of yesterday and of friends, and the league's tables, for any front end."""

from collections.abc import Mapping
from datetime import date, datetime, timedelta
from typing import NamedTuple

from wordgame.game.daily import FIRST_DAY, Daily, is_in_time
from wordgame.game.ranks import PERFECT, UNRANKED
from wordgame.game.rivals import league
from wordgame.game.rivals.race import YOU, Entry, Result
from wordgame.play.dailies import schedule
from wordgame.play.friends import UNNAMED
from wordgame.play.lobby import Lobby
from wordgame.play.profile import Profile
from wordgame.store.summaries import Summary
from wordgame.text import capitals, counted
from wordgame.words.alphabets import ALPHABETS


class Table(NamedTuple):
    title: str
    headings: tuple[str, ...]
    rows: list[tuple[str, ...]]


class Yesterday(NamedTuple):
    daily: Daily
    word: str
    """Empty while the player may yet find it."""
    remark: str
    is_begun: bool = True
    can_earn_the_day: bool = False
    """Ending the round now would cost the player a day of their streak."""


def yesterday(lobby: Lobby, played: Mapping[Daily, Summary], today: date) -> Yesterday | None:
    """The first of yesterday's puzzles that was begun, and what came of it."""
    if (day := today - timedelta(1)) < FIRST_DAY:
        return None
    three = lobby.daily_set(day)
    if not (begun := [daily for daily in three if daily in played]):
        return Yesterday(three[0], "", "not played", is_begun=False)
    daily, summary = begun[0], played[begun[0]]
    word = capitals(schedule().full_word(daily), ALPHABETS[daily.language].keep)
    missed = counted(summary.missed, "word")
    if not summary.finished:
        has_a_rank = any(played[each].rank != UNRANKED for each in played if each.day == day)
        can_earn_the_day = not has_a_rank and _is_in_time(lobby.profile, daily)
        shown = word if summary.has_full_word else ""
        return Yesterday(daily, shown, f"unfinished, with {missed} left", True, can_earn_the_day)
    if not summary.missed:
        return Yesterday(daily, word, "you missed nothing")
    if summary.has_full_word:
        return Yesterday(daily, word, f"you found it, and missed {missed}")
    more = f", and {summary.missed - 1} more" if summary.missed > 1 else ""
    return Yesterday(daily, word, f"you missed it{more}")


def _is_in_time(profile: Profile, daily: Daily) -> bool:
    if (record := profile.rounds.load(daily.name)) is None:
        return False
    return is_in_time(daily.day, datetime.fromtimestamp(record.started), profile.clock.now())


def friends_today(lobby: Lobby) -> str:
    """Empty until the player has a friend."""
    if not lobby.friends.names():
        return ""
    rows = league.table(lobby.friends.day(lobby.profile.today).values())
    if all(row.name is None for row in rows):
        return "nothing from them yet today"
    return "   ".join(f"{row.place} {_shown(row.name)} {counted(row.points, 'pt')}" for row in rows)


def day_table(lobby: Lobby, day: date) -> Table:
    puzzles = lobby.friends.day(day)

    def cell(daily: Daily, entry: Entry | None) -> str:
        if entry is None:
            return "-"
        measure = daily.mode.measure
        is_notable = entry.standing.rank == PERFECT and not measure.counts_time
        return measure.brief(entry.standing.count) + (", Perfect" if is_notable else "")

    rows = [
        (
            str(row.place),
            _shown(row.name),
            str(row.points),
            *(cell(daily, results.get(row.name)) for daily, results in puzzles.items()),
        )
        for row in league.table(puzzles.values())
    ]
    names = (daily.label for daily in puzzles)
    return Table(f"{day:%A} {day.day} {day:%B}", ("", "Name", "Points", *names), rows)


def month_table(lobby: Lobby, day: date) -> Table:
    rows: list[tuple[str, ...]] = [
        (str(row.place), _shown(row.name), str(row.played), str(row.wins), str(row.points))
        for row in lobby.friends.month(day)
    ]
    return Table(f"{day:%B %Y}", ("", "Name", "Played", "Wins", "Points"), rows)


def head_to_head_table(lobby: Lobby) -> Table:
    rows = [
        (_shown(name), *(str(record[result]) for result in Result))
        for name, record in lobby.friends.head_to_head().items()
    ]
    return Table("Head to head", ("Against", "You won", "Lost", "Drawn"), rows)


def _shown(name: league.Name) -> str:
    return YOU if name is None else name or UNNAMED
