//! The step sequences that take a pile of numbers to the goal, always in the same order.

use std::cell::Cell;
use std::ops::ControlFlow;

use smallvec::SmallVec;

use super::residues::may_win;
use crate::limits::MAX_CARDS;
use crate::ordering::PutInOrder;
use crate::sieve::{HAS_VECTORS, Places, Sifted, Size, sift};
use crate::{CardUse, Expr, Hand, Number, Op, SolveError, Solver, Step};

/// Every sequence is visited for a pile of up to this many numbers.
const EXACT_UP_TO: usize = 6;
/// In a larger pile, the solver's solution is followed until this many numbers are left.
const ENDGAME: usize = 5;
/// In a larger pile whose cards may be left over, sequences up to this long are tried first.
const SHORT_CUT: usize = 3;
/// Pairs tried in a larger pile that the solver cannot take.
const PATIENCE: usize = 1 << 21;
/// Pairs tried between two calls of the watch.
const TICK: usize = 1 << 11;

/// Ruling out a pile of four counts as trying this many pairs.
const PAIRS_PER_SIFT: usize = 3;

/// A step, with what a person sees around it.
#[derive(Clone)]
pub(super) struct Move {
    pub(super) step: Step,
    /// Another pair in the pile has the same two values.
    pub(super) has_twin: bool,
    pub(super) takes_two_largest: bool,
    /// Its naturalness in sequences of this length, which many of them share.
    pub(super) memo: Cell<Option<(usize, f64)>>,
}

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
struct Entry {
    value: Number,
    /// Made on the way while cards may be left over. A sequence that never used it would be padded.
    is_owed: bool,
}

/// Always sorted.
type Pile = SmallVec<[Entry; MAX_CARDS]>;

fn pile_of(values: impl Iterator<Item = Number>) -> Pile {
    let mut pile: Pile = values
        .map(|value| Entry {
            value,
            is_owed: false,
        })
        .collect();
    pile.put_in_order();
    pile
}

/// The size of a number. People work with sizes, and settle signs afterwards.
pub(super) fn size(number: &Number) -> f64 {
    number
        .to_fraction()
        .map_or_else(|| number.estimate(), |(n, d)| n as f64 / d as f64)
        .abs()
        .min(f64::MAX)
}

fn others(pile: &[Entry], pair: [usize; 2]) -> impl Iterator<Item = &Entry> {
    pile.iter()
        .enumerate()
        .filter(move |(place, _)| !pair.contains(place))
        .map(|(_, entry)| entry)
}

fn after(pile: &[Entry], pair: [usize; 2], made: Entry) -> Pile {
    let mut next: Pile = others(pile, pair).cloned().collect();
    next.insert(next.partition_point(|entry| *entry < made), made);
    next
}

fn leaves_remainder(dividend: &Number, divisor: &Number) -> bool {
    match (dividend.to_fraction(), divisor.to_fraction()) {
        (Some((dividend, 1)), Some((divisor @ 1.., 1))) => dividend % divisor != 0,
        _ => false,
    }
}

fn move_on(pile: &[Entry], pair: [usize; 2], step: Step) -> Move {
    let smaller = size(&step.left).min(size(&step.right));
    Move {
        has_twin: others(pile, pair)
            .any(|other| other.value == step.left || other.value == step.right),
        takes_two_largest: others(pile, pair).all(|other| size(&other.value) <= smaller),
        step,
        memo: Cell::new(None),
    }
}

/// How a pile of four may win, unless a number is too large to tell.
#[inline]
fn sift_pile(pile: [&Entry; 4], goal: &Number, may_leave: bool) -> Option<Sifted> {
    let size = |number: &Number| -> Option<Size> {
        let (numer, denom) = number.to_fraction()?;
        Some([(numer as f64).abs(), denom as f64])
    };
    let (mut sizes, mut spare) = ([[0.0; 2]; 4], 0);
    for (place, entry) in pile.into_iter().enumerate() {
        sizes[place] = size(&entry.value)?;
        spare |= Places::from(may_leave && !entry.is_owed) << place;
    }
    Some(sift(sizes, size(goal)?, spare))
}

