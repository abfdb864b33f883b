"""`wordgame stats` and `wordgame history`."""

from datetime import datetime

import click

from wordgame.chart import chart
from wordgame.cli import options
from wordgame.cli.launch import open_records
from wordgame.cli.output import json_line, write
from wordgame.game import wording
from wordgame.game.modes import MODES
from wordgame.game.rivals import challenges
from wordgame.game.rivals.computer import LADDER
from wordgame.game.rivals.race import Entry, judged
from wordgame.game.rivals.rival import as_rival
from wordgame.play.friends import challenge_of
from wordgame.play.lobby import Lobby
from wordgame.play.match import stored_match
from wordgame.play.progress import Progress
from wordgame.store.matches import MatchRecord
from wordgame.store.records import Record
from wordgame.text import counted

_CHART_WIDTH, _CHART_HEIGHT = 70, 5


@click.command()
@options.as_json
def stats(as_json: bool) -> None:
    """Show rounds played, streaks, personal bests, trends and weak spots."""
    with open_records() as lobby:
        found, progress = lobby.profile.rounds.stats(), Progress(lobby)
        trends = {mode.title: progress.trend(mode) for mode in MODES.values()}
        weaknesses, facts = progress.weaknesses(), found.facts() + lobby.profile.practice_facts()
    if as_json:
        bests = {
            mode: {"score": best.score, "code": best.code, "date": str(best.played.date())}
            for mode, best in found.bests.items()
        }
        write(
            json_line(
                rounds=found.played,
                finished=found.finished,
                streak=found.streak.current,
                longest_streak=found.streak.longest,
                bests=bests,
                goal_shares=[round(share, 3) for share in found.goal_shares],
            )
        )
        return
    for label, value in facts:
        click.echo(f"{label:<22}{value}")
    for best in found.bests.values():
        figure = best.as_a_best if best.measure.counts_time else counted(best.score, "point")
        click.echo(f"{'Best':<22}{figure}, {best.played:%Y-%m-%d}: {best.category_title}")
    if found.goal_shares:
        reached = ", ".join(f"{rank} {count}" for rank, count in found.ranks.items() if count)
        click.echo(f"{'Ranks reached':<22}{reached or 'none yet'}")
        for title, trend in trends.items():
            if trend.change is not None:
                click.echo(f"{title + ' trend':<22}{' '.join(trend.describe())}")
        for weakness in weaknesses:
            click.echo(f"{'Coach':<22}{weakness.evidence} Such as {weakness.examples}.")
        click.echo("\nShare of the words found, in the latest rounds")
        click.echo("\n".join(chart(found.goal_shares, _CHART_WIDTH, _CHART_HEIGHT)))


@click.command(epilog="\b\nExample:\n  wordgame history --json > rounds.jsonl")
@options.as_json
def history(as_json: bool) -> None:
    """List every round, finished or not, oldest first."""
    with open_records() as lobby:
        for record in lobby.profile.rounds.every_one():
            match = stored_match(lobby.profile, record.match) if record.match else None
            write(_as_json(lobby, record, match) if as_json else _as_text(record, match))


def _as_json(lobby: Lobby, record: Record, match: MatchRecord | None) -> bytes:
    round_, finished = record.round, record.finished
    challenge = challenge_of(record, lobby.profile.settings.name)
    deal = lobby.referee.deal_for(record)
    yours = judged(deal, as_rival(round_, ""))
    rivals = [_rival_fields(yours, judged(deal, rival), finished) for rival in record.rivals]
    return json_line(
        code=record.code,
        finished=finished,
        score=round_.score,
        found=[answer.word for answer in round_.found.values()],
        missed=[answer.word for answer in round_.standing.missing] if finished else None,
        rank=round_.standing.rank,
        hints=round_.hints_used,
        mode=round_.deal.mode.name,
        daily=record.day and str(record.day),
        started=datetime.fromtimestamp(record.started).astimezone().isoformat(timespec="seconds"),
        challenge=challenges.encode(challenge) if finished and not record.is_together else None,
        together=record.is_together,
        rival=rivals[-1] if rivals else None,
        rivals=rivals,
        match=match
        and {
            "id": match.name,
            "opponent": match.opponent,
            "score": match.score,
            "opponent_score": match.rival_score,
            "result": match.result,
        },
    )


def _rival_fields(yours: Entry, theirs: Entry, finished: bool) -> dict[str, object]:
    """Like the missed words, the rival's are kept back until the round is finished."""
    return {
        "name": theirs.rival.name or None,
        "score": theirs.score,
        "found": [answer.word for answer in theirs.found.values()] if finished else None,
        "result": yours.against(theirs) if finished else None,
    }


def _as_text(record: Record, match: MatchRecord | None) -> bytes:
    round_, count = record.round, record.round.standing.count
    par = "?" if match and not record.finished else count.par
    columns = [
        f"{datetime.fromtimestamp(record.started):%Y-%m-%d %H:%M}",
        f"{wording.title(round_.deal, record.day):<16}",
        f"{round_.standing.rank if record.finished else 'unfinished':<10}",
        f"{count.progress:>3}/{par:<3}",
        f"{round_.score:>4}",
        record.code,
    ]
    if record.is_together:
        columns.append(wording.TOGETHER)
    if match:
        opponent = LADDER[match.opponent].title if match.opponent in LADDER else match.opponent
        state = match.result or "unfinished"
        columns.append(f" Match against {opponent}: {state}, {match.score} to {match.rival_score}")
    return (" ".join(columns) + "\n").encode()
