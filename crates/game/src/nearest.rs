//! Nearest wins: a player declares a number by reaching it.

use make24_engine::{Expr, Number, Solver};

use crate::Puzzle;

/// How far from the target a number may be, and what it then scores.
pub(crate) const POINTS: [(i64, u32); 3] = [(0, 10), (5, 7), (10, 5)];

/// A number that has been made under the rules, whether or not it is the target.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Declared {
    pub value: Number,
    /// As it was typed, or as the merges spell it.
    pub answer: String,
}

impl Declared {
    pub fn distance(&self, puzzle: &Puzzle) -> Number {
        puzzle.distance_of(&self.value)
    }

    pub fn is_exact(&self, puzzle: &Puzzle) -> bool {
        self.value == puzzle.rules().target().into()
    }

    pub fn points(&self, puzzle: &Puzzle) -> u32 {
        let distance = self.distance(puzzle);
        let band = POINTS
            .iter()
            .find(|&&(within, _)| distance <= within.into());
        band.map_or(0, |&(_, points)| points)
    }
}

impl Puzzle {
    pub(crate) fn distance_of(&self, value: &Number) -> Number {
        value.minus(&self.rules().target().into()).magnitude()
    }

    /// The nearest number that can be made, and a way to make it. `None` if the rules let the cards make nothing.
    pub fn best_possible(&self) -> Option<(Number, Expr)> {
        let solver = Solver::new(*self.rules()).closest(self.hand()).ok()??;
        Some((solver.goal().clone(), solver.first(self.hand()).ok()??))
    }
}
