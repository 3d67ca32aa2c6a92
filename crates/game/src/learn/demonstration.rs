//! A lesson's hand whose steps are fixed: the player watches them, or is led through them.

use make24_engine::{Finding, Step};

use super::Lesson;
use crate::board::is_same_sum;
use crate::{Board, Input, Move, Notice};

#[derive(Debug, Clone)]
pub struct Demonstration {
    pub lesson: Lesson,
    /// Which of the lesson's two hands it is.
    pub is_second: bool,
    pub is_guided: bool,
    pub board: Board,
    steps: Vec<Step>,
    /// The player has yet to say that the hand has no solution.
    wants_claim: bool,
}

impl Demonstration {
    pub(super) fn new(lesson: Lesson, is_second: bool) -> Self {
        let (puzzle, steps) = lesson.script(is_second);
        let is_guided = is_second || lesson.needs_no_reading();
        Self {
            lesson,
            is_second,
            is_guided,
            board: Board::new(puzzle),
            steps,
            wants_claim: is_guided && lesson == Lesson::NoSolution,
        }
    }

    pub fn next_step(&self) -> Option<&Step> {
        self.steps.get(self.board.merges())
    }

    /// Whether all that is left is to say "no solution".
    pub fn is_at_claim(&self) -> bool {
        self.wants_claim && self.next_step().is_none()
    }

    pub fn is_complete(&self) -> bool {
        self.next_step().is_none() && !self.wants_claim
    }

    /// Makes the next step, and says whether there was one.
    pub(crate) fn advance(&mut self) -> bool {
        let step = self.next_step().cloned();
        step.is_some_and(|step| self.board.take(&step).is_some())
    }

    /// Takes the player's input in a guided hand. Any but the step that was asked for changes nothing,
    /// and gives what to tell them.
    pub(crate) fn follow(&mut self, input: Input) -> Option<Notice> {
        let mut board = self.board.clone();
        match input {
            Input::Move(action @ Move::Merge { .. }) => {
                if board.apply(action).is_err() {
                    return Some(self.reminder());
                }
            }
            Input::No => return self.follow(Input::Text("no")),
            Input::Text(text) => match board.judge(text).1.finding {
                // A child who sees the whole answer need not be held back.
                Finding::Solution | Finding::TrueClaim => {
                    while self.advance() {}
                    self.wants_claim = false;
                    return None;
                }
                _ => match board.take_typed(text) {
                    Ok(()) => {}
                    Err(finding @ Finding::FalseStatement(_)) => {
                        return Some(Notice::fault(finding, None));
                    }
                    Err(_) => return Some(self.reminder()),
                },
            },
            _ => return Some(self.reminder()),
        }
        let is_on_script = board
            .steps()
            .iter()
            .zip(&self.steps)
            .all(|(own, asked)| is_same_sum(own, asked));
        if !is_on_script || board.merges() == self.board.merges() {
            return Some(self.reminder());
        }
        self.board = board;
        None
    }

    fn reminder(&self) -> Notice {
        Notice::StepWanted(self.next_step().cloned())
    }
}
