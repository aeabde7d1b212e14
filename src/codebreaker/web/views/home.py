"""The first screen. The site builder renders it too, so that it shows before Python is ready."""

from codebreaker.game.editions import CLASSIC
from codebreaker.game.rules import Rules
from codebreaker.play import wording
from codebreaker.play.screens import HomeScreen
from codebreaker.play.setup import POSITIONS, PRESETS, SYMBOLS, Setup
from codebreaker.web.views.board import pegs
from codebreaker.web.views.controls import choices, icon, press, switch, text_field
from codebreaker.web.views.markup import Child, Html, el

_WAYS = (("daily", "Daily code"), ("puzzle", "Puzzle"), ("breaker", "Break my code"))
_LINKS = (
    ("help", "How to play"),
    ("records", "Records"),
    ("settings", "Settings"),
    ("rate", "Rate this game"),
    ("about", "About"),
)


def home(screen: HomeScreen, message: Child) -> Html:
    ways = [press("way", command, "", icon(command), label) for command, label in _WAYS]
    links = [press("link", command, "", label) for command, label in _LINKS]
    return el(
        "main.home",
        el(
            "div.hero",
            el("div.logo", pegs(Rules(), "1342")),
            el("h1", "Codebreaker"),
            el("p", "Crack the hidden code."),
        ),
        el("p.refusal", screen.bad_link) if screen.bad_link else None,
        press("button.main.big", "quick", "", "Quick play", data_focus=True),
        el(
            "details.customise",
            el(
                "summary",
                el("span", "Customise this game"),
                el("small", " Two players, other boards and editions"),
                id="customise",
            ),
            _form(screen.setup),
        ),
        el("nav.ways", ways, aria_label="More ways to play"),
        el("nav.links", links, aria_label="Help and settings"),
        el("div.messages.loose", message),
    )


def _form(setup: Setup) -> Html:
    seed = text_field(
        "seed", "choose", setup.seed, name="seed", placeholder="Optional: same word, same code"
    )
    players = choices(
        "Players", "players", ((1, "Solo"), (2, "Two players")), setup.players, "home"
    )
    return el(
        "form",
        board_choices(setup, "home", players),
        el("label.field", el("span", "Seed"), seed) if setup.players == 1 else None,
        el("button.button.main", "Start game", type="submit", id="start"),
        data_submit="start",
    )


def board_choices(setup: Setup, scope: str, between: Child = None) -> Child:
    editions = [(edition, wording.EDITION_NAMES[edition]) for edition in PRESETS]
    board: Child = el(
        "p.fine", wording.sentence(wording.board(setup.rules) + ", and no limit on guesses")
    )
    if setup.edition == CLASSIC.name:
        positions = [(count, str(count)) for count in POSITIONS]
        symbols = [(count, str(count)) for count in SYMBOLS]
        board = [
            el(
                "div.pair",
                choices("Positions", "positions", positions, setup.positions, scope),
                choices("Colours", "symbols", symbols, setup.symbols, scope),
            ),
            switch("Repeats", "choose", "repeats", setup.repeats, scope),
        ]
    return [choices("Edition", "edition", editions, setup.edition, scope), between, board]
