"""Markdown, by markdown-it-py. It is converted to HTML, and read as that."""

import re
from collections.abc import Iterator
from dataclasses import replace
from html import escape, unescape

from markdown_it.token import Token
from mdit_py_plugins.admon import admon_plugin
from mdit_py_plugins.deflist import deflist_plugin
from mdit_py_plugins.footnote import footnote_plugin

from ...pages.markdown import parser_with, surplus_cells, tokens_of
from ...schema.problems import Location
from ..wording import one_line
from .markers import OPEN_PHRASE, is_finished
from .markup import convert_html, html_lines
from .model import Faq, Paragraph, Style
from .pictures import picture_run
from .records import is_header
from .wrapping import unwrap

# A single line end is kept, since authors often put the next question straight below an answer. A FAQ holds no code,
# so indented text is read like any other.
_PARSER = parser_with(html=True, breaks=True).enable("strikethrough").disable("code")
_PARSER.use(admon_plugin).use(deflist_plugin).use(footnote_plugin, inline=False).disable("footnote_tail")
_PARSER.add_render_rule("footnote_ref", lambda _, tokens, at, *rest: _NOTE_LINK.format(tokens[at].meta["label"]))
_NOTE_LINK = '<sup><a href="#fn{0}">{0}</a></sup>'
_EXTENSIONS = re.compile(
    r"(?m)^ *:{3,} *(?:\{[^{}\n]*\}|[\w-]+)? *:* *|(?<=\S) ?(?:\\?\{:? ?[#.][\w-][^{}\n]*\}|\[#[a-z][\w-]*\])$"
    r"|(?<=> )\[!(?i:question|faq)\][+-]?"
)
_SIGNED_LINES = re.compile(r"(?m)(?:^[-+] \d.*(?:\n|\Z))+")
_OBSIDIAN_PICTURE = re.compile(r"(?i)!\[\[([^][|\n]{1,200}\.(?:png|jpe?g|gif|webp|svg))(?:\|[^][\n]{1,200})?\]\]")
_OBSIDIAN_COMMENT = re.compile(r"(?m)((?<!\S)%%[^%\n]{1,999}%%(?!%)|^%%\n[^%]{1,5000}\n%%$)")
_OPEN_SENTENCE = re.compile(r" [a-z]+ [a-z]+,?$")
_BARRED_ROWS = re.compile(r"(?:\|(?![-: ]+\|).*\| *\n+){3,}")
_FRONT_QUESTION = re.compile(r"(?mi)^(?:question:|title:(?=.*\?))(?: *[|>][+-]?)?\s+(.*(?:\n +.*)*)")
_HTML = re.compile(r"(?i)</?(?:p|br|[bis]|em|strong|del|a|ul|ol|li|div|span|img)\b[^<>]*>")
_ENTITY = re.compile(r"&#?\w{1,8};")
_MARKDOWN = re.compile(r"(\*\*|~~|(?<!\S)\*(?=[^\W\d]))\S[^\n]{0,300}\1|\]\([^\s()]+\)")


def convert_markdown(text: str, faq: Faq, first_line: int = 1, *, is_exact: bool = False) -> list[Paragraph]:
    """The paragraphs of some Markdown, with the HTML that is in it. If `is_exact`, they are not joined or parted."""
    # Between figures, a star multiplies them.
    text = re.sub(r"(?<=\d)\*(?=\d)", "&#42;", _EXTENSIONS.sub("", text))
    text = _OBSIDIAN_PICTURE.sub(lambda picture: f"![](<{picture[1]}>)", _with_signs(text))
    text, unshown = _without_comments(text)
    tokens, shown = tokens_of(text, Location(faq.path.as_posix(), first_line), _PARSER), []
    unshown += surplus_cells(text, tokens)
    for token in tokens:
        if token.map and token.nesting == 0:
            shown.append(_html(f'<span data-line="{first_line + token.map[0] + (token.type == "fence")}"></span>'))
            # One word after a fence's backticks names a language. More is the author's text.
            if token.type == "front_matter" or len(token.info.split()) > 1:
                unshown.append((token.map[0], token.info or token.content))
        if token.children:
            token.children = [*_with_links_unwrapped(token.children)]
        elif token.type == "list_item_open" and token.info not in ("", "0", "1"):
            token.attrs["value"] = token.info
        elif token.type == "fence" and token.info == "diff":
            struck = re.sub(r"(?m)^-(.*)", r"<s>\1</s>", escape(token.content))
            token = _html(re.sub(r"(?m)^\+?(.*)", r"<p>\1</p>", struck))
        elif token.type.startswith("footnote_reference"):
            token = _html(f'<div id="fn{token.meta["label"]}">' if token.nesting > 0 else "</div>")
        elif token.type == "html_block" and "<summary" in token.content and "<pre" not in token.content:
            token.content = _PARSER.renderInline(token.content).replace("<br />\n", "\n")
        shown += [token] if token.type != "front_matter" else []
    # CommonMark does not read `**Label **` as bold, or `~~Yes. ~~No` as struck out, but its author did.
    html = re.sub(r"\*\*([^*\n]+)\*\*", r"<b>\1</b>", _PARSER.renderer.render(shown, _PARSER.options, {}))
    html = re.sub(r"(?<!~)~~(?=\w)([^~\n]+)~~(?!~)", r"<s>\1</s>", html)
    lines = html_lines(html.replace("<br />\n", "\n") if is_exact else html, faq, first_line)
    front = tokens[0].content if tokens and tokens[0].type == "front_matter" else ""
    if found := _FRONT_QUESTION.search(front):
        words = re.sub(r"^([\"'])(.*)\1$", r"\2", one_line(found[1]))
        asked = Paragraph.of((words, Style(first_line + 1 + front.count("\n", 0, found.start()))))
        lines[:0] = [] if any(asked.text in each.text for each in lines) or not words else [replace(asked, level=1)]
    hidden = (Paragraph.of((words, Style(first_line + line))) for line, words in unshown if words.strip())
    return [*(lines if is_exact else unwrap(lines, is_markup=True)), *(replace(it, is_furniture=True) for it in hidden)]


