"""The opening book: guesses that took longer to find than a hint may.

book.json has a page for each board. A page maps the feedback so far (`1002` is 1,0 and then 0,2)
to the next guess, as the kernel writes it. tools/make_book.py makes the book.
"""

import json

from codebreaker.coach import kernel
from codebreaker.coach.field import Field
from codebreaker.game.rules import Rules

_pages: dict[str, dict[str, int]] = {}


def book_guess(field: Field) -> str | None:
    """The book's next guess, if it has one and every guess so far was the book's."""
    page, line = _page(page_name(field.rules)), ""
    for clue in field.telling_clues:
        if page.get(line) != kernel.pack_code(field.rules, clue.guess):
            return None
        line += f"{clue.feedback.exact}{clue.feedback.misplaced}"
    return kernel.unpack_code(field.rules, page[line]) if line in page else None


def page_name(rules: Rules) -> str:
    return f"{rules.positions}x{rules.symbols}" + ("" if rules.repeats else " no repeats")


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
