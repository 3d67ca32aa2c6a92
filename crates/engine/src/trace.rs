//! Where a chain of steps first goes wrong, whether or not it is finished.

use crate::extract::{WrittenStep, before_closing_check, traced_steps};
use crate::limits::{MAX_ANSWER_CHARS, MAX_TRACED_STEPS};
use crate::text::{has_equals, offset};
use crate::{Finding, Hand, Number, Position, Rules, Verdict, check};

/// The steps of an output, each with its verdict.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Trace {
    /// In the order written.
    pub steps: Vec<TracedStep>,
    /// The place of the first step that is faulty or a dead end, from 0.
    pub first_error: Option<usize>,
}

/// One step of a [`Trace`].
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct TracedStep {
    /// The step, without its label or note.
    pub text: String,
    /// What became of it.
    pub outcome: StepOutcome,
    /// The numbers that it leaves, smallest first. There are none after a fault.
    pub left: Vec<Number>,
}

/// What became of a [`TracedStep`].
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub enum StepOutcome {
    /// It is sound, and what is left can make the target.
    Correct,
    /// It is sound, but what is left cannot make the target.
    DeadEnd,
    /// It is sound, and leaves too many numbers to settle within a fixed amount of search.
    Unverified,
    /// It is unreadable, uses a number that is not there, states a false result or breaks a rule.
    Fault(Finding),
    /// It follows a fault, so there is no saying what it had to work with.
    Unjudged,
}

impl StepOutcome {
    /// `correct`, `dead_end`, `unverified`, `unjudged`, or the name of the fault's [`Verdict`].
    pub fn name(&self) -> &'static str {
        match self {
            Self::Correct => Verdict::Correct.name(),
            Self::DeadEnd => "dead_end",
            Self::Unverified => Verdict::Unverified.name(),
            Self::Fault(finding) => finding.verdict().name(),
            Self::Unjudged => "unjudged",
        }
    }

    /// Whether the target can still be made, or `None` if that was not settled.
    pub fn is_solvable(&self) -> Option<bool> {
        (*self != Self::Unverified).then_some(*self == Self::Correct)
    }

    /// That of a sound step.
    pub(crate) fn of(is_solvable: Option<bool>) -> Self {
        match is_solvable {
            Some(true) => Self::Correct,
            Some(false) => Self::DeadEnd,
            None => Self::Unverified,
        }
    }

    fn is_error(&self) -> bool {
        matches!(self, Self::DeadEnd | Self::Fault(_))
    }
}

/// Judges each step that a text writes. Prose, labels, notes such as `(left: 4 6)` and thoughts are
/// passed over, and so is a final answer or a check that follows steps. `is_thinking` is as for
/// [`extract_with`](crate::extract_with). No text makes it panic.
///
/// ```
/// use make24_engine::{Rules, trace};
///
/// let traced = trace("8/3=8/3\n3+8/3=17/3", &"3 3 8 8".parse()?, &Rules::default(), false);
/// assert_eq!(traced.first_error, Some(1));
/// assert_eq!(traced.steps[1].outcome.name(), "dead_end");
/// # Ok::<(), make24_engine::HandError>(())
/// ```
pub fn trace(text: &str, hand: &Hand, rules: &Rules, is_thinking: bool) -> Trace {
    let written = traced_steps(text, is_thinking, MAX_TRACED_STEPS + 1);
    let count = written.len();
    let mut steps: Vec<TracedStep> = Vec::with_capacity(count);
    let mut position = Position::new(*hand, *rules);
    let is_in_check = |step: &str| {
        before_closing_check(text, hand.cards().len())
            .is_some_and(|before| offset(text, step) >= before.len())
    };
    for (place, WrittenStep { text, written, .. }) in written.into_iter().enumerate() {
        let before = steps.last();
        if before.is_some_and(|before| before.is_finished(rules))
            && (check(&text, hand, rules).is_correct() || is_in_check(written))
        {
            break;
        }
        let (outcome, left) = match before.map(|before| &before.outcome) {
            Some(StepOutcome::Fault(_) | StepOutcome::Unjudged) => {
                (StepOutcome::Unjudged, Vec::new())
            }
            _ => match position.follow(&text) {
                Err(fault) => (StepOutcome::Fault(fault), Vec::new()),
                // Only the last step may go without its result, which the checker notices once another follows.
                Ok(()) if place + 1 < count && !has_equals(&text) => {
                    let fault = position.fault_of(&format!("{text}; 0"));
                    (StepOutcome::Fault(fault), Vec::new())
                }
                Ok(()) => (StepOutcome::of(position.is_solvable()), position.left()),
            },
        };
        steps.push(TracedStep::new(text, outcome, left));
    }
    let first_error = steps.iter().position(|step| step.outcome.is_error());
    Trace { steps, first_error }
}

impl Trace {
    /// Whether the steps make the target, with no error.
    pub fn is_finished(&self, rules: &Rules) -> bool {
        self.first_error.is_none()
            && self
                .steps
                .last()
                .is_some_and(|last| last.is_finished(rules))
    }
}

impl TracedStep {
    pub(crate) fn new(mut text: String, outcome: StepOutcome, left: Vec<Number>) -> Self {
        if text.len() > MAX_ANSWER_CHARS {
            text = text.chars().take(MAX_ANSWER_CHARS).collect();
        }
        Self {
            text,
            outcome,
            left,
        }
    }

    /// Whether the target has been made, with every card that must be used.
    pub fn is_finished(&self, rules: &Rules) -> bool {
        rules.is_won_with(&self.left)
    }
}
