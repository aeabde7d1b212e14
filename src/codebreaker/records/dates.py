"""Calendar arithmetic on YYYY-MM-DD, which MicroPython has no library for."""

import re

_DATE = re.compile("[0-9][0-9][0-9][0-9]-[01][0-9]-[0-3][0-9]")
_DAYS_BEFORE = (0, 31, 59, 90, 120, 151, 181, 212, 243, 273, 304, 334, 365)


def day_number(date: str) -> int | None:
    """Days since the start of year 1, or None if `date` is no date. Time zones play no part."""
    if len(date) != 10 or not _DATE.match(date):
        return None
    digits = int(date.replace("-", ""), 10)
    year, month, day = digits // 10_000, digits // 100 % 100, digits % 100
    if not (year and month and day) or month > 12:
        return None
    leap = year % 4 == 0 and (year % 100 != 0 or year % 400 == 0)
    day += _DAYS_BEFORE[month - 1] + (leap and month > 2)
    if day > _DAYS_BEFORE[month] + (leap and month > 1):
        return None
    past = year - 1
    return past * 365 + past // 4 - past // 100 + past // 400 + day
