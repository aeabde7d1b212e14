import pytest

from tests.support.driver import Driver


@pytest.mark.parametrize(
    ("script", "text", "selected"),
    [
        ("symbol:1 symbol:2", "12__", 2),
        ("symbol:1 symbol:2 symbol:3 symbol:4 symbol:5", "1235", 3),
        ("symbol:1 symbol:2 erase", "1___", 1),
        ("symbol:1 symbol:2 left left erase", "_2__", 0),
        ("erase left", "____", 0),
        ("select:2 symbol:6 right right", "__6_", 3),
        ("symbol:1 symbol:2 fill", "1222", 2),
        ("symbol:1 hold symbol:2 fill submit", "1___", 1),
        ("symbol:1 symbol:2 fill select:1 hold submit symbol:5", "52__", 2),
        ("symbol:1 fill select:1 hold hold submit", "____", 0),
        ("play:1111 play:3333 copy-row:1", "1111", 0),
        ("play:1111 play:3333 recall", "3333", 0),
        ("play:1111 play:3333 recall recall", "1111", 0),
        ("play:1111 play:3333 play:3333 recall recall recall", "3333", 0),
        ("play:1111 play:3333 play:5555 play:3333 recall recall", "5555", 0),
        ("recall copy-row:9 select:9 select:x", "____", 0),
    ],
)
def test_editing(script, text, selected):
    draft = Driver().run("link:#seed=abc " + script).draft
    assert (draft.text, draft.selected) == (text, selected)


@pytest.mark.parametrize(
    ("link", "script", "reason", "kept"),
    [
        ("", "symbol:1 right symbol:2 submit", "Position 2 is empty.", "1_2_"),
        ("", "symbol:1 symbol:7", 'There is no colour "7": choose 1-6.', "1___"),
        (
            "&repeats=0",
            "symbol:1 symbol:2 symbol:1 symbol:3 submit",
            "1 is used twice, and repeats are off.",
            "1213",
        ),
        ("&preset=5.10", "text:abcdz submit", '"z" is not one of the letters a-j.', "abcdz"),
        ("&preset=5.10", "text:abc submit", "A code has 5 letters, and this has 3.", "abc"),
    ],
)
def test_a_refusal_keeps_the_draft_and_costs_no_turn(link, script, reason, kept):
    driver = Driver().run(f"link:#seed=abc{link} {script}").wait(1000)
    assert (driver.frame.refusal, driver.last("announce")) == (reason, reason)
    assert (driver.draft.text, driver.clues) == (kept, [])


def test_notes_cycle_and_leave_the_round_unassisted():
    driver = Driver().run("quick mark:1:0 mark:1:1 mark:1:1 mark:2 mark:3 mark:3 mark:9:0 mark:")
    assert driver.screen.entry.notes.lines[:3] == ("xo..", "xxxx", "....")
    assert not driver.screen.header.assisted
