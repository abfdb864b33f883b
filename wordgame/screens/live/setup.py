"""The host's screen between rounds: the link, who has joined, and what is played next."""

from collections.abc import Iterable, Sequence
from typing import ClassVar

from textual.binding import BindingType
from textual.containers import Horizontal, Vertical
from textual.content import Content
from textual.geometry import Size
from textual.widget import Widget

from wordgame.errors import WordgameError
from wordgame.game.modes import MODES
from wordgame.game.rivals.computer import PLAYERS
from wordgame.live.parties import Host
from wordgame.live.place import DAILY_NOTE
from wordgame.live.requests import VOWELS
from wordgame.live.table.plan import FORMAT_NAMES, MATCH, Plan
from wordgame.screens.common.base import ENTER, key
from wordgame.screens.common.menu_screen import CLOCKS, MenuScreen
from wordgame.screens.live.base import Sitting, who_is_here
from wordgame.screens.live.qr_code import qr_code
from wordgame.text import minutes
from wordgame.widgets.clicks import clickable
from wordgame.widgets.fitted import Fitted
from wordgame.widgets.lines import accented, aside, good, stacked, strong
from wordgame.widgets.menu import Row, Setting
from wordgame.widgets.top_bar import TopBar


class SetupScreen(MenuScreen):
    DEFAULT_CSS = """
    SetupScreen {
        #link { height: 3; padding: 0 1; }
        #room { height: 1fr; align-horizontal: center; }
        #code { width: 37; height: 1fr; margin-left: 1; }
        #choices { width: 1fr; max-width: 70; padding: 0 1 0 2; }
        Menu, Menu:focus { background: $panel; }
        #about { height: 5; padding: 1 0 0 1; }
        #people { height: 1fr; padding: 1 0 0 1; }
        &.-tall #link { height: 5; padding: 2 1 1 1; text-align: center; }
        &.-large #code { width: 45; }
        &.-narrow #code, &.-short #code, &.-short #about { display: none; }
        &.-narrow #choices, &.-short #choices { padding: 0; }
        &.-narrow #link { height: 3; padding: 0; }
        &.-short #people { padding: 0; }
        &.-short Menu { height: auto; }
    }
    """
    BINDINGS: ClassVar[list[BindingType]] = [
        key(f"{ENTER},ctrl+n", "start", "Start", "Enter"),
        key("right", "step(1)", "Change", "←→"),
        key("l,L", "switch_lan", "Local network", "L"),
        key("escape", "menu", "Lock, remove, close", "Esc"),
    ]

    def __init__(self, sitting: Sitting, host: Host) -> None:
        self._sitting, self._host, self._table = sitting, host, host.table
        super().__init__(sitting.lobby)
        self._bar = TopBar("Together", aside(f"{host.table.host.name}'s table"))
        self._picker = host.table.roster.coming.picker

    def parts(self) -> Iterable[Widget]:
        yield self._bar
        yield Fitted(self._link, "link")
        choices = Vertical(
            self.menu, Fitted(self._about, "about"), Fitted(self._people, "people"), id="choices"
        )
        code = Fitted(lambda size: qr_code(self._host.server.link, size), "code")
        yield Horizontal(code, choices, id="room")

    def redraw(self) -> None:
        self._bar.figures = accented("Locked" if self._table.is_locked else "")
        if self._picker != (picker := self._table.roster.coming.picker):
            self._picker = picker
            self.menu.reload()
        for text in self.query(Fitted):
            text.redraw()

    def _link(self, size: Size) -> Content:
        server = self._host.server
        if server.is_on_lan:
            return stacked(strong(server.link), good(server.reach))
        offer = clickable(accented("L") + aside(" lets in phones on your Wi-Fi."), "switch_lan")
        return stacked(strong(server.link), Content(f"{server.reach}. ") + offer)

    def _about(self, size: Size) -> Content:
        coming = self._table.roster.coming
        if coming.is_daily:
            return stacked(strong(coming.heading), accented(DAILY_NOTE))
        title = coming.title if coming.format == MATCH else coming.heading
        return stacked(strong(title), aside(coming.rules))

    def _people(self, size: Size) -> Content:
        if self.has_class("-short") and self._table.roster.coming.is_daily:
            return accented(DAILY_NOTE)
        count = len(self._table.roster.people)
        return stacked(aside(f"At the table: {count}"), who_is_here(self._sitting, size.width))

    def rows(self) -> Sequence[Row]:
        plan, coming = self._table.plan, self._table.roster.coming
        formats = {plan.with_format(name): name.capitalize() for name in FORMAT_NAMES}
        rows = [self._choice("Format", formats)]
        if plan.format != MATCH:
            rows.append(self._choice("Puzzle", self._puzzles(plan)))
        elif coming.picker == self._table.host.id:
            vowels = {number: str(number) for number in VOWELS}
            rows.append(Setting("Vowels", vowels, coming.vowels, self._sitting.place.pick))
        if not plan.is_daily:
            usual = plan.options.seconds
            seconds = plan.asked.mode.seconds if usual is None else usual
            clocks = {
                plan if n == seconds else plan._replace(asked=plan.asked._replace(seconds=n)): (
                    minutes(n) if n else "None"
                )
                for n in sorted({*CLOCKS, seconds})
            }
            rows.append(self._choice("Clock", clocks))
        seats = {"": "No seat"} | {name: name.capitalize() for name in PLAYERS}
        rows.append(self._choice("Computer", {plan._replace(strength=s): seats[s] for s in seats}))
        parts = {True: "Play too", False: "Show the board"}
        return [*rows, self._choice("You", {plan._replace(host_plays=p): parts[p] for p in parts})]

    def _puzzles(self, plan: Plan) -> dict[Plan, str]:
        puzzles = {(mode, False): mode.title for mode in MODES.values()}
        puzzles |= {(mode, True): f"Today's {mode.name}" for mode in plan.daily_modes}
        chosen = plan.asked.mode, plan.is_daily
        return {
            plan if (mode, is_daily) == chosen else plan.with_mode(mode, is_daily=is_daily): title
            for (mode, is_daily), title in puzzles.items()
        }

    def _choice(self, label: str, plans: dict[Plan, str]) -> Setting:
        return Setting(label, plans, self._table.plan, self._change)

    def _change(self, plan: Plan) -> None:
        self.attempt(lambda: self._table.change_plan(plan))

    def action_start(self) -> None:
        self.attempt(self._host.start)

    async def action_switch_lan(self) -> None:
        try:
            await self._host.server.switch_lan()
        except WordgameError as error:
            self.complain(str(error))
        self.redraw()

    def action_menu(self) -> None:
        self._sitting.open_menu()
