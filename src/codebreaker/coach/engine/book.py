"""The opening book: guesses that took longer to find than a hint may.

book.json has a page for each board. A page maps the feedback so far (`1002` is 1,0 and then 0,2)
to the next guess, as the kernel writes it. tools/make_book.py makes the book.
"""

import json

from codebreaker.coach.engine import kernel
from codebreaker.coach.engine.field import Field
from codebreaker.game.rules import Rules
from codebreaker.game.scoring import Clue

_pages: dict[str, dict[str, int]] = {}


def book_guess(field: Field) -> str | None:
    """The book's next guess, if it has one and every guess so far was the book's."""
    rules, clues = field.rules, field.telling_clues
    page = _page(page_name(rules))
    for played, clue in enumerate(clues):
        if page.get(line_of(clues[:played])) != kernel.pack_code(rules, clue.guess):
            return None
    number = page.get(line_of(clues))
    return None if number is None else kernel.unpack_code(rules, number)


def line_of(clues: tuple[Clue, ...]) -> str:
    return "".join([f"{clue.feedback.exact}{clue.feedback.misplaced}" for clue in clues])


def page_name(rules: Rules) -> str:
    """`5x8` is 5 positions of 8 symbols, and `5x8n` has no repeats."""
    return f"{rules.positions}x{rules.symbols}{'' if rules.repeats else 'n'}"


def _page(name: str) -> dict[str, int]:
    if name not in _pages:
        if kernel.IN_PAGE:
            import kernel_host  # type: ignore[import-not-found]

            _pages[name] = json.loads(kernel_host.page(name))
        else:
            from pathlib import Path

            book = json.loads(Path(__file__).with_name("book.json").read_bytes())
            _pages[name] = book["pages"].get(name, {})
    return _pages[name]
