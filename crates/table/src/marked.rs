//! Writing rows back out: their own fields, and then their marks.

use std::borrow::Cow;
use std::collections::{HashMap, HashSet};
use std::io::{self, Read, Seek, Write};
use std::path::Path;
use std::sync::Arc;

use serde::Serialize;

use crate::csv_out::io_error;
use crate::json_out::{escape_json_controls, write_string};
use crate::limits::MAX_COLUMNS;
use crate::read::{Kind, Layout};
use crate::xlsx_out::XlsxWriter;
use crate::{BYTE_ORDER_MARK, CsvWriter, Row};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum OutputFormat {
    JsonLines,
    /// One list.
    Json,
    /// Without a byte-order mark.
    PipedCsv,
    Csv,
    Tsv,
    Xlsx,
}

impl OutputFormat {
    /// Whether every row has the same columns, under one header.
    pub fn has_header(self) -> bool {
        !matches!(self, Self::JsonLines | Self::Json)
    }

    /// The format that a file's name asks for.
    pub fn of(path: &Path) -> Option<Self> {
        match path.extension()?.to_str()?.to_ascii_lowercase().as_str() {
            "jsonl" | "ndjson" => Some(Self::JsonLines),
            "json" => Some(Self::Json),
            "csv" => Some(Self::Csv),
            "tsv" => Some(Self::Tsv),
            "xlsx" => Some(Self::Xlsx),
            _ => None,
        }
    }
}

/// One of a row's marks.
#[derive(Debug, Clone, Copy, Serialize)]
#[serde(untagged)]
pub enum Value<'v> {
    Text(Option<&'v str>),
    Number(Option<i64>),
    /// Written as text in a cell.
    Json(&'v serde_json::Value),
}

impl Value<'_> {
    fn text(&self) -> Cow<'_, str> {
        match *self {
            Self::Text(text) => text.unwrap_or_default().into(),
            Self::Json(value) => value.to_string().into(),
            Self::Number(number) => number
                .map(|number| number.to_string())
                .unwrap_or_default()
                .into(),
        }
    }
}

/// One of a row's own fields that is written.
struct Field {
    place: usize,
    /// Unlike any other in the row. Empty for a column that has none.
    name: String,
    /// The name as JSON, with its colon.
    key: String,
    is_answer: bool,
}

/// A row's own cells.
struct Own<'r> {
    row: &'r Row,
    sample: Option<&'r str>,
}

impl Own<'_> {
    fn sample(&self, field: &Field) -> Option<&str> {
        self.sample.filter(|_| field.is_answer)
    }

    fn shown(&self, field: &Field) -> Cow<'_, str> {
        self.sample(field)
            .map_or_else(|| self.row.cells.shown(field.place), Into::into)
    }
}

fn json_key(name: &str) -> String {
    format!("{}:", serde_json::Value::from(name))
}

/// The marks that show a file to have been marked before.
const FIRST_MARKS: usize = 3;

/// Earlier marks give way to the new ones. Any other field with a mark's name is kept under another.
fn own_fields(layout: &Layout, marks: &[&str]) -> Vec<Field> {
    let was_marked = marks
        .iter()
        .take(FIRST_MARKS)
        .all(|mark| layout.names.iter().any(|name| name == mark));
    let mut taken: HashSet<String> = marks.iter().map(|&mark| mark.into()).collect();
    let kept = layout
        .names
        .iter()
        .enumerate()
        .filter(|(_, name)| !(was_marked && marks.contains(&name.as_str())));
    let fields = kept.map(|(place, own)| {
        let mut name = match own.as_str() {
            "" => format!("column_{}", place + 1),
            own if marks.contains(&own) => format!("input_{own}"),
            own => own.into(),
        };
        while !taken.insert(name.clone()) {
            name = format!("{name}_{}", place + 1);
        }
        let key = json_key(&name);
        let is_answer = layout.answers.iter().any(|column| column.place == place);
        Field {
            place,
            name: if own.is_empty() { String::new() } else { name },
            key,
            is_answer,
        }
    });
    fields.collect()
}

enum CellWriter<W: Write> {
    Csv(Box<CsvWriter<W>>),
    Xlsx(Box<XlsxWriter>, W),
}

