//! A puzzle part of the way through, which can be played on and taken back.
//!
//! It holds no rule: a step is put to the checker with those before it, and what is left to the search.

use std::fmt::Write;
use std::sync::OnceLock;

use smallvec::SmallVec;

use crate::check::follow_steps;
use crate::limits::MAX_TRACED_STEPS;
use crate::ordering::PutInOrder;
use crate::read::{in_notation, split_steps};
use crate::text::has_equals;
use crate::write::push_operand;
use crate::{
    Finding, Hand, Number, Op, Rules, Signs, Step, StepOutcome, TracedStep, settle_numbers,
};

/// A hand, and the steps that have been played on it. [`trace`](crate::trace()) follows a text in one.
///
/// ```
/// use make24_engine::{Position, Rules};
///
/// let mut position = Position::new("3 3 8 8".parse()?, Rules::default());
/// assert_eq!(position.play("8+3").outcome.name(), "dead_end");
/// position.undo();
/// for step in ["8/3", "3-8/3", "8/(1/3)"] {
///     assert_eq!(position.play(step).outcome.name(), "correct");
/// }
/// assert!(position.is_solved());
/// # Ok::<(), make24_engine::HandError>(())
/// ```
#[derive(Debug, Clone)]
pub struct Position {
    hand: Hand,
    rules: Rules,
    /// The steps so far, each with its result and a `;`.
    chain: String,
    /// The start, and then one after each step.
    turns: Vec<Turn>,
}

#[derive(Debug, Clone)]
struct Turn {
    chain_len: usize,
    /// Cards in the order of the hand, and then results in the order made.
    numbers: Vec<Number>,
    is_solvable: OnceLock<Option<bool>>,
}

impl Position {
    /// The hand, with nothing played.
    pub fn new(hand: Hand, rules: Rules) -> Self {
        const USUAL_CHAIN_BYTES: usize = 64;
        let mut position = Self {
            hand,
            rules,
            chain: String::with_capacity(USUAL_CHAIN_BYTES),
            turns: Vec::with_capacity(hand.cards().len()),
        };
        position.end_turn(hand.numbers());
        position
    }

    /// The cards that it began with.
    pub fn hand(&self) -> &Hand {
        &self.hand
    }

    /// The rules that it is played under.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// The numbers that no step has spent, smallest first.
    pub fn left(&self) -> Vec<Number> {
        let mut left = self.numbers().to_vec();
        left.put_in_order();
        left
    }

    /// The steps that stand, each with its result.
    pub fn steps(&self) -> impl Iterator<Item = &str> {
        let pairs = self.turns.windows(2);
        pairs.map(|pair| &self.chain[pair[0].chain_len..pair[1].chain_len - 1])
    }

    /// Whether the target has been made, with every card that must be used.
    pub fn is_solved(&self) -> bool {
        self.rules.is_won_with(self.numbers())
    }

    /// Whether the target can still be made, as [`settle_numbers`] says.
    pub fn is_solvable(&self) -> Option<bool> {
        let settle = || settle_numbers(self.numbers(), &self.rules);
        *self.turn().is_solvable.get_or_init(settle)
    }

    /// Each different step that the rules allow. A sum or a product comes once, with its larger number
    /// first, and a root or a factorial only if it changes its number.
    pub fn moves(&self) -> Vec<Step> {
        let count = self.numbers().len();
        let mut moves = Vec::with_capacity(3 * count * (count - 1));
        self.visit_sums(|left, op, right| moves.extend(self.move_of(left, op, right)));
        moves
    }

    /// Shows `visit` the sum of each of [`Self::moves`], which is worked out only if the rules could forbid it.
    #[doc(hidden)]
    pub fn visit_moves(&self, mut visit: impl FnMut(&Number, Op, &Number)) {
        let is_free = self.rules.allows_every_result();
        self.visit_sums(|left, op, right| {
            let is_sure = is_free && op.is_among_four() && !right.is_zero();
            if is_sure || self.move_of(left, op, right).is_some() {
                visit(left, op, right);
            }
        });
    }

    /// Each different way to put a sign of the rules to the numbers that are left.
    #[inline]
    fn visit_sums(&self, mut visit: impl FnMut(&Number, Op, &Number)) {
        let left = self.left();
        let (on_one, on_two): (SmallVec<[Op; 8]>, SmallVec<[Op; 8]>) =
            self.rules.signs().ops().partition(|op| op.takes_one());
        let is_first_of_its_value =
            |place: usize, from: usize| place == from || left[place] != left[place - 1];
        for low in (0..left.len()).filter(|&low| is_first_of_its_value(low, 0)) {
            for &op in &on_one {
                visit(&left[low], op, &left[low]);
            }
            for high in (low + 1..left.len()).filter(|&high| is_first_of_its_value(high, low + 1)) {
                let (low, high) = (&left[low], &left[high]);
                for &op in &on_two {
                    visit(high, op, low);
                    if !op.commutes() && low != high {
                        visit(low, op, high);
                    }
                }
            }
        }
    }

