//! A workbook of one sheet, in which text stays text with no `'` in front.

use std::fmt::Write as _;
use std::io::{self, BufWriter, Write};

use zip::ZipWriter;
use zip::write::SimpleFileOptions;

/// Excel's own limits. It calls a file damaged that is past them.
const MOST_ROWS: usize = 1 << 20;
const LONGEST_CELL: usize = 32_767;

const DECLARATION: &str = r#"<?xml version="1.0" encoding="UTF-8" standalone="yes"?>"#;
const SCHEMAS: &str = "http://schemas.openxmlformats.org";

fn parts() -> [(&'static str, String); 5] {
    let kind = "application/vnd.openxmlformats-officedocument.spreadsheetml";
    let link = |kind: &str, to: &str| {
        format!(
            r#"<Relationships xmlns="{SCHEMAS}/package/2006/relationships"><Relationship Id="rId1" Type="{SCHEMAS}/officeDocument/2006/relationships/{kind}" Target="{to}"/></Relationships>"#
        )
    };
    let types = format!(
        r#"<Types xmlns="{SCHEMAS}/package/2006/content-types"><Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/><Default Extension="xml" ContentType="application/xml"/><Override PartName="/xl/workbook.xml" ContentType="{kind}.sheet.main+xml"/><Override PartName="/xl/worksheets/sheet1.xml" ContentType="{kind}.worksheet+xml"/></Types>"#
    );
    let book = format!(
        r#"<workbook xmlns="{SCHEMAS}/spreadsheetml/2006/main" xmlns:r="{SCHEMAS}/officeDocument/2006/relationships"><sheets><sheet name="make24" sheetId="1" r:id="rId1"/></sheets></workbook>"#
    );
    [
        ("[Content_Types].xml", types),
        ("_rels/.rels", link("officeDocument", "xl/workbook.xml")),
        ("xl/workbook.xml", book),
        ("xl/_rels/workbook.xml.rels", link("worksheet", "worksheets/sheet1.xml")),
        ("xl/worksheets/sheet1.xml", format!(r#"<worksheet xmlns="{SCHEMAS}/spreadsheetml/2006/main"><sheetData>"#)),
    ]
}

/// The archive is made in memory, where it cannot fail half way. A full sheet packs into tens of megabytes.
pub(crate) struct XlsxWriter {
    archive: BufWriter<ZipWriter<io::Cursor<Vec<u8>>>>,
    rows: usize,
}

impl XlsxWriter {
    pub(crate) fn new() -> io::Result<Self> {
        let mut archive = ZipWriter::new(io::Cursor::default());
        for (name, xml) in parts() {
            archive.start_file(name, SimpleFileOptions::default())?;
            write!(archive, "{DECLARATION}{xml}")?;
        }
        Ok(Self { archive: BufWriter::with_capacity(1 << 16, archive), rows: 0 })
    }

    pub(crate) fn row<T: AsRef<str>>(&mut self, cells: impl Iterator<Item = T>) -> io::Result<()> {
        let too_large = |what| Err(io::Error::other(format!("xlsx holds at most {what}; write .csv or .jsonl")));
        self.rows += 1;
        if self.rows > MOST_ROWS {
            return too_large(format!("{MOST_ROWS} rows"));
        }
        write!(self.archive, r#"<row r="{}">"#, self.rows)?;
        for (place, cell) in cells.enumerate() {
            let (cell, name) = (cell.as_ref(), format!("{}{}", column_letters(place), self.rows));
            if cell.len() > LONGEST_CELL && cell.encode_utf16().count() > LONGEST_CELL {
                return too_large(format!("{LONGEST_CELL} characters in a cell"));
            } else if is_plain_number(cell) {
                write!(self.archive, r#"<c r="{name}"><v>{cell}</v></c>"#)?;
            } else if !cell.is_empty() {
                let text = escaped(cell);
                write!(self.archive, r#"<c r="{name}" t="inlineStr"><is><t xml:space="preserve">{text}</t></is></c>"#)?;
            }
        }
        self.archive.write_all(b"</row>")
    }

    pub(crate) fn finish(mut self) -> io::Result<Vec<u8>> {
        self.archive.write_all(b"</sheetData></worksheet>")?;
        Ok(self.archive.into_inner().map_err(io::IntoInnerError::into_error)?.finish()?.into_inner())
    }
}

/// Whether a spreadsheet would show the number as it is written, unlike `007` or a long one.
fn is_plain_number(cell: &str) -> bool {
    cell.len() <= 11 && cell.parse::<f64>().is_ok_and(|number| number.is_finite() && number.to_string() == cell)
}

fn column_letters(place: usize) -> String {
    let before = if place < 26 { String::new() } else { column_letters(place / 26 - 1) };
    format!("{before}{}", char::from(b'A' + (place % 26) as u8))
}

fn escaped(text: &str) -> String {
    let mut xml = String::with_capacity(text.len());
    for (place, c) in text.char_indices() {
        let looks_escaped = text[place..].starts_with("_x") && text.as_bytes().get(place + 6) == Some(&b'_');
        match c {
            '&' => xml.push_str("&amp;"),
            '<' => xml.push_str("&lt;"),
            '>' => xml.push_str("&gt;"),
            '\n' | '\t' => xml.push(c),
            _ if c < ' ' || matches!(c, '\u{fffe}' | '\u{ffff}') || looks_escaped => {
                let _ = write!(xml, "_x{:04X}_", c as u32);
            }
            _ => xml.push(c),
        }
    }
    xml
}