/// Calls `visit` with the winning sequences, until it breaks off: all of them for a small pile, else
/// a bounded sample.
/// `^`, `√` and `!` are tried if the other signs will not do, or `tries_every_sign`.
pub(super) fn visit_all(
    values: &[Number],
    solver: &Solver,
    tries_every_sign: bool,
    mut visit: impl FnMut(&[Move]) -> ControlFlow<()>,
) -> Result<(), SolveError> {
    let mut has_won = false;
    visit_among_four(values, solver, |sequence| {
        has_won = true;
        visit(sequence)
    })?;
    if solver.rules.signs().goes_beyond_four() && (tries_every_sign || !has_won) {
        /// Comparing the ways of more numbers would keep a player waiting.
        const MOST_COMPARED: usize = 4;
        let lone = |step: Step| Move {
            step,
            has_twin: false,
            takes_two_largest: false,
            memo: Cell::new(None),
        };
        let mut ways = solver
            .plain_ways(values, values.len() > MOST_COMPARED)?
            .into_iter();
        let _ = ways.try_for_each(|steps| visit(&Vec::from_iter(steps.into_iter().map(lone))));
    }
    Ok(())
}

fn visit_among_four(
    values: &[Number],
    solver: &Solver,
    visit: impl FnMut(&[Move]) -> ControlFlow<()>,
) -> Result<(), SolveError> {
    let pile = pile_of(values.iter().cloned());
    let may_leave = solver.rules.card_use() == CardUse::Any;
    let mut walk = Walk::new(solver, visit);
    if (may_leave || values.len() == 1) && values.contains(solver.goal()) {
        walk.win();
        return Ok(());
    } else if pile.len() <= EXACT_UP_TO {
        return walk.start(&pile, pile.len());
    } else if may_leave {
        walk.start(&pile, SHORT_CUT)?;
        if walk.wins > 0 {
            return Ok(());
        }
    }
    match hand_of(pile.iter().map(|entry| &entry.value)) {
        Some(hand) => solver
            .among_four()
            .first(&hand)?
            .map_or(Ok(()), |solution| walk.follow(&solution)),
        None => {
            walk.limit = walk.tried + PATIENCE;
            walk.start(&pile, pile.len())
        }
    }
}

/// Whether any sequence wins, or `None` if the pile is too large to tell.
pub(super) fn has_any(values: &[Number], solver: &Solver) -> Option<bool> {
    let mut walk = Walk::new(solver, |_: &[Move]| ControlFlow::Break(()));
    if (walk.may_leave || values.len() == 1) && values.contains(solver.goal()) {
        return Some(true);
    }
    if values.len() > EXACT_UP_TO {
        walk.limit = PATIENCE;
    }
    walk.start(&pile_of(values.iter().cloned()), values.len())
        .ok()?;
    if walk.wins == 0 && solver.rules.signs().goes_beyond_four() {
        return Some(!solver.plain_ways(values, true).ok()?.is_empty());
    }
    (walk.wins > 0 || walk.tried < walk.limit).then_some(walk.wins > 0)
}

/// The numbers as a hand, if each is a card.
pub(super) fn hand_of<'n>(numbers: impl Iterator<Item = &'n Number>) -> Option<Hand> {
    let cards: Option<Vec<i32>> = numbers.map(Number::to_card).collect();
    Hand::new(&cards?).ok()
}

struct Walk<'s, V> {
    solver: &'s Solver<'s>,
    visit: V,
    path: Vec<Move>,
    may_leave: bool,
    /// Whether to subtract the larger number too, which only a negative number or goal calls for, or the want of +.
    is_signed: bool,
    limit: usize,
    tried: usize,
    wins: usize,
}

impl<'s, V: FnMut(&[Move]) -> ControlFlow<()>> Walk<'s, V> {
    fn new(solver: &'s Solver<'s>, visit: V) -> Self {
        Self {
            solver,
            visit,
            path: Vec::new(),
            may_leave: solver.rules.card_use() == CardUse::Any,
            is_signed: false,
            limit: usize::MAX,
            tried: 0,
            wins: 0,
        }
    }

    fn win(&mut self) {
        self.wins += 1;
        if (self.visit)(&self.path).is_break() {
            self.limit = 0;
        }
    }

    fn count_tried(&mut self, pairs: usize) -> Result<(), SolveError> {
        self.tried += pairs;
        // The share done is not known; a walk is short beside the searches that need a bar.
        if self.tried % TICK < pairs && self.solver.watch.is_some_and(|watch| !watch.proceed(0.0)) {
            return Err(SolveError::Interrupted);
        }
        Ok(())
    }

