"""From a command line's choices to a game under way."""

from codebreaker.game.editions import CLASSIC
from codebreaker.game.rules import Rules
from codebreaker.play import table
from codebreaker.play.context import Device
from codebreaker.play.session import Session
from codebreaker.play.setup import Setup


def start(
    device: Device, rules: Rules, seed: str | None = None, daily: bool = False, players: int = 1
) -> Session:
    session = Session(device)
    context = session.context
    # Reset leads to the start screen, which should offer the same game again.
    board = rules if rules.edition == CLASSIC.name else Rules()
    context.setup = Setup(rules.edition, players, board.positions, board.symbols, board.repeats)
    if daily:
        table.start_daily(context)
    elif players == 2:
        table.start_match(context, rules)
    else:
        table.start_solo(context, rules, seed)
    return session
