"""Word and Excel files, which are archives of XML."""

import io
import zipfile

from ...schema.limits import MEGABYTE
from .markup import convert_html
from .model import Faq, Paragraph
from .pictures import MAX_PICTURE_BYTES, MAX_PICTURES

MAX_UNPACKED_TEXT = 20 * MEGABYTE


def convert_office(data: bytes, faq: Faq) -> list[Paragraph]:
    """The paragraphs of a `.docx` or `.xlsx` file."""
    archive = zipfile.ZipFile(io.BytesIO(data))
    pictures = [part.file_size for part in archive.infolist() if "/media/" in part.filename]
    text = sum(part.file_size for part in archive.infolist()) - sum(pictures)
    if text > MAX_UNPACKED_TEXT or sum(pictures) > MAX_PICTURE_BYTES or len(pictures) > MAX_PICTURES:
        faq.refuse(f"Unpacked, this is over the limit of 20 MB of text, or {MAX_PICTURES} pictures in 50 MB. Split it.")
    parts = {name: archive.read(name) for name in archive.namelist()}
    if "xl/workbook.xml" in parts:
        from .workbook import workbook_html

        return convert_html(workbook_html(data, parts, faq), faq)
    if "word/document.xml" not in parts:
        faq.refuse("This archive is not a Word or Excel file. Unpack it, or save the document as .docx or .xlsx.")
    from .word import word_html

    return convert_html(word_html(parts, faq), faq)
