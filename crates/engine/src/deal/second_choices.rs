//! In a deal by technique, the puzzles that an earlier technique solves too. They wait until the
//! natural ones run out, or prove too rare to look for.

use super::tray::Tray;
use super::trial::Fit;

/// Hands of four cards that are passed over in a row. It is more than any deck of playing cards
/// has, so there every natural hand is dealt first.
const PATIENCE: u64 = 2000;

pub(super) struct SecondChoices {
    waiting: Vec<Fit>,
    most_waiting: usize,
    patience: u64,
    passed_over: u64,
    are_wanted: bool,
}

impl SecondChoices {
    pub(super) fn new(count: usize, work_per_hand: u64) -> Self {
        Self {
            waiting: Vec::new(),
            most_waiting: count.saturating_add(PATIENCE as usize),
            patience: PATIENCE / work_per_hand,
            passed_over: 0,
            are_wanted: false,
        }
    }

    /// Offers the puzzle to the tray, now or later. Says whether the tray took anything.
    pub(super) fn offer(&mut self, (puzzle, earlier): Fit, tray: &mut Tray) -> bool {
        if earlier == 0 || self.are_wanted {
            if puzzle.solution.is_some() {
                self.passed_over = 0;
            }
            return tray.offer(puzzle);
        }
        if self.waiting.len() < self.most_waiting {
            self.waiting.push((puzzle, earlier));
        }
        self.passed_over += 1;
        self.passed_over > self.patience && self.release(tray)
    }

    /// Offers all that wait, the most natural first. Says whether the tray took any.
    pub(super) fn release(&mut self, tray: &mut Tray) -> bool {
        self.are_wanted = true;
        self.waiting.sort_by_cached_key(|&(_, earlier)| earlier);
        let mut is_any_taken = false;
        for (puzzle, _) in self.waiting.drain(..) {
            is_any_taken |= tray.offer(puzzle);
        }
        is_any_taken
    }
}
