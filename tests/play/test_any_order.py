"""Any order of commands, ticks and late answers keeps the rules, the clock and the secrecy whole.

For a long run: STEPS=1000000 ./check tests/play/test_any_order.py -k long
"""

import os
import random
from dataclasses import replace

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, rule

from codebreaker import score
from codebreaker.coach.service import serve
from codebreaker.play.screens import TableScreen
from codebreaker.play.table import Table
from codebreaker.web.views.page import render
from tests.support.driver import Driver
from tests.support.moves import MOVES, likely_move

WAITS = [1, 399, 1000, 6000]


class Watched:
    """A session, and a second, simpler account of its clock."""

    def __init__(self):
        self.driver = Driver()
        self.visible = True
        self.active_ms = {}  # by table and round
        self.body = self.driver.body
        self.rounds_ended = 0

    @property
    def scene(self):
        return self.driver.session.context.scene

    def command(self, name, value, doubled):
        if name == "visibility":
            self.visible = value == "visible"
        self._step(lambda: self.driver.send(name, value, doubled))

    def wait(self, milliseconds):
        body = self.body
        guessing = isinstance(body, TableScreen) and body.match.phase == "guessing"
        if guessing and self.visible and not body.paused:
            self.active_ms[self._round()] = body.active_ms + milliseconds
        self._step(lambda: self.driver.wait(milliseconds))

    def answer(self, which, fails):
        """The coach answers any one of its old questions, or breaks down."""
        questions = self.driver.questions
        if fails:
            self._step(lambda: self.driver.send("coach-failed", "it is away"))
        elif questions:
            question = questions.pop(which % len(questions))
            del questions[:-5]
            self._step(lambda: self.driver.send("reply", serve(question)))

    def _round(self):
        return self.scene, len(self.scene._match.rounds)

    def _step(self, act):
        scene = self.scene
        before = scene._match if isinstance(scene, Table) else None
        stored, saving = dict(self.driver.storage.items), self.driver.screen.preferences.save
        self.driver.effects.clear()
        act()
        screen = self.driver.screen
        self.body = screen.body
        if not (saving or screen.preferences.save):
            assert all(key in stored for key in self.driver.storage.items if key != "preferences")
        if isinstance(self.scene, Table):
            match = self.scene._match
            self._check_rules(before if self.scene is scene else None, match)
            self._check_secrecy(match, screen)
            if match.phase in ("guessing", "review"):
                assert self.body.active_ms == self.active_ms.get(self._round(), 0)

    def _check_rules(self, before, match):
        for played in match.rounds:
            game = played.game
            assert len(game.clues) <= (match.rules.max_guesses or len(game.clues))
            assert all(c.feedback == score(game._secret, c.guess) for c in game.clues)
            assert all(match.rules.parse(c.guess) != game._secret for c in game.clues[:-1])
        for old, new in zip(before.rounds if before else (), match.rounds):
            assert new.game._secret == old.game._secret
            assert new.game.clues[: len(old.game.clues)] == old.game.clues
            assert len(new.game.clues) - len(old.game.clues) <= 1
            assert new.assisted >= old.assisted
            assert new == old or not old.game.over
            self.rounds_ended += new.game.over and not old.game.over
        advice = self.body.advice
        if self.body.left or (advice and not advice.busy and advice.title != "No coach"):
            assert (match.players, self.body.assisted) == (1, True)
            assert len(self.body.left) <= len(match.rounds[0].game.clues)

    def _check_secrecy(self, match, screen):
        for played, seen in zip(match.rounds, self.body.match.rounds):
            assert (seen.secret is not None) == played.game.over
        if match.phase in ("handoff", "guessing"):
            last = match.rounds[-1]
            other = replace(last, game=replace(last.game, _secret=last.game._secret[::-1]))
            self.scene._match = replace(match, rounds=(*match.rounds[:-1], other))
            assert self.driver.screen == screen
            self.scene._match = match
        if match.phase == "handoff":
            assert self.body.draft is None
        seed = self.scene._origin.seed
        if self.scene._origin.fresh and match.phase == "guessing":
            assert seed not in repr(screen) + "".join(e.text for e in self.driver.effects)


class AnyOrder(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.watched = Watched()

    @rule(moves=st.lists(st.sampled_from(MOVES), min_size=1, max_size=6), doubled=st.booleans())
    def commands(self, moves, doubled):
        for move in moves:
            self.watched.command(*move, doubled)
        body, dialog = render(self.watched.driver.screen)
        assert "data-command" in (dialog or body)

    @rule(milliseconds=st.sampled_from(WAITS))
    def time_passes(self, milliseconds):
        self.watched.wait(milliseconds)

    @rule(which=st.integers(0, 4), fails=st.booleans())
    def the_coach_answers(self, which, fails):
        self.watched.answer(which, fails)


TestAnyOrder = AnyOrder.TestCase
TestAnyOrder.settings = settings(max_examples=40, stateful_step_count=60)


def test_a_long_walk():
    steps = int(os.environ.get("STEPS", "10000"))
    rng = random.Random(steps)
    ended = 0
    for _ in range(steps // 2000):
        watched = Watched()
        for _ in range(2000):
            chance = rng.random()
            if chance < 0.1:
                watched.wait(rng.choice(WAITS))
            elif chance < 0.14:
                watched.answer(rng.randrange(5), chance < 0.104)
            else:
                watched.command(*likely_move(rng, watched.driver.session), chance > 0.9)
        ended += watched.rounds_ended
    assert ended > steps // 200
