//! Worksheets: one self-contained HTML file, which prints on A4 or Letter in black and white.

mod cards;
mod certificate;
mod choose;
mod code;
mod error;
mod example;
mod form;
mod key;
mod kind;
mod pages;
mod paper;
mod recipe;
mod sheet;
pub(crate) mod slide;
#[cfg(test)]
mod tests;
pub(crate) mod view;

pub(crate) use certificate::Certificate;
pub use error::{PaperError, WorksheetError};
pub use form::SectionForm;
pub(crate) use form::{FollowUp, PaperForm};
pub(crate) use kind::Kind;
pub use make24_game::Task;
pub use pages::Pages;
pub(crate) use paper::read_paper;
pub use paper::{Paper, Question, SAVED_PART_BYTES};
pub use recipe::{Asks, Recipe, Section};

/// One page of four-card puzzles.
pub const USUAL_COUNT: usize = 12;
/// Puzzles on a sheet.
pub const MAX_COUNT: usize = 200;
/// One for each letter.
pub const MAX_VERSIONS: usize = 26;
pub const MAX_TITLE_CHARS: usize = 80;
pub const MAX_SECTIONS: usize = 10;
/// For one puzzle.
pub const MAX_POINTS: u32 = 100;
/// The text of the file's one `<style>` element. It has no script and no other style.
pub const STYLE: &str = include_str!("sheet.css");
