"""Small PDF and Word files, made from our own text."""

import base64
import io
import zipfile
import zlib

PNG = base64.b64decode(
    "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg=="
)


def text_at(x, y, words, size=10, bold=False):
    return f"BT /{'B' if bold else 'R'} {size} Tf {x} {y} Td ({words}) Tj ET\n"


def column(x, lines, top=700):
    """Lines down a page. One that opens with `#` is large, and an empty one is a gap."""
    return "".join(
        text_at(x, top - 13 * place, line.lstrip("#"), 13 if line[:1] == "#" else 10, line[:1] in "#Q")
        for place, line in enumerate(lines)
        if line
    )


def pdf(*pages, note=b"", regular="Helvetica", boxes="/MediaBox [0 0 600 800]"):
    """A PDF with these drawing instructions on its pages. `note` is an annotation on each, and the last object."""
    fonts = "".join(
        f"/{name} <</Type /Font /Subtype /Type1 /BaseFont /{face}>>"
        for name, face in (("R", regular), ("B", "Helvetica-Bold"))
    )
    kids = " ".join(f"{3 + 2 * place} 0 R" for place in range(len(pages)))
    objects = [b"<</Type /Catalog /Pages 2 0 R>>", f"<</Type /Pages /Kids [{kids}] /Count {len(pages)}>>".encode()]
    for page in pages:
        packed = zlib.compress(page.encode("latin-1"), 1)
        entry = f"/Parent 2 0 R {boxes} /Resources <</Font <<{fonts}>>>>"
        entry += f" /Annots [{3 + 2 * len(pages)} 0 R]" if note else ""
        objects.append(f"<</Type /Page {entry} /Contents {len(objects) + 2} 0 R>>".encode())
        objects.append(b"<</Length %d /Filter /FlateDecode>>\nstream\n%s\nendstream" % (len(packed), packed))
    data, places = b"%PDF-1.4\n", b""
    for number, body in enumerate(objects := objects + [note] * bool(note), 1):
        places += b"%010d 00000 n \n" % len(data)
        data += b"%d 0 obj\n%s\nendobj\n" % (number, body)
    count = len(objects) + 1
    table = b"xref\n0 %d\n0000000000 65535 f \n%strailer\n<</Size %d /Root 1 0 R>>\n" % (count, places, count)
    return data + table + b"startxref\n%d\n%%%%EOF\n" % len(data)


def run(words, setting=""):
    return f'<w:r><w:rPr>{setting}</w:rPr><w:t xml:space="preserve">{words}</w:t></w:r>'


def paragraph(*runs, style=""):
    named = f'<w:pPr><w:pStyle w:val="{style}"/></w:pPr>' if style else ""
    return f"<w:p>{named}{''.join(each if each.startswith('<') else run(each) for each in runs)}</w:p>"


def docx(body, **parts):
    """A Word file with this body. Each other part is named as in `footnotes="…"`."""
    space = 'xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main"'
    with zipfile.ZipFile(data := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, xml in {"document": f"<w:body>{body}</w:body>", **parts}.items():
            archive.writestr(f"word/{name}.xml", f"<w:{name} {space}>{xml}</w:{name}>")
    return data.getvalue()
