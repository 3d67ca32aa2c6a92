//! The one value that the solver, the checker and the dealer obey.

use std::ops::RangeInclusive;

use crate::limits::MAX_TARGET;
use crate::wide::{MAX_STEP, Wide};
use crate::{Finding, Hand, Number, Op, SignSet, Step, named_enum};

named_enum! {
    /// A named set of rules.
    #[derive(Default)]
    #[non_exhaustive]
    pub enum Preset {
        /// Four cards of 1–13 make 24, with fractions and negative steps.
        #[default]
        Standard = "standard",
        /// Four cards of 1–10 make 24 in whole numbers.
        Classic = "classic",
        /// Any of six tiles make a target of 100–999 in positive whole numbers.
        Countdown = "countdown",
        /// Four cards of 1–10 make 24 in whole numbers, never below zero.
        Junior = "junior",
        /// Three cards of 1–9 make 10 with + and −, never below zero.
        Starter = "starter",
        /// Four cards of −13…13 make 24. A card keeps its sign.
        Integers = "integers",
    }
}

impl Preset {
    /// The targets that are dealt.
    pub fn targets(self) -> RangeInclusive<i64> {
        match self {
            Self::Standard | Self::Classic | Self::Junior | Self::Integers => 24..=24,
            Self::Starter => 10..=10,
            Self::Countdown => 100..=999,
        }
    }

    /// The target of a hand that is given without one, if the preset has only one.
    pub fn target(self) -> Option<i64> {
        let (lowest, highest) = self.targets().into_inner();
        (lowest == highest).then_some(lowest)
    }
}

named_enum! {
    /// Which cards an answer must use.
    #[non_exhaustive]
    pub enum CardUse {
        /// Every card, once.
        All = "all",
        /// Any of the cards, each at most once.
        Any = "any",
    }
}

/// Why the rules forbid a step.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum StepFault {
    /// Its result is not whole.
    Fraction,
    /// Its result is below zero.
    Negative,
    /// Its result is zero.
    Zero,
    /// With `^` or `!`, its numerator or denominator would pass 10³⁰.
    TooLarge,
    /// Its exponent is not whole.
    Exponent,
    /// It raises zero to a power that is not positive, which divides by zero.
    PowerOfZero,
    /// Its root is not exact.
    Root,
    /// It takes the factorial of a number that is negative or not whole.
    Factorial,
}

/// A target that is too far from zero.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error("the target must be a whole number from -{MAX_TARGET} to {MAX_TARGET}")]
#[non_exhaustive]
pub struct TargetError;

/// A preset, with any overrides.
///
/// ```
/// use make24_engine::{Preset, Rules};
///
/// let rules = Rules::new(Preset::Classic).with_target(36)?.with_negatives(false);
/// assert!(!rules.fractions());
/// # Ok::<(), make24_engine::TargetError>(())
/// ```
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Rules {
    preset: Preset,
    target: i64,
    fractions: bool,
    negatives: bool,
    card_use: CardUse,
    signs: SignSet,
}

impl Default for Rules {
    fn default() -> Self {
        Self::new(Preset::default())
    }
}

impl Rules {
    /// The preset's rules, with the lowest of its [targets](Preset::targets).
    pub fn new(preset: Preset) -> Self {
        let (fractions, negatives, card_use) = match preset {
            Preset::Standard | Preset::Integers => (true, true, CardUse::All),
            Preset::Classic => (false, true, CardUse::All),
            Preset::Countdown => (false, false, CardUse::Any),
            Preset::Junior | Preset::Starter => (false, false, CardUse::All),
        };
        Self {
            preset,
            target: *preset.targets().start(),
            fractions,
            negatives,
            card_use,
            signs: if preset == Preset::Starter {
                SignSet::SUMS
            } else {
                SignSet::FOUR
            },
        }
    }

    /// These rules with another target.
    ///
    /// # Errors
    /// If the target is further from zero than [`MAX_TARGET`].
    pub fn with_target(self, target: i64) -> Result<Self, TargetError> {
        (-MAX_TARGET..=MAX_TARGET)
            .contains(&target)
            .then_some(Self { target, ..self })
            .ok_or(TargetError)
    }

    /// These rules with fractional steps allowed or not.
    pub fn with_fractions(self, fractions: bool) -> Self {
        Self { fractions, ..self }
    }