def _with_links_unwrapped(tokens: list[Token]) -> Iterator[Token]:
    """A paragraph's tokens, with a space for each line end inside a link, or beside one in mid-sentence."""
    is_in_link, edge = False, _html("")
    # With no full stop at its end, it may be a list in which each line opens with a card's link.
    unfinished = _OPEN_SENTENCE if is_finished("".join(token.content for token in tokens[-9:])) else OPEN_PHRASE
    for before, token, after in zip([edge, *tokens], tokens, [*tokens[1:], edge], strict=False):
        is_in_link = token.type == "link_open" or (is_in_link and token.type != "link_close")
        is_before_link = after.type == "link_open" and unfinished.search(before.content[-40:])
        is_after_link = before.type == "link_close" and re.match("[a-z]{2,} ", after.content)
        yield _html("\n") if token.type == "softbreak" and (is_in_link or is_before_link or is_after_link) else token


def _with_signs(text: str) -> str:
    """Lines such as `+ 2 in woods` and `- 1 in towns` as modifiers. Together, their signs are no bullets."""

    def closed_up(lines: re.Match[str]) -> str:
        is_mixed = len({line[0] for line in lines[0].splitlines() if line}) > 1
        return re.sub(r"(?m)^([-+]) ", r"\1", lines[0]) if is_mixed else lines[0]

    return _SIGNED_LINES.sub(closed_up, text)


def _without_comments(text: str) -> tuple[str, list[tuple[int, str]]]:
    """The text with the same lines but without Obsidian's comments, and each comment with its line, from 0."""
    kept, comments, line = [], [], 0
    for place, piece in enumerate(_OBSIDIAN_COMMENT.split(text)):
        comments += [(line, piece.strip("%"))] if place % 2 else []
        kept.append("\n" * piece.count("\n") if place % 2 else piece)
        line += piece.count("\n")
    return "".join(kept), comments


def with_dashes(text: str) -> str:
    """A file that is only rows between bars, with the dashes under its header that Markdown needs. Else nothing."""
    if not _BARRED_ROWS.fullmatch(f"{text}\n"):
        return ""
    header, _, rows = text.partition("\n")
    names = header.split("|")
    return f"{header}\n{'|-' * (len(names) - 2)}|\n{rows}" if is_header(names) else ""


def _html(content: str) -> Token:
    return Token("html_inline", "", 0, content=content)


def cell_of(text: str, line: int, faq: Faq) -> list[Paragraph]:
    """The paragraphs of a record's field, which may be HTML, Markdown or the name of a picture."""
    text = re.sub(r"(?<=[a-z,])\n(?=[a-z]{2})", " ", "\n".join(map(one_line, text.splitlines())))
    if re.fullmatch(r"(?i)(?:\S+ )?\S+\.(?:png|jpe?g|gif|webp)", text):
        return [Paragraph.of(picture_run(text, text, Style(line), faq))]
    if _HTML.search(text) or _MARKDOWN.search(text):
        read = convert_markdown if _MARKDOWN.search(text) else convert_html
        # A field that is all markup was the author's text.
        if paragraphs := read(text if _HTML.search(text) else text.replace("<", "&lt;"), faq, line):
            return [each.set_in(line=line) for each in paragraphs]
    plain = _ENTITY.sub(lambda entity: unescape(entity[0]), text)
    return [Paragraph.of((each, Style(line))) for each in plain.split("\n") if each.strip()]
