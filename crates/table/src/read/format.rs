//! A row of cells at a time, from any format.

use super::cells::{Cells, Step};
use super::fault::Fault;
use super::fields::FieldFinder;
use super::fit::fit;
use super::json::Json;
use super::options::ReadOptions;
use super::source::Source;
use super::{delimited, workbook};

pub(super) enum Format<'r> {
    Delimited(Source<'r>, &'static str),
    Json(Source<'r>, Box<(Json, FieldFinder)>),
    Sheet(workbook::Sheet),
}

impl Format<'_> {
    /// The cells of the next row that is neither empty nor the header again.
    #[inline]
    pub(super) fn next(
        &mut self,
        options: &ReadOptions,
        names: &[String],
        has_header: bool,
        is_answer: impl Fn(usize) -> bool,
        cells: &mut Cells,
    ) -> Result<Option<Step>, Fault> {
        loop {
            let step = match self {
                Self::Delimited(source, separator) => delimited::next(source, separator, cells)?,
                Self::Sheet(sheet) => sheet.next(&is_answer, cells),
                Self::Json(source, reader) => return reader.0.next(source, options, cells),
            };
            let Some((line, Ok(()))) = step else {
                return Ok(step);
            };
            if let Some(read) = fit(cells, names, has_header) {
                return Ok(Some((line, read)));
            }
        }
    }

    /// The share of a file of this size that has been read.
    pub(super) fn share_read(&self, size: Option<u64>) -> Option<f64> {
        match self {
            Self::Delimited(source, _) | Self::Json(source, _) => {
                size.map(|size| source.bytes_read() as f64 / size as f64)
            }
            Self::Sheet(sheet) => Some(sheet.share_read()),
        }
    }

    pub(super) fn guessed_encoding(&self) -> Option<&'static str> {
        match self {
            Self::Delimited(source, _) | Self::Json(source, _) => source.guessed_encoding(),
            Self::Sheet(_) => None,
        }
    }
}
