//! A finished round, and what it scores.

use std::time::Duration;

use make24_engine::{Distinct, Expr, Technique, named_enum};

use crate::nearest::Declared;
use crate::{Board, Mode, Puzzle};

named_enum! {
    /// How a round ended. The names are stored in the history.
    pub enum RoundOutcome {
        Solved = "solved",
        TrueNo = "true_no",
        FalseYes = "false_yes",
        FalseNo = "false_no",
        OutOfAttempts = "out_of_attempts",
        TimedOut = "timed_out",
        Skipped = "skipped",
        /// In Nearest wins, another number than the target was declared.
        Near = "near",
        /// The game ended first. It is not kept in the history.
        Unfinished = "unfinished",
    }
}

impl RoundOutcome {
    pub fn is_won(self) -> bool {
        matches!(self, Self::Solved | Self::TrueNo)
    }
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Round {
    pub puzzle: Puzzle,
    pub outcome: RoundOutcome,
    pub score: u32,
    pub time: Duration,
    /// The last answer that counted as an attempt, as it was typed.
    pub answer: Option<String>,
    pub attempts: u32,
    /// The hints that said something new.
    pub hints: u32,
}

/// On the page, with no clock running, a longer wait than this is a break, and the rest of it is not counted.
pub const LONGEST_PAUSE: Duration = Duration::from_mins(5);

pub(crate) const FULL_SCORE: u32 = 10;
pub(crate) const CONSOLATION: u32 = 5;
pub(crate) const HINT_COST: u32 = 3;

/// However many hints it took.
pub(crate) const LEAST_SCORE: u32 = 1;

pub(crate) fn score(mode: Mode, outcome: RoundOutcome, hints: u32, was_spelt_out: bool) -> u32 {
    match mode {
        _ if outcome == RoundOutcome::OutOfAttempts => CONSOLATION,
        _ if !outcome.is_won() => 0,
        Mode::Sprint => u32::from(!was_spelt_out),
        _ => FULL_SCORE
            .saturating_sub(HINT_COST * hints)
            .max(LEAST_SCORE),
    }
}

impl Round {
    /// Whether it was won, or came near enough to score.
    pub fn has_gone_well(&self) -> bool {
        self.outcome.is_won() || self.outcome == RoundOutcome::Near && self.score > 0
    }

    /// Whether it was won with no hint.
    pub fn is_clean_win(&self) -> bool {
        self.outcome.is_won() && self.hints == 0
    }

    /// That of the player's solution, if they found one.
    pub fn technique(&self) -> Option<Technique> {
        self.own_solution()?.technique()
    }

    /// The player's last attempt as one formula.
    pub fn answer_expr(&self) -> Option<Expr> {
        self.puzzle.check(self.answer.as_ref()?).expr
    }

    /// The number that was declared in place of the target.
    pub fn declared(&self) -> Option<Declared> {
        let answer = self
            .answer
            .as_ref()
            .filter(|_| self.outcome == RoundOutcome::Near)?;
        Board::new(self.puzzle).declare(answer).ok()
    }

    pub(crate) fn own_solution(&self) -> Option<Expr> {
        if self.outcome == RoundOutcome::Solved {
            self.answer_expr()
        } else {
            None
        }
    }

    /// The solutions, simplest first, less the one that the player found.
    pub fn other_solutions(&self) -> Vec<Expr> {
        let mut solutions = Vec::from_iter(self.puzzle.solutions().iter());
        if let Some(found) = self
            .own_solution()
            .map(|own| own.identity(Distinct::Essential))
        {
            solutions.retain(|solution| solution.identity(Distinct::Essential) != found);
        }
        solutions
    }
}
