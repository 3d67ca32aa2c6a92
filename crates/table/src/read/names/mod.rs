//! The names that columns usually have, as keys.
//!
//! In a list of ranks, a name of an earlier rank wins. Two names of one rank are ambiguous.

mod answers;
mod keys;
mod pupils;
mod puzzles;

pub(super) use answers::*;
pub(super) use keys::*;
pub use pupils::*;
pub use puzzles::*;

/// Whether a key is one of the commonest names.
pub(super) fn is_usual_key(key: &str) -> bool {
    let ranks = CARDS.iter().chain(&TARGET).chain(&ANSWER);
    ranks
        .copied()
        .flatten()
        .chain(&PUPIL)
        .chain(&QUESTION)
        .any(|known| *known == key)
}
