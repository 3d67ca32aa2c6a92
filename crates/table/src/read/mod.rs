//! The one table reader. A file's format is told from what is in it, not from its name.

mod altered;
mod cells;
mod columns;
mod content;
mod decode;
mod delimited;
mod fault;
mod fields;
mod fit;
mod format;
mod grid;
mod hand;
mod header;
mod header_rows;
mod heading;
mod json;
mod kinds;
mod layout;
mod names;
mod nested;
mod open;
mod options;
mod row;
mod shape;
mod source;
mod table;
mod workbook;

pub use altered::Altered;
pub(crate) use cells::Kind;
pub use content::{HandMark, Score};
pub use fault::Fault;
pub use heading::Heading;
pub use layout::Choices;
pub(crate) use layout::Layout;
pub use names::{PuzzleField, is_name_heading, is_pupil_detail_heading, names_no_pupil};
pub use open::{Opened, Outline};
pub use options::{
    Answers, Correction, End, PaperPuzzle, Pattern, ReadOptions, Role, TextEncoding,
};
pub use row::{AnswerText, Row};
pub use table::{Entry, Table};
