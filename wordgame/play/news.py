"""What home says of yesterday and of friends, and the league's tables, for any front end."""

from collections.abc import Mapping
from datetime import date, timedelta
from typing import NamedTuple

from wordgame.game.daily import FIRST_DAY, Daily, daily_set
from wordgame.game.ranks import PERFECT
from wordgame.game.rivals import league
from wordgame.game.rivals.race import YOU, Entry, Result
from wordgame.play.dailies import schedule
from wordgame.play.friends import UNNAMED
from wordgame.play.lobby import Lobby
from wordgame.store.summaries import Summary
from wordgame.text import capitals, counted


class Table(NamedTuple):
    title: str
    headings: tuple[str, ...]
    rows: list[tuple[str, ...]]


def yesterday(played: Mapping[Daily, Summary], today: date) -> tuple[str, str] | None:
    """A full word, and what came of it. A puzzle that was never begun keeps its word a secret."""
    if (day := today - timedelta(1)) < FIRST_DAY:
        return None
    if (daily := next((each for each in daily_set(day) if each in played), None)) is None:
        return "", "not played"
    summary = played[daily]
    missed = counted(summary.missed, "word")
    if not summary.missed:
        remark = "you missed nothing"
    elif summary.has_full_word:
        remark = f"you found it, and missed {missed}"
    else:
        remark = "you missed it" + (
            f", and {summary.missed - 1} more" if summary.missed > 1 else ""
        )
    return capitals(schedule().full_word(daily)), remark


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
            *(cell(daily, results.get(row.name)) for daily, results in puzzles.items()),
            str(row.points),
        )
        for row in league.table(puzzles.values())
    ]
    names = (daily.mode.name.capitalize() for daily in puzzles)
    return Table(f"{day:%A} {day.day} {day:%B}", ("", "Name", *names, "Points"), rows)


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
