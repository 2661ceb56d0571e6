from markupsafe import Markup

from ratings.formats.document import Document, Plot, Section
from ratings.formats.tables import Column, Table
from ratings.formats.webpage import render


class Tags(Document):
    """Has a tag wherever a document has text."""

    title, about, notices, verdict = "<i>", ("<i>",), ("<i>",), (("<i>", "<i>", "<i>"),)
    table = Table("<i>", [Column("<i>")], [["<i>"]], ["<i>"])

    def all_sections(self):
        return [Section("tags", "<i>", [self.table])]

    def appendix(self):
        return [self.table]

    def plots(self):
        return {"tags": [Plot("data:,", "<i>")]}

    spreadsheet = appendix

    def data(self):
        return {}


def test_a_page_escapes_all_but_markup():
    page = Tags().as_file("html").decode()
    assert "<i>" not in page
    # The title, a heading and a caption stand twice. The appendix has its title twice as well.
    assert page.count("&lt;i&gt;") == 3 * 2 + 1 + 1 + 3 + 4 + 5
    values = {"title": "", "notices": (), "paper": "letter", "parts": [Markup("<hr>"), "<i>"]}
    page = render("ratings.sheets", "sheets.html", **values)
    assert "<hr>" in page and "&lt;i&gt;" in page
