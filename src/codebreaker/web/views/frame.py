"""What the playing screens share: the top bar, the layout, the coach's panel and the ending."""

from codebreaker.game.editions import CLASSIC
from codebreaker.game.rules import Rules
from codebreaker.play.screens import Advice, Ending
from codebreaker.web.views.controls import buttons, icon, press, tool
from codebreaker.web.views.markup import Child, Html, el, region
from codebreaker.web.views.memory import remembered

_CONFETTI = "1234567" * 3


def frame(rules: Rules, layout: str, header: Html, *main: Child) -> Html:
    """`layout` is "fixed", for a board above a dock that never moves, or "flow", which scrolls."""
    return el(
        f"div.game.{layout}",
        header,
        el("main", main),
        data_positions=rules.positions,
        data_symbols=rules.symbols,
        data_edition=rules.edition,
        data_typed=rules.edition != CLASSIC.name,
    )


@remembered
def bar_tool(label: str, command: str, picture: str) -> Html:
    return tool(label, command, picture, "top")


def top_bar(title: str, detail: Child, before: Child, after: Child = None) -> Html:
    return region(
        el(
            "header.top",
            el("div.tools", before),
            el("div.status", el("h1", title), el("p", detail) if detail else None),
            el("div.tools", after, bar_tool("Settings", "settings", "settings")),
            id="top",
        )
    )


def dock(message: Child, *children: Child) -> Html:
    return el("div.dock", region(el("div.messages", message, id="messages")), children, id="dock")


def advice_panel(advice: Advice | None) -> Html | None:
    """A hint's buttons are beside its title, where a long text cannot push them out of view."""
    if advice is None:
        return None
    onward = buttons([a for a in advice.actions if a.command != "hide-advice"], "coach")
    hide = [
        press("tool", action.command, "", icon("close"), aria_label=action.label)
        for action in advice.actions
        if action.command == "hide-advice"
    ]
    panel = el(
        "section.panel.coach.busy" if advice.busy else "section.panel.coach",
        el("div.lead", el("h2", advice.title), [onward, hide] if hide else None),
        el("div.words", el("p", advice.text), None if hide else onward, id="words", tabindex=0),
        id="coach",
        aria_label="Coach",
    )
    return region(panel)


def banner(ending: Ending, *more: Child, celebrate: bool = True) -> Html:
    confetti = None
    if ending.won and celebrate:
        pieces = [el("i", data_symbol=symbol) for symbol in _CONFETTI]
        confetti = el("div.confetti", pieces, aria_hidden="true")
    style = "div.banner.won" if ending.won else "div.banner"
    return el(style, confetti, el("h2", ending.headline, id="headline"), more)
