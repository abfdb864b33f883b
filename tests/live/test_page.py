"""Real Chromium, as a phone with touch and as a desktop, with the host's terminal playing too."""

import shutil
from contextlib import asynccontextmanager

import pytest
from playwright.async_api import async_playwright, expect

from tests.live.guests import WHEEL_PLAN, begin, says, until
from tests.screens.player import Player
from wordgame.app import WordgameApp
from wordgame.game.modes import GRID, LONGEST, MODES, TILES, WHEEL
from wordgame.game.rules import RuleOptions
from wordgame.live.parties import Doorway, Host
from wordgame.live.table.plan import Plan
from wordgame.screens.live.opening import open_as_host

CHROMIUM = shutil.which("chromium")
pytestmark = pytest.mark.skipif(not CHROMIUM, reason="needs Chromium")
expect.set_options(timeout=30_000)

PHONE = {"viewport": {"width": 390, "height": 760}, "has_touch": True, "is_mobile": True}
SMALL_PHONE = PHONE | {"viewport": {"width": 320, "height": 568}, "color_scheme": "dark"}
DESKTOP = {"viewport": {"width": 1280, "height": 800}}


@pytest.fixture
async def visit():
    """A script's error, or a breach of the content security policy, fails the test."""
    errors = []

    async def visit(host, name, device=PHONE):
        page = await (await browser.new_context(**device)).new_page()
        page.on("pageerror", errors.append)
        page.on("console", lambda line: "Security Policy" in line.text and errors.append(line.text))
        await page.goto(host.server.link)
        await page.locator("#name").fill(name)
        await page.locator("#join").get_by_role("button").click()
        await expect(page.locator("#join")).to_be_hidden()
        return page

    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(
            executable_path=CHROMIUM, args=["--disable-background-networking"]
        )
        yield visit
        await browser.close()
    assert not errors


@pytest.fixture
def evening(lobby, visit):
    @asynccontextmanager
    async def evening(plan):
        host = Host(lobby, plan, "Ann", Doorway())
        app = WordgameApp(lobby, lambda app: app.call_next(open_as_host, lobby, app, host))
        async with app.run_test() as pilot:
            await until(lambda: len(app.screen_stack) > 1)
            devices = {"Bob": PHONE, "Cat": SMALL_PHONE, "Dan": DESKTOP}
            yield host, Player(pilot), *[await visit(host, *each) for each in devices.items()]

    return evening


async def tap(page, word):
    for letter in word.upper():
        tile = page.locator(f'#board [aria-label^="{letter}"]:not([aria-pressed="true"])')
        await tile.first.tap()


async def tap_in(page, word):
    await tap(page, word)
    await page.locator("#enter").tap()
    await expect(page.locator("#verdict")).to_contain_text(f"✓ {word.upper()}")


async def type_in(page, word, answer="✓"):
    await expect(page.locator("#round")).to_be_visible()
    await page.keyboard.type(f"{word}\n")
    await expect(page.locator("#verdict")).to_contain_text(f"{answer} {word.upper()}")


async def start(host, terminal, time):
    await terminal.press("ctrl+n")
    time.passes(seconds=host.table.countdown)
    await until(lambda: terminal.on == "LiveRound")


async def all_see(headline, terminal, *pages):
    for page in pages:
        await expect(page.locator("#headline:visible")).to_have_text(headline)
    await terminal.settle()
    assert headline in terminal.sees


async def test_together(evening, time):
    async with evening(WHEEL_PLAN) as (host, ann, bob, cat, dan):
        await start(host, ann, time)
        await tap_in(bob, "week")
        await tap(cat, "kn")
        await cat.reload()
        await expect(cat.locator("#typed")).to_have_text("KN")
        await expect(cat.locator("#latest")).to_have_text("week")
        await tap(cat, "ee")
        await cat.locator("#enter").tap()
        await type_in(dan, "week", "✗")
        await expect(dan.locator("#verdict")).to_have_text("✗ WEEK: already found by Bob")
        await type_in(dan, "knowledge")
        await expect(bob.locator("#spoken")).to_contain_text("Dan found knowledge")
        await ann.guess("woke")
        await ann.press("ctrl+r", "enter")
        goal = len(host.table.live.deal.goal)
        await all_see(f"Between you: 4 of {goal} words", ann, bob, cat, dan)
        await expect(cat.locator("#prize-note")).to_contain_text("Dan found it")
        await cat.get_by_role("button", name="kneel", exact=True).tap()
        await expect(cat.locator(".meaning")).to_contain_text("verb")
        await expect(cat.locator(".meaning")).to_contain_text("one letter more")
        await ann.press("escape", "down", "down", "enter")
        await expect(bob.get_by_role("alert")).to_have_text("Ann has closed the table.")
        await until(lambda: ann.on == "Home")


