"""Home: today's puzzles, yesterday's, friends, the modes, and the way to everything else."""

from collections.abc import Iterable
from contextlib import suppress
from datetime import timedelta
from functools import partial
from typing import ClassVar

from textual import events
from textual.binding import BindingType
from textual.containers import Container, Horizontal, Vertical
from textual.content import Content
from textual.geometry import Size
from textual.widget import Widget

from wordgame.errors import WordgameError
from wordgame.game.daily import Daily, is_borrowed
from wordgame.game.modes import MODES, Mode
from wordgame.game.rivals.computer import PLAYERS
from wordgame.play import news
from wordgame.play.lexicons import NotIndexedError
from wordgame.play.lobby import Lobby, is_shared
from wordgame.play.match import open_opponents, unfinished_match
from wordgame.play.own_seat import OwnSeat
from wordgame.screens.common.base import ENTER, HELP, GameScreen, PlayerInput, key
from wordgame.screens.home.today import TodayCard
from wordgame.store.summaries import Summary
from wordgame.text import counted, printable
from wordgame.widgets.cards import Card, plain_card
from wordgame.widgets.clicks import clickable
from wordgame.widgets.fitted import Fitted
from wordgame.widgets.lines import accented, aside, spread, stacked, strong
from wordgame.widgets.top_bar import TopBar
from wordgame.words.languages import BUNDLED_LANGUAGES

_UNFINISHED_SHOWN, _UNFINISHED_SEARCHED = 2, 20
_WIDE_CARD = 48
_LABEL_WIDTH = 11
_DATE_CHECK_SECONDS = 30
_STREAK_AT_STAKE = "A rank by noon still earns yesterday.\nY again ends the round. Esc keeps it."
_LANGUAGE = key("l,L", "next_language", "Language", "L")


