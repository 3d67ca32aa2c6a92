//! Where the marked rows go, as they are marked.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use make24_game::{Lang, say};
use make24_table::{AtomicFile, MarkedWriter, OutputFormat, Row, Scratch, Value};

use crate::failure::{Failure, Status};
use crate::output::{self, Printer};

enum Out {
    Printed(Printer),
    File(AtomicFile),
}

impl Write for Out {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        match self {
            Self::Printed(out) => out.write(bytes),
            Self::File(file) => file.write(bytes),
        }
    }

    fn flush(&mut self) -> io::Result<()> {
        match self {
            Self::Printed(out) => out.flush(),
            Self::File(file) => file.flush(),
        }
    }
}

pub(crate) struct MarkedRows {
    writer: MarkedWriter<Out>,
    /// `None` for standard output.
    file: Option<PathBuf>,
}

impl MarkedRows {
    /// `None` if the flags ask for no rows.
    pub(crate) fn open(
        path: Option<&Path>,
        is_json: bool,
        marks: &'static [&'static str],
        rows_differ: bool,
        lang: Lang,
    ) -> Result<Option<Self>, Failure> {
        let usual = if is_json {
            OutputFormat::JsonLines
        } else {
            OutputFormat::PipedCsv
        };
        let file = path.filter(|&path| path != Path::new("-"));
        let name = file.map(Path::to_owned);
        let fail = |error| Failure::Writing(name.clone(), error);
        let (out, format) = match file {
            None if path.is_none() && !is_json => return Ok(None),
            None => (Out::Printed(output::printer()), usual),
            Some(path) => {
                let format = OutputFormat::of(path)
                    .or((is_json || path.extension().is_none()).then_some(usual));
                let refusal = || {
                    Failure::new(say!(
                        lang,
                        "grade-other-format",
                        path = output::file_name(path)
                    ))
                };
                let format = format.ok_or_else(refusal)?;
                (
                    Out::File(
                        AtomicFile::create(path)
                            .inspect(remove_on_interrupt)
                            .map_err(fail)?,
                    ),
                    format,
                )
            }
        };
        let scratch: Option<Box<dyn Scratch>> = if rows_differ && format.has_header() {
            Some(Box::new(tempfile::tempfile().map_err(fail)?))
        } else {
            None
        };
        let writer = MarkedWriter::new(out, format, marks, scratch).map_err(fail)?;
        Ok(Some(Self { writer, file: name }))
    }

    pub(crate) fn is_printed(&self) -> bool {
        self.file.is_none()
    }

    pub(super) fn write(
        &mut self,
        row: &Row,
        sample: Option<&str>,
        marks: &[Value],
    ) -> Result<(), Failure> {
        self.writer
            .row(row, sample, marks)
            .map_err(|error| Failure::Writing(self.file.clone(), error))
    }

    pub(crate) fn finish(self) -> Result<(), Failure> {
        let finished = self.writer.finish().and_then(|out| match out {
            Out::Printed(mut out) => out.flush(),
            Out::File(file) => file.commit(),
        });
        finished.map_err(|error| Failure::Writing(self.file, error))
    }
}

fn remove_on_interrupt(file: &AtomicFile) {
    let Some(draft) = file.draft().map(Path::to_owned) else {
        return;
    };
    // If either fails, the draft is left beside the old file, which is still whole.
    let _ = ctrlc::set_handler(move || {
        let _ = std::fs::remove_file(&draft);
        std::process::exit(Status::CutShort.code().into());
    });
}
