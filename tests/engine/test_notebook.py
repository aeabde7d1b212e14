from xml.etree import ElementTree

from codebreaker import Game, Rules
from codebreaker.coach import evaluate, puzzle
from tools.build_python import reached


def read(thing):
    """Its caption and its rows, as text. The markup must be well formed."""
    drawing = ElementTree.fromstring(f"<div>{thing._repr_html_()}</div>")
    rows = [["".join(cell.itertext()) for cell in row] for row in drawing.iter("tr")]
    return drawing.find("table/caption").text, rows


def test_a_game_shows_its_secret_only_once_it_is_over():
    game, twin = (Game.from_secret(Rules(), secret).guess("1211") for secret in ("1123", "1126"))
    assert game._repr_html_() == twin._repr_html_()
    row = ["1", "1211", "1 exact, 2 misplaced ●○○"]
    assert read(game) == ("Guess 2 is next", [row])
    assert read(game.give_up()) == ("Not solved", [row, ["Secret", "1123", ""]])
    assert read(game.guess("1123"))[0] == "Solved at guess 2"


def test_a_puzzle_shows_its_clues_and_not_its_solution():
    made = puzzle(Rules(), "a")
    assert [row[1] for row in read(made)[1]] == [clue.guess for clue in made.clues]


def test_an_evaluation_shows_its_histogram():
    caption, rows = read(evaluate(Rules(), "knuth"))
    assert caption == "Opening with 1122: total 5,801, mean 4.4761, worst 5"
    assert [row[1] for row in rows[1:]] == ["1", "6", "62", "533", "694"]


def test_the_page_does_not_carry_the_drawing():
    assert {"game_game", "game_notebook"} & reached({"web_app"}) == {"game_game"}
