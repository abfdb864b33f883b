"""The ways to play a round at a table: who sees what, when it ends, and who has won."""

from collections.abc import Sequence
from typing import NamedTuple

from wordgame.game import phrases, wording
from wordgame.game.answers import Answer, Kind
from wordgame.game.deal import Deal
from wordgame.game.rivals.race import placed
from wordgame.game.rules import Rules
from wordgame.live.table.live_round import LiveRound, LiveSeat
from wordgame.live.table.plan import RACE, TOGETHER, Plan
from wordgame.live.table.players import Player
from wordgame.live.updates import Coming, Row
from wordgame.play.lobby import Lobby
from wordgame.text import as_a_sentence, minutes
from wordgame.translation import SOURCE_LANGUAGE, gettext, gettext_noop, ngettext, spoken

_WINNERS_NAMED = 4


class Ending(NamedTuple):
    headline: str
    rows: list[Row]
    winners: Sequence[Player] = ()


class Headlines(NamedTuple):
    """The messages for one winner, and for several."""

    alone: str
    shared: str


_RACE_WON = Headlines(gettext_noop("{name} wins the race"), gettext_noop("{names} share the race"))


class Format:
    name: str
    heading: str
    is_pooled = False

    def coming(self, plan: Plan, lobby: Lobby, players: Sequence[Player]) -> Coming:
        rules = plan.rules(lobby)
        title = _todays(rules) if plan.is_daily else rules.title
        about = f"{gettext(rules.mode.help)} {as_a_sentence(rules.describe())}."
        return Coming(self.name, gettext(self.heading), title, about, plan.spoils_a_daily(lobby))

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

    def ending(self, live: LiveRound) -> Ending:
        """How a finished round came out. It changes nothing, as it is asked in each language."""
        raise NotImplementedError

    def move_on(self, live: LiveRound) -> None:
        """Called once, after `ending`."""


class Together(Format):
    name = TOGETHER
    heading = gettext_noop("Fill one puzzle between you")
    is_pooled = True

    def is_decided(self, live: LiveRound) -> bool:
        pool = live.house.round
        return pool.has_ended_itself or (pool.standing.is_complete and not live.deal.rules.seconds)

    def rows(self, live: LiveRound) -> list[Row]:
        seats = sorted(live.rivals, key=lambda seat: -len(seat.claims))
        return [Row(s.player.id, 0, len(s.claims), phrases.words(len(s.claims))) for s in seats]

    def ending(self, live: LiveRound) -> Ending:
        pool, notes = live.house.round, _honours(live)
        rows = [
            Row(r.player, 0, r.progress, r.figure, notes.get(r.player, "")) for r in self.rows(live)
        ]
        if pool.standing.is_complete:
            praise = wording.target(pool).strip("¡!\u00a0")
            return Ending(gettext("{praise}!", praise=praise), rows)
        return Ending(gettext("Between you: {standing}", standing=wording.standing(pool)), rows)


class Race(Format):
    name = RACE
    heading = gettext_noop("The same letters, and one clock")

    def rows(self, live: LiveRound) -> list[Row]:
        brief = live.deal.measure.brief
        return [
            Row(seat.player.id, place, count.progress, brief(count))
            for place, seat in _placed(live)
            for count in [seat.entry.standing.count]
        ]

    def ending(self, live: LiveRound) -> Ending:
        seats, measure = _placed(live), live.deal.measure
        rows = [
            Row(row.player, row.place, row.progress, row.figure, _merit(seat, measure.unit))
            for row, (_, seat) in zip(self.rows(live), seats, strict=True)
        ]
        winners = [seat.player for place, seat in seats if place == 1 and seat.claims]
        if len(seats) == 1:
            return Ending(as_a_sentence(rows[0].figure), rows)
        return Ending(victory(winners, _RACE_WON), rows, winners)


def victory(winners: Sequence[Player], headlines: Headlines) -> str:
    if not winners:
        return gettext("Nobody scored")
    if len(winners) == 1:
        return gettext(headlines.alone, name=winners[0].shown_name)
    if len(winners) > _WINNERS_NAMED:
        return gettext(
            headlines.shared, names=ngettext("{count} player", "{count} players", len(winners))
        )
    return gettext(headlines.shared, names=phrases.all_of([p.shown_name for p in winners]))


def _todays(rules: Rules) -> str:
    """Only in English is a mode's command also a word for it."""
    mode = rules.mode.name if spoken() == SOURCE_LANGUAGE else rules.title
    return gettext("Today's {mode}", mode=mode)


def _placed(live: LiveRound) -> list[tuple[int, LiveSeat]]:
    seats = {id(seat.entry): seat for seat in live.rivals}
    return [(n, seats[id(entry)]) for n, entry in placed([seat.entry for seat in seats.values()])]


def _merit(seat: LiveSeat, unit: str) -> str:
    """The rank and the score, which also decide a race."""
    entry = seat.entry
    score = "" if unit == "point" else f", {phrases.points(entry.score)}"
    return gettext(entry.standing.rank) + score if seat.claims else ""


def _honours(live: LiveRound) -> dict[int, str]:
    """Something to say for as many of the finders as possible, by their ids."""
    claims = [claim for claim in live.claims if claim.answer.kind is not Kind.OFFENSIVE]
    if not claims:
        return {}
    longest = max(claims, key=lambda claim: len(claim.answer.key))
    first, last = live.claims[0], live.claims[-1]
    most, *others = sorted(live.seats.values(), key=lambda seat: -len(seat.claims))
    honours = [
        (c.player, gettext("a full word")) for c in claims if live.deal.board.is_full(c.answer.key)
    ]
    if others and len(most.claims) > len(others[0].claims):
        honours.append((most.player, gettext("most words")))
    honours += [
        (longest.player, gettext("longest: {word}", word=longest.answer.word)),
        (first.player, gettext("first word, at {time}", time=minutes(int(first.seconds)))),
        *(
            (c.player, gettext("rare: {word}", word=c.answer.word))
            for c in claims
            if _is_rare(c.answer)
        ),
        (last.player, gettext("last word")),
        *((c.player, c.answer.word) for c in sorted(claims, key=lambda c: -c.answer.points)),
    ]
    return {player.id: honour for player, honour in reversed(honours)}


def _is_rare(answer: Answer) -> bool:
    return answer.kind is Kind.BONUS and not answer.points_only
