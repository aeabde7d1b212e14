"""A puzzle, and its worked solution."""

from codebreaker.play.screens import Ending, PuzzleScreen
from codebreaker.web.views import board
from codebreaker.web.views.controls import tool
from codebreaker.web.views.entry import action_row, entry
from codebreaker.web.views.frame import advice_panel, banner, bar_tool, dock, frame, top_bar
from codebreaker.web.views.markup import Child, Html, el
from codebreaker.web.views.notes import notes_panel


def puzzle(screen: PuzzleScreen, message: Child) -> Html:
    draft = screen.draft
    before = [
        bar_tool("Home", "reset", "home"),
        bar_tool("Give up", "give-up", "give-up") if draft else None,
    ]
    share = tool("Share", "pass-on", "copy", aria_label="Share this puzzle") if draft else None
    top = top_bar("Puzzle", screen.grade[:1].upper() + screen.grade[1:], before, share)
    if screen.ending:
        return frame(screen.rules, "flow", top, _solved(screen, screen.ending, message))
    rows = board.row_list(screen.rules, screen.clues, screen.advice.rows if screen.advice else ())
    repeats = "Symbols may repeat." if screen.rules.repeats else "No symbol repeats."
    legend = el("p.legend", "Exactly one code fits all of these. ", repeats) if draft else None
    return frame(
        screen.rules,
        "fixed",
        top,
        board.tray(rows, legend, roomy=True),
        dock(
            message,
            entry(draft, "Your answer", screen.notes) if draft else None,
            action_row(screen.actions, screen.notes_open, focus=draft is None),
        ),
        advice_panel(screen.advice),
        notes_panel(screen.notes, ("fill",)) if draft and screen.notes_open else None,
    )


def _solved(screen: PuzzleScreen, ending: Ending, message: Child) -> Child:
    rules = screen.rules
    answer = board.secret_row(rules, screen.solution or "", "Code")
    steps = el("ol.steps", [el("li", step) for step in screen.steps])
    return [
        el(
            "div.column",
            banner(ending),
            el("div.tray", answer, board.row_list(rules, screen.clues)),
        ),
        el("section.panel.details", el("h2", "Worked solution"), steps, aria_label="Solution"),
        dock(message, action_row(list(reversed(screen.actions)), focus=True)),
    ]
