//! Where a command's one result goes: `--output`, or else standard output.

use std::io::{self, Write};
use std::path::Path;

use make24_game::{Lang, say};
use make24_table::{AtomicFile, CsvWriter};
use same_file::Handle;

use crate::failure::Failure;
use crate::output;

pub(crate) struct Destination<'p>(Option<&'p Path>);

impl<'p> Destination<'p> {
    /// Fails now, before the work is done, if the file could not be made.
    pub(crate) fn open(path: Option<&'p Path>) -> Result<Self, Failure> {
        let path = path.filter(|&path| path != Path::new("-"));
        // The draft is not kept meanwhile, as Ctrl-C would leave it behind. Closing a named pipe would end it.
        if let Some(path) = path.filter(|path| !path.exists() || path.is_file() || path.is_dir()) {
            AtomicFile::create(path).map_err(|error| Failure::writing(path, error))?;
        }
        Ok(Self(path))
    }

    pub(crate) fn ends_in(&self, endings: &[&str]) -> bool {
        self.0.is_some_and(|path| ends_in(path, endings))
    }

    pub(crate) fn file(&self) -> Option<&'p Path> {
        self.0
    }

    /// A file's CSV is marked for a spreadsheet.
    pub(crate) fn csv<W: Write>(&self, out: W) -> io::Result<CsvWriter<W>> {
        match self.0 {
            Some(_) => CsvWriter::for_spreadsheet(out),
            None => Ok(CsvWriter::new(out)),
        }
    }

    pub(crate) fn write(
        &self,
        contents: impl FnOnce(&mut dyn Write) -> io::Result<()>,
    ) -> Result<(), Failure> {
        let Some(path) = self.0 else {
            return output::stream(contents);
        };
        let written = AtomicFile::create(path)
            .and_then(|mut file| contents(&mut file).and_then(|()| file.commit()));
        written.map_err(|error| Failure::writing(path, error))
    }
}

/// Whether a file's name ends in one of these, in any case.
pub(crate) fn ends_in(path: &Path, endings: &[&str]) -> bool {
    let ending = path.extension().unwrap_or_default();
    endings.iter().any(|one| ending.eq_ignore_ascii_case(one))
}

/// Refuses an output that would replace a file that is being read, under whatever name.
pub(crate) fn spare_input(input: &Path, output: Option<&Path>, lang: Lang) -> Result<(), Failure> {
    // Opening a named pipe to look at it would end it, so only files are compared.
    let handle = |path: &Path| {
        if path.is_file() {
            Handle::from_path(path).ok()
        } else {
            None
        }
    };
    let input = if input == Path::new("-") {
        Handle::stdin().ok()
    } else {
        handle(input)
    };
    match output {
        Some(output) if output != Path::new("-") && input.is_some() && input == handle(output) => {
            Err(Failure::new(say!(
                lang,
                "table-is-input",
                path = output::file_name(output)
            )))
        }
        _ => Ok(()),
    }
}
