"""The sheet of controls that opens for a value, a step, or something tapped on the diagram."""

from collections.abc import Iterator

from ..problems import fold
from ..scalars import PairOf, Scalar, Shape
from ..shapes import Lookup, Many, Record
from ..transcript import Json
from .blanks import slot_for
from .controls import Controls, button, edit, group, holds, source_name
from .spots import AS_PRINTED, OPTIONS, STEPS, Spot, bare, is_new_name, noun_for


def overview(controls: Controls, has_errata: bool) -> list[Json]:
    """The position's own keys, then the options."""
    root = controls.draft.root
    own = [controls.control(spot) for spot in root.children() if spot.path[0] not in (OPTIONS, AS_PRINTED, STEPS)]
    terms = [controls.control(root.child(OPTIONS))] if controls.draft.engine.options else []
    if has_errata:
        terms.append(controls.control(root.child(AS_PRINTED), "Play as printed, without the errata"))
    return [*sorted(own, key=lambda control: control["kind"] != "link"), *terms]


def sheet_at(spot: Spot, controls: Controls) -> Json | None:
    """The sheet for a value or a step. None if it is no longer there."""
    if spot.parent is None or (spot.node is None and not spot.parent.is_record):
        return None
    about = controls.meaning(spot)
    if spot.is_step and isinstance(spot.shape, Record):
        about = controls.meanings.get(source_name(spot.shape.source), {}).get("", "")
    inside = [*controls.inside(spot), *_reordering(spot)]
    return {"title": spot.label, "about": about, "controls": inside, "remove": _remover(spot, "Remove")}


def _remover(spot: Spot, label: str) -> Json | None:
    is_fixed = spot.parent is None or (spot.parent.is_record and spot.declared is spot.shape)
    return None if is_fixed else button(label, edit("remove", spot.path))


def _reordering(spot: Spot) -> Iterator[Json]:
    place = spot.path[-1]
    if spot.parent and isinstance(place, int):
        ways = [("Move up", -1)] * (place > 0) + [("Move down", 1)] * (place < len(spot.parent.node or ()) - 1)
        yield group("", [button(label, edit("move", spot.path, str(by))) for label, by in ways], inline=True)


def sheet_for(thing: str, controls: Controls) -> Json | None:
    """Everything in the position that bears on a unit, a place or a pair of places, found through the types."""
    own: list[Json] = []
    related: list[Json] = []
    remove = None
    for spot in _fields(controls.draft.root):
        if fold(str(spot.path[-1])) == fold(thing):
            own += controls.inside(spot)
        elif isinstance(spot.shape, Lookup | Many):
            own += _its_own(thing, spot, controls)
            related += _related(thing, spot, controls)
            if _declares(spot) and (entry := spot.child(thing)).given is not None:
                remove = remove or _remover(entry, "Remove")
    adder = controls.step_adder(f"Add a step with {thing}", thing)
    found = [*own, *related, *([adder] if adder["options"] else [])]
    return {"title": thing, "about": "", "controls": found, "remove": remove} if found else None


def _fields(record: Spot) -> Iterator[Spot]:
    """The keys of the position, and of the records that are always part of it."""
    for spot in record.children():
        if spot.path not in ((STEPS,), (OPTIONS,)):
            yield spot
            if spot.is_record and spot.node is not None:
                yield from _fields(spot)


def _its_own(thing: str, spot: Spot, controls: Controls) -> Iterator[Json]:
    """The entry under its name, or its place in a list."""
    draft, shape = spot.draft, spot.shape
    if isinstance(shape, Many) and draft.stands_for(shape.item, thing):
        yield controls.toggle(spot, thing, spot.label) | {"help": controls.meaning(spot)}
    elif isinstance(shape, Lookup) and draft.stands_for(shape.key, thing):
        entry = spot.child(thing)
        if not entry.is_record:
            yield controls.control(entry, spot.label) | {"help": controls.meaning(spot)}
        elif _declares(spot):
            yield from controls.inside(entry) if entry.node is not None else ()
        elif entry.node is not None:
            remove = button(f"Remove from {spot.label.lower()}", edit("remove", entry.path))
            yield group(spot.label, [*controls.inside(entry), remove])
        else:
            yield button(f"Add to {spot.label.lower()}", edit("add", spot.path, thing))
    elif isinstance(shape, Lookup) and isinstance(each := bare(shape.value), Many):
        lists = [controls.toggle(entry, thing, entry.label) for entry in spot.children()]
        if lists and draft.stands_for(each.item, thing):
            yield group(spot.label, lists, inline=True)


def _related(thing: str, spot: Spot, controls: Controls) -> Iterator[Json]:
    """What stands in a place, and the boundaries round it."""
    draft, shape = spot.draft, spot.shape
    key, value = shape.parts() if isinstance(shape, Lookup) else (None, shape.parts()[0])
    found = []
    for entry in spot.children():
        pair = str(entry.path[-1]) if key else entry.node
        if _is_pair_of(key or value, thing, spot) and isinstance(pair, str):
            if fold(thing) in map(fold, pair.split("/")):
                found.append(controls.link(entry) | {"label": str(pair), "focus": {"thing": str(pair)}})
        elif entry.is_record and _mentions(entry, thing):
            found.append(controls.link(entry))
    can_be_named = key is None or _declares(spot)
    is_its_own_kind = key is not None and draft.stands_for(key, thing)
    if isinstance(value, Record) and can_be_named and not is_its_own_kind and slot_for(thing, value, draft):
        found.append(button(f"Add {noun_for(key or value).lower()} here", edit("add", spot.path, about=thing)))
    if _is_pair_of(key or value, thing, spot):
        found.append(controls.pair_adder(spot, key or value, thing))
    if found:
        yield group(spot.label, found)


def _declares(spot: Spot) -> bool:
    return isinstance(spot.shape, Lookup) and is_new_name(spot.shape.key)


def _is_pair_of(shape: Shape, thing: str, spot: Spot) -> bool:
    return isinstance(shape, PairOf) and spot.draft.stands_for(shape.end, thing)


def _mentions(spot: Spot, thing: str) -> bool:
    if isinstance(spot.shape, Scalar):
        return holds(spot, thing) and spot.draft.stands_for(spot.shape, thing)
    return any(_mentions(child, thing) for child in spot.children() if child.given is not None)
