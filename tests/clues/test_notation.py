import pytest
from hypothesis import given
from hypothesis import strategies as st

from codebreaker import Clue, InputError, Rules, score
from codebreaker.clues.notation import parse_clue
from codebreaker.coach import read_clues
from tests.support.micropython import run_cpython, run_micropython
from tests.support.strategies import boards, codes

CLASSIC, LETTERS, DIGITS = map(Rules.preset, ("classic", "5.10", "bulls-and-cows"))

SPELLINGS = [
    *("1122=1,2", "1122:1:2", "1122 > 1 2", "1122 -> 1, 2", "1122 → (1, 2)", "1122\t1\t2"),
    *("1122,1,2", "1122;1;2;", '"1122","1","2"', "1122 - 1 2", "1122-1-2", "1122 1/2"),
    *("1122 1B2W", "1122=2w1b", "1122 1A2B", "1122 2B 1A", "1122 1B2C", "1122 2C1B", "1122 B1 W2"),
    *("1122 ●○○", "1122○ ● ○", "1122 ●○○-", "1122 ⚫\ufe0f⚪\ufe0f⚪\ufe0f", "1122 1 bull, 2 cows"),
    *("1122 2 white 1 black", "1122 exact: 1, misplaced: 2", "１１２２＝１，２", "1122.0,1.0,2.0"),
    *("1 1 2 2 1 2", "1,1,2,2,1,2", "3. 1122 1,2", "3) 1 1 2 2 1,2", "12,1122,1,2"),
    *("Guess 3: 1 1 2 2. 1 exact, 2 misplaced", "| 1122 | 1 | 2 |", "- 1122=1,2"),
]
OTHERS = [
    (CLASSIC, "1122 -", "1122=0,0"),
    (CLASSIC, "1122=–", "1122=0,0"),
    (CLASSIC, "1122 2W", "1122=0,2"),
    (CLASSIC, "1122 2A", "1122=2,0"),
    (CLASSIC, "1122 1 bull", "1122=1,0"),
    (LETTERS, "ABCDE 1B2W", "abcde=1,2"),
    (LETTERS, "bbbab1a2b", "bbbab=1,2"),
    (LETTERS, "2 a b c a b 1 2", "abcab=1,2"),
    (LETTERS, "Guess 11: abcde 1,2", "abcde=1,2"),
    (DIGITS, '="0123",1,2', "0123=1,2"),
    (DIGITS, "'0123;1;2", "0123=1,2"),
]
REFUSALS = [
    (CLASSIC, "1122 2B", "2B is ambiguous"),
    (CLASSIC, "1122=3,1", "3 exact and 1 misplaced is impossible"),
    (CLASSIC, "1122=10,0", "only 4 positions"),
    (CLASSIC, "1122=-1,2", "never negative"),
    (CLASSIC, "1122=1,-2", "never negative"),
    (CLASSIC, "1122 ●●○○○", "only 4 positions"),
    (CLASSIC, "1122=1", "a count is missing"),
    (CLASSIC, "1122=12", "a count is missing"),
    (CLASSIC, "1122,-,1", "a count is missing"),
    (CLASSIC, "1122", "a guess and then two counts"),
    (CLASSIC, "1122 1.2", "a guess and then two counts"),
    (CLASSIC, "1122 1B2B", "ambiguous"),
    (CLASSIC, "1122=1,2 good", "not one guess|two counts"),
    (CLASSIC, "1,2", "no guess before the counts"),
    (CLASSIC, "112,1,0,2", '"112 1" is not one guess'),
    (CLASSIC, "1122 1344 1,0", "is not one guess"),
    (CLASSIC, "1 1 1 2 2 1 0", "this has 5"),
    (CLASSIC, "112=1,0", "this has 3"),
    (CLASSIC, "1127=1,0", '"7" is not one of the digits 1-6'),
    (DIGITS, "123,1,0", "dropped a leading 0"),
    (DIGITS, "2,123,1,0", "is not one guess"),
    (DIGITS, "1123=1,0", "1 is used twice"),
    (LETTERS, "abcde", "a guess and then two counts"),
    (LETTERS, "abcdz 1,0", '"z" is not one of the letters a-j'),
]


@pytest.mark.parametrize(
    ("rules", "text", "clue"), [(CLASSIC, text, "1122=1,2") for text in SPELLINGS] + OTHERS
)
def test_spellings(rules, text, clue):
    assert str(parse_clue(rules, text)) == clue
    assert list(map(str, read_clues(rules, text))) == [clue]


@pytest.mark.parametrize(("rules", "text", "cause"), REFUSALS)
def test_a_bad_clue_is_refused_and_never_taken_for_a_title(rules, text, cause):
    with pytest.raises(InputError, match=cause):
        parse_clue(rules, text)
    good = f"{rules.alphabet[: rules.positions]}=1,1"
    with pytest.raises(InputError, match=f"^line 2, .*({cause})"):
        read_clues(rules, f"My game\n{text}\n{good}")


@given(boards, st.data())
def test_any_clue_reads_back_in_any_form(rules, data):
    guess = data.draw(codes(rules))
    clue = Clue(guess, score(data.draw(codes(rules)), guess))
    e, m = clue.feedback.exact, clue.feedback.misplaced
    gap = data.draw(st.sampled_from(["=", ":", " > ", " ", "\t", ",", "; "]))
    counts = [f"{e}{gap}{m}", f"{e}B{m}W", f"{e}A{m}B", f"{e}B{m}C", "●" * e + "○" * m or "-"]
    number = data.draw(st.sampled_from(["", "7. ", "Guess 7: "]))
    spelled = data.draw(st.sampled_from([guess, guess.upper(), " ".join(guess)]))
    assert read_clues(rules, number + spelled + gap + data.draw(st.sampled_from(counts))) == (clue,)


def test_the_page_reads_alike():
    source = """
from codebreaker.clues.notation import parse_clue
from codebreaker.game.errors import InputError
from codebreaker.game.rules import Rules

def run(case):
    try:
        return str(parse_clue(Rules.preset(case[0]), case[1]))
    except InputError as error:
        return str(error)
"""
    cases = [["classic", text] for text in SPELLINGS]
    cases += [[rules.edition, text] for rules, text, _ in OTHERS + REFUSALS]
    assert run_micropython(source, cases) == run_cpython(source, cases)