impl<W: Write> CellWriter<W> {
    /// Each cell comes with whether it may be a sum.
    fn row<T: AsRef<str>>(&mut self, cells: impl Iterator<Item = (T, bool)>) -> io::Result<()> {
        match self {
            Self::Csv(csv) => csv.row_with_sums(cells),
            Self::Xlsx(xlsx, _) => xlsx.row(cells.map(|(cell, _)| cell)),
        }
    }

    fn header<'n>(
        &mut self,
        own: impl Iterator<Item = &'n str>,
        marks: &[&'n str],
    ) -> io::Result<()> {
        self.row(own.chain(marks.iter().copied()).map(|name| (name, false)))
    }

    fn finish(self) -> io::Result<W> {
        match self {
            Self::Csv(csv) => csv.finish(),
            Self::Xlsx(xlsx, mut out) => out.write_all(&xlsx.finish()?).map(|()| out),
        }
    }
}

/// Somewhere for rows to wait, such as a temporary file.
pub trait Scratch: Read + Write + Seek + Send + Sync {}

impl<T: Read + Write + Seek + Send + Sync> Scratch for T {}

/// JSON rows may differ in their fields, so they wait until the header is known.
struct Spool {
    rows: csv::Writer<Box<dyn Scratch>>,
    /// Each name so far, and whether it is an answer's.
    columns: Vec<(String, bool)>,
    places: HashMap<String, usize>,
}

impl Spool {
    fn new(scratch: Box<dyn Scratch>) -> Self {
        let rows = csv::WriterBuilder::new()
            .flexible(true)
            .from_writer(scratch);
        Self {
            rows,
            columns: Vec::new(),
            places: HashMap::new(),
        }
    }

    fn push(&mut self, own: &Own, fields: &[Field], marks: &[Value]) -> io::Result<()> {
        let mut cells = Vec::from_iter(marks.iter().map(Value::text));
        for field in fields {
            // Most rows have the fields of the first, in its order.
            let is_as_usual = self
                .columns
                .get(field.place)
                .is_some_and(|(name, _)| *name == field.name);
            let place = if is_as_usual {
                field.place
            } else {
                self.place_of(field)
            };
            cells.resize(cells.len().max(marks.len() + place + 1), "".into());
            cells[marks.len() + place] = own.shown(field);
        }
        if self.columns.len() > MAX_COLUMNS {
            return Err(io::Error::other(crate::Overflow::Fields));
        }
        self.rows
            .write_record(cells.iter().map(|cell| cell.as_bytes()))
            .map_err(io_error)
    }

    fn place_of(&mut self, field: &Field) -> usize {
        *self.places.entry(field.key.clone()).or_insert_with(|| {
            self.columns.push((field.name.clone(), field.is_answer));
            self.columns.len() - 1
        })
    }

    fn write_to<W: Write>(self, writer: &mut CellWriter<W>, marks: &[&str]) -> io::Result<()> {
        let mut file = self
            .rows
            .into_inner()
            .map_err(csv::IntoInnerError::into_error)?;
        file.rewind()?;
        writer.header(self.columns.iter().map(|(name, _)| name.as_str()), marks)?;
        let mut rows = csv::ReaderBuilder::new()
            .has_headers(false)
            .flexible(true)
            .from_reader(file);
        let mut record = csv::StringRecord::new();
        while rows.read_record(&mut record).map_err(io_error)? {
            let own = self.columns.iter().zip(marks.len()..);
            let own = own
                .map(|(&(_, is_answer), place)| (record.get(place).unwrap_or_default(), is_answer));
            writer.row(own.chain(record.iter().take(marks.len()).map(|mark| (mark, true))))?;
        }
        Ok(())
    }
}

enum Sink<W: Write> {
    /// With a buffer for one row.
    Json {
        out: W,
        is_list: bool,
        line: Vec<u8>,
    },
    Cells(CellWriter<W>, Option<Box<Spool>>),
}

pub struct MarkedWriter<W: Write> {
    sink: Sink<W>,
    marks: &'static [&'static str],
    /// The same as JSON, each with its colon.
    mark_keys: Vec<String>,
    /// The last row's layout, and what is written of it.
    own: Option<(Arc<Layout>, Vec<Field>)>,
}

