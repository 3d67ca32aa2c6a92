//! How a command ends.

use std::fmt::Display;
use std::io;
use std::path::{Path, PathBuf};

use make24_engine::{DeckError, Preset, TargetError};
use make24_game::{Lang, say};
use make24_table::Overflow;
use make24_table::limits::{MAX_COLUMNS, MAX_XLSX_CELL_CHARS, MAX_XLSX_ROWS};

use crate::output;

/// The exit status. Of several, the greatest is given.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Status {
    Success,
    /// No solution, or an answer that is not correct.
    Negative,
    CutShort,
    BadInput,
}

impl Status {
    pub(crate) fn code(self) -> u8 {
        match self {
            Self::Success => 0,
            Self::Negative => 1,
            Self::BadInput => 2,
            Self::CutShort => 3,
        }
    }

    pub(crate) fn success_if(is_positive: bool) -> Self {
        if is_positive {
            Self::Success
        } else {
            Self::Negative
        }
    }
}

/// Why a command could not go on.
#[derive(Debug)]
pub(crate) enum Failure {
    /// Already in the user's language.
    Message(String),
    Target,
    NoTarget(Preset),
    Deck(DeckError),
    SeveralSizes,
    /// To a file, or else to standard output.
    Writing(Option<PathBuf>, io::Error),
    System(String),
}

impl Failure {
    pub(crate) fn new(message: String) -> Self {
        Self::Message(message)
    }

    pub(crate) fn system(error: impl Display) -> Self {
        Self::System(error.to_string())
    }

    pub(crate) fn reading(path: &Path, cause: String, lang: Lang) -> Self {
        let path = output::file_name(path);
        Self::new(say!(lang, "table-cannot-read", path = path, cause = cause))
    }

    pub(crate) fn writing(path: &Path, error: io::Error) -> Self {
        Self::Writing(Some(path.to_owned()), error)
    }

    pub(crate) fn printing(error: io::Error) -> Self {
        Self::Writing(None, error)
    }

    /// Whether the reader of the output has gone, as with `| head`.
    pub(crate) fn is_closed_pipe(&self) -> bool {
        matches!(self, Self::Writing(_, error) if error.kind() == io::ErrorKind::BrokenPipe)
    }

    pub(crate) fn explain(self, lang: Lang) -> String {
        match self {
            Self::Message(message) => message,
            Self::Target => lang.target_error(),
            Self::NoTarget(preset) => say!(lang, "flags-no-target", rules = preset.name()),
            Self::Deck(error) => lang.deck_error(error),
            Self::SeveralSizes => say!(lang, "flags-one-size"),
            Self::Writing(Some(path), error) => say!(
                lang,
                "cannot-write",
                path = output::file_name(&path),
                cause = why_unwritten(&error, lang)
            ),
            Self::Writing(None, error) => {
                say!(lang, "cannot-print", cause = why_unwritten(&error, lang))
            }
            Self::System(cause) => lang.system_error(cause),
        }
    }
}

fn why_unwritten(error: &io::Error, lang: Lang) -> String {
    match Overflow::inside(error) {
        Some(Overflow::Xlsx) => say!(
            lang,
            "file-too-large-for-xlsx",
            rows = MAX_XLSX_ROWS,
            characters = MAX_XLSX_CELL_CHARS
        ),
        Some(Overflow::Fields) => say!(lang, "file-too-many-fields", limit = MAX_COLUMNS),
        None => lang.file_error(error),
    }
}

impl From<TargetError> for Failure {
    fn from(_: TargetError) -> Self {
        Self::Target
    }
}

impl From<DeckError> for Failure {
    fn from(error: DeckError) -> Self {
        Self::Deck(error)
    }
}
