import io
from zipfile import ZIP_DEFLATED, ZipFile

import pytest

from companion.transfer.limits import LARGEST_UNPACKED
from companion.transfer.spreadsheets.workbooks import read_workbook
from tests.transfer.files import imported, matches, refusal, told

OFFICE = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
ODF = " ".join(
    f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"' for name in ("office", "table", "text")
)


def zipped(parts):
    file = io.BytesIO()
    with ZipFile(file, "w", ZIP_DEFLATED) as archive:
        for name, content in parts.items():
            archive.writestr(name, content)
    return file.getvalue()


def xlsx(*sheets, shared="Eva", **more):
    def relation(id, kind, target):
        return f'<Relationship Id="{id}" Type="{OFFICE}/{kind}" Target="{target}"/>'

    numbers = range(1, len(sheets) + 1)
    listed = "".join(f'<sheet name="Year {n}" sheetId="{n}" r:id="s{n}"/>' for n in numbers)
    relations = "".join(relation(f"s{n}", "worksheet", f"worksheets/sheet{n}.xml") for n in numbers)
    parts = {
        "_rels/.rels": f"<Relationships>{relation('w', 'officeDocument', 'xl/workbook.xml')}</Relationships>",
        "xl/workbook.xml": f'<workbook xmlns:r="{OFFICE}"><sheets>{listed}</sheets></workbook>',
        "xl/_rels/workbook.xml.rels": f"<Relationships>{relations}</Relationships>",
        "xl/styles.xml": '<styleSheet><cellXfs><xf numFmtId="0"/><xf numFmtId="14"/></cellXfs></styleSheet>',
        "xl/sharedStrings.xml": f"<sst><si><t>{shared}</t></si></sst>",
    }
    for number, rows in enumerate(sheets, 1):
        parts[f"xl/worksheets/sheet{number}.xml"] = f"<worksheet><sheetData>{rows}</sheetData></worksheet>"
    return zipped(parts | more)


def year(score):
    names = '<c r="C2" t="s"><v>0</v></c><c r="D2" t="inlineStr"><is><t>Åse</t></is></c>'
    figures = (
        f'<c r="B3" s="1"><v>45060</v></c><c r="C3"><f>1+1</f><v>{score}</v></c><c r="D3"><v>740.0</v></c>'
    )
    return (
        f'<row r="2">{names}</row><row r="3">{figures}</row><row r="1048576"><c r="XFD1048576" s="0"/></row>'
    )


def ods(rows, head=""):
    table = f'<table:table table:name="Ark">{rows}</table:table>'
    table = f"<office:body><office:spreadsheet>{table}</office:spreadsheet></office:body>"
    content = f"{head}<office:document-content {ODF}>{table}</office:document-content>"
    kind = "application/vnd.oasis.opendocument.spreadsheet"
    return zipped({"mimetype": kind, "META-INF/manifest.xml": "<manifest/>", "content.xml": content})


def row(*cells, times=1):
    return f'<table:table-row table:number-rows-repeated="{times}">{"".join(cells)}</table:table-row>'


def text(words):
    return f'<table:table-cell office:value-type="string"><text:p>{words}</text:p></table:table-cell>'


def number(value, times=1):
    repeated = f'table:number-columns-repeated="{times}"'
    return f'<table:table-cell office:value-type="float" office:value="{value}" {repeated}/>'


def test_an_xlsx_workbook_is_read_a_sheet_at_a_time(club):
    workbook = xlsx("", year(2110), year(2200))
    [warning] = imported(club, workbook, game="burraco").warnings
    assert warning == "Only the sheet “Year 2” was read. The workbook also has: Year 3."
    assert told(club) == ["2023-05-14 Eva 2110*, Åse 740"]
    assert imported(club, workbook, game="burraco", sheet="Year 3", changed="add").warnings == []
    assert told(club)[1] == "2023-05-14 Eva 2200*, Åse 740"
    assert "These were found: Year 2, Year 3." in refusal(club, workbook, game="burraco", sheet="Other")


@pytest.mark.parametrize(("stored", "shown"), [("21:30:00", "21:30"), ("21:00:05", "21:00:05")])
def test_a_date_with_a_time_is_shown_as_people_write_it(club, stored, shown):
    when = f'<table:table-cell office:value-type="date" office:date-value="2023-05-14T{stored}"/>'
    workbook = ods(row(text("Dato"), text("Eva"), text("Åse")) + row(when, number(2110), number(740)))
    assert read_workbook(io.BytesIO(workbook))["Ark"][1].cells[0] == f"2023-05-14 {shown}"
    imported(club, workbook, game="burraco")
    assert matches(club)[0]["started_at"] == f"2023-05-14T{stored}Z"


def test_an_ods_workbook_with_repeated_cells_and_rows(club):
    day = '<table:table-cell office:value-type="date" office:date-value="2023-05-14"/>'
    rest = '<table:table-cell table:number-columns-repeated="16381"/>'
    rows = [row(text("Dato"), text("Eva"), text("Åse"), rest), row(day, number(50, 2), times=2)]
    imported(
        club,
        ods("".join([*rows, row(day, number(2000), number(-5)), row(rest, times=1048000)])),
        game="burraco",
        rows="hands",
    )
    assert told(club) == ["2023-05-14 Eva 2100*, Åse 95 in 3"]


TOO_LARGE = {
    "padding": lambda: xlsx(year(2110) + " " * LARGEST_UNPACKED),
    "a far cell": lambda: xlsx(year(2110) + '<row r="9000"><c r="ZZ9000"><v>1</v></c></row>'),
    "a shared text": lambda: xlsx("<row>" + '<c t="s"><v>0</v></c>' * 300 + "</row>", shared="a" * 2**20),
    "a claimed count": lambda: xlsx(year(1), **{"xl/sharedStrings.xml": '<sst uniqueCount="2000000"/>'}),
    "repeats": lambda: ods(row(number(1, 2000), times=2000)),
    "spaces": lambda: ods(row(text('a<text:s text:c="300000000"/>'))),
    "entities": lambda: ods(row(text("&a;")), '<!DOCTYPE a [<!ENTITY a "aaaa">]>'),
}


@pytest.mark.parametrize("way", TOO_LARGE)
def test_a_small_file_that_claims_much_room_is_refused(club, way):
    assert "The workbook is too large" in refusal(club, TOO_LARGE[way](), game="burraco")


@pytest.mark.parametrize(
    "file",
    [xlsx(year(2110))[:-30], xlsx("<row>"), zipped({"a.txt": "Eva;Finn"})],
    ids=["cut", "broken", "other"],
)
def test_a_damaged_workbook_or_another_archive_is_refused(club, file):
    assert "locked or damaged" in refusal(club, file, game="burraco")