impl<W: Write> MarkedWriter<W> {
    /// `marks` are the names of the fields to add. If rows may differ in their own, they wait in
    /// `scratch` for the header.
    pub fn new(
        mut out: W,
        format: OutputFormat,
        marks: &'static [&'static str],
        scratch: Option<Box<dyn Scratch>>,
    ) -> io::Result<Self> {
        use OutputFormat::{Csv, Json, JsonLines, PipedCsv, Tsv, Xlsx};
        match format {
            Csv | Tsv => out.write_all(BYTE_ORDER_MARK)?,
            Json => out.write_all(b"[")?,
            _ => {}
        }
        let spool = scratch.map(|scratch| Box::new(Spool::new(scratch)));
        let sink = match format {
            JsonLines | Json => Sink::Json {
                out,
                is_list: format == Json,
                line: Vec::new(),
            },
            PipedCsv | Csv => Sink::Cells(CellWriter::Csv(CsvWriter::new(out).into()), spool),
            Tsv => Sink::Cells(
                CellWriter::Csv(CsvWriter::separated_by(b'\t', out).into()),
                spool,
            ),
            Xlsx => Sink::Cells(CellWriter::Xlsx(XlsxWriter::new()?.into(), out), spool),
        };
        Ok(Self {
            sink,
            marks,
            mark_keys: marks.iter().copied().map(json_key).collect(),
            own: None,
        })
    }

    /// `sample` is written in place of a list of answers. Values past the last named mark are left out.
    pub fn row(&mut self, row: &Row, sample: Option<&str>, marks: &[Value]) -> io::Result<()> {
        let marks = &marks[..self.marks.len()];
        let own = Own { row, sample };
        let is_first = self.own.is_none();
        self.own
            .take_if(|(layout, _)| !Arc::ptr_eq(layout, &row.layout));
        let (_, fields) = self
            .own
            .get_or_insert_with(|| (row.layout.clone(), own_fields(&row.layout, self.marks)));
        match &mut self.sink {
            Sink::Json { out, is_list, line } => {
                line.clear();
                if *is_list {
                    line.extend_from_slice(if is_first { b"\n" } else { b",\n" });
                }
                write_object(line, &own, fields, self.mark_keys.iter().zip(marks))?;
                escape_json_controls(line);
                line.extend((!*is_list).then_some(b'\n'));
                out.write_all(line)
            }
            Sink::Cells(_, Some(spool)) => spool.push(&own, fields, marks),
            Sink::Cells(writer, None) => {
                if is_first {
                    writer.header(fields.iter().map(|field| field.name.as_str()), self.marks)?;
                }
                let cells = fields
                    .iter()
                    .map(|field| (own.shown(field), field.is_answer));
                writer.row(cells.chain(marks.iter().map(|mark| (mark.text(), true))))
            }
        }
    }

    /// Writes what is left, and gives the destination back.
    pub fn finish(self) -> io::Result<W> {
        match self.sink {
            Sink::Json {
                mut out, is_list, ..
            } => out
                .write_all(if is_list { b"\n]\n" } else { b"" })
                .map(|()| out),
            Sink::Cells(mut writer, spool) => {
                if let Some(spool) = spool {
                    spool.write_to(&mut writer, self.marks)?;
                }
                writer.finish()
            }
        }
    }
}

fn write_object<'m>(
    line: &mut Vec<u8>,
    own: &Own,
    fields: &[Field],
    marks: impl Iterator<Item = (&'m String, &'m Value<'m>)>,
) -> io::Result<()> {
    line.push(b'{');
    for field in fields {
        let (cell, kind) = own
            .sample(field)
            .map_or(own.row.cells.get(field.place), |sample| {
                (sample, Kind::Text)
            });
        if field.name.is_empty() && cell.is_empty() {
            continue;
        }
        line.extend_from_slice(field.key.as_bytes());
        if kind == Kind::Json {
            line.extend_from_slice(cell.as_bytes())
        } else if kind == Kind::Cards {
            write!(line, "[{}]", cell.replace(' ', ","))?
        } else {
            write_string(line, cell)?
        }
        line.push(b',');
    }
    for (key, mark) in marks {
        line.extend_from_slice(key.as_bytes());
        match mark {
            Value::Text(Some(text)) => write_string(line, text)?,
            _ => serde_json::to_writer(&mut *line, &mark)?,
        }
        line.push(b',');
    }
    line.pop();
    line.push(b'}');
    Ok(())
}
