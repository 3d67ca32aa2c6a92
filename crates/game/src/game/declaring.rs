//! A round of Nearest wins. A typed formula is declared at once, and merges stand until the player or the clock stops.

use std::time::Duration;

use super::Game;
use crate::nearest::Declared;
use crate::{Input, Notice, RoundOutcome};

impl Game {
    pub(super) fn approach(&mut self, now: Duration, input: Input) {
        let Some(current) = &mut self.current else {
            return;
        };
        match input {
            Input::Text(text) => match current.board.declare(text.trim()) {
                Ok(declared) => self.declare(now, declared),
                Err(finding) => self.notify(Notice::fault(finding, None)),
            },
            Input::Move(action) => match current.board.apply(action) {
                Err(fault) => self.notify(Notice::BadMove(fault)),
                Ok(_) => {
                    let board = &current.board;
                    if board
                        .nearest()
                        .is_some_and(|nearest| nearest.is_exact(board.puzzle()))
                    {
                        self.declare_nearest(now, RoundOutcome::Solved);
                    }
                }
            },
            Input::Skip => self.declare_nearest(now, RoundOutcome::Skipped),
            Input::Yes | Input::No | Input::Hint => self.notify(Notice::NumberWanted),
            Input::Next | Input::Quit => {}
        }
    }

    /// Ends the round with the nearest number that was merged, or `otherwise`.
    pub(super) fn declare_nearest(&mut self, now: Duration, otherwise: RoundOutcome) {
        match self.board().and_then(|board| board.nearest()).cloned() {
            Some(nearest) => self.declare(now, nearest),
            None => self.end_round(now, otherwise),
        }
    }

    fn declare(&mut self, now: Duration, declared: Declared) {
        let Some(current) = &mut self.current else {
            return;
        };
        let is_exact = declared.is_exact(current.board.puzzle());
        (current.answer, current.attempts) = (Some(declared.answer), 1);
        self.end_round(
            now,
            if is_exact {
                RoundOutcome::Solved
            } else {
                RoundOutcome::Near
            },
        );
    }
}
