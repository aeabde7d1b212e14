import json

import pytest

from codebreaker.play.screens import HomeScreen
from tests.support.driver import Driver

ABC = "link:#seed=abc"  # the secret is 2142


def test_the_clock_counts_only_visible_unpaused_guessing():
    driver = Driver().wait(5000).run("choose:players=2 start").wait(7000)
    driver.run("submit:1234").wait(7000).run("ready").wait(1500)
    driver.run("pause").wait(7000).run("resume").wait(200)
    driver.run("visibility:hidden").wait(7000).run("visibility:visible").wait(30)
    assert (driver.body.active_ms, driver.screen.wake_in) == (1730, 270)
    driver.run("submit:1234").wait(7000).run("proceed submit:1111 ready").wait(40)
    driver.run("submit:1111").wait(7000)
    assert [played.active_ms for played in driver.body.match.rounds] == [1730, 40]


def test_a_pause_hides_the_board_and_takes_no_guess():
    driver = Driver().run(f"{ABC} submit:1122 symbol:3 pause submit:2142 symbol:4")
    assert (driver.body.match.rounds, driver.body.draft) == ((), None)
    assert (driver.run("resume").clues, driver.body.draft.text) == (["1122=2,1"], "3___")


@pytest.mark.parametrize(("ending", "seconds"), [("submit:2142", 3), ("give-up confirm", 6)])
def test_the_review_counts_down_to_the_result(ending, seconds):
    driver = Driver().run(f"{ABC} {ending}")
    assert (driver.body.countdown, driver.body.match.rounds[0].secret) == (seconds, "2142")
    assert driver.wait(seconds * 1000 - 1).body.countdown == 1
    assert driver.wait(1).body.match.phase == "result"


@pytest.mark.parametrize(
    "script",
    [
        f"{ABC} submit:2142 pause",
        f"prefer:auto_continue=false {ABC} submit:2142",
        f"{ABC} submit:2142 help close",
    ],
)
def test_the_countdown_can_be_stopped(script):
    driver = Driver().run(script).wait(60_000)
    assert (driver.body.match.phase, driver.body.countdown) == ("review", None)
    assert driver.run("proceed").body.match.phase == "result"


def test_the_countdown_waits_for_a_hidden_tab():
    driver = Driver().run(f"{ABC} submit:2142 visibility:hidden").wait(60_000)
    assert driver.run("visibility:visible").body.countdown == 3


def test_no_screen_of_a_match_moves_on_by_timer():
    driver = Driver().run("choose:players=2 start")
    for script, phase in [("submit:1234", "handoff"), ("ready submit:1234", "review")] * 2:
        assert driver.run(script).wait(10**6).body.match.phase == phase
        driver.run("proceed")
    assert driver.body.ending.headline == "A draw"


def test_the_handoff_holds_no_trace_of_the_secret():
    def handoff(keys):
        driver = Driver().run("choose:players=2 start " + " ".join(f"symbol:{k}" for k in keys))
        return driver.run("hold:0 submit").screen, driver.run("ready").screen, driver.effects

    assert handoff("1234") == handoff("6655")


def test_a_doubled_press_spends_one_guess_and_skips_no_screen():
    driver = Driver().run(f"{ABC} symbol:1 fill hold:0 hold:1 hold:2 hold:3 submit")
    assert len(driver.wait(100).send("submit", doubled=True).clues) == 1
    assert len(driver.wait(400).send("submit", doubled=True).clues) == 2
    driver.run("submit:2142").wait(100).send("proceed", doubled=True)
    assert driver.body.match.phase == "review"


def test_the_same_colour_twice_in_quick_succession_is_no_bounce():
    driver = Driver().run(f"{ABC} submit:1111 symbol:3").send("symbol", "3", doubled=True)
    assert driver.body.draft.text == "33__"


def test_reset_asks_only_if_something_would_be_lost():
    assert isinstance(Driver().run("quick reset").body, HomeScreen)
    driver = Driver().run("choose:positions=5 start submit:11111 reset")
    assert driver.screen.dialog.title == "Reset this game?"
    assert len(driver.run("close").clues) == 1
    assert driver.run("reset confirm").body.setup.positions == 5
    assert (driver.screen.wake_in, driver.screen.at_stake) == (None, False)


def test_a_typed_seed_lasts_one_round():
    driver = Driver().send("choose", "seed= ABC ").run("start submit:2142 proceed")
    assert "Seed abc" in driver.body.ending.lines
    assert driver.run("again").win().body.ending.won
    assert driver.run("reset").body.setup.seed == ""


def test_a_bad_seed_stays_in_the_form():
    driver = Driver().run("choose:seed=a_b start")
    assert (driver.body.setup.seed, driver.screen.refusal[:17]) == ("a_b", "A seed takes only")


def test_a_fresh_seed_shows_only_after_the_game():
    driver = Driver().run("quick submit:1111")
    assert driver.seed not in repr(driver.screen)
    assert driver.seed in repr(driver.win().screen.body) + repr(driver.run("proceed").screen)


def test_the_summary_in_each_form():
    driver = Driver().run(f"{ABC} submit:1122").wait(61_000).run("submit:2142 proceed")
    assert driver.run("copy-summary").last("copy").splitlines() == [
        "Codebreaker (Classic: 4 positions, 6 colours, repeats on)",
        "Cracked in 2 guesses, 1:01",
        "●●○·",
        "●●●●",
    ]
    assert driver.run("share-summary").last("share") == driver.last("copy")
    assert json.loads(driver.run("download-result").last("download"))["rounds"] == [
        {
            "player": 1,
            "solved": True,
            "guess_count": 2,
            "feedback": [{"exact": 2, "misplaced": 1}, {"exact": 4, "misplaced": 0}],
            "active_ms": 61_000,
            "assisted": False,
        }
    ]


def test_a_challenge_opens_the_same_secret():
    driver = Driver(address="https://example.org/g/").run("choose:symbols=8 choose:repeats=false")
    driver.run("start").win().run("proceed challenge")
    address, _, fragment = driver.screen.dialog.handover.partition("#")
    friend = Driver(name="friend").send("link", fragment).run("give-up confirm")
    assert address == "https://example.org/g/"
    assert friend.body.match.rounds[0].secret == driver.body.match.rounds[0].secret


def test_on_loopback_a_challenge_gives_the_seed_and_rules():
    offer = Driver().run(f"{ABC} submit:2142 proceed challenge").screen.dialog.handover
    assert offer.endswith("Seed: abc. Classic: 4 positions, 6 colours, repeats on.")


def test_back_from_the_last_review_opens_the_result():
    assert Driver().run(f"{ABC} submit:2142 go-back").body.match.phase == "result"
    driver = Driver().run("choose:players=2 start submit:1234 ready submit:1234 go-back")
    assert driver.screen.dialog.title == "Reset this game?"
    driver.run("close proceed submit:1234 ready submit:1234 go-back")
    assert driver.body.match.phase == "result"


def test_back_goes_one_step_out_and_loses_nothing_unasked():
    driver = Driver().run(f"{ABC} submit:1122 settings help go-back")
    assert driver.screen.dialog.title == "Settings"
    assert driver.run("go-back go-back").screen.dialog.title == "Reset this game?"
    driver.run("go-back submit:2142 proceed analyse go-back")
    assert driver.body.match.phase == "result"
    assert isinstance(driver.run("go-back go-back").body, HomeScreen)
