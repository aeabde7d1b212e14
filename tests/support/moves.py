"""Every command that a player can send, with sensible and senseless values."""

_PLAIN = """
    quick daily puzzle breaker start submit submit left right erase hold fill copy notes pause
    resume ready ready proceed proceed again analyse back other-round reset give-up confirm
    confirm close close close hint hint hide-advice use-best copy-summary download-result challenge
    pass-on help settings records rate export erase-scores undo replace cancel board
    ask-again dismiss tick agree go-back
"""
_WITH_VALUES = {
    "symbol": "1 2 3 4 7 x",
    "submit": "2142 2142 1122 1234 1111 abcde 12",
    "text": "abcde ajgce 1059 <b>",
    "select": "0 3 9",
    "copy": "1 13",
    "mark": "1 2:1 z:9",
    "retry": "1 2 0",
    "edit": "1 5",
    "mend": "0",
    "exact": "1 4 9",
    "misplaced": "2",
    "stars": "3",
    "visibility": "hidden visible visible",
    "choose": "players=1 players=2 repeats=false repeats=true edition=5.10 edition=classic "
    "seed=abc seed=",
    "prefer": "save=true save=false auto_continue=false auto_continue=true warn=true "
    "warn=false codes_left=true codes_left=false",
    "link": "#seed=abc #oops #puzzle=1122-1-0.1344-0-1.3526-1-2.1462-1-1",
}
MOVES = [(name, "") for name in _PLAIN.split()]
MOVES += [(name, value) for name, values in _WITH_VALUES.items() for value in values.split()]


def likely_move(rng, session):
    """Mostly a command that the scene or its dialog offers, so that a random walk gets far."""
    context = session.context
    offered = (
        {*context.popups[-1].handlers(), "close"} if context.popups else context.scene.handlers()
    )
    return rng.choice(
        [move for move in MOVES if move[0] in offered] if rng.random() < 0.8 else MOVES
    )
