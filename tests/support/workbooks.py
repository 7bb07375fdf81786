"""Workbooks, as other programs write them."""

from datetime import date
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

from odf import opendocument, table, text
from openpyxl import Workbook
from openpyxl.xml.constants import SHARED_STRINGS, SHEET_MAIN_NS


def xlsx(**tabs):
    workbook, data = Workbook(write_only=True), BytesIO()
    for name, rows in tabs.items():
        sheet = workbook.create_sheet(name)
        for row in rows:
            sheet.append(row)
    workbook.save(data)
    return data.getvalue()


def xlsx_sharing(text, cells):
    """One text, stored once, in a whole row."""
    listing = f'<Override PartName="/xl/texts.xml" ContentType="{SHARED_STRINGS}"/></Types>'.encode()
    workbook = xlsx(Results=[[1] * cells])
    workbook = altered(workbook, "xl/worksheets/sheet1.xml", lambda xml: xml.replace(b'"n"><v>1', b'"s"><v>0'))
    data = BytesIO(altered(workbook, "[Content_Types].xml", lambda xml: xml.replace(b"</Types>", listing)))
    with ZipFile(data, "a", ZIP_DEFLATED) as archive:
        archive.writestr("xl/texts.xml", f'<sst xmlns="{SHEET_MAIN_NS}"><si><t>{text}</t></si></sst>')
    return data.getvalue()


def ods(**tabs):
    document, data = opendocument.OpenDocumentSpreadsheet(), BytesIO()
    for name, rows in tabs.items():
        document.spreadsheet.addElement(sheet := table.Table(name=name))
        for values in rows:
            sheet.addElement(row := table.TableRow())
            for value in values:
                row.addElement(_ods_cell(value))
            row.addElement(table.TableCell(numbercolumnsrepeated=1000))  # as LibreOffice pads them
        sheet.addElement(padding := table.TableRow(numberrowsrepeated=1_000_000))
        padding.addElement(table.TableCell(numbercolumnsrepeated=1000))
    document.write(data)
    return data.getvalue()


def _ods_cell(value):
    if value is None:
        return table.TableCell()
    if isinstance(value, date):
        return table.TableCell(valuetype="date", datevalue=value.isoformat())
    if isinstance(value, int):
        return table.TableCell(valuetype="float", value=value)
    cell = table.TableCell(valuetype="string")
    cell.addElement(text.P(text=value))
    return cell


def altered(workbook, part, change):
    data = BytesIO()
    with ZipFile(BytesIO(workbook)) as old, ZipFile(data, "w", ZIP_DEFLATED, compresslevel=1) as new:
        for name in old.namelist():
            new.writestr(name, change(old.read(name)) if name == part else old.read(name))
    return data.getvalue()
