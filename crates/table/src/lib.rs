//! Tables as people keep them: reading what they save, and writing what their spreadsheets open.
//!
//! The crate is shared by make24's front ends, and its interface may change in any release.
//!
//! ```
//! use make24_table::{ReadOptions, Table};
//!
//! let file = "Class 3\n\nName;Cards\nAnn;3 3 8 8\n";
//! let mut table = Table::read(file.as_bytes(), None, ReadOptions::default()).unwrap();
//! let entry = table.next_entry().unwrap().unwrap();
//! assert_eq!((entry.line, entry.row.unwrap().hand().unwrap().cards()), (4, &[3, 3, 8, 8][..]));
//! ```

#[cfg(not(target_family = "wasm"))]
mod atomic;
mod csv_out;
mod json_out;
pub mod limits;
mod marked;
mod overflow;
mod read;
mod styled_book;
mod xlsx_out;

#[cfg(not(target_family = "wasm"))]
pub use atomic::AtomicFile;
pub use csv_out::{CsvWriter, looks_like_date};
pub use json_out::escape_json_controls;
pub use marked::{MarkedWriter, OutputFormat, Scratch, Value};
pub use overflow::Overflow;
pub use read::{
    Altered, AnswerText, Answers, Choices, Correction, End, Entry, Fault, HandMark, Heading,
    Opened, Outline, PaperPuzzle, Pattern, PuzzleField, ReadOptions, Role, Row, Score, Table,
    TextEncoding, is_name_heading, is_pupil_detail_heading, names_no_pupil,
};
pub use styled_book::{StyledBook, StyledCell};

const BYTE_ORDER_MARK: &[u8] = "\u{feff}".as_bytes();
