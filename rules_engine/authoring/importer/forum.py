"""Forum posts, by bbcode. They are converted to HTML, and read as that."""

import re
from collections.abc import Iterator
from itertools import accumulate

import bbcode

from .markup import TOO_DEEP, convert_html
from .model import Faq, Paragraph

# Forums give a size in points, in percent, or on a scale to 7. Only the first two are surely large.
_LARGE_LINE = re.compile(r"(?i)\[size=(?:1[6-9]|2[0-4]|1[3-9]\d|200)\]((?:\[/?[biu]\]|[^\[.?!]){1,60})\[/size\] *")
_STORED_TAG = re.compile(r"(\[/?(?:\*|[a-z]+)(?:=[^][]{0,200}?)?)(?::[mou])?:[a-z\d]{8}\]")
"""A tag as phpBB stores it, with the post's code: `[b:1a2b3c4d]`."""

_TAGS = {"q": "blockquote", "quote": "blockquote", "-": "s", "strike": "s"}
_TAGS |= {name: name for name in ("h1", "h2", "h3", "table", "tr", "td", "th")}
_GEEK_LINK = re.compile(
    r"(?i)\[(thing|thread|article|user|geekurl|filepage|geeklist)=([^][]{1,200})\](.{0,300}?)\[/\1\]"
)
_GEEK_PICTURE = re.compile(r"(?i)\[imageid=(\d+)[\w ]{0,30}\]")
_GEEK = "https://boardgamegeek.com"
_SPEAKER = re.compile(r'(?i)\[q(?:uote)?="?([^]"\n]{1,40}?)(?:[]"]| \w+=)')
_BRACKET = "\1"  # Stands for a bracket that opens no tag. A file's own control characters are gone by now.
_LINE_END = "\2"  # Keeps count of the lines, as the parser drops the line ends in a list.


def convert_bbcode(text: str, faq: Faq) -> list[Paragraph]:
    """The paragraphs of a forum post."""
    text = _GEEK_LINK.sub(_geek_link, _STORED_TAG.sub(r"\1]", text))
    text = _GEEK_PICTURE.sub(rf"[url={_GEEK}/image/\1]picture \1[/url]", text)
    if max(accumulate(-1 if end else 1 for end in re.findall(r"(?i)\[(/?)(?:[bisuq]|quote)\]", f"[b]{text}"))) > 500:
        faq.refuse(TOO_DEEP)
    for line, words in enumerate(text.split("\n"), 1):
        for speaker in _SPEAKER.findall(words):
            faq.warn(f"This quotes {speaker}, whose name was left out.", line)
    parser = bbcode.Parser(newline="<br>", replace_links=False)
    parser.REPLACE_COSMETIC = ()  # Its option to leave "(c)" and "--" alone does not hold inside a tag.
    for name in (*_TAGS, "size", "font", "color", "c", "left", "right"):
        parser.add_simple_formatter(name, "<{0}>%(value)s</{0}>".format(_TAGS.get(name, "span")))
    for name in ("spoiler", "o"):
        parser.add_simple_formatter(name, '<span class="spoiler">%(value)s</span>')
    parser.add_simple_formatter("img", '<img src="%(value)s">')
    html = parser.format(_with_symbols_apart(f"{_LINE_END}\n".join(_with_headings(text)), faq))
    return convert_html(html.translate(str.maketrans(_BRACKET + _LINE_END, "[\n", "\n")), faq)


def _geek_link(tag: re.Match[str]) -> str:
    """One of BoardGameGeek's own links as an ordinary one. The site fills in an empty one's words."""
    kind, target = tag[1].lower(), tag[2].strip('"')
    path = target if kind == "geekurl" else f"/{kind}/{target}"
    words = tag[3] or (target if kind == "user" else f"{kind} {target}")
    address = _GEEK * path.startswith("/") + path.replace(" ", "%20")
    # A line that is only a link would be taken for a menu.
    is_in_sentence = re.search(r"[^\W\d]{2},? +\Z", tag.string[max(tag.start() - 9, 0) : tag.start()])
    return f"[url={address}]{words}[/url]" if is_in_sentence else f"{words} ({address})"


def _with_headings(text: str) -> Iterator[str]:
    """The lines of a post. A large one after a blank line is a heading, unless it answers a question."""
    is_spaced, is_answer = True, False
    for line in text.split("\n"):
        large = _LARGE_LINE.fullmatch(line)
        yield f"[h2]{large[1]}[/h2]" if large and is_spaced and not is_answer else line
        is_spaced = not line.strip()
        is_answer = is_answer if is_spaced else bool(re.search(r"[?:](?:\[/\w+\]| )*$", line[-60:]))


def _with_symbols_apart(text: str, faq: Faq) -> str:
    """A post in which a tag such as `[B]` or `[TR]` is text where nothing closes it, as a game's symbols are."""
    letters, closed = list(text), set[str]()
    for tag in reversed([*re.finditer(r"(?i)\[(/?)([bisu]|t[rdh]|table)\]", text)]):
        if tag[1]:
            closed.add(tag[2].lower())
        elif tag[2].lower() in closed:
            closed.remove(tag[2].lower())
        elif tag[2] not in ("b", "i", "s", "u"):
            letters[tag.start()] = _BRACKET
    marked = "".join(letters)
    if (start := marked.find(f"{_BRACKET}S]")) >= 0:
        line = text.count("\n", 0, start) + 1
        faq.warn("[S] is never closed, so it was kept as a symbol and strikes nothing out.", line)
    return marked