    /// These rules with negative steps allowed or not.
    pub fn with_negatives(self, negatives: bool) -> Self {
        Self { negatives, ..self }
    }

    /// These rules with another demand on the cards.
    pub fn with_card_use(self, card_use: CardUse) -> Self {
        Self { card_use, ..self }
    }

    /// These rules with other signs.
    pub fn with_signs(self, signs: SignSet) -> Self {
        Self { signs, ..self }
    }

    /// The preset that these rules began as. It decides which cards are dealt.
    pub fn preset(&self) -> Preset {
        self.preset
    }

    /// The number to make.
    pub fn target(&self) -> i64 {
        self.target
    }

    /// Whether a step may give a fraction.
    pub fn fractions(&self) -> bool {
        self.fractions
    }

    /// Whether a step may give a number below zero.
    pub fn negatives(&self) -> bool {
        self.negatives
    }

    /// Which cards an answer must use.
    pub fn card_use(&self) -> CardUse {
        self.card_use
    }

    /// The signs that an answer may use.
    #[inline]
    pub fn signs(&self) -> SignSet {
        self.signs
    }

    /// Whether a minus in front of a number is that card's own, and no other may be written.
    #[inline]
    pub fn keeps_signs(&self, hand: &Hand) -> bool {
        self.preset == Preset::Integers || hand.has_negative()
    }

    /// Whether an answer may have a leading minus. It may only where that could do no more than reorder sums.
    #[inline]
    pub fn allows_minus(&self, hand: &Hand) -> bool {
        self.negatives
            && self.signs.has(Op::Add)
            && self.signs.has(Op::Subtract)
            && !self.keeps_signs(hand)
    }

    /// The rules for the opposite of a negative target, if a leading minus may turn it round. The checker
    /// accepts such an answer, but the solver writes none.
    pub fn before_minus(&self, hand: &Hand) -> Option<Self> {
        let could_help = self.target() < 0 && self.allows_minus(hand);
        self.with_target(-self.target()).ok().filter(|_| could_help)
    }

    /// Countdown's ban on zero is part of its ban on negatives, and is lifted with it.
    pub(crate) fn zeros(&self) -> bool {
        self.negatives || self.preset != Preset::Countdown
    }

    /// Whether the target is among the numbers that are left, and no other that must be used.
    pub(crate) fn is_won_with(&self, left: &[Number]) -> bool {
        (left.len() == 1 || self.card_use == CardUse::Any) && left.contains(&self.target.into())
    }

    #[inline]
    pub(crate) fn allows_every_result(&self) -> bool {
        self.fractions && self.negatives && !self.signs.is_bounded()
    }

    /// Why a step may not have this result, if it may not.
    #[inline]
    pub fn step_fault(&self, result: &Number) -> Option<StepFault> {
        let is_too_large = || Wide::of(result).is_none_or(|result| result.height() > MAX_STEP);
        if self.allows_every_result() {
            return None;
        }
        self.fault_of(
            result.is_whole(),
            result.is_negative(),
            result.is_zero(),
            is_too_large,
        )
    }

    #[inline]
    pub(crate) fn fault_of(
        &self,
        is_whole: bool,
        is_negative: bool,
        is_zero: bool,
        is_too_large: impl Fn() -> bool,
    ) -> Option<StepFault> {
        if self.signs.is_bounded() && is_too_large() {
            Some(StepFault::TooLarge)
        } else if !self.fractions && !is_whole {
            Some(StepFault::Fraction)
        } else if !self.negatives && is_negative {
            Some(StepFault::Negative)
        } else if !self.zeros() && is_zero {
            Some(StepFault::Zero)
        } else {
            None
        }
    }

    /// The step `left op right`, if the rules allow it.
    ///
    /// # Errors
    /// What the checker would say of it.
    pub fn step(&self, left: Number, op: Op, right: Number) -> Result<Step, Finding> {
        if !self.signs.has(op) {
            return Err(Finding::unlisted(op, 0));
        }
        let result = op
            .apply(&left, &right)
            .ok_or_else(|| Finding::of_no_result(&left, op, &right))?;
        let step = Step {
            left,
            op,
            right,
            result,
        };
        match self.step_fault(&step.result) {
            Some(fault) => Err(Finding::ForbiddenStep(Box::new(step), fault)),
            None => Ok(step),
        }
    }
}
