"""The archives of XML that Word and Excel files are."""

import io
import zipfile

from ...schema.limits import MEGABYTE
from .model import Faq
from .pictures import MAX_PICTURE_BYTES, MAX_PICTURES

MAX_UNPACKED_TEXT = 20 * MEGABYTE


def unpacked(data: bytes, faq: Faq) -> dict[str, bytes]:
    """The files in an archive, by name, if it is within the limits."""
    archive = zipfile.ZipFile(io.BytesIO(data))
    pictures = [part.file_size for part in archive.infolist() if "/media/" in part.filename]
    text = sum(part.file_size for part in archive.infolist()) - sum(pictures)
    if text > MAX_UNPACKED_TEXT or sum(pictures) > MAX_PICTURE_BYTES or len(pictures) > MAX_PICTURES:
        faq.refuse(f"Unpacked, this is over the limit of 20 MB of text, or {MAX_PICTURES} pictures in 50 MB. Split it.")
    return {name: archive.read(name) for name in archive.namelist()}


def packed(parts: dict[str, bytes]) -> io.BytesIO:
    """An archive of these files."""
    with zipfile.ZipFile(data := io.BytesIO(), "w") as archive:
        for name, content in parts.items():
            archive.writestr(name, content)
    return data
