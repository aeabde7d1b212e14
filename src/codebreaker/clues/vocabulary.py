"""The words that clues and headers are written in, and the one letter that stands for each idea.

"Two digits are right but in the wrong place" comes down to `2RM`, and "Right place" to `E`.
"""

EXACT, MISPLACED, UNKNOWN = "E", "M", "?"

_WORDS = {
    EXACT: "exact perfect black blacks bull bulls hit hits strike strikes eat fermi filled "
    "blackpegs schwarz schwarze noir noirs negro negros negras toros taureaux "
    "быки Быки ヒット 黒 黑",
    # "wei" is what is left of "weiß" in a file that is not Unicode.
    MISPLACED: "misplaced imperfect white whites cow cows blow blows ball balls bite pico hollow "
    "near close partial elsewhere weiß weiße weiss wei blanc blancs blanco blancos blancas "
    "whitepegs vacas vaches коровы Коровы ブロー 白",
    "R": "right correct good",
    "W": "wrong incorrect bad different another",
    "r": "correctly rightly well properly bien",
    "w": "wrongly incorrectly badly mal",
    "P": "place places placed position positions positioned spot spots location locations slot "
    "placé placés colocados",
    "N": "not isn aren out",
    "C": "colour colours color colors",
    "S": "but only of which",  # what follows is some of what came before
    "A": "all both everything they",
    "O": "other others rest",
    "0": "no none nothing neither zero",
    "1": "one",
    "2": "two",
    "3": "three",
    "4": "four",
    "5": "five",
    "6": "six",
    "": "digit digits number numbers letter letters symbol symbols peg pegs is are in at the its "
    "their it them these and also just exactly there with t",
}
_IDEAS = {word: idea for idea, words in _WORDS.items() for word in words.split()}
_PHRASES = (
    ("RP", "rP"),
    ("WP", "wP"),
    ("NSP", "M"),
    ("NrP", "M"),
    ("NP", "M"),
    ("rP", "E"),
    ("wP", "M"),
    ("Pr", "E"),
    ("Pw", "M"),
)

# Names that mean a count only beside their partner: B is exact in 1B2W and misplaced in 1A2B.
PAIRS = (("b", "w"), ("b", "c"), ("a", "b"), ("h", "b"), ("s", "b"), ("red", "white"))
GUESS_WORDS = ("guess", "guesses", "code")
ROW_WORDS = GUESS_WORDS + ("clue", "row", "turn", "try", "move", "attempt", "hint", "round")
SCORE_WORDS = ("score", "result", "feedback", "answer", "response", "reply", "counts", "pegs")
# No column's name has one of the first, and a line with any of either is a sentence or a title.
_SENTENCE = "is are was were mean means show shows mark marks come comes first second then after"
_TITLE = (
    "the and of for from with to on vs my our your this game games puzzle riddle lock safe log "
    "club night clues match practice report export exported data sheet codebreaker"
)
SENTENCE_WORDS = tuple(_SENTENCE.split())
PROSE_WORDS = SENTENCE_WORDS + tuple(_TITLE.split())


def ideas_in(words: list[str]) -> str:
    """A digit stands for itself."""
    ideas = "".join([word if is_digit(word) else _IDEAS.get(word, UNKNOWN) for word in words])
    for phrase, idea in _PHRASES:
        ideas = ideas.replace(phrase, idea)
    return ideas


def idea_of(word: str) -> str:
    return _IDEAS.get(word, UNKNOWN)


def is_digit(word: str) -> bool:
    return len(word) == 1 and "0" <= word <= "9"


def name_the_counts(exact: str, misplaced: str) -> bool:
    return (exact, misplaced) in PAIRS or idea_of(exact) + idea_of(misplaced) == EXACT + MISPLACED
