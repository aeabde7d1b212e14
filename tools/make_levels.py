"""Makes the ladder's puzzles: `python -m tools.make_levels`. It gives the same on every machine.

Each level aims at a number of steps. Of many puzzles that its techniques solve, it takes the
nearest that needs the newest of them.
"""

import itertools
from pathlib import Path

from codebreaker import Clue, Rules
from codebreaker.coach.course import LEVELS, board_of, techniques_for
from codebreaker.coach.logic.facts import facts_of
from codebreaker.coach.logic.levels import derive_with, work_of
from codebreaker.coach.logic.prover import Prover, deal
from codebreaker.game.seeds import secret_for

TARGET = Path(__file__).parent.parent / "src" / "codebreaker" / "coach" / "logic" / "level_clues.py"
# The steps that are aimed at, at these levels. They rise evenly from each to the next.
_AIMS = ((2, 3), (6, 4), (14, 6), (19, 8), (26, 10), (46, 16), (51, 21), (56, 27), (LEVELS + 1, 37))
# Only a winning row gives three positions in one step, so the first level just has it read.
_FIRST = "231=3,0"
_ATTEMPTS = 1500


def aim(level: int) -> int:
    (first, steps), (after, more) = next(p for p in itertools.pairwise(_AIMS) if level < p[1][0])
    return steps + (more - steps) * (level - first) // (after - first)


def make(level: int, taken: set[str]) -> str:
    rules, wanted = board_of(level), aim(level)
    techniques, best = techniques_for(level), (10**9, "")
    for attempt in range(_ATTEMPTS):
        secret = secret_for(rules, f"level/{level}/{attempt}")
        clues = _lean(rules, secret, attempt, techniques)
        derivation = derive_with(rules, clues, secret, techniques)
        text = " ".join(map(str, clues))
        if not derivation or text in taken or any(clue.guess == secret for clue in clues):
            continue
        if derive_with(rules, clues, secret, techniques[:-1]):
            continue
        best = min(best, (abs(work_of(derivation) - wanted), text))
        if best[0] == 0:
            break
    if not best[1]:
        raise SystemExit(f"No puzzle was found for level {level}.")
    return best[1]


def _lean(rules: Rules, secret: str, attempt: int, techniques: tuple[str, ...]) -> list[Clue]:
    clues = deal(rules, secret, attempt, (1, 2, 8, 32)[attempt % 4], techniques)
    rows = Prover(rules, clues).fewest_rows([facts_of(secret)])[0]
    return [clues[row - 1] for row in rows or []]


def main() -> None:
    levels = [_FIRST]
    for level in range(2, LEVELS + 1):
        levels.append(make(level, set(levels)))
    lines = "".join(f'    "{level}",\n' for level in levels)
    heading = "The clues of each level. tools/make_levels.py writes this."
    TARGET.write_text(f'"""{heading}"""\n\nLEVEL_CLUES = (\n{lines})\n', encoding="utf-8")


if __name__ == "__main__":
    main()
