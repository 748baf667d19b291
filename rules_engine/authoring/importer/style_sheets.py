"""How a web page's style sheets set each class: its own, and those that are saved in its folder."""

import re
from itertools import chain
from typing import Any

from .model import Faq
from .pictures import content_of

_RULE = re.compile(r"(?<![^{}])([^{}]{1,999})\{([^{}]{1,999})(?=\})")
_UNSHOWN = re.compile(r"(?s)/\*.*?(?:\*/|\Z)|@media print\s*\{(?:[^{}]*+\{[^{}]*+\})*+\s*\}")
_LAST_CLASS = re.compile(r"\.([\w-]+)\s*$")
_LONE_CLASS = re.compile(r"\s*(?:span|p|li|div)?\.([\w-]+)\s*")
"""A selector that holds wherever its class is: not only inside another element, or under the pointer."""

_COUNTED_ITEM = re.compile(r"\s*(?:ol)?\.([\w-]+) ?> ?li::?before\s*")
"""How Google Docs numbers a list: by a counter before each item."""

_LONGEST_SHEET, _MOST_SHEETS = 1_000_000, 20


def class_styles(root: Any, faq: Faq) -> dict[str, str]:
    """The style of each class. From a linked sheet, which styles a whole site, only strike-outs are taken."""
    own = _rules(" ".join(root.xpath("//style/text()")))
    styles = {name: style for selectors, style in own for name in _LAST_CLASS.findall(selectors)}
    counted = ((_COUNTED_ITEM.fullmatch(selectors), style) for selectors, style in own if "counter(" in style)
    styles |= {name[1]: f"{styles.get(name[1], '')} {style}" for name, style in counted if name}
    addresses = root.xpath("//link[contains(@rel, 'stylesheet')][not(@media='print')]/@href")[:_MOST_SHEETS]
    is_struck: dict[str, bool] = {}
    for selectors, style in chain(
        *(_rules(content_of(each, faq)[:_LONGEST_SHEET].decode("latin-1")) for each in addresses), own
    ):
        if "text-decoration" in style:
            names = filter(None, map(_LONE_CLASS.fullmatch, selectors.split(",")))
            is_struck |= {name[1]: "line-through" in style for name in names}
    return styles | {name: f"{styles.get(name, '')} line-through" for name in is_struck if is_struck[name]}


def _rules(sheet: str) -> list[tuple[str, str]]:
    """The selectors and the declarations of each rule."""
    return _RULE.findall(_UNSHOWN.sub("", sheet[:_LONGEST_SHEET]))
