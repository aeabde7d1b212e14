"""Known answers."""

import re

from codebreaker import Rules

# A seed gives the same secret for ever: these never change.
SEEDS = [
    ("abc", Rules(4, 6, True), "2142"),
    ("abc", Rules(4, 6, False), "3654"),
    ("abc", Rules(5, 8, True), "13884"),
    ("abc", Rules(6, 8, False), "548231"),
    ("abc", Rules(6, 6, False), "315462"),
    ("abc", Rules.preset("5.10"), "ajgce"),
    ("abc", Rules.preset("bulls-and-cows"), "1059"),
    ("a", Rules(6, 8, True), "768841"),
    ("aa", Rules(6, 8, True), "331564"),
    ("0", Rules(4, 6, True), "5214"),
    ("my-first-game", Rules(4, 8, True), "8825"),
    ("daily-2027-01-01", Rules(4, 6, True), "1122"),
]

# secret/guess=exact,misplaced, by where the case was published.
_SCORES = {
    "github.com/OMerkel/codebreaker secret_spec.js": (
        "1234/5678=0,0 1234/5267=1,0 1234/5664=1,0 1234/1294=3,0 1234/9999=0,0 "
        "1234/9199=0,1 1234/2992=0,1 1234/3214=2,2 2112/1221=0,4 "
    ),
    "github.com/OMerkel/yet_another_code_breaker board.test.js": ("1123/1214=1,2 "),
    "github.com/FlysonBot/Mastermind FeedbackTest.java": ("2222/1111=0,0 5655/5566=1,2 "),
    "Kotlin Coursera Mastermind tests, student copy": (
        "1234/1236=3,0 1123/1465=1,0 1123/1461=1,1 1352/2346=1,1 3646/3146=3,0 "
        "1123/4561=0,1 1212/2122=1,2 1312/1122=2,1 2346/1352=1,1 1231/1116=1,1 "
    ),
    "RSpec Book Codebreaker kata, learner copy": (
        "1234/4321=0,4 1234/1555=1,0 1234/5255=1,0 1234/5254=2,0 1234/2545=0,2 "
        "1234/5134=2,1 1234/5123=0,3 1234/5115=0,1 1134/5115=1,1 1134/1115=2,0 "
        "1234/4555=0,1 1234/1553=1,1 "
    ),
    "UVa 340 Master-Mind Hints sample": ("1355/4335=2,0 1355/6135=1,2 "),
    "LeetCode 299 statement examples": ("1807/7810=1,3 "),
    "LeetCode 299 solvers' tests": (
        "1122/2211=0,4 1112/1223=1,1 1122/0001=0,1 4271/1234=1,2 1312/2341=1,2 "
    ),
    "Knuth, The Computer as Master Mind, rule example": ("2532/3523=1,2 "),
    "Knuth worked example": ("3632/1344=0,1 3632/1462=1,1 "),
    "Rosetta Code Bulls and cows/Player, Elixir run": ("1234/7321=0,3 "),
    "github.com/kevinjqiu/mastermind/issues/1 (corrected value)": ("1234/1122=1,1 "),
    "github.com/ambujraj/hacktoberfest2018/pull/1275": ("0022/2021=2,1 "),
    "dr-mikes-math-games-for-kids.com/mastermind.html": ("8563/3366=1,1 "),
    "github.com/moh3n-rsl/Cows-and-Bulls-game README": ("2345/3285=1,2 2345/2435=2,2 "),
    "puzzling.stackexchange.com/q/86963": ("12222/11111=1,0 "),
    "github.com/supermastermind/playonline screenshots": (
        "48732/12344=0,3 48732/24166=0,2 48732/43881=1,2 539214/123445=0,5 "
        "539214/532174=3,2 539214/531294=4,2 "
    ),
}
SCORES = [tuple(re.split("[/=]", case)) for cases in _SCORES.values() for case in cases.split()]
