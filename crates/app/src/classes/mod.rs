//! The class book: a class's pupils, and their marked papers over a term.
//!
//! The device keeps each class, and sends it with a request. What is to change in it comes back as a list of
//! values, each with its place. `docs/history.md` describes the format.

mod cell;
mod changes;
mod class;
mod entry;
mod handouts;
mod help;
mod names;
mod overview;
mod owners;
mod pasted;
pub(crate) mod request;
mod roll;
mod sitting;
mod slips;
mod stamped;
mod taking;
mod term;
mod term_report;
#[cfg(test)]
mod tests;
