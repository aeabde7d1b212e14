"""Break my code."""

from codebreaker.play import wording
from codebreaker.play.draft import GAP
from codebreaker.play.screens import BreakerScreen
from codebreaker.web.views import board
from codebreaker.web.views.controls import press, tool
from codebreaker.web.views.entry import action_row, entry
from codebreaker.web.views.frame import advice_panel, bar_tool, dock, frame, top_bar
from codebreaker.web.views.markup import Child, Html, el, flag


def breaker(screen: BreakerScreen, message: Child) -> Html:
    rules, advice = screen.rules, screen.advice
    controls: Child = None
    if screen.draft:
        controls = entry(screen.draft, "The guess that was played")
    elif screen.guess or advice.busy:
        controls = _answering(screen)
    rows = board.row_list(rules, screen.clues, advice.rows, screen.left, "edit")
    legend = None if screen.clues else board.legend(rules)
    return frame(
        rules,
        "fixed",
        top_bar(
            "Break my code",
            f"Guess {screen.number}" if controls else None,
            bar_tool("Reset", "reset", "home"),
        ),
        board.tray(rows, legend, counted=bool(screen.clues), roomy=True),
        dock(message, controls, action_row(screen.actions, focus=controls is None)),
        advice_panel(advice),
    )


def _answering(screen: BreakerScreen) -> Child:
    rules, answer = screen.rules, screen.answer
    spoken = wording.spoken(rules, screen.guess) or "thinking"
    guess = el(
        "div.offer",
        board.pegs(rules, screen.guess or GAP * rules.positions),
        id="offer",
        role="group",
        aria_label=f"Guess {screen.number}: {spoken}",
        tabindex=0,
        data_board=True,
        data_focus=True,
    )
    change = tool("Change", "replace", "edit", aria_label="Change guess")
    exact, misplaced = wording.count_names(rules)
    return [
        el("div.row.draft", el("span.number"), guess, change),
        _counts(screen, exact, "exact", answer.exact, screen.typing_exact),
        _counts(screen, misplaced, "misplaced", answer.misplaced, not screen.typing_exact),
    ]


def _counts(screen: BreakerScreen, name: str, command: str, chosen: int, typing: bool) -> Html:
    numbers = [
        press(
            "count",
            command,
            str(count),
            str(count),
            aria_label=f"{count} {name.lower()}",
            aria_pressed=flag(count == chosen),
        )
        for count in range(screen.rules.positions + 1)
    ]
    caption = el("span.caption", el("span.feedback", el("i." + command)), name)
    style = "div.answer.typing" if typing else "div.answer"
    return el(style, caption, el("div", numbers), role="group", aria_label=name)
