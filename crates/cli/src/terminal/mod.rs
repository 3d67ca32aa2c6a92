//! Playing in a terminal: line by line, or on the full screen. Neither holds a rule of the game.

mod editor;
mod ending;
mod events;
mod guard;
mod keyboard;
mod pipe;
pub(crate) mod plain;
pub(crate) mod screens;

pub(crate) use pipe::read_line;

/// What came of waiting for a line.
enum Typed {
    Line(String),
    /// The deadline came first. Anything half typed is dropped.
    TooLate,
    /// The end of the input, or Ctrl-C.
    End,
}
