"""Calendar arithmetic on YYYY-MM-DD, which MicroPython has no library for."""

from codebreaker.game.text import whole_number

_MONTH_LENGTHS = (31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31)


def day_number(date: str) -> int | None:
    """Days since the start of year 1, or None if `date` is no date. Time zones play no part."""
    if len(date) != 10 or date[4] != "-" or date[7] != "-":
        return None
    year, month, day = whole_number(date[:4]), whole_number(date[5:7]), whole_number(date[8:])
    if not (year and month and day) or month > 12:
        return None
    lengths = list(_MONTH_LENGTHS)
    if year % 4 == 0 and (year % 100 != 0 or year % 400 == 0):
        lengths[1] = 29
    if day > lengths[month - 1]:
        return None
    past = year - 1
    return past * 365 + past // 4 - past // 100 + past // 400 + sum(lengths[: month - 1]) + day
