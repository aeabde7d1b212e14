"""The text of How to play and About."""

from codebreaker.game.scoring import Clue, score

EXAMPLE_SECRET = "1123"
EXAMPLE = Clue("1211", score(EXAMPLE_SECRET, "1211"))

AIM = (
    "A secret code is hidden. Guess it in as few tries as you can. Each guess gets two counts: "
    "exact, for a right symbol in the right position, and misplaced, for a right symbol in a "
    "wrong position. The counts never say which positions they mean."
)
EXAMPLE_STEPS = (
    "The first 1 is in the right position: 1 exact.",
    "The 2 is in the secret, but elsewhere: 1 misplaced.",
    "The guess has two more 1s, and the secret has only one more. Each symbol of the secret "
    "counts once, so that is 1 more misplaced, and the last 1 earns nothing.",
)
EDITIONS = (
    ("Classic", "Numbered colours and 12 guesses. A filled peg is exact; a hollow one misplaced."),
    (
        "Code Breaker 5.10",
        "Five letters from a to j, and no limit. The answer is perfect,imperfect: 2,1 means two "
        "letters in the right place and one in a wrong place. 5,0 wins.",
    ),
    ("Bulls and Cows", "Four different digits, and no limit. A bull is exact; a cow misplaced."),
)
SHORTCUTS = (
    "Notes opens a grid for what you have worked out. Beside it, Copy steps back through your "
    "guesses, Hold keeps a peg for the next row, and Fill completes a row with your last colour."
)
KEYS = (
    ("1–8", "Place a colour"),
    ("← →", "Move the selection"),
    ("Backspace", "Clear a position"),
    ("Enter", "Submit the guess"),
    ("↑", "Copy an earlier row"),
    ("H", "Hold a peg for the next row"),
    ("F", "Fill the rest with the last colour"),
    ("N", "Notes"),
    ("?", "Hint"),
    ("P", "Pause"),
)
ABOUT = (
    "Codebreaker runs on your device. It has no account, no game server and no tracking.",
    "It descends from Bulls and Cows, a pencil-and-paper game in the public domain. The rules of "
    "the 5.10 edition come from Oliver Merkel’s Code Breaker 5.10.",
    "This game is tied to no commercial edition. Other names belong to their owners.",
    "Codebreaker is free software under the MIT licence. The page ships MicroPython (MIT "
    "licence), built with Emscripten (MIT licence), and Idiomorph (Zero-Clause BSD licence).",
)
