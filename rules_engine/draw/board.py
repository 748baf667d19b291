"""Status boards: tracks and cards."""

from collections.abc import Iterator

from ..core.scene import Card, Cards, Pips, Track
from .counters import tone
from .panels import Sheet, describe_panel, draw_panel
from .svg import WIDTH, Drawing, box, clipped, moved, standing_for, tag, text, text_width

_SIZE, _TITLE, _LINE, _GAP, _PAD = 12.5, 23, 19, 8, 8


@draw_panel.register
def draw_track(track: Track, sheet: Sheet) -> Drawing:
    """A label and a row of boxes, the current one filled."""
    left = text_width(track.label, _SIZE) + 12
    width = (WIDTH - left - 1) / len(track.boxes)
    parts = [text(track.label, 1, 17.5, _SIZE, "quiet")]
    for place, label in enumerate(track.boxes):
        cell = box(0, 0, width, 24, "face") + text(label, width / 2, 16.5, _SIZE, "middle strong")
        parts.append(moved(left + place * width, 1, cell, style="space current" if label == track.current else "space"))
    return Drawing(standing_for(track.label, *parts), 26)


@describe_panel.register
def describe_track(track: Track) -> Iterator[str]:
    """Where the marker stands."""
    yield f"{track.label}: {track.current or 'none'}."


@draw_panel.register
def draw_cards(row: Cards, sheet: Sheet) -> Drawing:
    """Cards side by side, all as tall as the tallest."""
    width = (WIDTH - 2 - _GAP * (len(row.cards) - 1)) / len(row.cards)
    height = _TITLE + _LINE * max(len(card.lines) for card in row.cards) + _PAD
    # A card titled `Objective: Farm` stands for the farm.
    cards = (
        standing_for(card.title.rpartition(": ")[2], moved(1 + place * (width + _GAP), 1, *_card(card, width, height)))
        for place, card in enumerate(row.cards)
    )
    return Drawing("".join(cards), height + 2)


def _card(card: Card, width: float, height: float) -> Iterator[str]:
    title = text(clipped(card.title, width - 2 * _PAD, _SIZE + 0.5), _PAD, 16, _SIZE, "strong")
    yield box(0, 0, width, height, "card")
    yield tag("g", f"counter {tone(card.faction)}", box(0, 0, width, _TITLE, "face"), title)
    for place, (label, value) in enumerate(card.lines.items(), 1):
        y = _TITLE + place * _LINE - 1
        yield text(label, _PAD, y, _SIZE, "quiet")
        if isinstance(value, Pips):
            for pip in range(value.total):
                x = width - _PAD - 6 - (value.total - 1 - pip) * 16
                yield tag("circle", "pip filled" if pip < value.filled else "pip", cx=x, cy=y - 4.5, r=5.5)
        else:
            room = width - 2 * _PAD - text_width(label, _SIZE) - 2
            yield text(clipped(value, room, _SIZE), width - _PAD, y, _SIZE, "end")


@describe_panel.register
def describe_cards(row: Cards) -> Iterator[str]:
    """Each card as a sentence."""
    for card in row.cards:
        yield f"{card.title}. {'; '.join(f'{label}: {value}' for label, value in card.lines.items())}."
