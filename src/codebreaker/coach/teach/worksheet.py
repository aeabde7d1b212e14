"""Sets of puzzles, and the page that prints them. A pupil's sheet has no seed and no answer."""

from collections.abc import Iterator
from typing import TypeAlias

from codebreaker.clues.riddles import write_riddle
from codebreaker.coach.answers import Puzzle
from codebreaker.coach.teach.puzzles import make_puzzle
from codebreaker.game.errors import MalformedError
from codebreaker.game.rules import Rules, symbol_of
from codebreaker.game.scoring import Clue
from codebreaker.language.gettext import _, paragraph, pgettext

MOST_PUZZLES = 200
_MOST_REPEATS = 100  # in a row, before a board is taken to have no more puzzles
_SEED_KEPT = 58  # characters, which leaves room for a number within a seed's 64

Seeded: TypeAlias = tuple[str, Puzzle]

# In black alone. A filled peg is mostly border, since a browser may leave backgrounds out.
STYLE = """
@page { margin: 14mm }
.worksheet { font: 11pt/1.35 system-ui, sans-serif; color: #000; max-width: 180mm; margin: auto }
.worksheet table { border-collapse: collapse; width: 100%; table-layout: fixed }
.worksheet th { text-align: left; font-weight: 400; padding-bottom: 2mm }
.worksheet td { vertical-align: top; padding: 3mm 4mm 3mm 0; border-top: .5pt solid #000 }
.worksheet tr, .worksheet li, .worksheet article { break-inside: avoid }
.worksheet h1 { font-size: 16pt; margin: 0 0 2mm }
.worksheet h1 small { float: right; width: 80mm; font: 11pt/2 system-ui; border-bottom: .5pt solid }
.worksheet h2 { font-size: 12pt; margin: 0 0 1mm }
.worksheet p { margin: 1mm 0 }
.worksheet td p { display: flex; align-items: center; gap: 3mm }
.worksheet .code { display: flex; gap: 1mm }
.worksheet .code b { width: 7mm; height: 7mm; line-height: 7mm; text-align: center }
.worksheet .code b { border: .5pt solid #777; border-radius: 1.5mm }
.worksheet .blank { margin-top: 3mm }
.worksheet .blank b { border: .5pt solid #000; outline: 1pt solid #000; outline-offset: -1pt }
.worksheet i { display: inline-block; box-sizing: border-box; width: 3.6mm; height: 3.6mm }
.worksheet i { border: .4mm solid #000; border-radius: 50%; margin-right: .8mm }
.worksheet i { vertical-align: -.5mm }
.worksheet i.exact { border-width: 1.8mm; background: #000; print-color-adjust: exact }
.worksheet .answers { break-before: page }
.worksheet .answers div { display: grid; grid-template-columns: repeat(4, 1fr) }
"""


def puzzle_set(
    rules: Rules, seed: str, grade: str, count: int, secret: str | None = None
) -> Iterator[Seeded]:
    """All different, each with the seed that makes it alone. The first is that of `seed`."""
    if not 1 <= count <= MOST_PUZZLES:
        raise MalformedError(f"A set has from 1 to {MOST_PUZZLES} puzzles.")
    # So that one answer does not give another away, where there are codes enough.
    by_answer = secret is None and rules.size >= 2 * count
    seen: set[str] = set()
    tried = repeats = 0
    while len(seen) < count:
        tried += 1
        its_seed = seed if tried == 1 else f"{seed[:_SEED_KEPT]}-{tried}"
        made = make_puzzle(rules, its_seed, grade, secret)
        key = made.solution if by_answer else " ".join(sorted([str(clue) for clue in made.clues]))
        repeats = repeats + 1 if key in seen else 0
        if repeats == _MOST_REPEATS:
            raise MalformedError(_("This board has too few different puzzles of that grade."))
        if not repeats:
            seen.add(key)
            yield its_seed, made


def sentence(rules: Rules, clue: Clue) -> str:
    return write_riddle(clue.feedback, symbol_of(rules))


