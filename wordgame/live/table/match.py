"""A match at a table: five rounds of Longest, and then conundrums until one player leads."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from wordgame.errors import WordgameError
from wordgame.game import phrases
from wordgame.game.answers import Kind
from wordgame.game.deal import Deal
from wordgame.game.modes import CONUNDRUM, LONGEST
from wordgame.game.rivals import match_rules
from wordgame.game.rivals.computer import PLAYERS
from wordgame.game.rivals.match_rules import CONSONANT, LETTERS_ROUNDS, VOWEL
from wordgame.game.rules import Puzzle, RuleOptions
from wordgame.live.table.formats import Ending, Format, Headlines, victory
from wordgame.live.table.live_round import Claim, LiveRound
from wordgame.live.table.plan import MATCH, Plan
from wordgame.live.table.players import Player
from wordgame.live.updates import NOBODY, Coming, Row
from wordgame.play.lobby import Lobby
from wordgame.translation import gettext, gettext_noop

_USUAL_VOWELS = 4
_RESHUFFLES = 50
_ROUND_WON = Headlines(
    gettext_noop("{name} wins the round"), gettext_noop("{names} share the round")
)
_MATCH_WON = Headlines(
    gettext_noop("{name} wins the match"), gettext_noop("{names} share the match")
)


class _Scores(NamedTuple):
    """Where a finished round leaves the match."""

    declared: dict[Player, Claim | None]
    gained: Counter[Player]
    totals: Counter[Player]
    leaders: list[Player]

    @property
    def is_level(self) -> bool:
        return len(self.leaders) > 1


class Match(Format):
    name = MATCH
    heading = gettext_noop("Five rounds of Longest, and a conundrum")

    def __init__(self) -> None:
        self._begin()

    def _begin(self) -> None:
        self._number = 1
        self._totals = Counter[Player]()
        self._level: list[Player] = []
        """In a tie-break, only these leaders can score."""
        self._picked: int | None = None
        self._vowels = _USUAL_VOWELS

    @property
    def _is_conundrum(self) -> bool:
        return self._number > LETTERS_ROUNDS

    def coming(self, plan: Plan, lobby: Lobby, players: Sequence[Player]) -> Coming:
        rules = self._plan(plan).rules(lobby)
        heading = gettext(self.heading)
        title = gettext(
            "Round {number} of {total}: {mode}",
            number=self._number,
            total=LETTERS_ROUNDS + 1,
            mode=rules.title,
        )
        if self._level:
            names = phrases.all_of([player.shown_name for player in self._level])
            about = gettext("The first of {names} to solve it scores 10.", names=names)
            return Coming(MATCH, heading, gettext("Tie-break"), about, False)
        if self._is_conundrum:
            return Coming(MATCH, heading, title, gettext("The first to solve it scores 10."), False)
        about = gettext("Only the longest word scores, with any that are level with it.")
        if not players or plan.letters is not None:
            return Coming(MATCH, heading, title, about, False, NOBODY)
        picker = players[(self._number - 1) % len(players)]
        usual = PLAYERS[picker.strength].vowels if picker.strength else _USUAL_VOWELS
        self._vowels = self._picked or usual
        return Coming(MATCH, heading, title, about, False, picker.id, self._vowels)

    def pick(self, vowels: int) -> None:
        self._picked = vowels

    def deal(self, plan: Plan, lobby: Lobby) -> Deal:
        plan = self._plan(plan)
        if self._is_conundrum or plan.letters is not None:
            return plan.deal(lobby)
        bag = lobby.lexicons.index(plan.source).language.bag
        tiles = "".join(letter * count for letter, count in bag.items())
        kinds = (VOWEL * self._vowels).ljust(LONGEST.size, CONSONANT)
        for _ in range(_RESHUFFLES):
            picks = "".join(lobby.rng.sample(kinds, len(kinds)))
            board = LONGEST.board(match_rules.letters(picks, tiles, lobby.rng))
            try:
                return plan.solved(lobby, Puzzle(board, plan.options.rules()))
            except WordgameError as error:  # as when the letters make no word at all
                failure = error
        raise failure

    def _plan(self, plan: Plan) -> Plan:
        asked = plan.asked
        if self._is_conundrum:
            conundrum = RuleOptions(CONUNDRUM, seconds=asked.seconds, level=asked.level)
            return plan._replace(asked=conundrum)
        return plan._replace(asked=asked._replace(mode=LONGEST))

    def is_decided(self, live: LiveRound) -> bool:
        return bool(self._solvers(live))

    def _solvers(self, live: LiveRound) -> list[Claim]:
        """The first to solve a conundrum. Several may have it typed as the time runs out."""
        claims = live.claims if self._is_conundrum else []
        in_it = [claim for claim in claims if claim.player in self._level or not self._level]
        return [claim for claim in in_it if claim.seconds == min(c.seconds for c in in_it)]

    def rows(self, live: LiveRound) -> list[Row]:
        """Words stay secret until they are declared."""
        notes = {s.player: gettext("has a word") if s.claims else "" for s in live.rivals}
        return _table(self._totals, notes)

    def ending(self, live: LiveRound) -> Ending:
        declared, gained, totals, leaders = scores = self._scores(live)
        rows = _table(totals, {p: _declaration(claim, gained[p]) for p, claim in declared.items()})
        if not self._is_conundrum:
            return Ending(victory([p for p in gained if gained[p]], _ROUND_WON), rows)
        if scores.is_level:
            return Ending(gettext("Level at the top: another conundrum decides it"), rows)
        return Ending(victory(leaders, _MATCH_WON), rows, leaders if len(declared) > 1 else [])

    def move_on(self, live: LiveRound) -> None:
        scores = self._scores(live)
        if self._is_conundrum and not scores.is_level:
            self._begin()
        else:
            self._totals, self._level = scores.totals, scores.leaders if self._is_conundrum else []
            self._number, self._picked = self._number + 1, None

    def _scores(self, live: LiveRound) -> _Scores:
        declared = {seat.player: seat.best for seat in live.rivals}
        if self._is_conundrum:
            solvers = self._solvers(live)
            declared = {player: c if c in solvers else None for player, c in declared.items()}
        points = match_rules.scored([c.answer if c else None for c in declared.values()])
        gained = Counter(dict(zip(declared, points, strict=True)))
        totals = self._totals + gained
        most = max((totals[player] for player in declared), default=0)
        leaders = [player for player in declared if most and totals[player] == most]
        return _Scores(declared, gained, totals, leaders)


def _table(totals: Counter[Player], notes: dict[Player, str]) -> list[Row]:
    players = sorted(notes, key=lambda player: -totals[player])
    in_order = [totals[player] for player in players]
    return [
        Row(player.id, in_order.index(total) + 1, total, phrases.points(total), notes[player])
        for player, total in zip(players, in_order, strict=True)
    ]


def _declaration(claim: Claim | None, points: int) -> str:
    if claim is None:
        return ""
    answer = claim.answer
    word = phrases.letters(len(answer.key)) if answer.kind is Kind.OFFENSIVE else answer.word
    return f"{word} +{points}" if points else word
