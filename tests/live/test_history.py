import json

import pytest

from tests.helpers import sql
from tests.live.guests import WHEEL_PLAN, begin, says, sit, until
from wordgame.game.daily import Daily
from wordgame.game.modes import WHEEL
from wordgame.game.rivals import challenges
from wordgame.game.rules import RuleOptions
from wordgame.live.parties import Doorway, Guest, Host
from wordgame.live.table.plan import Plan
from wordgame.play.outcome import Outcome
from wordgame.play.progress import Progress
from wordgame.words.sources import bundled_source

DAILY = Plan(RuleOptions(WHEEL), is_daily=True)


def test_the_hosts_word_is_on_disk_before_it_is_shown(lobby, home):
    host = Host(lobby, WHEEL_PLAN, "Ann", Doorway())
    host.start()
    stored = []
    host.place.listeners.append(lambda: stored.append(sql(home, "SELECT value FROM moves")))
    says(host.place, "week")
    assert stored[0] == [("week",)]


def test_a_round_together_passes_for_no_result_of_the_players_own(lobby, run):
    host = Host(lobby, Plan(RuleOptions(WHEEL)), "Ann", Doorway())
    bob = sit(host.table, "Bob")
    host.start()
    own, *others = (answer.word for answer in host.table.live.deal.goal)
    says(host.place, own)
    for word in others:
        says(bob, word)
    (summary,) = lobby.profile.rounds.latest(5, 0)
    assert (summary.title, summary.rank, summary.finished) == ("Together", "Perfect", True)
    stats = lobby.profile.rounds.stats()
    assert (stats.bests, stats.ranks["Perfect"], stats.full_words) == ({}, 0, 0)
    assert [each.word for each in Progress(lobby).words("all")] == [own]
    assert not challenges.is_in(Outcome(lobby, lobby.reopen(summary.name)).share_text)
    listed = json.loads(run("history", "--json").stdout)
    assert (listed["together"], listed["challenge"]) == (True, None)


@pytest.mark.parametrize(("was_begun", "language"), [(False, "en"), (True, "en"), (False, "nl")])
def test_a_daily_played_together_keeps_the_players_own_go_out_of_the_league(
    lobby, was_begun, language
):
    daily = Daily(lobby.profile.today, language=language)
    if was_begun:
        lobby.daily(daily).guess("zzzz")
    host = Host(lobby, DAILY._replace(source=bundled_source(language)), "Ann", Doorway())
    assert host.place.roster.coming.is_daily
    host.start()
    word = host.table.live.deal.prize.word
    says(host.place, word)
    host.table.end_round()
    seat = lobby.daily(daily)
    assert seat.guess(word).word == word
    seat.end()
    assert seat.record.is_second_try
    assert not lobby.friends.day(daily.day).get(daily)


@pytest.mark.parametrize("agrees", [False, True])
async def test_a_guests_daily_is_not_spoiled_unless_they_agree(open_table, guest_lobby, agrees):
    host = await open_table(DAILY)
    host.start()
    guest = Guest(guest_lobby, host.server.link, "Bob")
    async with guest.seated() as place:
        assert not place.is_playing
        if agrees:
            place.agree_to_the_daily()
        host.table.end_round()
        await until(lambda: place.round.results)
    guest.keeper.close()
    seat = guest_lobby.daily(Daily(guest_lobby.profile.today))
    seat.resume()
    assert seat.record.is_second_try == agrees


async def test_a_guest_who_leaves_and_comes_back_has_one_seat_and_one_round(
    open_table, guest_lobby
):
    host = await open_table()
    host.start()
    for word in "week", "knee":
        guest = Guest(guest_lobby, host.server.link, "Bob")
        async with guest.seated() as place:
            place.guess(word)
            await until(lambda: place.replies)
        assert guest.keeper.close() == 0
    assert [player.name for player in host.table.guests] == ["Bob"]
    (record,) = guest_lobby.profile.rounds.every_one()
    assert (list(record.round.found), record.finished) == (["week", "knee"], True)


async def test_a_round_on_the_hosts_own_list_is_kept(new_lobby, small_list, guest_lobby, time):
    lobby = new_lobby(small_list)
    host = Host(lobby, WHEEL_PLAN._replace(source=lobby.source), "Ann", Doorway())
    async with host.opened():
        guest = Guest(guest_lobby, host.server.link, "Bob")
        async with guest.seated() as place:
            begin(host, time)
            says(host.place, "week")
            host.table.end_round()
            await until(lambda: place.round and place.round.results)
    (record,) = guest_lobby.profile.rounds.every_one()
    assert [a.word for a in record.round.standing.missing] == ["knee", "kneel", "knowledge", "woke"]
    assert str(small_list.parent) not in repr(vars(place.round))
    assert Outcome(guest_lobby, guest_lobby.reopen(record.name)).help_taken == "played together"
