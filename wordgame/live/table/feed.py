"""What one connection has yet to be told."""

from wordgame.live.table.players import Player
from wordgame.live.table.table import Table, removal
from wordgame.live.updates import NOBODY, Countdown, Found, Roster, Time, Update, Waiting, You
from wordgame.translation import SOURCE_LANGUAGE, speaking


class Feed:
    """Changes are not queued: however late it is asked, a feed gives the state as it is now."""

    def __init__(
        self, table: Table, player: Player | None = None, language: str = SOURCE_LANGUAGE
    ) -> None:
        self.table, self.player, self.language = table, player, language
        self._sent: dict[type, Update] = {}
        self._stage: Update | None = None
        self._finds_sent = 0

    def news(self) -> list[Update]:
        with speaking(self.language):
            return self._news()

    def _news(self) -> list[Update]:
        table, player = self.table, self.player
        if player and player.is_removed:
            return [removal()]
        news = self._unsent(You(player.id if player else NOBODY, table.id), table.roster)
        live, views = table.live, table.views
        if not (player and live and views and (player in live.seats or player is table.host)):
            return news + self._staged(Waiting())
        if table.countdown:
            return news + self._staged(Countdown(table.countdown))
        if self._stage is not views.dealt:
            self._sent = {kind: self._sent[kind] for kind in (You, Roster)}
            self._finds_sent = 0
            news += [*self._staged(views.dealt), Time(live.room.elapsed)]
        news += self._unsent(views.tiles(player), views.meter(player), views.standings)
        if claims := live.claims_seen_by(player)[self._finds_sent :]:
            news.append(Found(self._finds_sent, [views.find(claim, player) for claim in claims]))
            self._finds_sent += len(claims)
        if results := views.results(player):
            news += self._unsent(results)
        return news

    def _staged(self, stage: Update) -> list[Update]:
        is_new, self._stage = stage != self._stage, stage
        return [stage] if is_new else []

    def _unsent(self, *updates: Update) -> list[Update]:
        unsent = []
        for update in updates:
            sent = self._sent.get(type(update))
            if sent is not update and sent != update:
                self._sent[type(update)] = update
                unsent.append(update)
        return unsent
