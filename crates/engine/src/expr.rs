//! A formula in the cards, and its steps.

use smallvec::{SmallVec, smallvec};

use crate::Number;
use crate::wide::Wide;

/// An operation. A root and a factorial [take one number](Self::takes_one).
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum Op {
    Add,
    Subtract,
    Multiply,
    Divide,
    Power,
    Root,
    Factorial,
}

impl Op {
    /// The four operations of the usual game. [`SignSet::ops`](crate::SignSet::ops) gives any others.
    pub const ALL: [Self; 4] = [Self::Add, Self::Subtract, Self::Multiply, Self::Divide];

    /// The exact result, or `None` if there is none: for a division by zero, a root that is not exact, or a
    /// power or a factorial that is undefined or past 10³⁰. An operation on one number ignores `right`.
    #[inline(always)]
    pub fn apply(self, left: &Number, right: &Number) -> Option<Number> {
        if let (Some((left, 1)), Some((right, 1))) = (left.to_fraction(), right.to_fraction()) {
            // Looked up rather than branched on, since no predictor can guess an answer's signs.
            let results = [
                left.checked_add(right),
                left.checked_sub(right),
                left.checked_mul(right),
            ];
            if let Some(&Some(whole)) = results.get(self as usize) {
                return Some(whole.into());
            }
        }
        self.apply_to_fractions(left, right)
    }

    fn apply_to_fractions(self, left: &Number, right: &Number) -> Option<Number> {
        match self {
            Self::Add => Some(left.plus(right)),
            Self::Subtract => Some(left.minus(right)),
            Self::Multiply => Some(left.times(right)),
            Self::Divide => left.over(right),
            Self::Root => left.root(),
            Self::Power | Self::Factorial => self.apply_within_bound(left, right),
        }
    }

    #[cold]
    fn apply_within_bound(self, left: &Number, right: &Number) -> Option<Number> {
        Some(Wide::of(left)?.apply(self, Wide::of(right)?)?.to_number())
    }

    /// Whether it is a root or a factorial. A step of one has its number as both `left` and `right`.
    #[inline]
    pub fn takes_one(self) -> bool {
        matches!(self, Self::Root | Self::Factorial)
    }

    pub(crate) fn operand_count(self) -> usize {
        if self.takes_one() { 1 } else { 2 }
    }

    /// Whether its two numbers may change places.
    pub fn commutes(self) -> bool {
        matches!(self, Self::Add | Self::Multiply)
    }

    #[inline]
    pub(crate) fn is_among_four(self) -> bool {
        self <= Self::Divide
    }

    pub(crate) fn is_additive(self) -> bool {
        matches!(self, Self::Add | Self::Subtract)
    }

    pub(crate) fn is_inverse(self) -> bool {
        matches!(self, Self::Subtract | Self::Divide)
    }

    pub(crate) fn of(additive: bool, inverse: bool) -> Self {
        Self::ALL[usize::from(!additive) * 2 + usize::from(inverse)]
    }
}

/// One operation, with its numbers and its result.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs)]
pub struct Step {
    pub left: Number,
    pub op: Op,
    pub right: Number,
    pub result: Number,
}

impl Step {
    /// The numbers that it spends.
    pub fn operands(&self) -> impl Iterator<Item = &Number> {
        [&self.left, &self.right]
            .into_iter()
            .take(self.op.operand_count())
    }

    /// The step `left op right`, or `None` if it [has no result](Op::apply).
    pub fn new(left: Number, op: Op, right: Number) -> Option<Self> {
        let result = op.apply(&left, &right)?;
        Some(Self {
            left,
            op,
            right,
            result,
        })
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Item {
    Card(i32),
    Op(Op),
    /// A leading minus. The reader accepts it; the solver never writes it.
    Negate,
}

/// A formula in the cards, from the solver or the checker. It displays as ASCII infix.
///
/// ```
/// use make24_engine::{Format, Rules, Signs, Solver};
///
/// let solution = Solver::new(Rules::default()).first(&"3 3 8 8".parse()?)?.unwrap();
/// assert_eq!(solution.to_string(), "8/(3-8/3)");
/// assert_eq!(solution.text(Format::Infix, Signs::Print), "8 ÷ (3 − 8 ÷ 3)");
/// assert_eq!(solution.text(Format::Postfix, Signs::Ascii), "8 3 8 3 / - /");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Expr {
    /// In postfix order.
    pub(crate) items: SmallVec<[Item; 20]>,
}

impl Expr {
    pub(crate) fn empty() -> Self {
        Self {
            items: SmallVec::new(),
        }
    }

