"""The inside of the page's one dialog."""

from codebreaker.coach.answers import GRADES
from codebreaker.game.rules import Rules
from codebreaker.game.text import plural
from codebreaker.play import pages
from codebreaker.play.screens import Dialog
from codebreaker.records.model import Preferences
from codebreaker.web.views import board
from codebreaker.web.views.controls import buttons, choices, icon, press
from codebreaker.web.views.home import board_choices
from codebreaker.web.views.markup import Child, Html, el, flag
from codebreaker.web.views.records import preference, records


def dialog(shown: Dialog, preferences: Preferences, message: Child) -> Html:
    asks = shown.kind == "confirm"
    close = press("tool.close", "close", "", icon("close"), scope="corner", aria_label="Close")
    title = el("h2", shown.title, id="dialog-title", tabindex=-1, data_focus=not asks)
    content = el(
        "div.content",
        el("p", shown.text, id="dialog-text") if shown.text else None,
        _content(shown, preferences),
        el("p.handover", shown.handover) if shown.handover else None,
        buttons(shown.actions, "dialog", focus_main=asks),
        tabindex=0 if shown.kind in ("help", "about") else None,
    )
    return el(
        "div.sheet",
        el("div.heading", title, None if asks else close),
        content,
        el("div.messages", message),
        el("div.unseen", id="dialog-announcer", aria_live="polite"),
        data_kind=shown.kind,
    )


def _content(shown: Dialog, preferences: Preferences) -> Child:
    if shown.kind == "help":
        return _help()
    if shown.kind == "about":
        licences = el("a", "Read the licences", href="licences.txt", target="_blank")
        return [el("p", text) for text in pages.ABOUT] + [el("p", licences)]
    if shown.kind == "settings":
        return _settings(preferences)
    if shown.kind == "rate":
        return _stars(shown.stars)
    if shown.statistics:
        return [preference("save", preferences.save, "dialog"), records(shown.statistics)]
    if shown.setup:
        grades = [(grade, grade[0].upper() + grade[1:]) for grade in GRADES]
        grade = choices("Grade", "grade", grades, shown.setup.grade, "dialog")
        return [grade if shown.kind == "puzzle" else None, board_choices(shown.setup, "dialog")]
    return None


def _settings(preferences: Preferences) -> Child:
    def option(name: str) -> Html:
        return preference(name, getattr(preferences, name), "dialog")

    return [
        el("div", option("save"), option("auto_continue")),
        el(
            "div",
            el("h3", "Aids from the coach"),
            el("p.fine", "While one is on, solo rounds are marked as assisted."),
            option("codes_left"),
            option("warn"),
        ),
    ]


def _help() -> Child:
    rules = Rules()
    example = el(
        "div.tray",
        board.secret_row(rules, pages.EXAMPLE_SECRET),
        el("p.row", board.clue_cells(rules, 1, pages.EXAMPLE)),
        data_positions=rules.positions,
    )
    keys = [el("div", el("dt", el("kbd", key)), el("dd", use)) for key, use in pages.KEYS]
    return [
        el("p", pages.AIM),
        el("h3", "An example: 1 exact, 2 misplaced"),
        example,
        el("ul.steps", [el("li", step) for step in pages.EXAMPLE_STEPS]),
        el("h3", "Editions"),
        [el("p", el("b", name), ". ", text) for name, text in pages.EDITIONS],
        el("h3", "Notes and shortcuts"),
        el("p", pages.SHORTCUTS),
        el("h3", "Keys, with focus on the board"),
        el("dl.keys", keys),
    ]


def _stars(chosen: int) -> Html:
    stars = [
        press(
            "star.on" if count <= chosen else "star",
            "stars",
            str(count),
            icon("star"),
            aria_label=plural(count, "star"),
            aria_pressed=flag(count == chosen),
        )
        for count in range(1, 6)
    ]
    return el("div.stars", stars, role="group", aria_label="Your rating")
