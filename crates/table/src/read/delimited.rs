//! CSV, TSV and plain lines.
//!
//! The `csv` crate would let one stray quote swallow the rest of a file without a word. Here it
//! spoils only its own line.

use super::cells::{Cells, Kind, Step};
use super::fault::Fault;
use super::header::Search;
use super::source::{Source, line_length};
use crate::csv_out::unguarded;
use crate::limits::{MAX_COLUMNS, MAX_TITLE_LINES};

/// A line's end stands for none: the line is one cell.
pub(super) const NO_SEPARATOR: &str = "\n";
const SEPARATORS: [&str; 6] = [NO_SEPARATOR, ",", "\t", ";", "|", "，"];

/// Offers each of the first lines, split in each way.
pub(super) fn find_header(text: &[u8], mut line: u64, search: &mut Search) {
    let (mut cells, mut start) = (Cells::default(), 0);
    for _ in 0..=MAX_TITLE_LINES {
        while text.get(start).is_some_and(|&byte| is_line_end(byte)) {
            start += if text[start..].starts_with(b"\r\n") {
                2
            } else {
                1
            };
            line += 1;
        }
        let rest = &text[start..];
        if rest.is_empty() || search.is_over(line) {
            return;
        }
        // The commas of `Name;1, 2, 3, 4;3, 3, 8, 8` part it into more cells, but not the line below.
        let are_commas_text = ["\t", ";", "|"]
            .iter()
            .any(|other| parts_evenly(rest, other))
            && !parts_evenly(rest, ",");
        for separator in SEPARATORS {
            if !(separator == "," && are_commas_text)
                && let Some((length, Ok(()))) = split(rest, true, separator, &mut cells)
            {
                search.offer(line, &cells, (separator, start + length));
            }
        }
        start += line_length(rest).unwrap_or(rest.len());
    }
}

/// Whether a heading is a whole header, which was too wide to be split.
pub(super) fn is_too_wide(heading: &str) -> bool {
    SEPARATORS
        .iter()
        .any(|separator| heading.matches(separator).count() >= MAX_COLUMNS)
}

/// Whether a separator parts the first two rows into the same number of cells, and several.
fn parts_evenly(text: &[u8], separator: &str) -> bool {
    let (mut first, mut second) = (Cells::default(), Cells::default());
    let Some((length, Ok(()))) = split(text, true, separator, &mut first) else {
        return false;
    };
    let gap = text[length..].iter().take_while(|&&byte| is_line_end(byte));
    first.len() > 2
        && split(&text[length + gap.count()..], true, separator, &mut second).is_some()
        && first.len() == second.len()
}

fn is_line_end(byte: u8) -> bool {
    matches!(byte, b'\n' | b'\r')
}

pub(super) fn next(
    source: &mut Source,
    separator: &str,
    cells: &mut Cells,
) -> Result<Option<Step>, Fault> {
    if !source.skip(is_line_end)? {
        return Ok(None);
    }
    let line = source.line;
    let split = source.find(|rest, is_all| split(rest, is_all, separator, cells))?;
    let (length, read) = split.unwrap_or((0, Err(Fault::RowTooLong)));
    source.consume(length);
    if length == 0 {
        source.abandon_line();
    }
    Ok(Some((line, read)))
}

/// Reads the row that `text` begins with, and gives its length, or 0 if it has no clear end.
/// `None` if it may go on past `text`.
fn split(
    text: &[u8],
    is_all: bool,
    separator: &str,
    cells: &mut Cells,
) -> Option<(usize, Result<(), Fault>)> {
    cells.clear();
    let separator = separator.as_bytes();
    // A Markdown table has a bar before its first cell.
    let (mut at, mut read) = (
        usize::from(separator == b"|" && text.starts_with(b"|")),
        Ok(()),
    );
    loop {
        let rest = &text[at..];
        let (cell, is_quoted, length) = match quoted(rest, is_all, separator)? {
            Quoted::Cell(cell, length) => (cell, true, length),
            Quoted::Unclosed => return Some((0, Err(Fault::UnclosedQuote))),
            Quoted::Not => {
                let mut ends = memchr::memchr3_iter(separator[0], b'\n', b'\r', rest);
                let end = ends.find(|&end| ends_cell(&rest[end..], separator));
                let end = end.or(is_all.then_some(rest.len()))?;
                (&rest[..end], false, end)
            }
        };
        match str::from_utf8(cell) {
            _ if cells.len() == MAX_COLUMNS && cell.is_empty() => {}
            _ if cells.len() == MAX_COLUMNS => return Some((0, Err(Fault::TooManyColumns))),
            Ok(cell) if is_quoted && cell.contains(['"', '\r']) => {
                cells.push(
                    unguarded(&cell.replace("\"\"", "\"").replace("\r\n", "\n")),
                    Kind::Text,
                );
            }
            Ok(cell) if is_quoted => cells.push(unguarded(cell), Kind::Text),
            Ok(cell) => cells.push(unguarded(cell.trim_matches(' ')), Kind::Text),
            Err(_) => read = Err(Fault::BadBytes),
        }
        at += length;
        if text.get(at).is_none_or(|&byte| is_line_end(byte)) {
            return Some((at, read));
        }
        at += separator.len();
    }
}

fn ends_cell(rest: &[u8], separator: &[u8]) -> bool {
    rest.first().is_none_or(|&byte| is_line_end(byte)) || rest.starts_with(separator)
}

enum Quoted<'t> {
    Not,
    /// What is between the quotes, and the length of the whole cell.
    Cell(&'t [u8], usize),
    Unclosed,
}

fn quoted<'t>(text: &'t [u8], is_all: bool, separator: &[u8]) -> Option<Quoted<'t>> {
    let after_spaces = |from: usize| {
        from + text[from..]
            .iter()
            .take_while(|&&byte| byte == b' ')
            .count()
    };
    let start = after_spaces(0) + 1;
    if text.get(start - 1) != Some(&b'"') {
        return Some(Quoted::Not);
    }
    let mut end = start;
    loop {
        let Some(length) = memchr::memchr(b'"', &text[end..]) else {
            return is_all.then_some(Quoted::Unclosed);
        };
        end += length;
        if text.get(end + 1) != Some(&b'"') {
            break;
        }
        end += 2;
    }
    let (cell, after) = (&text[start..end], after_spaces(end + 1));
    if !is_all && text.len() < after + separator.len() {
        None
    } else if ends_cell(&text[after..], separator) {
        Some(Quoted::Cell(cell, after))
    } else {
        // `"4*6" I think` is a cell that merely begins with a quote.
        Some(if line_length(cell).is_none() {
            Quoted::Not
        } else {
            Quoted::Unclosed
        })
    }
}
