"""A match, in each of its phases."""

from dataclasses import replace

from rich.text import Text

from codebreaker.game.editions import CLASSIC
from codebreaker.game.rules import Rules
from codebreaker.play import pages, wording
from codebreaker.play.screens import Action, Advice, Ending, TableScreen
from codebreaker.records.model import Preferences
from codebreaker.terminal.report import best_line
from codebreaker.terminal.views import ink
from codebreaker.terminal.views.board import FRAME_HEIGHT, Board, draft_row, notes_grid, palette
from codebreaker.terminal.views.layout import (
    Lines,
    Viewpoint,
    beside,
    box,
    centre,
    indent,
    key_list,
    paragraphs,
    width_of,
    wrap,
)

_GAP = 3
_NARROWEST_SIDE = 24
_SNUG_SIDE = 30  # below this, the board gives up its spare cells
_WIDEST_SIDE = 42
_WIDEST_CARD = 52
_ON_BUTTONS = ("Enter", "N", "?", "P")
_TYPED_KEYS = (("Backspace", "Clear a symbol"), ("↑", "Copy an earlier row"))
_DOTS = "● right colour, right place\n○ right colour, wrong place"


def status(table: TableScreen) -> Text:
    match = table.match
    line = Text()
    if table.assisted:
        line.append("[Assisted]  ", ink.COACH)
    if match.players == 2 and match.phase == "guessing":
        line.append(f"Player {match.player}  ", ink.ACCENT)
    line.append(table.status, ink.STRONG)
    if match.phase in ("guessing", "review") or match.players == 1:
        line.append(f"  {wording.duration(table.active_ms)}")
    return line


def actions(table: TableScreen, viewpoint: Viewpoint) -> list[Action]:
    advised = table.advice.actions if table.advice else ()
    taken = [action.command for action in advised]
    offered = [action for action in table.actions if action.command not in taken]
    if table.match.phase == "setting":
        offered.append(Action("Hide the code" if viewpoint.revealed else "Show the code", "reveal"))
    return offered + list(advised)


def menu(table: TableScreen) -> list[Action]:
    guessing = table.match.phase == "guessing" and not table.paused
    playing = [Action("Pause", "pause"), Action("Give up", "give-up")] if guessing else []
    return playing + [Action("Reset", "reset")]


def draw(
    table: TableScreen, preferences: Preferences, viewpoint: Viewpoint, width: int, height: int
) -> Lines:
    match = table.match
    if table.paused or match.phase in ("setting", "handoff"):
        return _card(table, viewpoint, width, height)
    if match.phase == "result" and match.players == 2:
        return viewpoint.window(_both_boards(table, viewpoint, width, height), height)

    counted = preferences.codes_left and match.players == 1 and table.draft is not None
    lit = table.advice.rows if table.advice else ()
    board = Board(match.rules, match.rounds[-1], table.draft, lit, table.left if counted else None)
    spare = width - 2 - _GAP
    board = replace(board, tight=spare - board.width < _SNUG_SIDE)
    side_width = min(spare - board.width, _WIDEST_SIDE)
    colours = palette(match.rules, width) if table.draft else []
    room = height - len(colours)
    if side_width >= _NARROWEST_SIDE:
        side = _side(table, viewpoint, side_width) or _guide(match.rules, side_width)[: room - 2]
        side = [Text(), *side] if len(side) < room else side
        lines = beside(board.draw(room, viewpoint), viewpoint.window(side, room), _GAP)
        lines = indent(lines, (spare - board.width - side_width) // 2)
    else:
        side = viewpoint.window(_side(table, viewpoint, width), room // 2)
        lines = centre(board.draw(room - len(side), viewpoint), width) + side
    return lines + [Text()] * (len(lines) < room) + centre(colours, width)


def _card(table: TableScreen, viewpoint: Viewpoint, width: int, height: int) -> Lines:
    """A screen with no board on it."""
    inner = min(width - 2, _WIDEST_CARD)
    title = "Paused" if table.paused else table.status
    blocks = [[Text(title, ink.STRONG)], wrap(table.prompt.replace(". ", ".\n"), inner - 2)]
    if table.draft:
        blocks.append([draft_row(table.draft, inner - 1, masked=not viewpoint.revealed)])
        blocks.append(wrap(wording.board(table.match.rules), inner - 2, ink.QUIET))
    card = box(inner, [Text(), *centre(paragraphs(*blocks), inner), Text()])
    colours = palette(table.match.rules, width) if table.draft else []
    lines = centre(paragraphs(card, colours), width)
    return viewpoint.window([Text()] * ((height - len(lines)) // 2) + lines, height)


def _both_boards(table: TableScreen, viewpoint: Viewpoint, width: int, height: int) -> Lines:
    assert table.ending
    words = centre([line for line in _ending(table.ending, width) if line.plain], width)
    rounds = sorted(table.match.rounds, key=lambda played: played.player)
    slots = max(1, *[len(played.clues) for played in rounds])
    room = max(height - len(words) - 1, slots + FRAME_HEIGHT)
    boards = [Board(table.match.rules, r, title=f"Player {r.player}", slots=slots) for r in rounds]
    tight = 2 * (boards[0].width + 3) > width
    first, second = [replace(board, tight=tight).draw(room, viewpoint) for board in boards]
    lines = beside(first, second, 2)
    return paragraphs(words, centre(lines if width_of(lines) <= width else first + second, width))


def _side(table: TableScreen, viewpoint: Viewpoint, width: int) -> Lines:
    if table.ending:
        wait = f"The result opens in {table.countdown}…" if table.countdown else ""
        return paragraphs(_ending(table.ending, width), wrap(wait, width, ink.QUIET))
    grid = notes_grid(table.notes) if table.notes and table.notes_open else []
    advice = _advice(table.advice, width) if table.advice else []
    if viewpoint.focus and viewpoint.focus.command == "mark":
        how = "Arrows move. Space marks × ruled out, then ✓ certain. Esc returns to the board."
    else:
        how = "Tab enters the notes." if grid else ""
    return paragraphs(advice, grid, [] if advice else wrap(how, width, ink.QUIET))


def _advice(advice: Advice, width: int) -> Lines:
    text = wrap(advice.text, width - 2, ink.QUIET if advice.busy else "")
    return ink.quoted([Text(advice.title, ink.COACH), *text])


def _ending(ending: Ending, width: int) -> Lines:
    headline = wrap(
        f"★ {ending.headline}" if ending.won else ending.headline,
        width,
        ink.GOOD if ending.won else ink.STRONG,
    )
    lines = [line if len(line) <= width else line.replace(": ", ":\n") for line in ending.lines]
    facts = [wrap(line, width) for line in lines]
    bests = [
        Text(best_line(place, best), ink.GOOD if place == ending.rank else ink.QUIET)
        for place, best in enumerate(ending.bests, 1)
    ]
    return paragraphs(headline, *facts, bests and [Text("Your bests", ink.STRONG), *bests])


def _guide(rules: Rules, width: int) -> Lines:
    """What the feedback means, and the keys that have no button."""
    symbols = f"{rules.alphabet[0]}–{rules.alphabet[-1]}"
    if rules.edition == CLASSIC.name:
        meaning = _DOTS
        keys = [(symbols, pages.KEYS[0][1])]
        keys += [key for key in pages.KEYS[1:] if key[0] not in _ON_BUTTONS]
    else:
        meaning = f"The code is {wording.board(rules)}.\n\n{wording.legend(rules)}"
        keys = [(symbols, "Type your guess"), *_TYPED_KEYS]
    return paragraphs(wrap(meaning, width), key_list(keys, width))
