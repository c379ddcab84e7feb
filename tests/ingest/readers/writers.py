"""Write paragraphs as binary files, with other libraries than those that read them."""

from html import escape
from io import BytesIO

import docx
import xlsxwriter
from PIL import Image as Pixels
from reportlab.platypus import Image, Paragraph, SimpleDocTemplate


def word_file(paragraphs):
    document = docx.Document()
    for paragraph in paragraphs:
        document.add_paragraph(paragraph)
    document.save(file := BytesIO())
    return file.getvalue()


def pdf_file(paragraphs, **options):
    """On small pages, each with a running head and a number."""

    def add_margins(canvas, _):
        canvas.drawString(72, 260, "Looking After Your Garden")
        canvas.drawString(200, 30, str(canvas.getPageNumber()))

    document = SimpleDocTemplate(file := BytesIO(), pagesize=(420, 300), invariant=True, **options)
    flow = [Paragraph(escape(one)) if isinstance(one, str) else one for one in paragraphs]
    document.build(flow, onLaterPages=add_margins)
    return file.getvalue()


def scan():
    """A picture, as one of the paragraphs of a PDF."""
    Pixels.new("L", (9, 9)).save(file := BytesIO(), "png")
    return Image(file)


def workbook(**sheets):
    with xlsxwriter.Workbook(file := BytesIO(), {"default_date_format": "d/m/yy"}) as book:
        for title, rows in sheets.items():
            sheet = book.add_worksheet(title)
            for number, row in enumerate(rows):
                sheet.write_row(number, 0, row)
            if title == "hidden":
                sheet.hide()
    return file.getvalue()


def excel_file(paragraphs):
    return workbook(texts=[["text"], ["\n".join(paragraphs)]])


WRITERS = {"docx": word_file, "pdf": pdf_file, "xlsx": excel_file}