def task(rules: Rules) -> str:
    """What a pupil is asked, with no count in it that `solve` could take for a clue."""
    ends = {"first": rules.alphabet[0], "last": rules.alphabet[-1]}
    repeats = _("Symbols may repeat, and score only as often as the code has them.")
    return paragraph(
        [
            _(
                "Find the one code that fits all the clues. It uses {first} to {last}.",
                **ends,
            ),
            repeats if rules.repeats else _("No symbol repeats."),
        ]
    )


def worksheet(rules: Rules, puzzles: list[Seeded], in_words: bool, with_steps: bool) -> str:
    """Markup for `STYLE`. A table's head is printed again on every sheet."""
    across = 1 if in_words else 2 if rules.positions > 3 else 3
    cards = [_card(rules, n, made, in_words) for n, (_seed, made) in enumerate(puzzles, 1)]
    rows = ["".join(cards[start : start + across]) for start in range(0, len(cards), across)]
    name = _escaped(pgettext("a pupil's, on a worksheet", "Name"))
    head = f"<h1>Codebreaker <small>{name}</small></h1><p>{_escaped(task(rules))}</p>"
    if not in_words:
        head += f"<p>{_pegs(1, 0)} {_escaped(_('A right symbol in the right place.'))} &emsp; "
        head += f"{_pegs(0, 1)} {_escaped(_('A right symbol in a wrong place.'))}</p>"
        head += f"<p>{_escaped(_('The order of the pegs tells you nothing.'))}</p>"
    return (
        f'<div class="worksheet"><table><thead><tr><th colspan="{across}">{head}</th></tr></thead>'
        f"<tbody><tr>{'</tr><tr>'.join(rows)}</tr></tbody></table>"
        f'<section class="answers">{_answers(puzzles, with_steps)}</section></div>'
    )


def as_document(markup: str) -> str:
    return (
        '<!doctype html>\n<html><meta charset="utf-8"><title>Codebreaker</title>\n'
        f"<style>{STYLE}</style>\n{markup}\n</html>\n"
    )


def _card(rules: Rules, number: int, made: Puzzle, in_words: bool) -> str:
    lines = [f"<h2>{_title(number)}</h2>"]
    for clue in made.clues:
        counts = clue.feedback
        said = sentence(rules, clue) if in_words else _pegs(counts.exact, counts.misplaced)
        said = said or _escaped(_("No pegs"))
        lines.append(f"<p>{_boxes(list(clue.guess))}<span>{said}</span></p>")
    return f'<td>{"".join(lines)}<p class="blank">{_boxes([""] * rules.positions)}</p></td>'


def _answers(puzzles: list[Seeded], with_steps: bool) -> str:
    items = []
    for number, (_seed, made) in enumerate(puzzles, 1):
        if with_steps:
            steps = "".join([f"<li>{_escaped(step.text)}</li>" for step in made.steps])
            items.append(f"<article><h2>{_title(number)}</h2><ol>{steps}</ol></article>")
        else:
            items.append(f"<p>{_title(number)} &ensp; <b>{made.solution}</b></p>")
    seed = _escaped(_("Seed: {seed}", seed=puzzles[0][0]))
    body = "".join(items) if with_steps else f"<div>{''.join(items)}</div>"
    return f"<h1>{_escaped(_('Answers'))}</h1><p>{seed}</p>{body}"


def _title(number: int) -> str:
    return _escaped(_("Puzzle {number}", number=number))


def _boxes(symbols: list[str]) -> str:
    return '<span class="code">' + "".join([f"<b>{symbol}</b>" for symbol in symbols]) + "</span>"


def _pegs(exact: int, misplaced: int) -> str:
    filled = f'<i class="exact" role="img" aria-label="{_escaped(_("Exact"))}"></i>'
    return (
        filled * exact + f'<i role="img" aria-label="{_escaped(_("Misplaced"))}"></i>' * misplaced
    )


def _escaped(text: str) -> str:
    """MicroPython has no `html` module."""
    return text.replace("&", "&amp;").replace("<", "&lt;").replace('"', "&quot;")
