"""What to guess next, and what a guess costs."""

from codebreaker.coach.engine import kernel
from codebreaker.coach.engine.book import book_guess, page_for
from codebreaker.coach.engine.field import Field
from codebreaker.game.errors import IllegalMoveError, MalformedError
from codebreaker.game.text import quote
from codebreaker.language.gettext import _

BEST = "best"
SAFEST = "safest"
# In the order of the enum in kernel/strategy.c.
STRATEGIES = (BEST, "knuth", "entropy", "expected-size", "most-parts", SAFEST)


def best_guess(field: Field, strategy: str = BEST) -> str:
    """The guess that `strategy` plays. It is the same on every device."""
    player = pack_player(field, strategy)
    need_codes(field)
    known = known_guess(field, strategy)
    return known or kernel.unpack_code(field.rules, field.ask("advise", player, 1, True)[0])


def known_guess(field: Field, strategy: str) -> str | None:
    """What the opening book has for this strategy."""
    return book_guess(field, strategy == SAFEST) if strategy in (BEST, SAFEST) else None


def pack_player(field: Field, strategy: str) -> list[int]:
    """What the kernel's `take_player` reads after the field."""
    within = page_for(field.rules)["within"] if strategy == SAFEST else 0
    return [strategy_number(strategy), max(within - len(field.telling_clues), 0)]


def guess_cost(field: Field, guess: str) -> int:
    """The guesses needed, summed over the codes left, if `guess` is next and the coach plays on.

    Divided by `field.count`, it is the expected number of guesses, this one included. It is the
    optimum on boards of up to 4 positions and 1,296 codes, and an estimate on the others: there,
    the coach's own guess may not have quite the lowest.
    """
    need_codes(field)
    return field.ask("guess_cost", [kernel.pack_code(field.rules, guess)], 1, True)[0]


def strategy_number(strategy: str) -> int:
    """How the kernel knows a strategy."""
    if strategy not in STRATEGIES:
        raise MalformedError(
            f"there is no strategy {quote(str(strategy))}: choose {', '.join(STRATEGIES)}"
        )
    return STRATEGIES.index(strategy)


def need_codes(field: Field) -> None:
    if field.count == 0:
        raise IllegalMoveError(_("No code fits these clues."))
