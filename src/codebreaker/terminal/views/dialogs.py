"""Dialogs, drawn as a box over the screen."""

from rich.text import Text

from codebreaker.game.rules import Rules
from codebreaker.play import pages, wording
from codebreaker.play.screens import Action, Dialog
from codebreaker.records.model import PREFERENCES, Preferences
from codebreaker.terminal.report import report
from codebreaker.terminal.views import ink
from codebreaker.terminal.views.controls import Control, buttons, pressable
from codebreaker.terminal.views.layout import (
    Lines,
    Viewpoint,
    box,
    flow,
    indent,
    key_list,
    paragraphs,
    wrap,
)

# These belong to the page. Here, `codebreaker records import` takes the place of a file picker.
_PAGE_ONLY = ("pick-file", "rate")
_WIDTHS = {"confirm": 52, "settings": 56}
_WIDEST = 72
_MORE_KEYS = [("Tab", "Move between buttons"), ("PgUp PgDn", "Scroll")]


def draw(
    dialog: Dialog, preferences: Preferences, viewpoint: Viewpoint, width: int, height: int
) -> Lines:
    inner = min(width - 2, _WIDTHS.get(dialog.kind, _WIDEST))
    room = inner - 4
    actions = [action for action in dialog.actions if action.command not in _PAGE_ONLY]
    if all(action.command != "close" for action in actions):
        actions.append(Action("Close", "close"))
    footer = indent(flow(buttons(actions), inner - 2), 1)
    content = paragraphs(wrap(dialog.text, room), _content(dialog, preferences, room))
    shown = viewpoint.window(content, height - len(footer) - 4)
    lines = [Text(), *indent(shown, 2), Text(), *footer]
    return box(inner, lines, title=dialog.title, edge=ink.ACCENT)


def _content(dialog: Dialog, preferences: Preferences, width: int) -> Lines:
    if dialog.kind == "help":
        return _help(width)
    if dialog.kind == "about":
        return paragraphs(*[wrap(paragraph, width) for paragraph in pages.ABOUT])
    if dialog.kind == "settings":
        return [_switch(preferences, name) for name in PREFERENCES]
    if dialog.statistics:
        figures = wrap("\n".join(report(dialog.statistics)), width)
        how = wrap("To import a file: codebreaker records import FILE", width, ink.QUIET)
        return paragraphs([_switch(preferences, "save")], figures, how)
    return wrap(dialog.handover, width, ink.STRONG)


def _switch(preferences: Preferences, name: str) -> Text:
    key = str(PREFERENCES.index(name) + 1)
    state = ("[✓]", ink.GOOD) if getattr(preferences, name) else "[ ]"
    text = Text.assemble((key, ink.ACCENT), " ", state, f" {wording.PREFERENCE_LABELS[name]} ")
    return pressable(text, Control("toggle", name, key, "tab"))


def _help(width: int) -> Lines:
    rules, clue = Rules(), pages.EXAMPLE
    counts = ink.feedback(rules, clue.feedback), "  ", wording.feedback(rules, clue.feedback)
    return paragraphs(
        wrap(pages.AIM, width),
        [Text.assemble("Secret  ", ink.code(rules, pages.EXAMPLE_SECRET))],
        [Text.assemble("Guess   ", ink.code(rules, clue.guess), "  ", *counts)],
        [line for step in pages.EXAMPLE_STEPS for line in wrap(step, width)],
        *[[Text(name, ink.STRONG), *wrap(text, width)] for name, text in pages.EDITIONS],
        [Text("Keys", ink.STRONG), *key_list([*pages.KEYS, *_MORE_KEYS], width)],
    )