    /// Opens as `solution` does, and then tries every ending with its cards.
    fn follow(&mut self, solution: &Expr) -> Result<(), SolveError> {
        let mut pile = pile_of(solution.cards().map(|card| i64::from(card).into()));
        for step in solution
            .steps()
            .into_iter()
            .take(pile.len().saturating_sub(ENDGAME))
        {
            let left = pile.iter().position(|entry| entry.value == step.left);
            let right = pile.iter().rposition(|entry| entry.value == step.right);
            let pair =
                [left, right].map(|place| place.expect("a solution's steps use its own numbers"));
            let made = Entry {
                value: step.result.clone(),
                is_owed: false,
            };
            self.path.push(move_on(&pile, pair, step));
            pile = after(&pile, pair, made);
        }
        self.may_leave = false;
        self.start(&pile, pile.len())
    }

    fn start(&mut self, pile: &[Entry], most_steps: usize) -> Result<(), SolveError> {
        self.is_signed = self.solver.goal().is_negative()
            || !self.solver.rules.signs().has(Op::Add)
            || pile.iter().any(|entry| entry.value.is_negative());
        self.extend(pile, most_steps)
    }

    fn extend(&mut self, pile: &[Entry], most_steps: usize) -> Result<(), SolveError> {
        let sifted = match pile {
            [a, b, c, d] if HAS_VECTORS => {
                sift_pile([a, b, c, d], self.solver.goal(), self.may_leave)
            }
            _ => None,
        };
        for low in (0..pile.len()).filter(|&low| low == 0 || pile[low] != pile[low - 1]) {
            for high in (low + 1..pile.len())
                .filter(|&high| high == low + 1 || pile[high] != pile[high - 1])
            {
                if self.tried >= self.limit {
                    return Ok(());
                }
                self.count_tried(1)?;
                if sifted.is_none_or(|sifted| sifted.may_open_with(1 << low | 1 << high)) {
                    self.try_pair(pile, [low, high], most_steps)?;
                }
            }
        }
        Ok(())
    }

    fn try_pair(
        &mut self,
        pile: &[Entry],
        pair: [usize; 2],
        most_steps: usize,
    ) -> Result<(), SolveError> {
        let owed = others(pile, pair).filter(|entry| entry.is_owed).count();
        if owed >= most_steps {
            return Ok(());
        }
        let (goal, rules) = (self.solver.goal(), &self.solver.rules);
        let (low, high) = (&pile[pair[0]].value, &pile[pair[1]].value);
        let mut rest = others(pile, pair);
        let rest = [(); 4].map(|()| rest.next());
        let steps = [
            (high, Op::Add, low, true),
            (high, Op::Subtract, low, true),
            (high, Op::Multiply, low, true),
            (high, Op::Divide, low, true),
            (low, Op::Divide, high, low != high),
            (low, Op::Subtract, high, low != high && self.is_signed),
        ];
        for (left, op, right, is_wanted) in steps {
            // Reducing a fraction only to refuse it would be the slowest part.
            if !is_wanted
                || !rules.signs().has(op)
                || (op == Op::Divide && !rules.fractions() && leaves_remainder(left, right))
            {
                continue;
            }
            let Some(result) = op.apply(left, right) else {
                continue;
            };
            if rules.step_fault(&result).is_some() {
                continue;
            }
            let made = Entry {
                value: result,
                is_owed: self.may_leave,
            };
            let ends = made.value == *goal && (self.may_leave || pile.len() == 2);
            let is_worth_taking = match rest {
                _ if ends => owed == 0,
                _ if pile.len() == 2 || most_steps <= 1 => false,
                [Some(a), Some(b), Some(c), None] => {
                    self.count_tried(PAIRS_PER_SIFT)?;
                    sift_pile([a, b, c, &made], goal, self.may_leave).is_none_or(Sifted::may_win)
                }
                [Some(a), b, None, _] => may_win(
                    &made.value,
                    &a.value,
                    b.map(|b| &b.value),
                    goal,
                    self.may_leave,
                ),
                _ => true,
            };
            if !is_worth_taking {
                continue;
            }
            let step = Step {
                left: left.clone(),
                op,
                right: right.clone(),
                result: made.value.clone(),
            };
            self.path.push(move_on(pile, pair, step));
            if ends {
                self.win();
            } else {
                self.extend(&after(pile, pair, made), most_steps - 1)?;
            }
            self.path.pop();
        }
        Ok(())
    }
}
