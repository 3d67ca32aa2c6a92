//! The model's parameters, as `examples/fit_difficulty.rs` prints them. Seeded deals depend on them.

macro_rules! weights {
    ($($name:ident = $weight:literal,)+) => {
        /// What a weight multiplies. From `Subtracts` on, these describe a step, and a positive weight
        /// makes it more natural. Before that they describe a hand, and a positive weight makes it harder.
        #[derive(Debug, Clone, Copy, PartialEq, Eq)]
        pub(super) enum Feature {
            $($name,)+
        }

        pub(super) const WEIGHTS: &[(Feature, f64)] = &[$((Feature::$name, $weight),)+];
    };
}

weights! {
    Slope = 1.1664,
    Bias = -3.3254,
    RepeatedCards = -1.1373,
    Ones = -0.5808,
    SumFarFromTarget = 0.0872,
    Subtracts = 0.0875,
    Multiplies = -0.0727,
    Divides = -0.5221,
    EndsByMultiplying = -0.6871,
    MakesFraction = -2.1471,
    ResultSize = -0.7950,
    OvershootsTarget = 1.5825,
    MakesFactorOfTarget = 0.4765,
    MakesHalfTarget = 0.4371,
    MakesOne = 0.3418,
    FinishesWithAOne = 0.6035,
    IdlesNextToLast = -0.4806,
    NeighboursNextToLast = 0.2366,
    EndsOnTwoOdds = -0.4200,
    EndsSmallerSize = -0.2400,
    MultipliesWithTwin = 0.9050,
    AddsWithTwin = 0.4593,
    OpensWithTwin = -0.7224,
    OpensSpendingFactor = -0.3755,
    OpensWithAwkward = 0.1517,
    OpensWithTwoLargest = 0.2980,
    AddsTwoBig = 0.8709,
    AddsPastTwelve = -0.6147,
    AddsWithCarry = -0.3319,
    AddsAwayFactor = -0.5785,
    SubtractsOwnFactor = -0.3269,
    SubtractsLastResult = -0.4483,
    Continues = 0.2850,
    ContinuesSum = 0.4970,
    SameKindOfOp = -0.2632,
    RepeatsOp = 0.3480,
}

impl Feature {
    pub(super) fn weight(self) -> f64 {
        WEIGHTS[self as usize].1
    }
}
