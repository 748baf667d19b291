"""What a preview shows while the check is failing."""

from collections.abc import Iterable
from html import escape

from ..check.output import problems_as_text
from ..play.problems import Problem


def problem_page(problems: Iterable[Problem]) -> str:
    """A page that lists the problems, to stand in for every generated page until they are mended."""
    text = escape(problems_as_text(problems)).replace("\n", "&#10;")
    return (
        "---\ntitle: The check failed\n---\n\n"
        '<div class="rl"><h1>The check failed</h1><p>Mend this and save. The page will come back by itself.</p>'
        f'<pre><code style="white-space: pre-wrap">{text}</code></pre></div>\n'
    )
