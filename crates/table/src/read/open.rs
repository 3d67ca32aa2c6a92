//! Reading a file as far as its header, and looking at its first rows.

use std::io::{Cursor, Read};

use super::cells::{Cells, Step};
use super::decode::{CHUNK, Decoder};
use super::fault::Fault;
use super::fields::FieldFinder;
use super::format::Format;
use super::header::{Search, Top};
use super::json::Json;
use super::layout::Preview;
use super::options::ReadOptions;
use super::source::Source;
use super::{delimited, workbook};

/// The text in which the format, the header and the first rows are looked for.
const SAMPLE: usize = 1 << 18;

/// A table whose header has been found, and whose columns are still to be planned.
pub struct Opened<'r> {
    pub(super) format: Format<'r>,
    pub(super) options: ReadOptions,
    pub(super) size: Option<u64>,
    pub(super) top: Top,
}

/// A table's headings, whether or not they can be understood, for a person to put right.
pub struct Outline {
    pub headings: Vec<String>,
    /// The first cell under each that is not empty.
    pub examples: Vec<String>,
    /// The header's line.
    pub header_row: Option<u64>,
    /// The first rows, with their lines, to choose another header from.
    pub first_rows: Vec<(u64, Vec<String>)>,
    pub guessed_encoding: Option<&'static str>,
}

impl<'r> Opened<'r> {
    pub fn read(
        mut file: impl Read + 'r,
        size: Option<u64>,
        options: ReadOptions,
    ) -> Result<Self, Fault> {
        let mut start = Vec::new();
        let is_short = file.by_ref().take(CHUNK as u64).read_to_end(&mut start)? < CHUNK;
        // A terminal would wait for more after the end of its input.
        let file = Cursor::new(start.clone()).chain(file.take(if is_short { 0 } else { u64::MAX }));
        let (format, top) = if workbook::is_workbook(&start) {
            let (sheet, top) = workbook::open(file, &options)?;
            (Format::Sheet(sheet), top)
        } else {
            let decoder = Decoder::new(&start, Box::new(file), options.encoding)?;
            open_text(Source::new(decoder), &options)?
        };
        Ok(Self {
            format,
            options,
            size,
            top,
        })
    }

    pub fn outline(&self) -> Outline {
        let example = |place| {
            let mut cells = self.top.preview.rows.iter().map(|cells| cells.shown(place));
            let filled = cells.find(|text| !text.trim().is_empty());
            filled.unwrap_or_default().trim().to_owned()
        };
        Outline {
            headings: self.top.names.clone(),
            header_row: self.top.header_row,
            first_rows: self.top.first_rows.clone(),
            guessed_encoding: self.format.guessed_encoding(),
            examples: (0..self.top.names.len()).map(example).collect(),
        }
    }
}

fn open_text<'r>(
    mut source: Source<'r>,
    options: &ReadOptions,
) -> Result<(Format<'r>, Top), Fault> {
    let has_text = source.skip(|byte| matches!(byte, b'\n' | b'\r'))?;
    source.fill(SAMPLE)?;
    let comments = Json::comments(source.rest());
    if !has_text {
        return Ok(open_json(source, Json::default(), options));
    } else if let Some(json) = Json::recognise(&source.rest()[comments..], options) {
        source.consume(comments);
        return Ok(open_json(source, json, options));
    }
    let mut search = Search::new(options);
    delimited::find_header(source.rest(), source.line, &mut search);
    if !search.has_found() {
        if let Some(json) = Json::recognise_later(source.rest()) {
            return Ok(open_json(source, json, options));
        } else if options.wants_answers() && source.next_line()?.is_none() {
            return Err(Fault::RowTooLong);
        }
    }
    let (top, header) = search.finish()?;
    if matches!(&top.names[..], [only] if delimited::is_too_wide(only)) {
        return Err(Fault::TooManyColumns);
    }
    let (separator, header_end) = header.unwrap_or((delimited::NO_SEPARATOR, 0));
    source.consume(header_end);
    let preview = preview_of(&source, |ahead, cells| {
        delimited::next(ahead, separator, cells)
    });
    Ok((
        Format::Delimited(source, separator),
        top.with_preview(preview),
    ))
}

fn open_json<'r>(source: Source<'r>, json: Json, options: &ReadOptions) -> (Format<'r>, Top) {
    let (mut json_ahead, mut names) = (json.clone(), Vec::new());
    let preview = preview_of(&source, |ahead, cells| {
        let step = json_ahead.next(ahead, options, cells);
        if matches!(step, Ok(Some((_, Ok(()))))) {
            names.push(json_ahead.names());
        }
        step
    });
    let mut top = Top {
        names: names.first().cloned().unwrap_or_default(),
        ..Top::default()
    };
    top.preview.rows.extend(preview.rows.first().cloned());
    let reader = Box::new((json, FieldFinder::new(preview, names)));
    (Format::Json(source, reader), top)
}

/// The good rows that are in sight, which are left to be read.
fn preview_of(
    source: &Source,
    mut next: impl FnMut(&mut Source, &mut Cells) -> Result<Option<Step>, Fault>,
) -> Preview {
    let (mut ahead, is_all_in_sight) = source.look_ahead();
    let (mut rows, mut cells) = (Vec::new(), Cells::default());
    for _ in 0..Preview::ROWS {
        match next(&mut ahead, &mut cells) {
            // A row that ends with the window may go on past it.
            Ok(Some((_, Ok(())))) if is_all_in_sight || !ahead.rest().is_empty() => {
                rows.push(cells.clone())
            }
            Ok(Some(_)) => {}
            ending => {
                return Preview {
                    rows,
                    is_whole: is_all_in_sight && ending.is_ok(),
                };
            }
        }
    }
    Preview {
        rows,
        is_whole: false,
    }
}
