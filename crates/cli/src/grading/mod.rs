//! Marking a file with every core.

pub(crate) mod class;
mod collector;
mod marked_rows;
mod pipeline;

pub(crate) use collector::Collector;
pub(crate) use marked_rows::MarkedRows;
pub(crate) use pipeline::mark_rows;
