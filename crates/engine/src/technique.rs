//! The techniques by which the game is taught. `docs/techniques.md` defines them.
//!
//! They are read off a formula's tree alone, and owe nothing to the difficulty model.

use std::ops::RangeInclusive;

use crate::limits::MAX_CARDS_FOR_TECHNIQUES;
use crate::ordering::PutInOrder;
use crate::solve::Summary;
use crate::{
    Distinct, Expr, Finding, Hand, Judgement, Number, Op, Preset, Rules, SolveError, Solver,
    named_enum,
};

named_enum! {
    /// The idea behind a solution, in the order of teaching.
    ///
    /// Every value is taken by its size. Last steps that change nothing (× 1, ÷ 1, + 0, − 0) are
    /// peeled off, and the last step that is left names the technique.
    ///
    /// ```
    /// use make24_engine::{Rules, Solver, Technique, check};
    ///
    /// let (hand, rules) = ("3 4 4 8".parse()?, Rules::default());
    /// assert_eq!(check("8*3+(4-4)", &hand, &rules).technique(), Some(Technique::ThreeEights));
    /// assert_eq!(Solver::new(rules).techniques(&hand)?.unwrap()[0].name(), "3x8");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[non_exhaustive]
    pub enum Technique {
        /// Only + and − are left.
        AddSubtract = "add-subtract",
        /// 3 × 8.
        ThreeEights = "3x8",
        /// 4 × 6.
        FourSixes = "4x6",
        /// 2 × 12.
        TwoTwelves = "2x12",
        /// Any other product, for other targets.
        Factors = "factors",
        /// A sum, with × or ÷ before it.
        AdjustUp = "adjust-up",
        /// A difference, with × or ÷ before it.
        AdjustDown = "adjust-down",
        /// A quotient.
        Divide = "divide",
        /// Some step gives a fraction.
        Fraction = "fraction",
        /// Some step is a power.
        Power = "power",
        /// Some step is a square root.
        Root = "root",
        /// Some step is a factorial.
        Factorial = "factorial",
    }
}

const FACTOR_PAIRS: [(Technique, i64, i64); 3] = [
    (Technique::ThreeEights, 3, 8),
    (Technique::FourSixes, 4, 6),
    (Technique::TwoTwelves, 2, 12),
];

const NEW_SIGNS: [(Technique, Op); 3] = [
    (Technique::Power, Op::Power),
    (Technique::Root, Op::Root),
    (Technique::Factorial, Op::Factorial),
];

impl Technique {
    /// The sign beyond the usual four that it is named for.
    pub fn sign(self) -> Option<Op> {
        NEW_SIGNS
            .iter()
            .find(|(technique, _)| *technique == self)
            .map(|&(_, sign)| sign)
    }

    /// Whether a deal of data by it has the signs of a paper that practises it. Only those that need a sign
    /// of their own do: a seed must go on dealing the same hands for the others.
    #[doc(hidden)]
    pub fn sets_signs_of_deal(&self) -> bool {
        self.sign().is_some()
    }

    /// Whether the rules and their target leave room for it at all.
    pub fn suits(self, rules: &Rules) -> bool {
        let (size, has) = (rules.target().abs(), |op| rules.signs().has(op));
        let scales = has(Op::Multiply) || has(Op::Divide);
        let is_named_product = size == Rules::new(Preset::Standard).target();
        match self {
            Self::ThreeEights | Self::FourSixes | Self::TwoTwelves => {
                has(Op::Multiply) && is_named_product
            }
            Self::Factors => {
                let mut divisors = (2..).take_while(|divisor| divisor * divisor <= size);
                has(Op::Multiply)
                    && !is_named_product
                    && (size == 0 || divisors.any(|divisor| size % divisor == 0))
            }
            Self::Fraction => rules.fractions() && (has(Op::Divide) || has(Op::Power)),
            Self::AddSubtract => true,
            Self::AdjustUp | Self::AdjustDown => scales,
            Self::Divide => has(Op::Divide),
            Self::Power | Self::Root | Self::Factorial => self.sign().is_some_and(has),
        }
    }

    /// Whether it [suits](Self::suits) the rules with any of these targets.
    #[doc(hidden)]
    pub fn suits_any(self, rules: &Rules, targets: &RangeInclusive<i64>) -> bool {
        // Nine targets in a row hold a product other than the usual target.
        let usual = Rules::default().target();
        let likely = targets.clone().take(9).chain([usual, -usual]);
        likely
            .filter(|target| targets.contains(target))
            .any(|target| {
                rules
                    .with_target(target)
                    .is_ok_and(|rules| self.suits(&rules))
            })
    }

    /// The technique that a last step names, from the sizes of its numbers.
    fn of_last_step(left: &Number, op: Op, right: &Number, result: &Number) -> Self {
        match op {
            Op::Multiply => {
                let pair = (left.min(right), left.max(right));
                for (technique, low, high) in FACTOR_PAIRS {
                    if pair == (&low.into(), &high.into()) {
                        return technique;
                    }
                }
                Self::Factors
            }
            Op::Divide => Self::Divide,
            // Taking away a negative number is a sum of sizes.
            Op::Add | Op::Subtract if result > left.max(right) => Self::AdjustUp,
            Op::Add | Op::Subtract => Self::AdjustDown,
            Op::Power => Self::Power,
            Op::Root => Self::Root,
            Op::Factorial => Self::Factorial,
        }
    }
}

