"""The coach as a player meets it: hints, aids, analysis, Break my code and puzzles."""

import json

from codebreaker import Rules, score
from codebreaker.coach.engine.field import Field
from codebreaker.coach.engine.strategy import best_guess
from tests.support.driver import Driver

ABC = "link:#seed=abc"  # the secret is 2142


def answered(*clues):
    driver = Driver().run("breaker").coach()
    for guess, exact, misplaced in clues:
        driver.run(f"replace submit:{guess} symbol:{exact} symbol:{misplaced} submit").coach()
    return driver


KNUTH = [("1122", 1, 0), ("1344", 0, 1), ("3526", 1, 2)]


def test_the_coach_asks_first_and_a_refusal_costs_nothing():
    driver = Driver().run(f"{ABC} hint")
    assert driver.screen.dialog.actions[-1].label == "Use the coach"
    assert (driver.run("close").questions, driver.body.assisted) == ([], False)


def test_a_hint_goes_by_three_steps_and_marks_the_round():
    driver = Driver().run(f"{ABC} submit:3456 hint confirm").coach()
    titles = [driver.body.advice.title] + [
        driver.run("hint").coach().body.advice.title for _ in "123"
    ]
    assert titles == ["A nudge", "A fact", "The best guess", "The best guess"]
    field = Field(Rules(), driver.body.match.rounds[0].clues)
    assert driver.run("use-best").body.draft.text == best_guess(field)
    driver.run("submit:2142 proceed download-result")
    assert json.loads(driver.last("download"))["rounds"][0]["assisted"]


def test_a_late_hint_is_dropped():
    for script in ("submit:3456", "reset quick", "give-up confirm"):
        driver = Driver().run(f"{ABC} hint confirm {script}")
        assert driver.questions
        assert (driver.coach().body.advice, driver.body.assisted) == (None, False)
        assert driver.run("hint").body.advice is None or driver.body.advice.busy


def test_the_coach_is_sent_the_same_whatever_the_secret():
    def sent(seed):
        driver = Driver().run(f"prefer:codes_left=true confirm link:#seed={seed} submit:3333 hint")
        return driver.coach().run("hint hint").clues, driver.effects

    assert sent("abc") == sent("0")  # 2142 and 5214


def test_with_no_coach_the_game_plays_on_unassisted():
    driver = Driver().run(f"{ABC} hint confirm").send("coach-failed", "it is away")
    assert driver.body.advice.text == "There is no coach just now, because it is away."
    assert not driver.run("submit:2142").body.assisted


def test_the_coach_is_silent_in_a_match():
    driver = Driver().run("prefer:codes_left=true confirm prefer:warn=true choose:players=2 start")
    driver.run("submit:1234 ready submit:5555 submit:5555 hint")
    assert (driver.questions, len(driver.clues), driver.body.assisted) == ([], 2, False)


def test_the_aids_count_and_warn():
    driver = Driver().run("prefer:codes_left=true confirm prefer:warn=true")
    driver.run(f"{ABC} submit:3333 submit:3456").coach()
    assert (driver.body.assisted, driver.body.left, driver.body.advice.rows) == (True, (625,), (1,))
    assert driver.body.advice.text.startswith("3456 cannot be the secret: guess 1 rules it out.")
    assert len(driver.run("submit:3456").clues) == 2
    assert driver.run("prefer:codes_left=false prefer:warn=false").coach().body.left == ()
    assert driver.body.assisted


def test_analysis_arrives_by_rows_and_retries_from_any_guess():
    driver = Driver().run(f"{ABC} submit:3333 submit:3456 submit:2142 proceed analyse")
    assert (driver.body.rows, len(driver.questions)) == ((), 1)
    rows = driver.coach().body.rows
    assert [(row.before, row.consistent) for row in rows[:2]] == [(1296, True), (625, False)]
    assert driver.run("back").body.match.phase == "result"
    assert driver.run("analyse retry:3").clues == ["3333=0,0", "3456=0,1"]
    assert driver.coach().run("submit:2142").body.ending.won


def test_both_rounds_of_a_match_can_be_analysed():
    driver = Driver().run("choose:players=2 start submit:1234 ready submit:1234 proceed")
    driver.run("submit:5555 ready submit:1111 submit:5555 proceed analyse")
    assert [row.guess for row in driver.run("other-round").coach().body.rows] == ["1111", "5555"]


def test_break_my_code_cracks_an_honest_players_code():
    driver = Driver().run("breaker").coach()
    while driver.body.guess:
        counts = score("3632", driver.body.guess)
        driver.run(f"exact:{counts.exact} misplaced:{counts.misplaced} submit").coach()
    assert (driver.body.advice.title, driver.body.clues[-1].guess) == ("Cracked", "3632")


def test_a_replaced_guess_that_is_ruled_out_is_named():
    driver = answered(*KNUTH).run("replace submit:1462")
    advice = driver.body.advice
    assert (advice.title, driver.body.left) == ("7 codes left", (256, 44, 7))
    assert advice.text.startswith(f"1462 cannot be the secret: guess {advice.rows[0]} rules it out")
    assert not driver.body.clues[advice.rows[0] - 1].fits("1462")


def test_a_slip_is_named_and_mended_in_place():
    driver = answered(*KNUTH, ("1462", 0, 4))
    assert driver.body.actions[-1].label == "Mend guess 4"
    assert driver.run("edit:4 symbol:1 symbol:1 submit").coach().body.guess == "3632"
    assert driver.run("undo").coach().body.advice.title == "No code fits"
    assert driver.run("mend:0").coach().body.left[-1] > 0
    assert answered(("1234", 0, 0), ("1122", 1, 0)).body.advice.rows == (1, 2)


def test_an_impossible_answer_is_refused():
    driver = answered(("1122", 3, 1))
    assert (driver.body.clues, "impossible" in driver.screen.refusal) == ((), True)


def test_a_puzzle_and_its_link():
    driver = Driver(address="https://example.org/").run("puzzle choose:grade=medium start").coach()
    clues = driver.body.clues
    (answer,) = Field(Rules(), clues).codes(5)
    assert (driver.body.grade, driver.body.solution, driver.body.steps) == ("medium", None, ())
    wrong = "1111" if answer != "1111" else "2222"
    assert not clues[driver.send("submit", wrong).body.advice.rows[0] - 1].fits(wrong)
    fragment = driver.run("pass-on").screen.dialog.handover.partition("#")[2]
    friend = Driver(name="friend").send("link", fragment).coach()
    assert friend.body.clues == clues
    assert (friend.send("submit", answer).body.ending.won, bool(friend.body.steps)) == (True, True)


def test_a_puzzle_link_with_many_answers_is_refused():
    body = Driver().run("link:#puzzle=1122-1-0").coach().body
    assert (body.advice.title, body.draft) == ("This puzzle cannot be played", None)


def test_a_hint_that_arrives_in_a_pause_waits_to_be_asked_for():
    driver = Driver().run(f"{ABC} hint confirm pause").coach()
    assert driver.last("announce").endswith("the board is hidden.")
    assert driver.run("resume hint").body.advice.title == "A nudge"


def test_work_on_a_puzzle_is_not_lost_without_asking():
    driver = Driver().run("puzzle start").coach()
    assert not driver.screen.at_stake
    assert driver.run("mark:1 reset").screen.dialog.title == "Reset this game?"


def test_a_row_mended_to_a_win_is_the_one_that_counts():
    driver = answered(("1122", 1, 0), ("1344", 1, 0)).run("edit:1 exact:4 submit").coach()
    assert driver.body.advice.text == "Your code took 1 guess."
