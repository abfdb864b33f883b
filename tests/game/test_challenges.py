import re
import textwrap
from contextlib import suppress
from datetime import date
from random import Random

import pytest

from tests.helpers import SMALL_LIST, challenge_text, lobby_in, only_challenge
from wordgame.errors import InputError
from wordgame.game.modes import HIVE, MODES, TILES, WHEEL
from wordgame.game.rivals import challenges
from wordgame.game.rivals.challenges import Challenge, encode
from wordgame.game.rivals.rival import Find, Rival
from wordgame.game.rules import RuleOptions
from wordgame.words.sources import ENGLISH_LIST, Source

SAMS = Challenge(
    "W1-KDGLNWEEO-4S0-K", None, Rival("Sam", (Find("week", 4), Find("knowledge", 71)), hints=1)
)
TEXT = encode(SAMS)
IN_CYRILLIC = str.maketrans("abcdefghijklmnopqrstuvwxyz", "абцдефгхийклмнопщрстувшжыз")


def played(lobby, seat, rng, time, words):
    seat.resume()
    answers = list(seat.round.deal.answers)
    for answer in rng.sample(answers, min(words, len(answers))):
        time.passes(seconds=rng.random() * (seat.round.deal.rules.seconds or 4000) / 25)
        seat.guess(answer.word)
        if rng.random() < 0.05:
            seat.hint()
    seat.end()
    return challenge_text(seat.record, lobby.profile.settings.name)


@pytest.mark.parametrize("seed", range(54))
def test_any_finished_round_comes_back_in_another_home(tmp_path, warm_cache, time, seed):
    rng, mode = Random(seed), list(MODES.values())[seed // 3 % len(MODES)]
    words = [
        *SMALL_LIST,
        "dogfight",
        "restraint",
        "retains",
        "nine",
        "tent",
        "tin",
        "rain",
        "stain",
        "iron",
    ]
    source, cache = ENGLISH_LIST, warm_cache
    if seed % 3:
        text = "\n".join(words)
        text = (
            text.translate(IN_CYRILLIC)
            if seed % 3 == 1
            else text.replace("n", "ñ").replace("e", "é")
        )
        (tmp_path / "list.txt").write_text(text, "utf-8")
        source, cache = Source(str(tmp_path / "list.txt"), keep_letters="ñ"), tmp_path
    sender, receiver = (
        lobby_in(tmp_path / home, cache, source=source, clock=time.clock, seed=seed)
        for home in "ab"
    )
    sender.profile.remember(name=rng.choice(["", "Zoë [/b]", "語🙂"]))
    asked = RuleOptions(
        mode, joker=mode is TILES and seed % 2 == 1, seconds=rng.choice([None, 0, 600])
    )
    sent = sender.deal(asked.rules())
    received = receiver.from_shared(played(sender, sent, rng, time, rng.randint(0, 45)))
    received.end()
    (theirs,) = received.race.theirs
    assert (list(theirs.found), theirs.score) == (list(sent.round.found), sent.round.score)
    assert [seconds for _, seconds in theirs.rival.finds] == list(
        map(int, sent.round.found_at.values())
    )
    assert (theirs.rival.name, theirs.rival.hints) == (
        sender.profile.settings.name,
        sent.round.hints_used,
    )


@pytest.mark.parametrize(
    "asked",
    [RuleOptions(m) for m in MODES.values()] + [RuleOptions(TILES, 10, True, seconds=0)],
    ids=[*MODES, "ten tiles"],
)
def test_forty_words_fit_300_characters_and_none_shows(lobby, time, asked):
    rng = Random(0)
    lobby.profile.remember(name="Alexandra-Louise")
    for _ in range(10):
        seat = lobby.deal(asked.rules())
        text = played(lobby, seat, rng, time, 40)
        assert re.fullmatch("[A-Za-z0-9]{1,300}", text)
        assert not any(word in text.lower() for word in seat.round.found)


@pytest.mark.parametrize("asked", [RuleOptions(HIVE), RuleOptions(TILES, 10, True, seconds=0)])
def test_even_the_forty_longest_words_of_a_long_round_fit(lobby, asked):
    for _ in range(10):
        seat = lobby.deal(asked.rules())
        keys = sorted(seat.round.deal.by_key, key=len)[-40:]
        rival = Rival("Alexandra-Louise", tuple(Find(key, 97 * n) for n, key in enumerate(keys)))
        text = encode(Challenge(seat.record.code, None, rival))
        assert len(text) <= 300 and [find.key for find in only_challenge(text).rival.finds] == keys


@pytest.mark.parametrize(
    "typed",
    [
        f"Beat that! wordgame play {TEXT} see you at 10",
        "\r\n> ".join(textwrap.wrap(TEXT, 7)),
        f"WG2 meets at six. “{TEXT[:20]}-\n{TEXT[20:30]}\u200b{TEXT[30:]}”.",
    ],
)
def test_a_challenge_survives_a_chat(typed):
    assert challenges.is_in(typed) and only_challenge(typed) == SAMS


def test_every_cut_and_every_mistyped_character_is_caught():
    for place in range(3, len(TEXT)):
        with pytest.raises(InputError, match="cut short"):
            only_challenge(TEXT[:place])
        for wrong in {"", "0", "x", "A", TEXT[place].swapcase(), TEXT[place] + "B"} - {TEXT[place]}:
            if place < len(TEXT) - 1 or len(wrong) < 2:
                with pytest.raises(InputError, match=r"mistyped|cut short"):
                    only_challenge(TEXT[:place] + wrong + TEXT[place + 1 :])


def test_nonsense_behind_a_good_checksum_gives_only_clear_errors(lobby):
    rng, opened = Random(0), 0
    for _ in range(1500):
        body = list(TEXT[6:-5] + "".join(rng.choices("0zB7", k=rng.choice([0, 0, 0, 300]))))
        for _ in range(rng.randint(1, 3)):
            body[rng.randrange(len(body))] = rng.choice("0123456789BCDFGHzxwv")
        body = "".join(body)
        with suppress(InputError):
            text = "WG1" + challenges._written(len(body), 3) + body + challenges._check(body)
            assert only_challenge(text).rival.name.isprintable()
            opened += lobby.from_shared(text).race.theirs[-1].score >= 0
    assert 0 < opened < 1500


def test_the_receiver_scores_the_words_by_the_rules(lobby):
    finds = Find("week", 1), Find("week", 2), Find("kdwl", 3), Find("gold", 4), Find("knee", 61)
    code = lobby.given(RuleOptions(WHEEL, seconds=60), "ndeokgelw", None).record.code
    (seat := lobby.from_shared(encode(Challenge(code, None, Rival("\x1b[2JEve", finds))))).end()
    race = seat.race
    assert (race.theirs[0].score, race.theirs[0].uncounted, race.theirs[0].rival.name) == (
        11,
        3,
        "[2JEve",
    )


def test_a_challenge_cannot_pass_other_letters_off_as_a_daily(lobby):
    seat = lobby.from_shared(encode(SAMS._replace(day=date(2026, 12, 25))))
    assert seat.record.day is None and "knowledge" in seat.round.deal.by_key


def test_its_size_is_limited():
    many = SAMS._replace(rival=Rival("", tuple(Find("knowledge", n) for n in range(2500))))
    assert only_challenge(encode(many)).rival.finds == many.rival.finds[:2000]
    with pytest.raises(InputError, match="too long"):
        only_challenge(TEXT + " " * (1 << 20))
