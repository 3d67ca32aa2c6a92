//! How hard people find a hand. `docs/difficulty.md` explains the model.
//!
//! Seeded deals filter by level, so the arithmetic here must give the same bits everywhere: `libm`
//! for `exp` and `log`, and sums in a fixed order.

mod ease;
mod easiest;
mod features;
#[cfg(feature = "fitting")]
pub mod fitting;
mod reason;
mod residues;
mod scale;
mod sequences;
mod weights;

pub use easiest::{KeyStep, Way, easiest_way, settle_numbers};
pub use reason::Reason;

use crate::{CardUse, Deck, Hand, Preset, SolveError, Solver, named_enum};
use ease::Ease;

named_enum! {
    /// How hard a hand is. Each level holds about a quarter of the solvable hands.
    pub enum Level {
        /// The quarter that is solved fastest.
        Easy = "easy",
        /// The second quarter.
        Medium = "medium",
        /// The third quarter.
        Hard = "hard",
        /// The quarter that is solved slowest.
        Expert = "expert",
    }
}

/// How hard a solvable hand is for a person.
#[derive(Debug, Clone, Copy, PartialEq)]
#[non_exhaustive]
pub struct Rating {
    /// From 0 to 1: roughly the share of such hands that people solve faster.
    pub difficulty: f64,
    /// The band that the difficulty falls in.
    pub level: Level,
    /// Why it is hard, for the hard and expert levels.
    pub reason: Option<Reason>,
    /// Whether this is the puzzle that people were timed on: all of four cards of 1–13, in any order,
    /// make 24. Any other rating is an estimate.
    pub is_calibrated: bool,
}

fn level_of(score: f64) -> Level {
    Level::ALL[scale::QUARTILES.partition_point(|&quartile| quartile < score)]
}

impl Solver<'_> {
    /// How hard the hand is, or `None` if it has no solution. Past six cards, the rating rests on a
    /// sample of the solutions, and takes about as long as [`Self::first`].
    ///
    /// ```
    /// use make24_engine::{Level, Reason, Rules, Solver};
    ///
    /// let rating = Solver::new(Rules::default()).rate(&"3 3 8 8".parse()?)?.unwrap();
    /// assert_eq!((rating.level, rating.reason), (Level::Expert, Some(Reason::Fraction)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// Those of [`Self::first`].
    pub fn rate(&self, hand: &Hand) -> Result<Option<Rating>, SolveError> {
        self.rules.can_search(hand)?;
        // The model knows no fixed order, so a hand that can be solved in order is rated as if free.
        if self.keeps_order && self.first(hand)?.is_none() {
            return Ok(None);
        }
        let Some(ease) = Ease::of(hand, &self.clone().with_order_kept(false), |_| false)? else {
            return Ok(None);
        };
        let score = self.score(&ease, hand);
        let level = level_of(score);
        Ok(Some(Rating {
            difficulty: 1.0 / (1.0 + libm::exp(-score)),
            level,
            reason: (level >= Level::Hard).then(|| reason::why_hard(&ease, self.goal())),
            is_calibrated: self.is_standard(hand)
                && self.rules.is_tuned_for(hand)
                && !self.keeps_order,
        }))
    }

    /// Whether [`Self::rate`] gives this level, with the cards in any order. An easy hand has the
    /// most sequences to weigh, and the first few of them show that it is too easy.
    pub(crate) fn has_level(&self, hand: &Hand, level: Level) -> Result<bool, SolveError> {
        /// Far more than rounding can move a total by.
        const MARGIN: f64 = 1e-6;
        let most_ease = match (level as usize).checked_sub(1) {
            Some(below) if hand.cards().len() > 4 => {
                // The score falls in a straight line as the total rises.
                let [at_zero, at_one] = [0.0, 1.0].map(|total| self.score_of_total(total, hand));
                Some((at_zero - scale::QUARTILES[below]) / (at_zero - at_one) + MARGIN)
            }
            _ => None,
        };
        let is_too_easy = |ease: &Ease| most_ease.is_some_and(|most| ease.total() > most);
        let ease = Ease::of(hand, self, is_too_easy)?;
        Ok(ease.is_some_and(|ease| level_of(self.score(&ease, hand)) == level))
    }

    fn score(&self, ease: &Ease, hand: &Hand) -> f64 {
        if ease.easiest.is_empty() {
            return f64::NEG_INFINITY;
        }
        self.score_of_total(ease.total(), hand)
    }

    fn score_of_total(&self, total: f64, hand: &Hand) -> f64 {
        let score = ease::score(total, hand, self.goal());
        if self.is_standard(hand) {
            return score;
        }
        scale::standardised(score, hand, self.goal(), self.rules.card_use())
    }

    fn is_standard(&self, hand: &Hand) -> bool {
        scale::is_standard_goal(self.goal())
            && scale::has_standard_cards(hand)
            && hand.cards().len() == Deck::new(Preset::Standard).size()
            && self.rules.card_use() == CardUse::All
    }
}
