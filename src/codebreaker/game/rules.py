"""Boards and editions, and what counts as a code on them."""

from dataclasses import dataclass

from codebreaker.game.errors import IllegalMoveError, MalformedError
from codebreaker.game.scoring import Feedback
from codebreaker.game.text import bounded, plural, quote, symbols_in

CLASSIC = "classic"
FIVE_TEN = "5.10"
BULLS_AND_COWS = "bulls-and-cows"
EDITIONS = (CLASSIC, FIVE_TEN, BULLS_AND_COWS)

_BOARDS = {CLASSIC: (4, 6, True), FIVE_TEN: (5, 10, True), BULLS_AND_COWS: (4, 10, False)}
_CLASSIC_GUESSES = 12


@dataclass(frozen=True)
class Rules:
    """A board of 2-6 positions and 2-10 symbols. The default is the Quick play board."""

    positions: int = 4
    symbols: int = 6
    repeats: bool = True
    edition: str = CLASSIC

    def __post_init__(self) -> None:
        _check_range("positions", self.positions, 2, 6)
        _check_range("symbols", self.symbols, 2, 10)
        if not isinstance(self.repeats, bool):
            raise MalformedError("repeats must be true or false")
        if not self.repeats and self.symbols < self.positions:
            raise MalformedError(
                f"without repeats, {self.positions} positions need at least "
                f"{self.positions} symbols, not {self.symbols}"
            )
        board = _board_of(self.edition)
        if self.edition != CLASSIC and (self.positions, self.symbols, self.repeats) != board:
            raise MalformedError(f"the {self.edition} preset has a fixed board")

    @classmethod
    def preset(cls, name: str) -> "Rules":
        """The usual board of `classic`, `5.10` or `bulls-and-cows`."""
        edition = "-".join(bounded(name, 200, "a preset").split())
        positions, symbols, repeats = _board_of(edition)
        return cls(positions, symbols, repeats, edition)

    @property
    def alphabet(self) -> str:
        """The symbols, in order."""
        if self.edition == FIVE_TEN:
            return "abcdefghij"
        return "0123456789" if self.symbols == 10 else "123456789"[: self.symbols]

    @property
    def max_guesses(self) -> int | None:
        """How many guesses a round allows, or None for no limit."""
        return _CLASSIC_GUESSES if self.edition == CLASSIC else None

    @property
    def size(self) -> int:
        """How many codes there are."""
        size = 1
        for position in range(self.positions):
            size *= self.symbols if self.repeats else self.symbols - position
        return size

    def parse(self, text: str) -> str:
        """The legal code that `text` spells: `A b,C d e` is `abcde`.

        A refusal never repeats the whole text, which may be a secret.
        """
        noun = "letters" if self.edition == FIVE_TEN else "digits"
        alphabet = self.alphabet
        code = symbols_in(text)
        for symbol in code:
            if symbol not in alphabet:
                raise MalformedError(
                    f"{quote(symbol)} is not one of the {noun} {alphabet[0]}-{alphabet[-1]}"
                )
        if len(code) != self.positions:
            raise MalformedError(f"a code has {self.positions} {noun}, and this has {len(code)}")
        if not self.repeats:
            _refuse_repeats(code)
        return code

    def check_feedback(self, feedback: Feedback) -> None:
        """Refuse counts that no guess and secret on this board could give."""
        exact, misplaced = feedback.exact, feedback.misplaced
        fewest = 0 if self.repeats else 2 * self.positions - self.symbols
        if exact < 0 or misplaced < 0:
            reason = "a count is never negative"
        elif exact + misplaced > self.positions:
            reason = f"there are only {self.positions} positions"
        elif (exact, misplaced) == (self.positions - 1, 1):
            reason = "the last symbol has nowhere else to go"
        elif exact + misplaced < fewest:
            reason = f"any two codes here share at least {plural(fewest, 'symbol')}"
        elif self.symbols == 2 and misplaced % 2:
            reason = "with two symbols, misplaced ones come in pairs"
        else:
            return
        raise IllegalMoveError(f"{exact} exact and {misplaced} misplaced is impossible: {reason}")


def _board_of(edition: str) -> tuple[int, int, bool]:
    if edition not in EDITIONS:
        raise MalformedError(
            f"there is no preset {quote(str(edition))}: choose {', '.join(EDITIONS)}"
        )
    return _BOARDS[edition]


def _check_range(name: str, value: int, low: int, high: int) -> None:
    if type(value) is not int or not low <= value <= high:
        raise MalformedError(f"{name} must be a whole number from {low} to {high}")


def _refuse_repeats(code: str) -> None:
    for symbol in code:
        count = code.count(symbol)
        if count > 1:
            times = "twice" if count == 2 else f"{count} times"
            raise IllegalMoveError(f"{symbol} is used {times}, and repeats are off")


def choose_rules(
    preset: str | None, positions: int | None, symbols: int | None, repeats: bool | None
) -> Rules:
    """The rules that a command line or a link asks for; None is an option left out."""
    usual = Rules.preset(CLASSIC if preset is None else preset)
    if usual.edition != CLASSIC and (positions, symbols, repeats) != (None, None, None):
        raise MalformedError(
            f"the {usual.edition} preset has a fixed board: "
            "positions, symbols and repeats are for classic only"
        )
    return Rules(
        usual.positions if positions is None else positions,
        usual.symbols if symbols is None else symbols,
        usual.repeats if repeats is None else repeats,
        usual.edition,
    )


def rules_to_json(rules: Rules) -> dict[str, object]:
    """The form that rules take in every stored or exported format."""
    return {
        "edition": rules.edition,
        "positions": rules.positions,
        "symbols": rules.symbols,
        "repeats": rules.repeats,
    }


def rules_from_json(value: object) -> Rules:
    """The inverse of `rules_to_json`, for a value that may be anything."""
    names = ("positions", "symbols", "repeats", "edition")
    if not isinstance(value, dict) or any(name not in value for name in names):
        raise MalformedError("rules need an edition, positions, symbols and repeats")
    return Rules(*[value[name] for name in names])
