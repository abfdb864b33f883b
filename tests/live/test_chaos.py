"""Guests on a bad network: sockets drop, and messages repeat or make no sense."""

import asyncio
import json
from collections import Counter
from random import Random

import pytest

from tests.live.guests import Wire, begin
from wordgame.game.modes import LONGEST, WHEEL
from wordgame.game.rules import RuleOptions
from wordgame.live.table.plan import Plan

NONSENSE = [
    *["", "{", "null", "[]", "[" * 1500, '{"type": "guess"}', '{"type": ["guess"]}', '"\\ud800"'],
    '{"type": "guess", "id": 1, "round": "1", "word": null}',
    '{"type": "guess", "id": "x", "round": 1e999, "word": "week"}',
    '{"type": "guess", "id": "y", "round": -1, "word": "\\u0000\\u001b[2J"}',
    '{"type": "hello", "version": "0", "key": "0123456789abcdef", "name": "Again"}',
    '{"type": "pick", "vowels": 99}',
    b"\xff\xfe\x00",
]


class FlakyGuest:
    def __init__(self, web, link, name, rng):
        self.name, self.rng, self._to = name, rng, lambda: Wire.to(web, link, name)
        self.guesses, self.verdicts, self.drops = {}, [], 0

    async def connect(self):
        self.wire = await self._to()
        self.id = (await self.wire.hears("you"))["id"]
        for name in self.unanswered:
            await self.send(name)

    @property
    def unanswered(self):
        return sorted(self.guesses.keys() - {verdict["id"] for verdict in self.verdicts})

    async def send(self, name):
        await self.wire.send("guess", id=name, round=1, word=self.guesses[name])

    async def read_verdicts(self):
        for name in self.unanswered:
            await self.wire.hears("verdict", id=name)
        self.verdicts += [update for update in self.wire.heard if update["type"] == "verdict"]

    async def play(self, words, time):
        rng = self.rng
        for number in range(40):
            time.passes(seconds=0.1)
            self.guesses[str(number)] = rng.choice(words)
            if is_lost := rng.random() < 0.1:
                self.drops += 1
            else:
                await self.send(str(number))
            if rng.random() < 0.3 and not is_lost:
                await self.send(rng.choice(list(self.guesses)))
            if rng.random() < 0.25:
                junk, socket = rng.choice(NONSENSE), self.wire.socket
                await (socket.send_bytes if isinstance(junk, bytes) else socket.send_str)(junk)
            if is_lost or rng.random() < 0.15:
                self.wire.socket._response.close()  # with no closing handshake, and nothing read
                await self.connect()
            elif rng.random() < 0.5:
                await self.read_verdicts()
        await self.read_verdicts()


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("format_name", ["together", "race", "match"])
async def test_every_accepted_word_is_in_one_result_once(open_table, web, time, format_name, seed):
    mode = LONGEST if format_name == "match" else WHEEL
    plan = Plan(RuleOptions(mode, seconds=600), format=format_name, letters="mprnieadi")
    host = await open_table(plan)
    guests = [FlakyGuest(web, host.server.link, f"G{n}", Random(f"{seed} {n}")) for n in range(6)]
    for guest in guests:
        await guest.connect()
    begin(host, time)
    deal = host.table.live.deal
    real = [answer.word for answer in deal.goal + deal.bonus][:70]
    await asyncio.gather(*(guest.play([*real, "zzz", "mmip", "1"], time) for guest in guests))
    host.table.end_round()

    accepted = []
    for guest in guests:
        first_verdicts = {verdict["id"]: verdict for verdict in reversed(guest.verdicts)}
        assert all(v["word"] == first_verdicts[v["id"]]["word"] for v in guest.verdicts)
        accepted += [(v["word"], guest.id) for v in first_verdicts.values() if v["word"]]
    tried = {(word, g.id) for g in guests for word in g.guesses.values() if word in real}
    if format_name == "together":
        assert Counter(word for word, _ in accepted) == Counter({word for word, _ in tried})
    else:
        assert Counter(accepted) == Counter(tried)

    shared = set()
    for guest in guests:
        results = await guest.wire.hears("results")
        groups = {group["title"]: group["words"] for group in results["groups"]}
        listed = [(each["word"], finder) for each in groups["Found"] for finder in each["by"]]
        assert Counter(listed) == Counter(accepted)
        groups.pop("Only you found", None)
        shared.add(json.dumps(results | {"groups": groups}))
    assert len(shared) == 1
    assert len(host.table.guests) == 6 and sum(guest.drops for guest in guests) > 6
