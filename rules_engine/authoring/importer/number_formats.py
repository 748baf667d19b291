"""A spreadsheet's number or date as its cell shows it. Rule 8.20 is stored as 8.2, and odds of 3:1 as a time of day."""

import re
from datetime import date, time, timedelta
from decimal import ROUND_HALF_UP, Decimal, localcontext
from fractions import Fraction

_TOKEN = re.compile(
    r'"(?P<quoted>[^"]*)"|\\(?P<escaped>.)|\[\$(?P<currency>[^]-]*)[^]]*\]|\[[^]]*\]|[_*].'
    r"|(?P<digits>(?i:general)|@|(?:[#0]+\\? )?[#?]+/[\d?#]+|(?=\.?[#0?])[#0?,]*(?:\.[#0?]*,*)?)|(?P<plain>.)"
)
_DATE_PARTS = {"yy": "{:%y}", "mmm": "{:%b}", "mm": "{:%m}", "m": "{0.month}", "dd": "{:%d}", "d": "{0.day}"}


def shown_number(number: float, number_format: str) -> str:
    """A number with its format's decimal places, sign and units. Under any other format, it is as it is stored."""
    sections = number_format.split(";")
    section = sections[1] if number < 0 and sections[1:] else sections[0]
    tokens = [*_TOKEN.finditer(section)]
    figures = [each for each in tokens if each["digits"]]
    if len(figures) != 1 or re.search(r"\[[<>=]", number_format) or (not number and sections[1:]):
        return _figure(number, "General")
    value = abs(number) * 100 ** sum(each["plain"] == "%" for each in tokens)
    words = [_figure(value, each["digits"]) if each["digits"] else "".join(each.groups("")) for each in tokens]
    # A format may show a negative number only by its colour.
    is_signed = sections[1:] and re.search(r"[-\u2212(]", "".join(words[: tokens.index(figures[0])]))
    return "-" * (number < 0 and not is_signed) + "".join(words).strip()


def _figure(number: float, pattern: str) -> str:
    if "/" in pattern:
        return _fraction(number, pattern.partition("/")[2])
    if not re.search("[#0?]", pattern):
        return f"{number:.15g}"  # As many digits as Excel keeps.
    # A comma at the end counts in thousands. Any other is left out, as rule 1,203 would read as two.
    number, pattern = number / 1000 ** (len(pattern) - len(pattern.rstrip(","))), pattern.rstrip(",")
    whole_digits, _, places = pattern.partition(".")
    with localcontext(rounding=ROUND_HALF_UP):
        written = format(Decimal(f"{number:.15g}"), f".{len(places)}f")
    before, _, after = written.partition(".")
    after = after.rstrip("0").ljust(places.count("0"), "0")
    return before.zfill(whole_digits.count("0")) + f".{after}" * bool(after)


def _fraction(number: float, denominator: str) -> str:
    """A mixed number, given its denominator or a `?` for each digit that this may have."""
    fixed = int(denominator) if denominator.isdecimal() else 0
    below = fixed or Fraction(number).limit_denominator(10 ** len(denominator) - 1).denominator
    whole, above = divmod(round(number * below), below)
    return f"{whole} " * bool(whole) + f"{above}/{below}" if above else str(whole)


def is_whole_date(value: object, number_format: str) -> bool:
    """Whether a cell shows a day and its year. Any other date or time may have been typed as `1/2` or `3:1`."""
    return isinstance(value, date) and {"d", "y"} <= {*number_format.lower()}


def shown_date(value: date | time | timedelta, number_format: str) -> str:
    """A time, or a short date such as 1/2, as its cell shows it. Any other date as 2024-01-31."""
    if isinstance(value, timedelta):
        minutes, seconds = divmod(round(value.total_seconds()), 60)
        return f"{minutes // 60}:{minutes % 60:02}" + f":{seconds:02}" * bool(seconds)
    if isinstance(value, time):
        return f"{value.hour}:{value:%M}" + f":{value:%S}" * bool(value.second)
    pattern = re.sub(r"\[[^]]*\]|\\|;.*", "", number_format.lower())
    parts = re.findall(r"[a-z]+", pattern)
    if is_whole_date(value, number_format) or not set(parts) <= _DATE_PARTS.keys():
        return str(value).removesuffix(" 00:00:00")
    return re.sub(r"[a-z]+", lambda part: _DATE_PARTS[part[0]].format(value), pattern.replace('"', ""))
