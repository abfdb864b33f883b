"""One round at a table: a room with a seat for each player, on the host's clock."""

from collections import deque
from collections.abc import Iterable
from typing import NamedTuple

from wordgame.game import phrases, wording
from wordgame.game.answers import Answer, Kind
from wordgame.game.deal import Deal
from wordgame.game.rivals import rival
from wordgame.game.rivals.race import Entry, judged
from wordgame.game.round import Act, Move, Refusal, Refused, Round
from wordgame.game.terms import Hint
from wordgame.live.requests import Guess
from wordgame.live.table.players import Player
from wordgame.live.updates import Verdict
from wordgame.play.clock import Clock
from wordgame.play.room import Room, Seat
from wordgame.text import printable, shortened
from wordgame.translation import gettext

_GUESS_WIDTH = 14


class Claim(NamedTuple):
    """An accepted word, and who found it."""

    answer: Answer
    player: Player
    seconds: float
    gloss: str

    def shown_to(self, player: Player) -> str:
        """Only its finder sees an offensive word."""
        is_hidden = self.answer.kind is Kind.OFFENSIVE and player is not self.player
        return "•" * len(self.answer.key) if is_hidden else self.answer.word


class LiveSeat(Seat):
    """Where words are pooled, every seat has the same round. The shuffle is always its own."""

    def __init__(self, live: "LiveRound", player: Player, round_: Round | None) -> None:
        super().__init__(live.room, player.name, round_)
        self.player, self.board = player, live.deal.board
        self.claims: list[Claim] = []
        self.accepted: dict[Guess, Verdict] = {}
        """A guess that is sent twice gets the same answer."""
        self.to_find: deque[rival.Find] = deque()
        """The computer's words to come."""
        self._live = live
        self._judged: tuple[int, Entry] | None = None

    @property
    def entry(self) -> Entry:
        if not self._judged or self._judged[0] != len(self.claims):
            finds = tuple(rival.Find(c.answer.key, int(c.seconds)) for c in self.claims)
            self._judged = len(self.claims), judged(self.room.deal, rival.Rival(self.name, finds))
        return self._judged[1]

    @property
    def best(self) -> Claim | None:
        return max(self.claims, key=lambda claim: claim.answer.points, default=None)

    def shuffle(self) -> None:
        self.board = self.board.shuffled(self._rng, self.room.deal.by_key)

    def claim(self, key: str, seconds: float) -> None:
        if key not in self.round.found:
            self.round.apply(Move(Act.FIND, key, seconds))
            answer = self.round.found[key]
            gloss = first_gloss(answer, self.room.deal)
            self.claims.append(Claim(answer, self.player, seconds, gloss))
            self._live.claims.append(self.claims[-1])

    def _apply(self, act: Act, value: str) -> None:
        """Refused guesses are not kept, so no guest can fill the host's memory with them."""
        if act is Act.FIND:
            self.claim(value, round(self.room.elapsed, 2))


class LiveRound:
    def __init__(self, number: int, deal: Deal, clock: Clock, *, is_pooled: bool) -> None:
        self.number, self.deal, self.is_pooled = number, deal, is_pooled
        self.room = Room(deal, clock)
        self.seats: dict[Player, LiveSeat] = {}
        self.claims: list[Claim] = []
        """Everyone's words, in the order found."""
        # Only the host stops the clock, so it runs for a seat that never looks away.
        self.house = Seat(self.room)

    @property
    def is_over(self) -> bool:
        return self.house.is_over

    @property
    def rivals(self) -> list[LiveSeat]:
        return [seat for player, seat in self.seats.items() if not player.is_removed]

    def seat(self, player: Player, to_find: Iterable[rival.Find] = ()) -> None:
        seat = LiveSeat(self, player, self.house.round if self.is_pooled else None)
        seat.to_find.extend(to_find)
        self.seats[player] = seat

    def round_of(self, player: Player) -> Round:
        return self.seats[player].round if player in self.seats else self.house.round

    def claims_seen_by(self, player: Player) -> list[Claim]:
        if self.is_pooled:
            return self.claims
        return self.seats[player].claims if player in self.seats else []

    def tick(self) -> None:
        self.play_the_computer(self.room.elapsed)
        self.room.tick()

    def play_the_computer(self, until: float) -> None:
        for seat in self.seats.values():
            while seat.to_find and seat.to_find[0].seconds <= until:
                seat.claim(*seat.to_find.popleft())

    def end(self) -> None:
        for seat in self.room.seats:
            seat.end()

    def hint(self) -> bool:
        """The next step for everyone, short of spelling out the words. False if there is none."""
        has_one = self.is_pooled and self.house.round.next_hint not in (None, Hint.WORDS)
        if has_one:
            self.house.hint()
        return has_one

    def judge(self, seat: LiveSeat, guess: Guess) -> Verdict:
        if guess in seat.accepted:
            return seat.accepted[guess]
        verdict = seat.guess(guess.word)
        if verdict is None:
            verdict = self._counted_at_the_end(seat, guess)
        if verdict is None:
            return too_late(guess)
        if isinstance(verdict, Refused):
            return Verdict(guess.id, "", self._refusal(seat, verdict))
        headline, remarks = wording.acceptance(verdict, seat.round)
        if self.is_pooled and verdict not in seat.round.scoring:
            remarks = [gettext("it is not the longest")]  # the word that stands may be one to hide
        gloss = seat.claims[-1].gloss
        seat.accepted[guess] = Verdict(guess.id, verdict.word, headline, " · ".join(remarks), gloss)
        return seat.accepted[guess]

    def _counted_at_the_end(self, seat: LiveSeat, guess: Guess) -> Answer | None:
        """The word that was in the field as the time ran out, if this guess is that word."""
        key = self.deal.key_meant(guess.word)
        last = seat.claims[-1].answer if seat.claims else None
        if last and last.key == key == self.deal.key_meant(seat.typed):
            seat.typed = ""
            return last
        return None

    def _refusal(self, seat: LiveSeat, refused: Refused) -> str:
        if refused.reason is Refusal.ALREADY_FOUND and self.is_pooled:
            key = self.deal.key_meant(refused.guess)
            finder = next(claim.player for claim in self.claims if claim.answer.key == key)
            if finder is not seat.player and not finder.is_removed:
                reason = gettext("already found by {name}", name=finder.shown_name)
                return wording.refused_because(reason, refused.guess, self.deal)
        return wording.refusal(refused, self.deal)


def too_late(guess: Guess) -> Verdict:
    word = printable(shortened(guess.word, _GUESS_WIDTH).upper())
    return Verdict(guess.id, "", phrases.labelled(word, gettext("the round is over")))


def first_gloss(answer: Answer, deal: Deal) -> str:
    return next((sense.gloss for sense in deal.glossary.meanings(answer.word)), "")
