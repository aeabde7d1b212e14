"""A match, in each of its phases."""

from codebreaker.game.rules import Rules
from codebreaker.game.scoring import Clue
from codebreaker.game.view import RoundView
from codebreaker.play import wording
from codebreaker.play.screens import Ending, TableScreen
from codebreaker.web.views import board
from codebreaker.web.views.controls import buttons, icon
from codebreaker.web.views.entry import action_row, entry
from codebreaker.web.views.frame import advice_panel, banner, bar_tool, dock, frame, top_bar
from codebreaker.web.views.markup import Child, Html, el
from codebreaker.web.views.memory import remembered_once
from codebreaker.web.views.notes import notes_panel
from codebreaker.web.views.records import bests_list, preference

_SHORTCUTS = ("copy", "hold", "fill")
_LEGEND_ROWS = 4  # the legend stays until this many guesses are played
_DOCKED = ("again", "analyse")


def table(screen: TableScreen, message: Child, saving: bool) -> Html:
    phase = screen.match.phase
    if screen.ending is None:
        main = _playing(screen, message) if screen.draft else _curtain(screen, message)
    elif phase == "review":
        main = _review(screen, screen.ending, message)
    else:
        main = _result(screen, screen.ending, message, saving)
    return frame(screen.match.rules, "flow" if phase == "result" else "fixed", _top(screen), main)


def _top(screen: TableScreen) -> Html:
    match = screen.match
    guessing = match.phase == "guessing" and not screen.paused
    detail: list[Child] = []
    if match.players == 2 and match.phase in ("guessing", "review"):
        detail.append(el("span", f"Player {match.player}"))
    if screen.occasion:
        detail.append(el("span", screen.occasion))
    if match.phase in ("guessing", "review") or match.players == 1:
        detail.append(el("span", wording.duration(screen.active_ms), role="timer"))
    if screen.assisted:
        detail.append(el("span.badge", "Assisted"))
    leave = (
        bar_tool("Home", "reset", "home")
        if match.phase == "result"
        else bar_tool("Reset", "reset", "home")
    )
    return top_bar(
        screen.status,
        detail,
        [leave, bar_tool("Give up", "give-up", "give-up") if guessing else None],
        bar_tool("Pause", "pause", "pause") if guessing or screen.countdown else None,
    )


def _curtain(screen: TableScreen, message: Child) -> Child:
    """The handoff and the pause. Their button sits far from the one that led here."""
    title = "Paused" if screen.paused else f"Over to Player {screen.match.player}"
    card = el(
        "section.tray.curtain",
        icon("pause" if screen.paused else "hold"),
        el("h2", title),
        _prompt(screen),
        buttons(screen.actions, focus_main=True),
    )
    return [card, el("div.messages.loose", message)]


def _prompt(screen: TableScreen) -> Html:
    return el("p.prompt", screen.prompt.replace(". ", ".\n"))


def _playing(screen: TableScreen, message: Child) -> Child:
    match, draft, advice = screen.match, screen.draft, screen.advice
    assert draft is not None
    if match.phase == "setting":
        words = [el("h2", "Set the secret"), _prompt(screen)]
        rules = el("p.fine", wording.rules_name(match.rules))
        surface: Child = el("section.tray.curtain", icon("hold"), words, rules)
    else:
        clues, lit = match.rounds[-1].clues, advice.rows if advice else ()
        tray = _live_tray(match.rules, clues, lit, screen.left, screen.notes_open, draft.typed)
        new = len(clues) < _LEGEND_ROWS and not (advice or screen.notes_open)
        surface = [tray, board.legend(match.rules) if new else None]
    label = "Your secret code" if match.phase == "setting" else "Your guess"
    controls = [entry(draft, label, screen.notes), action_row(screen.actions, screen.notes_open)]
    notes = notes_panel(screen.notes, _SHORTCUTS) if screen.notes and screen.notes_open else None
    return [surface, dock(message, controls), advice_panel(advice), notes]


@remembered_once
def _live_tray(
    rules: Rules,
    clues: tuple[Clue, ...],
    lit: tuple[int, ...],
    left: tuple[int, ...],
    notes_open: bool,
    typed: bool,
) -> Html:
    action = "copy" if notes_open and not typed else ""
    rows = board.row_list(rules, clues, lit, left, action, spare=True)
    return board.tray(rows, counted=bool(left), roomy=typed)


def _review(screen: TableScreen, ending: Ending, message: Child) -> Child:
    rules, played = screen.match.rules, screen.match.rounds[-1]
    countdown = f"The result opens in {screen.countdown}" if screen.countdown else ""
    closing = banner(ending, board.secret_row(rules, played.secret or ""), el("p.fine", countdown))
    return [
        board.tray(board.row_list(rules, played.clues, spare=True)),
        dock(message, closing, action_row(screen.actions, focus=True)),
    ]


def _result(screen: TableScreen, ending: Ending, message: Child, saving: bool) -> Child:
    solo = screen.match.players == 1
    details = el(
        "section.panel.details",
        [el("p", line) for line in ending.lines],
        buttons([action for action in screen.actions if action.command not in _DOCKED]),
        bests_list(ending.bests, ending.rank),
        preference("save", saving, "result") if solo else None,
        aria_label="Details",
    )
    record = el("p.badge", "A new best on this board") if ending.rank == 1 else None
    docked = [action for action in reversed(screen.actions) if action.command in _DOCKED]
    return [
        el(
            "div.column",
            banner(ending, record, celebrate=not solo),
            [_finished_board(screen, played) for played in screen.match.rounds],
        ),
        details,
        dock(message, action_row(docked, focus=True)),
    ]


def _finished_board(screen: TableScreen, played: RoundView) -> Html:
    rules = screen.match.rules
    name = el("h3", f"Player {played.player}") if screen.match.players == 2 else None
    rows = board.row_list(rules, played.clues)
    return el("div.tray", name, board.secret_row(rules, played.secret or ""), rows)
