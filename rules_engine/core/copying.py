"""Copying a position before each step, where `copy.deepcopy` would take most of the time."""

from typing import Any


class _Mutable(dict[type, bool]):
    """Whether a type's values can change, as names, words and frozen dataclasses cannot. Worked out once for each."""

    def __missing__(self, kind: Any) -> bool:
        params = getattr(kind, "__dataclass_params__", None)
        self[kind] = not params.frozen if params else issubclass(kind, dict | list | set)
        return self[kind]


_MUTABLE = _Mutable()


def working_copy(value: Any) -> Any:
    """A copy that shares with the original only what cannot change."""
    return _copy(value) if _MUTABLE[type(value)] else value


def _copy(value: Any) -> Any:
    if isinstance(value, set):
        return value.copy()
    if isinstance(value, list):
        return [_copy(item) if _MUTABLE[type(item)] else item for item in value]
    if isinstance(value, dict):
        twin = entries = value.copy()
    else:
        twin = object.__new__(type(value))
        twin.__dict__ = entries = value.__dict__.copy()
    for key, item in entries.items():
        if _MUTABLE[type(item)]:
            entries[key] = _copy(item)
    return twin
