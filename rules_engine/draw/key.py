"""The key under a map."""

from .svg import WIDTH, Drawing, moved, text, text_width

_SIZE, _LINE, _SAMPLE = 11.5, 21, 28


def draw_key(entries: dict[str, str]) -> Drawing:
    """Labels with their samples, which are centred on the origin, in as many lines as they need."""
    parts, x, y = [], 0.0, _LINE / 2
    for label, sample in entries.items():
        width = _SAMPLE + text_width(label, _SIZE) + 6
        if x and x + width > WIDTH:
            x, y = 0, y + _LINE
        parts += [moved(x + _SAMPLE / 2 - 1, y, sample), text(label, x + _SAMPLE, y + 4, _SIZE, "quiet")]
        x += width
    return Drawing("".join(parts), y + _LINE / 2)
