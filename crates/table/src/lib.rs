//! Tables as people keep them: reading what they save, and writing what their spreadsheets open.
//!
//! The crate is shared by make24's front ends, and its interface may change in any release.

mod atomic;
mod csv_out;

pub use atomic::AtomicFile;
pub use csv_out::CsvWriter;
