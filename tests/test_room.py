from tests.helpers import wheel
from wordgame.plain.lines import Console
from wordgame.plain.seated import Seated
from wordgame.play.room import Seat


class Guest(Seated):
    help = ""

    def introduce(self):
        self.say_letters()

    def accepted(self, answer, *, promoted):
        race = self.seat.race
        return f"{race.yours.score} to {race.theirs[0].score},{self.clock()}"

    def ends_with_the_input(self):
        return False


async def test_two_front_ends_play_one_room_on_one_clock(lobby, time):
    from tests.screens.player import Player, app_at

    own = wheel(lobby, seconds=60)
    guest, heard = Seat(own.room, "Gran"), []

    def guest_types(word):
        lines = iter([word, None])
        Guest(lobby, guest, Console(lambda wait: next(lines), heard.append), "").play()

    async with app_at(lobby, own).run_test() as pilot:
        player = Player(pilot)
        await player.settle()
        await player.guess("week")
        time.passes(seconds=20)
        guest_types("knowledge")
        await player.settle()
        assert heard[-1] == "56 to 11, 0:40 left."
        assert "Gran: 1 word" in player.sees and "0:40" in player.sees
        guest.resume()
        await player.press("escape")  # one player's pause does not stop the other's clock
        time.passes(seconds=40)
        own.room.tick()
        await player.press("escape")
        assert guest.is_over and "Gran won, 1 word each, and 56 points to 11" in player.sees


def test_the_clock_stops_when_nobody_is_looking(lobby, time):
    room = wheel(lobby, seconds=60).room
    seats = [*room.seats, Seat(room, "Gran")]
    for seat in seats:
        seat.resume()
    for seat in seats:
        time.passes(seconds=10)
        seat.pause()
    time.passes(hours=1)
    assert room.time_left == 40


def test_listeners_hear_of_a_word_only_once_it_is_on_disk(lobby, new_lobby):
    seat, on_disk = wheel(lobby), []
    seat.room.listen(lambda: on_disk.append(list(new_lobby().resume().round.found)))
    seat.guess("week")
    assert on_disk == [["week"]]
