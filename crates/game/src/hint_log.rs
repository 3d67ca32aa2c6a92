//! The hints of one round: which comes next, and what they cost.

use make24_engine::{Expr, Technique};

use crate::board::is_same_sum;
use crate::{Aim, Board, Hint};

#[derive(Debug, Clone, Default)]
pub(crate) struct HintLog {
    /// Each hint that said something new.
    told: Vec<Hint>,
    /// The last hint and its stage, if the board has not changed since.
    standing: Option<(Hint, u32)>,
}

impl HintLog {
    pub(crate) fn next(&mut self, board: &Board, preferred: Option<Technique>) -> Hint {
        let stage = self
            .standing
            .as_ref()
            .map_or(1, |(_, stage)| (stage + 1).min(Hint::STAGES));
        let hint = Hint::new(board, stage, preferred);
        if !self.told.iter().any(|told| says_as_much(told, &hint)) {
            self.told.push(hint.clone());
        }
        self.standing = Some((hint.clone(), stage));
        hint
    }

    pub(crate) fn standing(&self) -> Option<&Hint> {
        self.standing.as_ref().map(|(hint, _)| hint)
    }

    pub(crate) fn board_changed(&mut self) {
        self.standing = None;
    }

    /// How many said something new.
    pub(crate) fn count(&self) -> u32 {
        self.told.len() as u32
    }

    /// Whether they gave the whole solution, or left the player at most one of its steps to find.
    pub(crate) fn spell_out(&self, solution: &Expr) -> bool {
        let mut steps = solution.steps();
        let mut has_shown_a_step = false;
        for hint in &self.told {
            match hint {
                Hint::Solution(_) => return true,
                Hint::FirstStep(shown) => {
                    if let Some(place) = steps.iter().position(|step| step.result == shown.result) {
                        steps.remove(place);
                        has_shown_a_step = true;
                    }
                }
                _ => {}
            }
        }
        has_shown_a_step && steps.len() <= 1
    }
}

/// A hint is paid for once, however the table has changed since.
fn says_as_much(told: &Hint, hint: &Hint) -> bool {
    match (told, hint) {
        (Hint::Aim(_, told), Hint::Aim(_, aim)) => match (told, aim) {
            (Aim::Sums(_), Aim::Sums(_)) => true,
            (Aim::Rest(_, told), Aim::Rest(None, spare)) => told.idle == spare.idle,
            _ => match told.step().zip(aim.step()) {
                Some((told, step)) => is_same_sum(told, step),
                None => told == aim,
            },
        },
        (Hint::FirstStep(told), Hint::FirstStep(step)) => is_same_sum(told, step),
        (Hint::Solution(_), Hint::Aim(..) | Hint::FirstStep(_) | Hint::Solution(_)) => true,
        _ => told == hint,
    }
}
