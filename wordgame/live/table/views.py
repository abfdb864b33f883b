"""What each player may see of a round. No word that they have not been shown is in it."""

from collections import Counter

from wordgame.game import phrases, wording
from wordgame.game.answers import Kind, by_length
from wordgame.game.boards.board import Board
from wordgame.game.results import near_miss
from wordgame.game.round import Round
from wordgame.game.terms import Hint
from wordgame.live.table.formats import Ending, Format
from wordgame.live.table.layout import layout_of
from wordgame.live.table.live_round import Claim, LiveRound
from wordgame.live.table.plan import MATCH
from wordgame.live.table.players import Player
from wordgame.live.table.results import RoundResults
from wordgame.live.updates import Coming, Dealt, Find, Meaning, Meter, Results, Standings, Tiles
from wordgame.translation import gettext, ngettext
from wordgame.words.folding import alphabetical


class Views:
    """Each part is worked out once for all who see it, and again only when it has changed."""

    def __init__(self, live: LiveRound, format_: Format, coming: Coming) -> None:
        self._live, self._format = live, format_
        self._meters: dict[Round, tuple[int, Meter]] = {}
        self._tiles: dict[tuple[Round, Board], Tiles] = {}
        self._tiles_at = 0
        self.standings = Standings([])
        self._standings_at: object = None
        self._results: RoundResults | None = None
        self._seen: dict[Player, Results] = {}
        deal = live.deal
        values = deal.mode.tile_values(deal.language)
        alphabet = {*deal.language.values, *filter(str.isalpha, deal.board.letters)}
        self.dealt = Dealt(
            live.number,
            deal.code,
            coming.title,
            wording.instruction(deal),
            live.is_pooled,
            coming.is_daily,
            deal.rules.seconds,
            gettext(deal.board.shuffle_verb),
            layout_of(deal.board),
            deal.language.code,
            deal.language.keep,
            {letter: deal.capitals(letter) for letter in sorted(alphabet, key=alphabetical)},
            None if values is None else dict(values),
        )

    def tiles(self, player: Player) -> Tiles:
        live = self._live
        round_ = live.round_of(player)
        board = live.seats[player].board if player in live.seats else live.house.round.board
        if self._tiles_at != len(live.claims) or len(self._tiles) > len(live.room.seats):
            self._tiles_at, self._tiles = len(live.claims), {}
        if (round_, board) not in self._tiles:
            spent = board.spent(answer.key for answer in round_.standing.missing)
            self._tiles[round_, board] = Tiles(board.letters, sorted(spent))
        return self._tiles[round_, board]

    def meter(self, player: Player) -> Meter:
        round_ = self._live.round_of(player)
        if round_ not in self._meters or self._meters[round_][0] != len(round_.moves):
            self._meters[round_] = len(round_.moves), self._meter(player, round_)
        return self._meters[round_][1]

    def _meter(self, player: Player, round_: Round) -> Meter:
        live, standing = self._live, round_.standing
        if not (live.is_pooled or player in live.seats):
            return Meter("", "", "", None, [])
        if self._format.name == MATCH:  # par would give away the length of the best word
            best = [round_.deal.capitals(answer.word) for answer in round_.scoring]
            said = gettext("Your word: {word}", word=best[0]) if best else ""
            return Meter("", "", said, None, [])
        target = "" if live.deal.measure.counts_time else wording.target(round_)
        filled = min(1, standing.count.progress / standing.count.par)
        said = wording.standing(round_)
        return Meter(gettext(standing.rank), said, target, filled, _hints(round_), round_.hint)

    def update_standings(self) -> bool:
        """False if they are as they were."""
        live = self._live
        if is_stale := self._standings_at != (now := (len(live.claims), live.rivals)):
            self._standings_at, self.standings = now, Standings(self._format.rows(live))
        return is_stale

    def find(self, claim: Claim, player: Player) -> Find:
        answer, word = claim.answer, claim.shown_to(player)
        is_full = self._live.deal.board.is_full(answer.key)
        gloss = claim.gloss if word == answer.word else ""
        return Find(word, claim.player.id, claim.seconds, is_full, gloss)

    def conclude(self, ending: Ending) -> None:
        self._results = RoundResults(self._live, ending)
        self.standings = Standings(ending.rows)

    def results(self, player: Player) -> Results | None:
        if self._results and player not in self._seen:
            self._seen[player] = self._results.seen_by(player)
        return self._seen.get(player)

    def meaning(self, player: Player, word: str) -> Meaning:
        """A word that the player has not been shown gets the same answer as no word at all."""
        live, deal = self._live, self._live.deal
        answer, round_ = deal.by_key.get(deal.key_meant(word)), live.round_of(player)
        shown = (claim.shown_to(player) for claim in live.claims_seen_by(player))
        is_out = answer and self._results and self._results.may_show(answer, player)
        if not (answer and (is_out or answer.word in shown)):
            refusal = gettext("The host explains only the words that this round has shown.")
            return Meaning(word, [], refusal)
        senses = deal.glossary.meanings(answer.word)
        near = "" if answer.key in round_.found else near_miss(_without_hidden(round_), answer.key)
        return Meaning(word, [(sense.origin(answer.word), sense.gloss) for sense in senses], near)


def _without_hidden(round_: Round) -> Round:
    hidden = {key for key, answer in round_.found.items() if answer.kind is Kind.OFFENSIVE}
    return Round(round_.deal, (move for move in round_.moves if move.value not in hidden))


def _hints(round_: Round) -> list[str]:
    """A line for each length of word that is left."""
    lines = []
    hinted = round_.standing.missing if round_.hint > Hint.NONE else []
    for length, answers in by_length(hinted, longest_first=False).items():
        starts = Counter(round_.deal.capitals(a.key[: round_.letters_shown(a)]) for a in answers)
        said = ", ".join(_left(count, start) for start, count in starts.items())
        lines.append(phrases.labelled(phrases.letters(length), said))
    return lines


def _left(count: int, start: str) -> str:
    if start:
        return ngettext("{count} starting {start}", "{count} starting {start}", count, start=start)
    return ngettext("{count} left", "{count} left", count)
