//! CSV that a spreadsheet opens as it was meant.

use std::io::{self, Write};

pub struct CsvWriter<W: Write>(csv::Writer<W>);

impl<W: Write> CsvWriter<W> {
    /// For a pipe, where a byte-order mark would become part of the first name.
    pub fn new(out: W) -> Self {
        Self(csv::WriterBuilder::new().flexible(true).from_writer(out))
    }

    /// For a file. Excel takes it for UTF-8 only if it begins with a byte-order mark.
    pub fn for_spreadsheet(mut out: W) -> io::Result<Self> {
        out.write_all("\u{feff}".as_bytes())?;
        Ok(Self::new(out))
    }

    /// Writes a row. A cell that would be run as a formula gets a `'` in front, and so stays text.
    pub fn row<T: AsRef<str>>(&mut self, cells: impl IntoIterator<Item = T>) -> io::Result<()> {
        for cell in cells {
            let cell = cell.as_ref();
            if looks_like_formula(cell) { self.0.write_field(format!("'{cell}")) } else { self.0.write_field(cell) }
                .map_err(io_error)?;
        }
        self.0.write_record(None::<&[u8]>).map_err(io_error)
    }

    /// Flushes, and gives the destination back.
    pub fn finish(self) -> io::Result<W> {
        self.0.into_inner().map_err(csv::IntoInnerError::into_error)
    }
}

fn looks_like_formula(cell: &str) -> bool {
    let is_negative_number =
        cell.strip_prefix('-').is_some_and(|rest| !rest.is_empty() && rest.bytes().all(|b| b.is_ascii_digit()));
    let is_risky =
        cell.trim_start().starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']) || cell.starts_with(['\t', '\r']);
    is_risky && !is_negative_number
}

/// Keeps the kind of an I/O error, so that a closed pipe is still known as one.
fn io_error(error: csv::Error) -> io::Error {
    match error.into_kind() {
        csv::ErrorKind::Io(error) => error,
        other => io::Error::other(format!("{other:?}")),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn formulas_stay_text() {
        let mut csv = CsvWriter::for_spreadsheet(Vec::new()).unwrap();
        csv.row(["=1+1", "-1+25", " @x", "-24", "a,\"b\"", "小明"]).unwrap();
        assert_eq!(
            String::from_utf8(csv.finish().unwrap()).unwrap(),
            "\u{feff}'=1+1,'-1+25,' @x,-24,\"a,\"\"b\"\"\",小明\n"
        );
    }
}
