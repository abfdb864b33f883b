from wordgame.game.answers import Word
from wordgame.game.boards.board import Board
from wordgame.game.boards.geometry import Cell, Figure, arc, polar
from wordgame.game.modes.mode import Mode


class Rim(Board):
    rule = "Read clockwise round the rim, from any letter, skipping as you like."

    @property
    def code_letters(self):
        return self.in_order().letters

    @property
    def tiles(self):
        return self.code_letters

    def turns(self):
        return [self.letters[n:] + self.letters[:n] for n in range(len(self.letters))]

    def joins(self, key):
        return any(all(letter in rest for letter in key) for rest in map(iter, self.turns()))

    def why_not_joined(self, key, keep):
        return "it does not go clockwise"

    def shuffled(self, rng, answers):
        return Rim(rng.choice(self.turns()[1:]))

    def in_order(self):
        return Rim(min(self.turns()))

    @property
    def rows(self):
        return 4, 4

    def figure(self):
        middles = [polar((2, 2), 1.4, n / 8) for n in range(8)]
        return Figure(tuple(Cell(arc(m, 0.53, 0, 1)[1:], m) for m in middles), 4, 4)


class Orbit(Mode):
    name, code, title = "orbit", "o", "Orbit"
    summary = "8 letters, clockwise"
    help = Rim.rule
    scoring_help = "A word scores its length, squared."
    board, size, min_length = Rim, 8, 3

    def fair_words(self, jokers):
        return 10, 30

    def points(self, word: Word):
        return len(word.key) ** 2
