"""A finished round as each player is shown it: who did what, and every solution."""

from collections.abc import Iterable

from wordgame.game import phrases
from wordgame.game.answers import Answer, Kind
from wordgame.game.results import showpiece
from wordgame.game.round import Act, Move, Round
from wordgame.live.table.formats import Ending
from wordgame.live.table.live_round import LiveRound, first_gloss
from wordgame.live.table.players import Player
from wordgame.live.updates import Listed, Results, WordGroup
from wordgame.store.records import deal_row
from wordgame.text import minutes
from wordgame.translation import gettext, ngettext
from wordgame.words.sources import Source

_FINDERS_NAMED = 3


class RoundResults:
    def __init__(self, live: LiveRound, ending: Ending) -> None:
        self._live, self._ending = live, ending
        deal = live.deal
        self._finders: dict[str, list[Player]] = {}
        for claim in live.claims:
            self._finders.setdefault(claim.answer.key, []).append(claim.player)
        unfound = [answer for answer in deal.bonus if answer.key not in self._finders]
        beyond = [answer for answer in deal.beyond_the_goal if answer in unfound]
        rest = [answer for answer in unfound if answer not in beyond]
        has_meaning = {answer.word for answer in rest if deal.glossary.meanings(answer.word)}
        self._missed = self._group(
            gettext("Nobody found"),
            [*beyond, *(a for a in deal.goal if a.key not in self._finders)],
            is_leading=True,
        )
        self._rest = [
            self._group(deal.mode.extras_heading(), (a for a in rest if a.word in has_meaning)),
            self._group(
                gettext("Rarer still") if has_meaning else deal.mode.extras_heading(),
                (a for a in rest if a.word not in has_meaning),
            ),
        ]
        everyone = Round(deal, (Move(Act.FIND, key) for key in self._finders))
        self._prize = showpiece(everyone)
        self._own_list: tuple[str, str, str] | None = None
        if not deal.language.is_bundled:
            _, language, answers, glosses = deal_row(deal, Source())
            self._own_list = language, answers, glosses

    def may_show(self, answer: Answer, player: Player) -> bool:
        is_theirs = player in self._finders.get(answer.key, ())
        return is_theirs or answer.kind in (Kind.GOAL, Kind.BONUS)

    def seen_by(self, player: Player) -> Results:
        live, deal = self._live, self._live.deal
        found = [a for a in deal.answers if a.key in self._finders and self.may_show(a, player)]
        is_contest = not live.is_pooled and len(live.seats) > 1
        alone = [a for a in found if is_contest and self._finders[a.key] == [player]]
        groups = [
            self._group(gettext("Only you found"), alone, is_leading=True),
            self._missed,
            self._group(gettext("Found"), found),
            *self._rest,
        ]
        prize = self._prize
        return Results(
            self._ending.headline,
            prize.word,
            self._credit(prize),
            first_gloss(prize, deal),
            self._ending.rows,
            [group for group in groups if group.words],
            live.room.elapsed,
            self._own_list,
        )

    def _credit(self, answer: Answer) -> str:
        claims = [c for c in self._live.claims if c.answer == answer]
        names = [claim.player.shown_name for claim in claims if not claim.player.is_removed]
        if not names:
            return "" if claims else gettext("Nobody found it")
        if len(claims) == 1:
            time = minutes(int(claims[0].seconds))
            return gettext("{name} found it after {time}", name=names[0], time=time)
        who = phrases.all_of(names) if len(names) <= _FINDERS_NAMED else len(names)
        # Translators: their names, or how many there are.
        return ngettext("{who} found it", "{who} found it", len(names), who=who)

    def _group(
        self, title: str, answers: Iterable[Answer], *, is_leading: bool = False
    ) -> WordGroup:
        words = [
            Listed(answer.word, [player.id for player in self._finders.get(answer.key, ())])
            for answer in sorted(answers, key=lambda answer: -len(answer.key))
        ]
        return WordGroup(title, words, is_leading)
