"""The line to the coach, which may be in a worker or a thread, and may answer late."""

from collections.abc import Callable
from typing import Any

from codebreaker.coach.wire import Topic, read_reply, write_question
from codebreaker.game.rules import Rules
from codebreaker.game.scoring import Clue
from codebreaker.play.effects import Effect


class CoachLine:
    """Questions on their way to the coach. An answer that nobody waits for is dropped."""

    def __init__(self, effects: list[Effect]) -> None:
        self._effects = effects
        self._last_id = 0
        self._waiting: dict[int, tuple[Callable[[Any], None], Callable[[str], None]]] = {}

    def ask(
        self,
        topic: Topic,
        rules: Rules,
        clues: tuple[Clue, ...],
        answered: Callable[[Any], None],
        failed: Callable[[str], None],
        seed: str = "",
        grade: str = "",
    ) -> None:
        self._last_id += 1
        self._waiting[self._last_id] = (answered, failed)
        question = write_question(
            self._last_id, topic, rules, clues, {"seed": seed, "grade": grade}
        )
        self._effects.append(Effect("ask", question))

    def warm_up(self) -> None:
        """Have the coach start while the player reads a dialog that will lead to it."""
        self._effects.append(Effect("warm-up"))

    def cancel(self) -> None:
        if self._waiting:
            self._waiting.clear()
            self._effects.append(Effect("cancel"))

    def receive(self, text: str) -> None:
        identity, answer, refusal = read_reply(text)
        if waiting := self._waiting.pop(identity, None):
            if refusal:
                waiting[1](refusal)
            else:
                waiting[0](answer)

    def fail(self, reason: str) -> None:
        waiting = [self._waiting[key] for key in sorted(self._waiting)]
        self._waiting.clear()
        for _, failed in waiting:
            failed(f"There is no coach just now, because {reason}.")
