"""A spreadsheet's number or date as its cell shows it. Rule 8.20 is stored as 8.2, and odds of 3:1 as a time of day."""

import re
from datetime import date, time, timedelta
from decimal import ROUND_HALF_UP, Decimal, localcontext
from fractions import Fraction

_TOKEN = re.compile(
    r'"(?P<quoted>[^"]*)"|\\(?P<escaped>.)|\[\$(?P<currency>[^]-]*)[^]]*\]|\[[^]]*\]|[_*].'
    r"|(?P<digits>(?i:general)|@|(?:[#0]+\\? )?[#?]+/[\d?#]+|[#0?][#0?,]*(?:\.[#0?]*,*)?%?)|(?P<plain>.)"
)
_DATE_PARTS = {"y": "{:%Y}", "mmm": "{:%b}", "mm": "{:%m}", "m": "{0.month}", "dd": "{:%d}", "d": "{0.day}"}


def shown_number(number: float, number_format: str) -> str:
    """A number with its format's decimal places, sign and units. Under any other format, it is as it is stored."""
    sections = number_format.split(";")
    place = {-1: 1, 0: 2}.get((number > 0) - (number < 0), 0)
    section, value = (sections[place], abs(number)) if sections[place:] else (sections[0], number)
    tokens = [*_TOKEN.finditer(section)]
    if sum(bool(each["digits"]) for each in tokens) != 1 or re.search(r"\[[<>=]", number_format):
        return _figure(number, "General")
    words = (_figure(abs(value), it["digits"]) if it["digits"] else "".join(it.groups("")) for it in tokens)
    # A format may show a negative number only by its colour.
    written = "".join(words).strip()
    return "-" * (number < 0 and not re.search(r"[-\u2212(]", written)) + written


def _figure(number: float, pattern: str) -> str:
    if "/" in pattern:
        below = pattern.partition("/")[2]
        largest = int(below) if below.isdecimal() else 10 ** len(below) - 1
        whole, part = divmod(Fraction(number).limit_denominator(largest or 1), 1)
        return f"{whole} {part}" if whole and part else str(whole or part)
    if not re.search("[#0?]", pattern):
        return f"{number:.15g}"  # As many digits as Excel keeps.
    # A comma at the end counts in thousands.
    number, pattern = number / 1000 ** (len(pattern) - len(pattern.rstrip(","))), pattern.rstrip(",")
    whole_digits, _, places = pattern.rstrip("%").partition(".")
    with localcontext(rounding=ROUND_HALF_UP):
        scaled = Decimal(f"{number:.15g}") * (100 if "%" in pattern else 1)
        written = f"{scaled:{',' * (',' in pattern)}.{len(places)}f}"
    before, _, after = written.partition(".")
    after = after.rstrip("0").ljust(places.count("0"), "0")
    return before.zfill(whole_digits.count("0")) + f".{after}" * bool(after) + "%" * ("%" in pattern)


def is_whole_date(value: object, number_format: str) -> bool:
    """Whether a cell shows a day and its year. Any other date or time may have been typed as `1/2` or `3:1`."""
    return isinstance(value, date) and {"d", "y"} <= {*number_format.lower()}


def shown_date(value: date | time | timedelta, number_format: str) -> str:
    """A whole date as 2024-01-31, and any other date or time with only the parts that its cell shows."""
    if isinstance(value, timedelta):
        minutes, seconds = divmod(round(value.total_seconds()), 60)
        return f"{minutes // 60}:{minutes % 60:02}" + f":{seconds:02}" * bool(seconds)
    if isinstance(value, time):
        return f"{value.hour}:{value:%M}" + f":{value:%S}" * bool(value.second)
    if is_whole_date(value, number_format) or re.search("(?i)[hs]", number_format):
        return str(value).removesuffix(" 00:00:00")
    pattern = re.sub(r'\[[^]]*\]|[\\"]|;.*', "", number_format.lower())
    return re.sub(r"(y)+|(mmm)m*|mm?|dd?", lambda it: _DATE_PARTS[it[1] or it[2] or it[0]].format(value), pattern)