    /// Plays a step, written in any way that the checker reads, with or without its result. A faulty
    /// one changes nothing. No text makes it panic.
    pub fn play(&mut self, text: &str) -> TracedStep {
        let (text, played) = if let Some(step) = self.written_move(text) {
            self.make(&step);
            (text.to_owned(), Ok(()))
        } else {
            let step = split_steps(&in_notation(text, text)).join(";");
            let played = self.follow(&step);
            (step, played)
        };
        match played {
            Ok(()) => TracedStep::new(text, StepOutcome::of(self.is_solvable()), self.left()),
            Err(fault) => TracedStep::new(text, StepOutcome::Fault(fault), Vec::new()),
        }
    }

    /// Takes back the last step. False if there is none.
    pub fn undo(&mut self) -> bool {
        let has_step = self.turns.len() > 1;
        if has_step {
            self.turns.pop();
            self.chain.truncate(self.turn().chain_len);
        }
        has_step
    }

    /// As [`Self::left`], with the cards in the order of the hand and the latest result last.
    pub(crate) fn numbers(&self) -> &[Number] {
        &self.turn().numbers
    }

    /// Plays a step in notation, as the checker reads it after those so far.
    pub(crate) fn follow(&mut self, step: &str) -> Result<(), Finding> {
        if !step.contains(char::is_alphanumeric) {
            return Err(self.fault_of(step));
        } else if self.turns.len() > MAX_TRACED_STEPS {
            return Err(Finding::TooLong);
        }
        self.chain.push_str(step);
        let numbers = match self.left_by(&self.chain) {
            Ok(numbers) => numbers,
            Err(fault) => {
                self.chain.truncate(self.turn().chain_len);
                return Err(match fault {
                    // So that the message counts characters from the start of the step.
                    Finding::Syntax(..) | Finding::ForbiddenOperator(_) => self.fault_of(step),
                    fault => fault,
                });
            }
        };
        if !step.rsplit(';').next().is_some_and(has_equals) {
            let _ = write!(self.chain, "={}", numbers[numbers.len() - 1]);
        }
        self.chain.push(';');
        self.end_turn(numbers);
        Ok(())
    }

    /// Why a text cannot be read, whatever has been played.
    pub(crate) fn fault_of(&self, unreadable: &str) -> Finding {
        self.left_by(unreadable).err().unwrap_or(Finding::NoAnswer)
    }

    fn left_by(&self, chain: &str) -> Result<Vec<Number>, Finding> {
        Ok(follow_steps(chain, chain, &self.hand, &self.rules, false)?.left)
    }

    /// Plays one of [`Self::moves`].
    pub(crate) fn make(&mut self, step: &Step) {
        let mut numbers = self.numbers().to_vec();
        for spent in step.operands() {
            let place = numbers.iter().rposition(|number| number == spent);
            numbers.remove(place.expect("a move is on numbers that are left"));
        }
        numbers.push(step.result.clone());
        step.write(Signs::Ascii, &mut self.chain);
        self.chain.push(';');
        self.end_turn(numbers);
    }

    /// The move that a text spells just as [`Step::write_sum`] does, which needs no reading.
    fn written_move(&self, text: &str) -> Option<Step> {
        let (numbers, mut spelling) = (self.numbers(), String::with_capacity(32));
        let mut place_of = |text: &str, taken: Option<usize>| {
            let mut places = (0..numbers.len()).filter(|&place| Some(place) != taken);
            places.find_map(|place| {
                spelling.clear();
                push_operand(&numbers[place], &mut spelling);
                let rest = text.strip_prefix(&spelling)?;
                (!rest.starts_with(|c: char| c.is_ascii_digit())).then_some((place, spelling.len()))
            })
        };
        let (left, length) = place_of(text, None)?;
        let (sign, rest) = text[length..].split_at_checked(1)?;
        let mut ops = Op::ALL.into_iter().filter(|&op| self.rules.signs().has(op));
        let op = ops.find(|op| op.sign(Signs::Ascii) == sign)?;
        let (right, _) = place_of(rest, Some(left)).filter(|&(_, length)| length == rest.len())?;
        self.move_of(&numbers[left], op, &numbers[right])
    }

    #[inline]
    fn move_of(&self, left: &Number, op: Op, right: &Number) -> Option<Step> {
        let step = Step::new(left.clone(), op, right.clone())?;
        let is_idle = op.takes_one() && step.result == step.left;
        (!is_idle && self.rules.step_fault(&step.result).is_none()).then_some(step)
    }

    fn turn(&self) -> &Turn {
        &self.turns[self.turns.len() - 1]
    }

    fn end_turn(&mut self, numbers: Vec<Number>) {
        self.turns.push(Turn {
            chain_len: self.chain.len(),
            numbers,
            is_solvable: OnceLock::new(),
        });
    }
}
