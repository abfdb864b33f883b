"""Browsers are spoken to in the puzzle's language, and terminals in English."""

import re
from importlib.resources import files

import pytest
from playwright.async_api import expect

from tests.live.guests import Wire, begin, says, until
from tests.live.test_page import SMALL_PHONE, pytestmark, type_in, visit  # noqa: F401
from tests.translated import LETTERS, foreign_words, invented_list
from wordgame.game import phrases
from wordgame.game.modes import MODES
from wordgame.game.rules import RuleOptions
from wordgame.live.page_strings import page_strings
from wordgame.live.table.plan import Plan
from wordgame.translation import TRANSLATED
from wordgame.words.sources import Source

ALL_THAT_IS_READ = """() => {
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const read = [...document.querySelectorAll("[aria-label]")].map((each) => each.ariaLabel);
  while (texts.nextNode()) read.push(texts.currentNode.data);
  return read.join(" ");
}"""
CUT_SHORT = """() => [...document.querySelectorAll("html, button, #verdict, #standing, #target")]
  .filter((each) => each.scrollWidth > each.clientWidth + 1).map((each) => each.textContent)"""


@pytest.fixture
def plan_in(tmp_path):
    def plan_in(code, mode="wheel", **choices):
        source = Source(str(invented_list(tmp_path)), language=code)
        return Plan(RuleOptions(MODES[mode]), source, letters=LETTERS[mode], **choices)

    return plan_in


@pytest.mark.parametrize("code", TRANSLATED)
async def test_no_english_is_left_on_the_page(open_table, visit, plan_in, time, code):  # noqa: F811
    async def check():
        assert foreign_words(await page.evaluate(ALL_THAT_IS_READ), code) <= {"ann", "bob"}
        assert await page.evaluate(CUT_SHORT) == []

    host = await open_table(plan_in(code))
    page = await visit(host, "Bob", SMALL_PHONE)
    await expect(page.locator("html")).to_have_attribute("lang", code)
    await check()
    plans = [plan_in(code, mode) for mode in MODES]
    plans += [
        plan_in(code, format="race", strength="easy"),
        plan_in(code, "longest", format="match"),
    ]
    for plan in plans:
        host.table.change_plan(plan)
        begin(host, time)
        await expect(page.locator("#round")).to_be_visible()
        await check()
        for word in "ku", "qqqq", "zzzzab", "amub":
            await type_in(page, word, "✗")
            await check()
        if plan.asked.mode.hint_steps and plan.format == "together":
            host.table.hint()
        await page.keyboard.type(f"{host.table.live.deal.prize.word}\n")
        await until(lambda: host.table.live.claims)
        await check()
        if host.table.is_playing:
            host.table.end_round()
        await expect(page.locator("#results")).to_be_visible()
        await check()
    host.table.remove(host.table.guests[0])
    await expect(page.locator("#message")).to_be_visible()
    await check()


async def test_terminals_at_the_same_table_stay_english(open_table, web, plan_in):
    host = await open_table(plan_in("de", format="race"))
    link, drawn = host.server.link, set()
    host.place.listeners.append(lambda: drawn.add(phrases.words(2)))
    browser = await Wire.to(web, link, "Bob", origin=link.rpartition("/")[0])
    terminal = await Wire.to(web, link, "Cat")
    await until(lambda: len(host.table.guests) == 2)
    host.table.change_plan(host.table.plan._replace(asked=RuleOptions(MODES["wheel"], seconds=0)))
    host.start()
    assert (await browser.guess("bazu"))["text"] == "BAZU: nicht in der Wortliste"
    assert (await terminal.guess("bazu"))["text"] == "BAZU: not in the word list"
    assert says(host.place, "bazu").text == "BAZU: not in the word list"
    await browser.guess("kubim")
    host.table.end_round()
    await browser.hears("results", headline="Bob gewinnt das Rennen")
    await terminal.hears("results", headline="Bob wins the race")
    assert host.place.roster.people[0].tally == "1 win, 1 word"
    assert drawn == {"2 words"}
    assert "keinen Tisch" in await (await web.get(f"{link}x")).text()


def test_the_page_has_each_string_that_it_asks_for():
    folder = files("wordgame.live") / "page"
    source = "".join(each.read_text("utf-8") for each in folder.iterdir())
    asked = set(re.findall(r'(?:\bsay\.|data-say="|data-label=")(\w+)', source))
    wordless = re.findall(r"^  (\w+):", (folder / "strings.js").read_text("utf-8"), re.MULTILINE)
    assert asked - {*page_strings(), *wordless} == set()