/// A part of a formula, as far as techniques go.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) struct Part {
    pub(crate) value: Number,
    has_fraction: bool,
    has_only_sums: bool,
    /// As if the formula ended here, and had no fraction.
    technique: Technique,
    /// The place that came with the last step that changes something, if any does.
    pub(crate) key_step: Option<usize>,
}

impl Part {
    pub(crate) fn of_number(value: Number) -> Self {
        Self {
            has_fraction: !value.is_whole(),
            value,
            has_only_sums: true,
            technique: Technique::AddSubtract,
            key_step: None,
        }
    }

    /// `None` if a step has no result.
    pub(crate) fn of(expr: &Expr) -> Option<Self> {
        let negate = |part: Self| Self {
            value: part.value.negated(),
            ..part
        };
        expr.fold(
            |card| Self::of_number(i64::from(card).into()),
            negate,
            |left, op, right| left.join(op, &right, None),
        )
    }

    pub(crate) fn join(&self, op: Op, right: &Self, place: Option<usize>) -> Option<Self> {
        Some(self.giving(op, right, op.apply(&self.value, &right.value)?, place))
    }

    /// As [`Self::join`], for a step whose `value` is known.
    #[inline]
    pub(crate) fn giving(&self, op: Op, right: &Self, value: Number, place: Option<usize>) -> Self {
        if op.takes_one() && value == self.value {
            return self.clone();
        }
        let has_only_sums = op.is_additive() && self.has_only_sums && right.has_only_sums;
        let (left_size, right_size) = (self.value.magnitude(), right.value.magnitude());
        let idle = Number::from(i64::from(!op.is_additive()));
        let keeps_left = if op.is_among_four() {
            right_size == idle
        } else {
            value == self.value
        };
        let (technique, key_step) = if keeps_left {
            (self.technique, self.key_step)
        } else if left_size == idle && op < Op::Divide {
            (right.technique, right.key_step)
        } else if has_only_sums {
            (Technique::AddSubtract, place)
        } else {
            let named = Technique::of_last_step(&left_size, op, &right_size, &value.magnitude());
            // A new sign names the technique, however early it comes.
            let newest = [self.technique, right.technique]
                .into_iter()
                .filter(|inner| *inner > Technique::Fraction);
            (newest.fold(named, Technique::max), place)
        };
        Self {
            has_fraction: self.has_fraction || right.has_fraction || !value.is_whole(),
            value,
            has_only_sums,
            technique,
            key_step,
        }
    }

    /// If this is the whole formula.
    pub(crate) fn final_technique(&self) -> Technique {
        match self.has_fraction {
            true => self.technique.max(Technique::Fraction),
            false => self.technique,
        }
    }
}

impl Summary for Part {
    fn of_card(card: u32) -> Self {
        Self::of_number(i64::from(card).into())
    }

    /// Which step is the key makes no difference to a hand's techniques.
    fn of_step(left: &Self, op: Op, right: &Self) -> Self {
        left.join(op, right, None)
            .expect("no solution divides by zero")
    }
}

impl Expr {
    /// The formula's technique, or `None` if a step has no result.
    pub fn technique(&self) -> Option<Technique> {
        Some(Part::of(self)?.final_technique())
    }
}

impl Judgement {
    /// The answer's technique, if it is a correct solution.
    pub fn technique(&self) -> Option<Technique> {
        if self.finding != Finding::Solution {
            return None;
        }
        self.expr.as_ref()?.technique()
    }
}

impl Solver<'_> {
    /// The techniques of all the hand's solutions, before equal ones are merged, in the order of
    /// teaching. The first is the hand's natural way. The list is empty if there is no solution,
    /// and `None` past [`MAX_CARDS_FOR_TECHNIQUES`].
    ///
    /// # Errors
    /// Those of [`Self::first`].
    pub fn techniques(&self, hand: &Hand) -> Result<Option<Vec<Technique>>, SolveError> {
        if hand.cards().len() > MAX_CARDS_FOR_TECHNIQUES {
            return Ok(None);
        }
        let mut techniques = if self.rules.is_tuned_for(hand) {
            let solutions = self.for_every_tree().summaries::<Part>(hand)?;
            Vec::from_iter(solutions.iter().map(Part::final_technique))
        } else {
            Vec::from_iter(
                self.by_technique(hand)?
                    .into_iter()
                    .map(|(technique, _)| technique),
            )
        };
        techniques.put_in_order();
        techniques.dedup();
        Ok(Some(techniques))
    }

    /// The simplest solution that has this technique, if any has.
    ///
    /// # Errors
    /// Those of [`Self::all`].
    pub fn first_by(&self, hand: &Hand, technique: Technique) -> Result<Option<Expr>, SolveError> {
        if !self.rules.is_tuned_for(hand) {
            let mut solutions = self.by_technique(hand)?.into_iter();
            return Ok(solutions
                .find(|(its, _)| *its == technique)
                .map(|(_, solution)| solution));
        }
        let trees = self.for_every_tree().all(hand)?;
        Ok(trees
            .iter()
            .find(|tree| tree.technique() == Some(technique)))
    }

    fn for_every_tree(&self) -> Self {
        let mut solver = self.clone().with_distinct(Distinct::None);
        // Negative steps then only spell the same sizes again, several times over.
        if self.rules.negatives() && !self.keeps_order && !self.goal().is_negative() {
            solver.rules = Rules::new(Preset::Junior)
                .with_fractions(self.rules.fractions())
                .with_card_use(self.rules.card_use());
        }
        solver
    }
}
