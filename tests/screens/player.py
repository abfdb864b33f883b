from textual import events
from textual.geometry import Offset

from wordgame.app import WordgameApp
from wordgame.widgets.moment import Moment


def app_at(lobby, seat=None):
    """The game as it opens on this round, or else at home."""
    return WordgameApp(lobby, seat and (lambda app: app.open_round(seat)))


class Player:
    """Types in bursts, as a terminal delivers keys: `pilot.press` would wait between them."""

    def __init__(self, pilot, waits_for_the_beat=False):
        self.pilot, self.app, self.waits_for_the_beat = pilot, pilot.app, waits_for_the_beat

    @property
    def sees(self):
        return "\n".join(strip.text for strip in self.app.screen._compositor.render_strips())

    @property
    def on(self):
        return type(self.app.screen).__name__.removesuffix("Screen")

    async def settle(self):
        """Until the messages have run out and the picture has stopped changing."""
        pictures = []
        while len(pictures) < 3 or len(set(pictures[-3:])) > 1 or not pictures[-1]:
            await self.pilot.pause(0)
            if getattr(self.app.screen, "is_getting_ready", False) and not self.waits_for_the_beat:
                self.app.screen.call_later(self.app.screen.count_down, 3)
                pictures.clear()
            is_busy = self.app.message_queue_size or not self.app.screen.ready.is_set()
            pictures.append("" if is_busy else self.sees)
            assert len(pictures) < 5000, "the screen never settled"

    async def press(self, *keys):
        names = {"?": "question_mark", " ": "space", "*": "asterisk", "-": "minus", "+": "plus"}
        for key in keys:
            await self.post(events.Key(names.get(key, key), key if len(key) == 1 else None))
        await self.settle()

    async def post(self, event):
        event.set_sender(self.app)
        self.app.post_message(event)

    async def guess(self, *words):
        await self.press(*(key for word in words for key in [*word, "enter"]))

    async def wait_out_the_moments(self):
        for moment in self.app.screen.query(Moment):
            moment.dismiss()
        await self.settle()

    async def paste(self, text):
        await self.post(events.Paste(text))
        await self.settle()

    async def click(self, text):
        """Clicks the middle of the last place where `text` is on the screen."""
        y, line = [(y, line) for y, line in enumerate(self.sees.splitlines()) if text in line][-1]
        await self.click_at(line.rindex(text) + len(text) // 2, y)

    async def click_tile(self, place):
        board = self.app.screen.view
        cells = [Offset(x, y) for y in range(board.size.height) for x in range(board.size.width)]
        on_tile = [cell for cell in cells[::3] if board.clicked_at(cell) == f"click_tile({place})"]
        await self.click_at(*on_tile[len(on_tile) // 2] + board.region.offset)

    async def click_at(self, x, y, times=1):
        for kind in [events.MouseMove, *[events.MouseDown, events.MouseUp] * times]:
            await self.post(kind(None, x, y, 0, 0, 1, False, False, False))
        await self.settle()

    async def resize(self, *size):
        await self.pilot.resize_terminal(*size)
        await self.settle()
