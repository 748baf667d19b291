"""The Markdown of pages: CommonMark with tables, and with raw HTML read as text."""

from itertools import accumulate

from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode
from mdit_py_plugins.front_matter import front_matter_plugin

from ..play.limits import MAX_DEPTH
from ..play.problems import Location, fail

# The parser silently drops what lies deeper than `maxNesting`, so `parse` refuses a page before that.
PARSER = MarkdownIt("commonmark", {"html": False, "maxNesting": MAX_DEPTH + 2}).enable("table").use(front_matter_plugin)


def parse(text: str, top: Location) -> SyntaxTreeNode:
    """The tree of some Markdown whose first line is at `top`."""
    tokens = PARSER.parse(text)
    for token in tokens:
        depths = accumulate((span.nesting for span in token.children or ()), initial=token.level)
        if token.map and max(depths) > MAX_DEPTH:
            fail(top.down(token.map[0]), f"This is nested more than {MAX_DEPTH} levels deep. Flatten it.")
    return SyntaxTreeNode(tokens)


def plain_text(node: SyntaxTreeNode) -> str:
    """What a block says, without its markup."""
    words = [
        " " if part.type in ("softbreak", "hardbreak", "inline") else part.content
        for part in node.walk()
        if part.type in ("softbreak", "hardbreak", "inline", "text", "code_inline")
    ]
    return " ".join("".join(words).split())


def spans(paragraph: SyntaxTreeNode) -> list[SyntaxTreeNode]:
    """A paragraph's runs of text, emphasis and links."""
    return [span for span in paragraph.children[0].children if span.type != "text" or span.content]


def opening_bold(block: SyntaxTreeNode) -> SyntaxTreeNode | None:
    """The bold text with which a paragraph opens."""
    runs = spans(block) if block.type == "paragraph" else []
    return runs[0] if runs and runs[0].type == "strong" else None


def first_line(node: SyntaxTreeNode) -> int:
    """The line, counted from 0, on which a block starts, or the block around a span."""
    while node.map is None and node.parent is not None and not node.parent.is_root:
        node = node.parent
    return node.map[0] if node.map else 0


def fence_kind(node: SyntaxTreeNode) -> str:
    """The word after a fence's opening backticks. Empty for any other block."""
    return node.info.strip().lower() if node.type == "fence" else ""