async def test_race(evening, time):
    async with evening(WHEEL_PLAN._replace(format="race")) as (host, ann, bob, cat, dan):
        await start(host, ann, time)
        await tap_in(bob, "week")
        await bob.reload()
        await tap_in(bob, "knee")
        await tap_in(cat, "week")
        await type_in(dan, "week")
        await ann.guess("woke")
        await expect(cat.locator("#leaders li").first).to_have_text("Bob2")
        await expect(cat.locator("#latest")).to_have_text("week")
        time.passes(minutes=3)
        await all_see("Bob wins the race", ann, bob, cat, dan)
        only = bob.locator("details", has_text="Only you found").get_by_role("button")
        await expect(only).to_have_text(["knee"])
        await expect(dan.locator("#tally li").first).to_have_text("Bob1 win, 2 words")


async def test_match(evening, time):
    plan = Plan(RuleOptions(LONGEST), format="match", letters="mprnieadi")
    async with evening(plan) as (host, ann, bob, cat, dan):
        for number in range(5):
            host.table.change_plan(plan)
            await start(host, ann, time)
            await type_in(dan, "drain")
            if number == 2:
                await tap_in(bob, "primed")
                await bob.reload()
                await expect(bob.locator("#target")).to_have_text("Your word: PRIMED")
                await ann.guess("pain")
            time.passes(seconds=30)
            await all_see(f"{'Bob' if number == 2 else 'Dan'} wins the round", ann, dan)
        await start(host, ann, time)
        await tap(cat, host.table.live.deal.prize.word)
        await cat.locator("#enter").tap()
        await all_see("Dan wins the match", ann, bob, cat, dan)
        figures = ["20 points", "10 points", "6 points", "0 points"]
        await expect(cat.locator("#places .figure")).to_have_text(figures)


async def test_a_drag_on_a_grid_and_a_jokers_letter(open_table, visit, time):
    host = await open_table(Plan(RuleOptions(GRID), letters="sertpianlcmdeoug"))
    page = await visit(host, "Bob")
    host.start()
    touch = await page.context.new_cdp_session(page)
    for number, cell in enumerate([4, 1, 6, 2]):  # P E A R, by two diagonals
        box = await page.locator(f'[data-cell="{cell}"] .reach').bounding_box()
        point = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
        kind = "touchMove" if number else "touchStart"
        await touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [point]})
    await touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    await expect(page.locator("#verdict")).to_contain_text("✓ PEAR")
    await tap_in(page, "rant")

    host.table.end_round()
    host.table.change_plan(Plan(RuleOptions(TILES), letters="rcea*"))
    begin(host, time)
    await expect(page.locator("#round-title")).to_contain_text("Tiles")
    await tap(page, "reac")
    await page.get_by_role("button", name="Joker").tap()
    await page.get_by_role("dialog").get_by_role("button", name="H", exact=True).tap()
    await page.locator("#enter").tap()
    await expect(page.locator("#verdict")).to_contain_text("joker as H")


async def test_every_board_fits_a_small_phone_and_takes_a_screen_readers_clicks(
    open_table, visit, time
):
    host = await open_table()
    page = await visit(host, "W" * 16, SMALL_PHONE)
    fits = "document.documentElement.scrollWidth <= 320"
    for mode in MODES.values():
        host.table.change_plan(Plan(RuleOptions(mode, size=mode.dealt_sizes[-1]), format="race"))
        begin(host, time)
        await expect(page.locator("#round-title")).to_have_text(mode.title)
        await expect(page.locator("#enter")).to_be_in_viewport(ratio=1)
        assert await page.evaluate(fits)
        board, word = host.table.live.deal.board, host.table.live.deal.prize.word
        for cell in board.cells_for(word):
            await page.locator(f'[data-cell="{cell}"]').dispatch_event("click")
        await page.locator("#enter").dispatch_event("click")
        await expect(page.locator("#spoken")).to_contain_text(word.upper())
        host.table.end_round()
        await expect(page.locator("#prize-note")).to_contain_text("WWW")
        assert await page.evaluate(fits)


async def test_a_dropped_network_and_a_second_tab_lose_nothing(open_table, visit, monkeypatch):
    host = await open_table()
    page = await visit(host, "<img src=x>")
    await expect(page.locator("#people")).to_contain_text("<img src=x>")
    host.start()
    await type_in(page, "week")
    with monkeypatch.context() as outage:
        outage.setattr(host.server._door, "is_our_origin", lambda *_: False)
        next(iter(host.server._connections)).cut()
        await expect(page.locator("#offline")).to_be_visible()
        await page.keyboard.type("knee\n")
        await page.reload()
        says(host.place, "woke")
    await expect(page.locator("#latest li")).to_have_text(["knee", "woke", "week"])
    tab = await page.context.new_page()
    await tab.goto(host.server.link)
    await type_in(tab, "know")
    assert [len(seat.claims) for seat in host.table.live.seats.values()] == [1, 3]
    host.table.remove(host.table.guests[0])
    await expect(page.get_by_role("heading")).to_contain_text("removed you")


async def test_a_daily_is_not_shown_to_a_guest_who_was_not_warned(open_table, visit):
    host = await open_table()
    page = await visit(host, "Bob")
    host.table.change_plan(Plan(RuleOptions(WHEEL), is_daily=True))
    host.start()
    await expect(page.get_by_role("heading")).to_contain_text("today's daily")
    await page.get_by_role("button", name="Play it here").tap()
    await expect(page.locator("#board")).to_be_visible()
