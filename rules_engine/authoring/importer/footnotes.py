"""The footnotes of a web page. At the end of the page, they would join its last entry."""

import re
from typing import Any

from ..wording import one_line
from .model import WEB_LINK

_NOTE_ADDRESS = re.compile(r"#(?:fn|footnote|endnote|cite_note|_?(?:ftnt?|edn)\d)")
"""How Markdown, Word, Google Docs and MediaWiki name a note."""

_BACK_LINK = re.compile(r"^#\S*(?:ref(?!e)|back)|backlink|backref")
"""The address or the class of a link back to the citation: `#fnref1`, but not `#references`."""

_LONGEST_REPEATED = 500


def move_footnotes(root: Any) -> None:
    """Put each footnote in parentheses where it is cited."""
    notes = {f"#{each.get('id')}": each for each in root.xpath("//li[@id]|//div[@id]|//aside[@id]")}
    # Word and Google Docs name the link that opens the note.
    for anchor in root.xpath("//p/*[1][self::a][starts-with(@href, '#')]"):
        notes.setdefault(f"#{anchor.get('id') or anchor.get('name')}", _note_around(anchor.getparent()))
    moved: dict[str, str] = {}
    for link in root.xpath("//sup/a|//a[sup]|//a[starts-with(@href, '#_')]"):
        note = notes.pop(name, None) if _NOTE_ADDRESS.match(name := link.get("href", "")) else None
        if note is not None and note not in link.iterancestors() and not note.xpath(".//s|.//del|.//img"):
            moved[name] = f" (Note: {one_line(_words(note))})"
            note.clear(keep_tail=True)
        if name in moved:
            link.clear(keep_tail=True)
            # Only a short note is repeated, so that a small file cannot grow without bound.
            link.text = moved[name] if len(moved[name]) < _LONGEST_REPEATED else moved.pop(name)
    for link in root.xpath("//sup/a"):
        # Any other raised link is a reference, such as a rule's number. Neither is an exponent.
        link.getparent().tag = "span"
        link.text = f"[{link.text.strip('[] ')}]" if link.get("href") and link.text else link.text


def _note_around(paragraph: Any) -> Any:
    """A note's first paragraph, or the block that holds only this note."""
    block = paragraph.getparent()
    is_own = (
        block[0] is paragraph
        and _NOTE_ADDRESS.match(f"#{block.get('id')}")
        and not block.xpath("*[position() > 1]/a[@name]")
    )
    return block if is_own else paragraph


def _words(element: Any) -> str:
    """A note's text, with the address of each web link and without the links back to where it is cited."""
    address = element.get("href", "")
    if not isinstance(element.tag, str) or _BACK_LINK.search(f"{address} {element.get('class')}"):
        return ""
    text = "".join([element.text or "", *(_words(child) + (child.tail or "") for child in element)])
    if address.startswith("#") and not re.search(r"\w", text):
        return ""
    return f"{text} ({address})" if WEB_LINK.match(address) and address not in text else text