    /// The formula that is one card.
    pub fn card(card: i32) -> Self {
        Self {
            items: smallvec![Item::Card(card)],
        }
    }

    /// The formula `self op right`. An operation on one number ignores `right`.
    ///
    /// ```
    /// use make24_engine::{Expr, Op};
    ///
    /// let sum = Expr::card(1).join(Op::Add, &Expr::card(5));
    /// assert_eq!(sum.join(Op::Multiply, &Expr::card(4)).to_string(), "(1+5)*4");
    /// ```
    pub fn join(mut self, op: Op, right: &Self) -> Self {
        if !op.takes_one() {
            self.items.extend_from_slice(&right.items);
        }
        self.items.push(Item::Op(op));
        self
    }

    /// The formula's cards, in the order written.
    pub fn cards(&self) -> impl Iterator<Item = i32> {
        self.items.iter().filter_map(|item| match *item {
            Item::Card(card) => Some(card),
            _ => None,
        })
    }

    /// The steps in the order they are worked, up to any that has no result.
    pub fn steps(&self) -> Vec<Step> {
        self.steps_on(|card| i64::from(card).into())
    }

    /// The steps, where each card stands for another number.
    pub(crate) fn steps_on(&self, number: impl Fn(i32) -> Number) -> Vec<Step> {
        let mut steps = Vec::new();
        let join = |left, op, right| {
            steps.push(Step::new(left, op, right)?);
            steps.last().map(|step| step.result.clone())
        };
        self.fold(number, |value| value.negated(), join);
        steps
    }

    /// Works something out for each part from its operands', until `join` gives `None`.
    #[inline]
    pub(crate) fn fold<T: Clone>(
        &self,
        card: impl Fn(i32) -> T,
        negate: impl Fn(T) -> T,
        mut join: impl FnMut(T, Op, T) -> Option<T>,
    ) -> Option<T> {
        let mut stack = SmallVec::<[T; 6]>::new();
        for item in &self.items {
            let part = match *item {
                Item::Card(held) => card(held),
                Item::Negate => negate(stack.pop()?),
                Item::Op(op) => {
                    let right = stack.pop()?;
                    let left = if op.takes_one() {
                        right.clone()
                    } else {
                        stack.pop()?
                    };
                    join(left, op, right)?
                }
            };
            stack.push(part);
        }
        stack.pop()
    }

    /// Each `^`, `√` and `!`, with the formulas of its numbers.
    pub(crate) fn beyond_four(&self) -> impl Iterator<Item = (Self, Op, Self)> {
        let part = move |end: usize| Self {
            items: self.items[self.start_of(end)..=end].into(),
        };
        self.items
            .iter()
            .enumerate()
            .filter_map(move |(place, item)| match *item {
                Item::Op(op) if op.takes_one() => Some((part(place - 1), op, part(place - 1))),
                Item::Op(Op::Power) => Some((
                    part(self.start_of(place - 1) - 1),
                    Op::Power,
                    part(place - 1),
                )),
                _ => None,
            })
    }

    /// Where the part that ends at `end` begins.
    pub(crate) fn start_of(&self, end: usize) -> usize {
        let (mut place, mut wanted) = (end + 1, 1);
        while wanted > 0 {
            place -= 1;
            match self.items[place] {
                Item::Card(_) => wanted -= 1,
                Item::Op(op) => wanted += i32::from(!op.takes_one()),
                Item::Negate => {}
            }
        }
        place
    }
}
