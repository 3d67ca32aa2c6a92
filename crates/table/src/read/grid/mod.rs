//! A table with a row for each pupil and a column for each puzzle.

pub(super) mod columns;
mod marks;
mod plan;
pub(super) mod points;
pub(super) mod rows;
mod wrong_list;
