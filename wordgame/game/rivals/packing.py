"""Small numbers and texts packed into one large number, and taken out in the same order.

Each digit has a base of its own, so a choice among five things costs log2(5) bits.
"""

_TEXT_BASE = 128
_LARGEST = 1 << 31


class Packer:
    def __init__(self) -> None:
        self.packed = 0
        self._place = 1

    def digit(self, value: int, base: int) -> None:
        self.packed += value * self._place
        self._place *= base

    def number(self, value: int, base: int) -> None:
        """Any size will do, but one below `base` costs least."""
        while value >= base:
            value, low = divmod(value, base)
            self.digit(base + low, 2 * base)
        self.digit(value, 2 * base)

    def text(self, text: str) -> None:
        self.number(len(text), 16)
        if points := list(map(ord, text)):
            lowest, spread = min(points), max(points) - min(points)
            self.number(lowest, _TEXT_BASE)
            self.number(spread, _TEXT_BASE)
            for point in points:
                self.digit(point - lowest, spread + 1)


class Unpacker:
    """What no `Packer` could have written raises ValueError."""

    def __init__(self, packed: int) -> None:
        self.rest = packed

    def digit(self, base: int) -> int:
        if base < 1:
            raise ValueError("there is nothing to choose from")
        self.rest, value = divmod(self.rest, base)
        return value

    def number(self, base: int, most: int = _LARGEST) -> int:
        value, place = 0, 1
        while place <= _LARGEST * base:
            goes_on, low = divmod(self.digit(2 * base), base)
            value, place = value + low * place, place * base
            if not goes_on and value <= most:
                return value
            if not goes_on:
                break
        raise ValueError("a number is too large")

    def text(self, longest: int) -> str:
        length = self.number(16, longest)
        if not length:
            return ""
        lowest, spread = (self.number(_TEXT_BASE, 0x10FFFF) for _ in range(2))
        return "".join(chr(lowest + self.digit(spread + 1)) for _ in range(length))
