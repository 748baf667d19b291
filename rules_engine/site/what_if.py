"""The files of the what-if page."""

from collections.abc import Iterator

from .writer import Content, Writer


def what_if_files(writer: Writer) -> Iterator[tuple[str, Content]]:
    """Everything under `try/`."""
    return iter(())
