"""The footnotes of a web page. At the end of the page, they would join its last entry."""

import re
from typing import Any

from ..wording import one_line

_NOTE = re.compile(r"#(?:fn|footnote|endnote|cite_note|_?(?:ftnt?|edn)\d)")
"""How Markdown, Word, Google Docs and MediaWiki name a note."""


def move_footnotes(root: Any) -> None:
    """Put each footnote in parentheses where it is cited."""
    notes = {f"#{each.get('id')}": each for each in root.xpath("//li[@id]|//div[@id]|//aside[@id]")}
    # Word and Google Docs name the link that opens the note.
    anchors = root.xpath("//div/p/*[1][self::a][starts-with(@href, '#')]")
    notes |= {f"#{each.get('id') or each.get('name')}": each.getparent().getparent() for each in anchors}
    for link in root.xpath("//sup/a|//a[sup]|//a[starts-with(@href, '#_')]"):
        if _NOTE.match(name := link.get("href", "")) and name in notes:
            words = notes[name].xpath(".//text()[not(ancestor::a[starts-with(@href, '#')])]")
            is_own = len(notes[name].xpath("p/a[contains(@href, 'ref')]")) < 2
            if is_own and notes[name] not in link.iterancestors() and not notes[name].xpath(".//s|.//del|.//img"):
                notes.pop(name).clear(keep_tail=True)
                link.clear(keep_tail=True)
                link.text = f" (Note: {one_line(''.join(words))})"
    for link in root.xpath("//sup/a"):
        # Any other raised link is a reference, such as a rule's number. Neither is an exponent.
        link.getparent().tag = "span"
        link.text = f"[{link.text.strip('[] ')}]" if link.get("href") and link.text else link.text
