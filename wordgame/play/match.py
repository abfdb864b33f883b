"""A match against the computer: a series of rooms, with a running score."""

from collections.abc import Iterator
from itertools import count
from math import inf
from random import Random
from uuid import uuid4

from wordgame.errors import InputError, WordgameError
from wordgame.game import wording
from wordgame.game.answers import Answer
from wordgame.game.deal import Deal, solve_puzzle
from wordgame.game.modes import CONUNDRUM, LONGEST
from wordgame.game.rivals import match_rules
from wordgame.game.rivals.computer import LADDER, computer
from wordgame.game.rivals.match_rules import LETTERS_ROUNDS, Declared
from wordgame.game.rivals.race import Result, judged
from wordgame.game.rivals.rival import Rival
from wordgame.game.rules import Puzzle, RuleOptions
from wordgame.play.lobby import Lobby
from wordgame.play.own_seat import OwnSeat
from wordgame.play.profile import Profile
from wordgame.store import matches
from wordgame.store.matches import MatchRecord
from wordgame.store.records import Origin, Record
from wordgame.words.marks import Level
from wordgame.words.sources import Source

_RESHUFFLES = 50
_USUAL_VOWELS = 4


def open_opponents(profile: Profile) -> list[str]:
    """The ladder as far as the player has climbed it. The last is the one to beat next."""
    return match_rules.open_opponents(beaten(profile))


def beaten(profile: Profile) -> set[str]:
    return profile.database.read(matches.beaten, set())


def unfinished_match(profile: Profile) -> MatchRecord | None:
    record = profile.database.read(matches.unfinished, None)
    return record if record and record.opponent in LADDER else None


def match_to_resume(profile: Profile) -> MatchRecord | None:
    """The unfinished match, unless another round has been left unfinished since."""
    record = unfinished_match(profile)
    is_latest = record and profile.database.read(
        lambda db: matches.was_played_last(db, record), False
    )
    return record if is_latest else None


def stored_match(profile: Profile, name: str) -> MatchRecord | None:
    return profile.database.read(lambda db: matches.read(db, name), None)


def new_match(lobby: Lobby, opponent: str, source: Source, level: Level) -> "Match":
    if opponent not in (climbed := open_opponents(lobby.profile)):
        raise InputError(
            f"{LADDER[opponent].title} is further up the ladder. "
            f"Beat {LADDER[climbed[-1]].title} first."
        )
    seed, started = lobby.rng.getrandbits(48), lobby.profile.clock.now().timestamp()
    return Match(lobby, MatchRecord(uuid4().hex, opponent, seed, source, level, started))


