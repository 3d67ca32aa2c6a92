//! Why a hand is hard: what its easiest sequence pays most for, beside that of a usual hand.

use super::ease::Ease;
use super::features;
use super::sequences::size;
use super::weights::Feature::{self, *};
use crate::{Number, named_enum};

named_enum! {
    /// What makes a hand hard.
    #[non_exhaustive]
    pub enum Reason {
        /// The easiest way passes through a fraction.
        Fraction = "fraction",
        /// The easiest way passes through a number far beyond the target.
        BigNumber = "big-number",
        /// No easy pair of factors makes the target.
        NoFactors = "no-factors",
        /// The easiest way has an awkward sum.
        AwkwardSum = "awkward-sum",
        /// The easiest way is an unusual mix of steps.
        MixedSteps = "mixed-steps",
        /// There are few ways to the target.
        FewWays = "few-ways",
        /// It needs a power, a root or a factorial.
        NewSign = "new-sign",
    }
}

/// Each reason's features, and their median cost in the three steps of a standard hand.
const COSTS: [(Reason, &[Feature], f64); 4] = [
    (
        Reason::BigNumber,
        &[ResultSize, OvershootsTarget, EndsSmallerSize],
        5.76,
    ),
    (
        Reason::NoFactors,
        &[
            MakesFactorOfTarget,
            MakesHalfTarget,
            EndsByMultiplying,
            EndsOnTwoOdds,
            OpensSpendingFactor,
            AddsAwayFactor,
            SubtractsOwnFactor,
        ],
        0.06,
    ),
    (
        Reason::AwkwardSum,
        &[AddsTwoBig, AddsPastTwelve, AddsWithCarry],
        0.0,
    ),
    (
        Reason::MixedSteps,
        &[
            Subtracts,
            Multiplies,
            Divides,
            SubtractsLastResult,
            Continues,
            ContinuesSum,
            SameKindOfOp,
            RepeatsOp,
        ],
        -0.81,
    ),
];
/// The median logarithm of [`Ease::ways`] in a standard hand.
const USUAL_WAYS: f64 = 0.81;
/// A big number is more than this many times the target.
const BIG: f64 = 1.5;

pub(super) fn why_hard(ease: &Ease, goal: &Number) -> Reason {
    let results = || ease.easiest.iter().map(|each| &each.step.result);
    if ease
        .easiest
        .iter()
        .any(|each| !each.step.op.is_among_four())
    {
        return Reason::NewSign;
    } else if results().any(|result| !result.is_whole()) {
        return Reason::Fraction;
    }
    let length = ease.easiest.len() as f64 / 3.0;
    let mut worst = (Reason::FewWays, USUAL_WAYS * length - libm::log(ease.ways));
    for (reason, group, usual) in COSTS {
        let mut excess = -usual * length;
        features::of_sequence(&ease.easiest, goal, |feature, value| {
            if group.contains(&feature) {
                excess -= feature.weight() * value;
            }
        });
        let applies = match reason {
            Reason::BigNumber => results().any(|result| size(result) > BIG * size(goal)),
            Reason::AwkwardSum => excess > 0.0,
            _ => true,
        };
        if applies && excess > worst.1 {
            worst = (reason, excess);
        }
    }
    worst.0
}