class HomeScreen(GameScreen):
    DEFAULT_CSS = """
    HomeScreen {
        #cards { padding: 0 0 0 1; align: center middle; }
        #cards > * { max-width: 150; margin-top: 1; }
        #today { height: 1fr; max-height: 26; }
        TodayCard { padding: 0 1; }
        #news { height: 2; padding: 0 2 0 1; text-wrap: nowrap; }
        #unfinished { height: 1; }
        #modes, #more { layout: horizontal; }
        #modes { height: 3; }
        #cards > #more { height: 2; margin: 1 0; }
        .-side { width: 12; }
        &.-crowded #cards > #more { margin: 1 0 0 0; }
        &.-large Card { padding: 1 2; }
        &.-large #unfinished { height: 3; }
        &.-large #modes { height: 5; }
        &.-large #cards > #more { height: 4; }

        &.-compact {
            #cards { padding: 0; }
            #cards > *, #cards > #more { margin: 0; }
            Card { margin: 0; height: 1; }
            TodayCard { padding: 0 1 0 0; }
            #today { layout: vertical; height: 3; }
            .-picture { display: none; }
            #news { padding: 0 1; }
            .-older { display: none; }
            #modes, #cards > #more { layout: grid; grid-size: 3; grid-rows: 1; height: auto; }
        }
        &.-compact.-roomy #cards > * { margin-bottom: 1; }
    }
    """
    BINDINGS: ClassVar[list[BindingType]] = [
        key(f"{ENTER},space", "choose", "Play", "Enter"),
        key("v,V", "versus", "Versus", "V"),
        key("c,C", "app.calendar", "Calendar", "C"),
        key("o,O", "options", "Options", "O"),
        _LANGUAGE,
        HELP,
        key("ctrl+c", "app.quit", "Quit", "^C"),
        key("y,Y", "yesterday"),
        key("f,F", "app.friends"),
        key("ctrl+s", "share"),
        key("down", "move(0, 1)"),
        key("up", "move(0, -1)"),
        key("left", "move(-1, 0)"),
        key("right", "move(1, 0)"),
        key("delete,backspace", "ask_to_discard"),
        key("escape", "keep"),
    ]

    def __init__(self, lobby: Lobby) -> None:
        super().__init__(lobby)
        profile = self.profile
        self._today = profile.today
        self._played = profile.rounds.dailies(self._today - timedelta(1), self._today)
        self._discarding, self._is_asking_to_end = "", False
        is_same_day = profile.settings.cursor_day == str(self._today)
        self._cursor = profile.settings.cursor if is_same_day else ""
        self._yesterday = news.yesterday(lobby, self._played, self._today)
        self._friends = ""
        with suppress(NotIndexedError):
            self._friends = news.friends_today(lobby)

    def size_classes(self) -> dict[str, bool]:
        """Where there is no room for cards with pictures, they are rows of a list."""
        classes = super().size_classes()
        is_compact = classes["-short"] or classes["-narrow"]
        return classes | {"-compact": is_compact, "-roomy": self.app.size.height >= 18}

    def parts(self) -> Iterable[Widget]:
        profile = self.profile
        streak = aside("streak ") + strong(str(profile.rounds.streak().current))
        yield TopBar("wordgame", *self._details(), figures=streak)
        rows: list[Widget] = [
            Horizontal(*map(self._today_card, self.lobby.daily_set(self._today)), id="today"),
            Fitted(self._news, "news"),
        ]
        if unfinished := list(self._unfinished_cards()):
            for card in unfinished[1:]:
                card.add_class("-older", update=False)
            rows.append(Horizontal(*unfinished, id="unfinished"))
            self.add_class("-crowded", update=False)
        rows.append(Container(*map(self._mode_card, MODES.values()), id="modes"))
        more: list[tuple[str, str, str | Content]] = [
            ("match", "Match", self._match_note()),
            ("together", "Together", "by phone"),
            ("practice", "Practice", f"{len(profile.cards_due()):,} due"),
            ("progress", "Progress", counted(profile.rounds.count(), "round")),
            ("challenge", "Challenge", "paste one"),
            ("letters", "My letters", "type them"),
        ]
        cards = [plain_card(name, f"app.{name}", title, note) for name, title, note in more]
        yield Vertical(*rows, Container(*cards, id="more"), id="cards")

    def _details(self) -> tuple[Content, ...]:
        lobby, settings, today = self.lobby, self.profile.settings, self._today
        level = f", {settings.level}" if lobby.has_levels else ""
        rival = PLAYERS.get(settings.rival)
        return (
            clickable(Content(printable(lobby.source.name + level)), "next_language"),
            aside(f"against {rival.title}" if rival else ""),
            aside(f"{today:%A} {today.day} {today:%B}"),
        )

    def shown_keys(self) -> Iterable[object]:
        return (each for each in self.BINDINGS if each != _LANGUAGE or self.lobby.has_levels)

    def on_mount(self) -> None:
        cards = list(self.query(Card))
        left_at = (card for card in cards if card.name == self._cursor)
        self.set_focus(next(left_at, cards[0]))
        self.set_interval(_DATE_CHECK_SECONDS, self.check_the_date)

    def on_descendant_focus(self, event: events.DescendantFocus) -> None:
        self._cursor = event.widget.name or ""

    def on_unmount(self) -> None:
        """The cursor is saved on leaving, and not at every key."""
        self.profile.remember(cursor=self._cursor, cursor_day=str(self._today))

    def check_the_date(self) -> None:
        if self.profile.today != self._today and self.is_active:
            self.navigator.action_home()

    async def receive(self, event: PlayerInput) -> bool:
        """After a night's sleep, a key may come before the timer. The new day's home takes it."""
        self.check_the_date()
        if not self.is_active and isinstance(screen := self.app.screen, HomeScreen):
            await screen.ready.wait()
            return await screen.receive(event)
        return await super().receive(event)

    # What the cards say

    def _today_card(self, daily: Daily) -> Card:
        played = self._played.get(daily)
        is_best = played is not None and self.profile.rounds.is_a_new_best(played)
        mark = " EN" if is_borrowed(daily, self.lobby.daily_set(self._today)) else ""
        return TodayCard(daily, daily.label + mark, played, is_best=is_best)

    def _news(self, size: Size) -> Content:
        def line(label: str, said: Content, shortcut: str, does: str, action: str) -> Content:
            is_wide = not self.has_class("-narrow")
            button = accented(shortcut) + aside(f" {does:<7}" if is_wide else "")
            left = aside(label.ljust(_LABEL_WIDTH if is_wide else len(label) + 1)) + said
            return clickable(spread(left, button, size.width), action)

        if self._is_asking_to_end:
            return clickable(accented(_STREAK_AT_STAKE), "yesterday")
        lines = []
        if last := self._yesterday:
            said = strong(f"{last.word}  " if last.word else "") + aside(last.remark)
            does = "answers" if last.is_begun else "play"
            lines.append(line("Yesterday", said, "Y", does, "yesterday"))
        said = Content(self._friends) if self._friends else aside("paste your group chat here")
        return stacked(*lines, line("Friends", said, "F", "table", "app.friends"))

    def _mode_card(self, mode: Mode) -> Card:
        summary, note = mode.summary.partition(", ")[0], ""
        with suppress(WordgameError):
            rules = self.lobby.remembered_rules(mode).rules()
            unusual = ["a joker"] * rules.jokers + list(rules.unusual().values())
            summary = ", ".join(unusual) or summary
            if self.lobby.has_levels:
                best = self.profile.rounds.best(rules.category(self.lobby.source.language))
                note = f"best {best.as_a_best}" if best else ""
        return plain_card(mode.name, f"play({mode.name!r})", mode.name.capitalize(), summary, note)

    def _match_note(self) -> Content:
        if match := unfinished_match(self.profile):
            return accented(f"◐ {match.score} to {match.rival_score}")
        return aside(f"next: {PLAYERS[open_opponents(self.profile)[-1]].title}")

    def _unfinished_cards(self) -> Iterable[Card]:
        unfinished = self.profile.rounds.unfinished(_UNFINISHED_SEARCHED)
        rounds = [summary for summary in unfinished if summary.day != self._today]
        # After the latest, rounds that were only glanced at give way to those with words.
        rounds[1:] = sorted(rounds[1:], key=lambda summary: not summary.score)
        shown = rounds[: 1 if len(rounds) > _UNFINISHED_SHOWN else _UNFINISHED_SHOWN]
        for summary in shown:
            draw = partial(self._unfinished, summary)
            yield Card(summary.name, f"reopen({summary.name!r})", draw)
        if len(rounds) > len(shown):
            perhaps_more = "+" if len(unfinished) == _UNFINISHED_SEARCHED else ""
            more = strong(f"{len(rounds) - len(shown)}{perhaps_more} more…")
            yield Card("older", "app.progress(True)", lambda _: more).add_class(
                "-side", update=False
            )

    def _unfinished(self, summary: Summary, card: Card) -> Content:
        if card.name == self._discarding:
            return accented("Discard for good? Enter confirms")
        left = Content.assemble(
            accented("◐ Go on  "), summary.title, aside(f"  {summary.progress}")
        )
        if card.size.width < _WIDE_CARD:
            return left
        discard = clickable(accented("Del") + aside(" discards "), "ask_to_discard")
        left += aside(f"  {summary.letters}")
        return spread(left, discard if card.has_focus else Content(), card.size.width)

    # Actions

    def paste(self, text: str) -> None:
        if is_shared(text):
            self.take_shared(text)
        else:
            self.navigator.action_letters(text)

    def action_move(self, across: int, down: int) -> None:
        """To the nearest card that way, in the same row if the way is sideways."""
        self.action_keep()
        if self.focused is None:
            self.focus_next()
            return
        here, nearest = self.focused.region, []
        for card in self.focus_chain:
            x, y = card.region.x - here.x, card.region.y - here.y
            if (down * y > 0) or (across * x > 0 and not y):
                nearest.append(((abs(y), abs(x)), card))
        if nearest:
            self.set_focus(min(nearest, key=lambda pair: pair[0])[1])

    async def action_choose(self) -> None:
        if isinstance(card := self.focused, Card):
            await self.run_action(card.action)

    def action_versus(self) -> None:
        """The puzzle under the cursor, against the next opponent on the ladder."""
        opponent = open_opponents(self.profile)[-1]
        kind, _, name = ((self.focused and self.focused.name) or "").rpartition(" ")
        if kind == "daily":
            self.action_daily(name, opponent)
        elif name in MODES:
            self.action_play(name, opponent)
        else:
            self.navigator.action_match()

    def action_ask_to_discard(self) -> None:
        if isinstance(card := self.focused, Card) and card.action.startswith("reopen"):
            self._discarding = card.name or ""
            card.refresh()

    def action_keep(self) -> None:
        if self._is_asking_to_end:
            self._is_asking_to_end = False
            self.query_one("#news").refresh()
        if self._discarding:
            self._discarding = ""
            self.query_one("#unfinished").query(Card).refresh()

    def action_options(self) -> None:
        if self.focused and self.focused.name in MODES:
            self.profile.remember(mode=self.focused.name)
        self.navigator.action_options()

    def action_next_language(self) -> None:
        if self.lobby.has_levels:
            codes = list(BUNDLED_LANGUAGES)
            following = (codes.index(self.lobby.source.language) + 1) % len(codes)
            self.lobby.choose_language(codes[following])
            self.profile.remember(cursor=self._cursor, cursor_day=str(self._today))
            self.navigator.action_home()

    def action_play(self, name: str, strength: str = "") -> None:
        self.profile.remember(mode=name)
        self.start(lambda: self.lobby.deal_as_remembered(MODES[name], strength))

    def action_daily(self, name: str, strength: str = "") -> None:
        daily = next(each for each in self.lobby.daily_set(self._today) if each.mode.name == name)
        self.start(lambda: self.lobby.daily(daily, strength))

    def action_yesterday(self) -> None:
        if (last := self._yesterday) is None:
            return

        def open_it() -> OwnSeat:
            seat = self.lobby.daily(last.daily)
            if last.is_begun:
                seat.end()
            return seat

        if last.can_earn_the_day and not self._is_asking_to_end:
            self._is_asking_to_end = True
            self.query_one("#news").refresh()
        else:
            self.start(open_it)

    def action_share(self) -> None:
        self.attempt(lambda: self.navigator.share_day(self._today))

    def action_reopen(self, name: str) -> None:
        if name == self._discarding:
            self.attempt(lambda: self.discard(self.lobby.reopen(name)))
        else:
            self.start(lambda: self.lobby.reopen(name))