class Match:
    """Each round is picked, played and then declared. The opponent's word is unknown till then."""

    def __init__(self, lobby: Lobby, record: MatchRecord) -> None:
        self.record, self.opponent = record, LADDER[record.opponent]
        self._lobby, self._profile = lobby, lobby.profile
        self._index = lobby.lexicons.index(record.source)
        self.played: list[Record] = []
        """The rounds that have been declared."""
        self.catch_up()

    @property
    def number(self) -> int:
        """The round to be played next."""
        return len(self.played) + 1

    @property
    def is_conundrum(self) -> bool:
        return self.number > LETTERS_ROUNDS

    @property
    def declared(self) -> list[Declared]:
        return [self._declared(record) for record in self.played]

    @property
    def result(self) -> Result | None:
        return self.record.result

    @property
    def against(self) -> str:
        """As in "against Owl", or "against Owl, in Dutch"."""
        language = wording.in_language(self._index.language)
        return f"against {self.opponent.title}{language and f', {language}'}"

    @property
    def place(self) -> str:
        if self.number > LETTERS_ROUNDS + 1:
            return "tie-break"
        return f"round {self.number} of {LETTERS_ROUNDS + 1}"

    @property
    def verdict(self) -> str:
        name, record = self.opponent.title, self.record
        if self.result is Result.WON:
            following = list(LADDER.values())[list(LADDER).index(record.opponent) + 1 :]
            opened = (
                f"{following[0].title} is next" if following else "That is the top of the ladder"
            )
            return f"You beat {name}, {record.score} to {record.rival_score}! {opened}."
        if record.rival_score <= record.score:
            return f"You resigned against {name}."
        return f"{name} won, {record.rival_score} to {record.score}."

    @property
    def keep(self) -> str:
        return self._index.language.keep

    @property
    def remark(self) -> str:
        """What else there was in the round just declared."""
        deal, declared = self.played[-1].round.deal, self.declared[-1]
        best = deal.capitals(deal.prize.word)
        if len(self.played) > LETTERS_ROUNDS:
            solver = (
                "You" if declared.yours else self.opponent.title if declared.theirs else "Nobody"
            )
            return f"{solver} solved it: {best}."
        if any(word and len(word.key) >= len(deal.prize.key) for word in declared):
            return "No familiar word was longer."
        return f"{best} was there, for {deal.prize.points}."

    @property
    def announcement(self) -> str:
        """What comes next, once there is nothing for the player to pick."""
        if self.number > LETTERS_ROUNDS + 1:
            return "The scores are level, so another conundrum decides it."
        if self.is_conundrum:
            return "The conundrum: the first to solve it scores 10."
        if self.is_your_pick:
            return "Your letters are picked."
        return f"{self.opponent.title} picks {self.opponent.vowels} vowels."

    # Picking

    @property
    def is_your_pick(self) -> bool:
        return not self.is_conundrum and self.number % 2 == 1

    @property
    def choices(self) -> str:
        """What the player may pick now. It is empty once the round can be played."""
        return match_rules.choices(self.record.picks) if self.is_your_pick else ""

    @property
    def letters(self) -> str:
        """The letters picked so far. The ninth stays hidden until the clock runs."""
        return self._letters(self.record.picks, 0)[: LONGEST.size - 1]

    def pick(self, kind: str) -> None:
        if kind not in self.choices:
            wanted = "vowels" if kind == match_rules.CONSONANT else "consonants"
            raise InputError(f"The rest must be {wanted}.")
        self.record.picks += kind
        self._save()

    def pick_the_rest(self) -> None:
        while choices := self.choices:
            wants_a_vowel = self.record.picks.count(match_rules.VOWEL) < _USUAL_VOWELS
            self.record.picks += choices[0] if wants_a_vowel else choices[-1]

    # Playing

    def seat(self) -> OwnSeat:
        """The next round's room. In a conundrum, it closes when the opponent has the word."""
        self._lobby.put_aside()
        record = self._profile.rounds.load(self._round_name(self.number)) or self._new_round()
        finds = self._opponent(record, self.number).finds
        self._save()
        return self._lobby.open(record, finds[0].seconds if self.is_conundrum and finds else inf)

    def catch_up(self, ended: Record | None = None) -> None:
        """Declare every round that has ended."""
        for record in self._ended_rounds(ended):
            if not any(rival.strength for rival in record.rivals):
                rival = self._opponent(record, self.number)
                is_beaten_to_it = self.is_conundrum and record.round.found
                record.new_rivals.append(rival._replace(finds=()) if is_beaten_to_it else rival)
                self._profile.rounds.save(record)
            self.played.append(record)
        if self.record.round < self.number:
            self.record.round, self.record.picks = self.number, ""
            self.record.score, self.record.rival_score = match_rules.totals(self.declared)
            self.record.result = self.result or match_rules.result(self.declared)
            self._save()

    def resign(self) -> None:
        self._lobby.put_aside()
        if record := self._profile.rounds.load(self._round_name(self.number)):
            self._lobby.open(record).end()
            self.catch_up()
        self.record.result = self.result or Result.LOST
        self._save()

    def _ended_rounds(self, ended: Record | None) -> Iterator[Record]:
        for name in map(self._round_name, count(self.number)):
            record = ended if ended and ended.name == name else self._profile.rounds.load(name)
            if not (record and record.finished):
                return
            yield record

    def _new_round(self) -> Record:
        record = self._lobby.new_record(
            self._deal(), self.record.source, Origin.DEALT, self._round_name(self.number)
        )
        record.match = self.record.name
        return record

    def _deal(self) -> Deal:
        source, level = self.record.source, self.record.level
        if self.is_conundrum:
            rules = RuleOptions(CONUNDRUM, level=level).rules()
            return self._lobby.fair_deal(rules, source, self._rng("deal", self.number))
        rules, picks = RuleOptions(LONGEST, level=level).rules(), self.record.picks
        if not self.is_your_pick:
            picks = match_rules.picks_of(self.opponent, self._rng("picks", self.number))
        for shuffle in range(_RESHUFFLES):
            puzzle = Puzzle(LONGEST.board(self._letters(picks, shuffle)), rules)
            try:
                return solve_puzzle(self._index, puzzle, self._lobby.player_words(source))
            except WordgameError as error:  # as when the letters make no word at all
                failure = error
        raise failure

    def _letters(self, picks: str, shuffle: int) -> str:
        tiles = "".join(letter * count for letter, count in self._index.language.bag.items())
        return match_rules.letters(picks, tiles, self._rng(f"piles {shuffle}", self.number))

    def _opponent(self, record: Record, number: int) -> Rival:
        rng = self._rng("words", number)
        return computer(record.round.deal, self.record.opponent, self._index.level_of, rng)

    def _declared(self, record: Record) -> Declared:
        deal = record.round.deal
        rival = next(rival for rival in record.rivals if rival.strength)
        return Declared(_best(record.round.found, deal), _best(judged(deal, rival).found, deal))

    def _round_name(self, number: int) -> str:
        return f"{self.record.name}-{number}"

    def _rng(self, purpose: str, number: int) -> Random:
        return Random(f"{self.record.seed} {number} {purpose}")

    def _save(self) -> None:
        self._profile.database.write(
            f"match {self.record.name}",
            lambda connection: matches.write(connection, self.record),
            lambda: f"your match against {self.opponent.title}",
        )


def _best(found: dict[str, Answer], deal: Deal) -> Answer | None:
    return next(iter(deal.mode.scoring(list(found.values()))), None)
