"""The ways to play a round at a table: who sees what, when it ends, and who has won."""

from collections.abc import Sequence
from typing import NamedTuple

from wordgame.game import wording
from wordgame.game.answers import Answer, Kind
from wordgame.game.deal import Deal
from wordgame.game.rivals.race import placed
from wordgame.live.table.live_round import LiveRound, LiveSeat
from wordgame.live.table.plan import RACE, TOGETHER, Plan
from wordgame.live.table.players import Player
from wordgame.live.updates import Coming, Row
from wordgame.play.lobby import Lobby
from wordgame.text import counted, listed, minutes

_WINNERS_NAMED = 4


class Ending(NamedTuple):
    headline: str
    rows: list[Row]
    winners: Sequence[Player] = ()


class Format:
    name: str
    heading: str
    is_pooled = False

    def coming(self, plan: Plan, lobby: Lobby, players: Sequence[Player]) -> Coming:
        rules = plan.rules(lobby)
        title = f"Today's {rules.mode.name}" if plan.is_daily else rules.title
        about = f"{rules.mode.help} {rules.describe().capitalize()}."
        return Coming(self.name, self.heading, title, about, plan.spoils_a_daily(lobby))

    def deal(self, plan: Plan, lobby: Lobby) -> Deal:
        return plan.deal(lobby)

    def pick(self, vowels: int) -> None:
        """Only a match has letters to pick."""

    def is_decided(self, live: LiveRound) -> bool:
        """Whether the round ends now, though there is time left and someone is still looking."""
        return False

    def rows(self, live: LiveRound) -> list[Row]:
        """The standings while the round is on."""
        raise NotImplementedError

    def settle(self, live: LiveRound) -> Ending:
        """Called once, as the round ends."""
        raise NotImplementedError


class Together(Format):
    name = TOGETHER
    heading = "Fill one puzzle between you"
    is_pooled = True

    def is_decided(self, live: LiveRound) -> bool:
        pool = live.house.round
        return pool.has_ended_itself or (pool.standing.is_complete and not live.deal.rules.seconds)

    def rows(self, live: LiveRound) -> list[Row]:
        seats = sorted(live.rivals, key=lambda seat: -len(seat.claims))
        return [Row(s.player.id, 0, len(s.claims), counted(len(s.claims), "word")) for s in seats]

    def settle(self, live: LiveRound) -> Ending:
        pool, notes = live.house.round, _honours(live)
        rows = [
            Row(r.player, 0, r.progress, r.figure, notes.get(r.player, "")) for r in self.rows(live)
        ]
        if pool.standing.is_complete:
            return Ending(f"{wording.target(pool).rstrip('!')}!", rows)
        return Ending(f"Between you: {wording.standing(pool)}", rows)


class Race(Format):
    name = RACE
    heading = "The same letters, and one clock"

    def rows(self, live: LiveRound) -> list[Row]:
        brief = live.deal.measure.brief
        return [
            Row(seat.player.id, place, count.progress, brief(count))
            for place, seat in _placed(live)
            for count in [seat.entry.standing.count]
        ]

    def settle(self, live: LiveRound) -> Ending:
        seats, measure = _placed(live), live.deal.measure
        rows = [
            Row(row.player, row.place, row.progress, row.figure, _merit(seat, measure.unit))
            for row, (_, seat) in zip(self.rows(live), seats, strict=True)
        ]
        winners = [seat.player for place, seat in seats if place == 1 and seat.claims]
        if len(seats) == 1:
            return Ending(rows[0].figure.capitalize(), rows)
        return Ending(victory(winners, "race"), rows, winners)


def victory(winners: Sequence[Player], what: str) -> str:
    if not winners:
        return "Nobody scored"
    if len(winners) > _WINNERS_NAMED:
        return f"{len(winners)} players share the {what}"
    verb = "wins" if len(winners) == 1 else "share"
    return f"{listed([player.name for player in winners])} {verb} the {what}"


def _placed(live: LiveRound) -> list[tuple[int, LiveSeat]]:
    seats = {id(seat.entry): seat for seat in live.rivals}
    return [(n, seats[id(entry)]) for n, entry in placed([seat.entry for seat in seats.values()])]


def _merit(seat: LiveSeat, unit: str) -> str:
    """The rank and the score, which also decide a race."""
    entry = seat.entry
    score = "" if unit == "point" else f", {counted(entry.score, 'point')}"
    return entry.standing.rank + score if seat.claims else ""


def _honours(live: LiveRound) -> dict[int, str]:
    """Something to say for as many of the finders as possible, by their ids."""
    claims = [claim for claim in live.claims if claim.answer.kind is not Kind.OFFENSIVE]
    if not claims:
        return {}
    longest = max(claims, key=lambda claim: len(claim.answer.key))
    first, last = live.claims[0], live.claims[-1]
    most, *others = sorted(live.seats.values(), key=lambda seat: -len(seat.claims))
    honours = [(c.player, "a full word") for c in claims if live.deal.board.is_full(c.answer.key)]
    if others and len(most.claims) > len(others[0].claims):
        honours.append((most.player, "most words"))
    honours += [
        (longest.player, f"longest: {longest.answer.word}"),
        (first.player, f"first word, at {minutes(int(first.seconds))}"),
        *((c.player, f"rare: {c.answer.word}") for c in claims if _is_rare(c.answer)),
        (last.player, "last word"),
        *((c.player, c.answer.word) for c in sorted(claims, key=lambda c: -c.answer.points)),
    ]
    return {player.id: honour for player, honour in reversed(honours)}


def _is_rare(answer: Answer) -> bool:
    return answer.kind is Kind.BONUS and not answer.points_only
