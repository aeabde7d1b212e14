import json
import random
from dataclasses import replace

import pytest

from codebreaker import Clue, Rules, coach, score
from codebreaker.clues.notation import parse_clue
from codebreaker.coach.answers import GRADES
from codebreaker.coach.engine.field import Field
from codebreaker.coach.service import serve
from codebreaker.coach.wire import read_reply, write_question
from tests.engine import reference
from tests.support.micropython import run_cpython, run_micropython

CLASSIC = Rules()
KNUTH = "1122=1,0 1344=0,1 3526=1,2"
SOURCE = """
import json
from codebreaker.coach.service import serve
from codebreaker.coach.wire import read_reply, write_reply

def run(question):
    return json.loads(write_reply(*read_reply(serve(json.dumps(question)))))
"""


def question(topic, clues="", rules=CLASSIC, **more):
    if isinstance(clues, str):
        clues = [parse_clue(rules, text) for text in clues.split()]
    return json.loads(write_question(7, topic, rules, clues, more))


def ask(*args, **more):
    identity, answer, refusal = read_reply(serve(json.dumps(question(*args, **more))))
    assert identity == 7
    assert (answer is None) == bool(refusal)
    return refusal or answer


def test_left():
    assert ask("left", KNUTH + " 1122=1,0 1462=0,4") == [256, 44, 7, 7, 0]


@pytest.mark.parametrize("clues", ["", KNUTH, KNUTH + " 1462=0,4"])
@pytest.mark.parametrize("strategy", ["best", "knuth"])
def test_solve_is_the_librarys_without_the_facts(clues, strategy):
    solution = coach.solve(CLASSIC, clues.split(), strategy)
    assert ask("solve", clues, strategy=strategy) == replace(solution, facts=[])


def test_explain_matches_the_puzzle():
    puzzle = ask("puzzle", seed="abc", grade="medium")
    assert ask("explain") == "1,296 codes fit these clues, and a puzzle has exactly one."
    assert ask("explain", puzzle.clues) == puzzle == coach.puzzle(CLASSIC, "abc", "medium")


@pytest.mark.parametrize("topic", ["hint", "best", "review", "explain"])
def test_clues_that_no_code_fits(topic):
    assert ask(topic, "1234=0,0 1122=1,0").startswith("No code fits these clues")


BAD = [
    ({"topic": "dance"}, 'there is no topic "dance"'),
    ({"topic": None}, "the topic is missing"),
    ({"options": None}, "the options are an object"),
    ({"options": {"seed": 5}}, "the seed is missing, or is not text"),
    ({"rules": 5}, "rules need an edition"),
    ({"clues": "1122"}, "the clues are a list"),
    ({"clues": [{"guess": "1122"}]}, "two whole numbers"),
    ({"clues": [{"guess": 1122, "exact": 1, "misplaced": 0}]}, "the guess is missing"),
    ({"clues": [{"guess": "1127", "exact": 1, "misplaced": 0}]}, '"7" is not one of'),
    ({"clues": [{"guess": "1122", "exact": 9, "misplaced": 0}]}, "only 4 positions"),
    ({"topic": "review"}, "no guess to review"),
    ({"topic": "review", "options": {"rows": "1 x"}}, "rows are numbers from 1"),
    ({"topic": "puzzle", "options": {"seed": "a", "grade": "evil"}}, 'there is no grade "evil"'),
    ({"topic": "puzzle", "options": {"grade": "easy"}}, "a seed has 1 to 64"),
]


@pytest.mark.parametrize(("change", "cause"), BAD)
def test_a_bad_question_gets_its_cause(change, cause):
    assert cause in read_reply(serve(json.dumps(question("left") | change)))[2].lower()


@pytest.mark.parametrize("message", ["", "[]", "{", "[" * 100_000])
def test_a_message_that_is_no_question(message):
    assert read_reply(serve(message)) == (None, None, "A question is a JSON object.")


@pytest.fixture(scope="module")
def questions():
    chance = random.Random(1)
    questions = [question("left") | change for change, _ in BAD]
    boards = [CLASSIC, Rules(5, 6, False), Rules.preset("5.10"), Rules.preset("bulls-and-cows")]
    for rules in [*boards, Rules(6, 8)]:
        everything = Field(rules)
        secret, *guesses = [everything.code_at(chance.randrange(rules.size)) for _ in range(8)]
        clues = [Clue(guess, score(secret, guess)) for guess in guesses]
        questions += [question("hint", clues[:count], rules) for count in range(8)]
        questions += [question(topic, clues[:5], rules) for topic in ("left", "solve", "review")]
        questions += [question("par", "", rules), question("own-game", "", rules, secret=secret)]
        slip = Clue(secret, clues[0].feedback)
        questions += [question("solve", [*clues, slip], rules), question("explain", clues, rules)]
        questions += [question("puzzle", "", rules, seed="abc", grade=grade) for grade in GRADES]
    long = reference.random_game(CLASSIC, 0, 25)
    questions += [question("hint", long), question("explain", long)]
    return [*questions, question("solve", [*long, Clue(long[0].guess, long[1].feedback)])]


def test_the_page_gets_the_same_answers(questions):
    assert run_micropython(SOURCE, questions) == run_cpython(SOURCE, questions)


def test_the_sanitizers_find_nothing(questions, sanitized):
    assert sanitized(SOURCE, questions) == run_cpython(SOURCE, questions)
