//! Dealing: seeded chance, decks, and sets of puzzles without repeats.
//!
//! A [`Deal`] tries puzzles in the [`order`] that its seed gives, and keeps those that the [`tray`]
//! still wants. Threads only work ahead along that order, so they cannot change the result.

mod mixing;
mod order;
mod rating;
mod second_choices;
mod splits;
mod tray;
mod trial;

use std::collections::HashSet;
use std::ops::RangeInclusive;
use std::sync::Arc;

pub use rating::Rated;
pub use splits::{SplitError, Splits};

use crate::limits::{MAX_CARDS_FOR_TECHNIQUES, MAX_DEALT, MAX_FRUITLESS_WORK};
use crate::threads::{map_in_order, thread_count};
use crate::{Deck, DeckError, Dice, Hand, Level, Rules, SolveError, TargetError, Technique, Watch};
use second_choices::SecondChoices;
use tray::Tray;

/// A request for different puzzles, each as likely as any other that fits. A seed gives the same
/// cards, targets and splits on every platform, on any number of threads and in every release.
///
/// ```
/// use make24_engine::{Deal, Deck, Level, Preset, Rules, check};
///
/// let rules = Rules::default();
/// let deal = Deal::new(Deck::new(Preset::Standard), rules, 7).with_level(Some(Level::Hard));
/// for puzzle in deal.puzzles(20, None)? {
///     assert!(check(&puzzle.solution.unwrap(), &puzzle.hand, &rules).is_correct());
/// }
/// # Ok::<(), make24_engine::DealError>(())
/// ```
#[derive(Debug, Clone)]
pub struct Deal {
    deck: Deck,
    rules: Rules,
    seed: u64,
    targets: RangeInclusive<i64>,
    level: Option<Level>,
    technique: Option<Technique>,
    unsolvable: f64,
    splits: Option<Splits>,
    excluded: HashSet<Hand>,
    /// The deck's size is the smallest.
    largest_size: usize,
    is_shuffled: bool,
}

/// One puzzle of a [`Deal`].
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Dealt {
    /// The cards, smallest first unless the deal is shuffled.
    pub hand: Hand,
    /// The number to make.
    pub target: i64,
    /// A solution in ASCII, or `None` if it is proved that there is none.
    pub solution: Option<String>,
    /// The name of the hand's split, if the deal has splits.
    pub split: Option<Arc<str>>,
    /// Whether the proof that it has no solution took more search than the checker gives a claim.
    /// Then the right answer is [unverified](crate::Verdict::Unverified). It takes nine cards or more.
    pub is_unverifiable: bool,
}

impl Dealt {
    /// The deal's rules, with this puzzle's target.
    #[doc(hidden)]
    pub fn rules(&self, of_deal: Rules) -> Rules {
        of_deal
            .with_target(self.target)
            .expect("a dealt target is within the limit")
    }
}

/// Why a deal has no result.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum DealError {
    /// The [`Watch`] ended it.
    #[error("the deal was cut short")]
    Interrupted,
    #[error("a range of targets goes from low to high")]
    NoTargets,
    #[error(transparent)]
    Target(#[from] TargetError),
    #[error("the share of unsolvable puzzles must be from 0 to 1")]
    Share,
    #[error("a deal has at most {MAX_DEALT} puzzles")]
    TooMany,
    /// Every puzzle was tried, and only so many of the solvable or of the unsolvable ones fit.
    #[error(
        "too few {}solvable puzzles fit these options: {asked} asked for, and {exist} exist",
        if *solvable { "" } else { "un" }
    )]
    TooFew {
        solvable: bool,
        asked: usize,
        exist: usize,
    },
    /// A fixed amount of further work found no more. Others may exist.
    #[error(
        "gave up after finding {found} of {asked} puzzles: those that fit are too rare, or too slow to settle"
    )]
    GaveUp { asked: usize, found: usize },
    /// See [`Technique::suits`].
    #[error("no hand is solved by the technique {0} under these rules and with this target")]
    UnsuitedTechnique(Technique),
    #[error("hands are dealt by technique for up to {MAX_CARDS_FOR_TECHNIQUES} cards")]
    TooManyCardsForTechnique,
    /// See [`Rules::can_search`].
    #[error(transparent)]
    Unsearchable(SolveError),
}

/// The work that is shared among threads at a time.
const WORK_PER_BATCH: u64 = 8192;

impl Deal {
    /// A deal of solvable puzzles of any level, with the target of the rules.
    pub fn new(deck: Deck, rules: Rules, seed: u64) -> Self {
        let targets = rules.target()..=rules.target();
        Self {
            deck,
            rules,
            seed,
            targets,
            level: None,
            technique: None,
            unsolvable: 0.0,
            splits: None,
            excluded: HashSet::new(),
            largest_size: deck.size(),
            is_shuffled: false,
        }
    }

    /// The deal with targets from this range.
    pub fn with_targets(self, targets: RangeInclusive<i64>) -> Self {
        Self { targets, ..self }
    }

    /// The deal with its solvable puzzles of one level, or of any.
    pub fn with_level(self, level: Option<Level>) -> Self {
        Self { level, ..self }
    }

    /// The deal with solvable puzzles that have this technique, or any. Those where it is the first
    /// of their [techniques](crate::Solver::techniques) are dealt first, for as long as they can be found.
    pub fn with_technique(self, technique: Option<Technique>) -> Self {
        Self { technique, ..self }
    }

    /// The deal with this share of puzzles that have no solution, to the nearest puzzle.
    pub fn with_unsolvable(self, share: f64) -> Self {
        Self {
            unsolvable: share,
            ..self
        }
    }

    /// The deal with each puzzle in one of these splits, or with no splits.
    pub fn with_splits(self, splits: Option<Splits>) -> Self {
        Self { splits, ..self }
    }

    /// The deal without these hands, in any order and with any target.
    pub fn without(mut self, hands: impl IntoIterator<Item = Hand>) -> Self {
        self.excluded.extend(hands.into_iter().map(Hand::sorted));
        self
    }

    /// Exactly `count` puzzles. Without splits, unsolvable puzzles, a technique or several sizes, a longer
    /// deal begins with the shorter one.
    ///
    /// # Errors
    /// [`DealError::TooFew`] if there are not so many, [`DealError::GaveUp`] if they are too rare to find, and
    /// [`DealError::Interrupted`] if the watch ends it. The others name an option that is past its limits.
    pub fn puzzles(
        &self,
        count: usize,
        watch: Option<&dyn Watch>,
    ) -> Result<Vec<Dealt>, DealError> {
        self.validate()?;
        // A list that grew by doubling could take half as much memory again.
        let mut puzzles = Vec::with_capacity(if count > MAX_DEALT { 0 } else { count });
        if self.largest_size > self.deck.size() {
            self.add_each_size(&mut puzzles, count, watch)?;
        } else {
            self.add_one_size(&mut puzzles, count, watch)?;
        }
        if self.is_shuffled {
            self.shuffle_cards(&mut puzzles);
        }
        Ok(puzzles)
    }

    /// Adds `count` puzzles to any of other sizes. After an error, some may have been added.
    fn add_one_size(
        &self,
        puzzles: &mut Vec<Dealt>,
        count: usize,
        watch: Option<&dyn Watch>,
    ) -> Result<(), DealError> {
        let mut dice = Dice::new(self.seed);
        let order_dice = Dice::new(dice.roll(u64::MAX));
        let (mut order, total) = order::order(self.deck, self.targets.clone(), order_dice);
        // Where all can be tried, the number that exist is a better refusal than the limit.
        if (count as u64).min(total) > MAX_DEALT as u64 {
            return Err(DealError::TooMany);
        }
        let mut tray = Tray::new(puzzles, count, self.unsolvable, self.splits.as_ref());
        let mut second_choices = SecondChoices::new(count, self.work_per_hand());
        let (mut tried, mut fruitless_work) = (0, 0);
        while tray.found() < count {
            let done = (tray.found() as f64 / count as f64).max(tried as f64 / total as f64);
            let proceed = || watch.is_none_or(|watch| watch.proceed(done));
            let batch_size = self.batch_size(count - tray.found(), tried);
            let batch = Vec::from_iter(order.by_ref().take(batch_size));
            if batch.is_empty() {
                break;
            } else if !proceed() {
                return Err(DealError::Interrupted);
            }
            tried += batch.len() as u64;
            let trial = |&(hand, target): &_| self.trial(hand, target, &tray, &proceed);
            for (fit, work) in map_in_order(&batch, trial)? {
                let mut is_taken = fit.is_some_and(|fit| second_choices.offer(fit, &mut tray));
                if fruitless_work + work > MAX_FRUITLESS_WORK {
                    is_taken |= second_choices.release(&mut tray);
                }
                fruitless_work = if is_taken { 0 } else { fruitless_work + work };
                if fruitless_work > MAX_FRUITLESS_WORK && tray.found() < count {
                    return Err(DealError::GaveUp {
                        asked: count,
                        found: tray.found(),
                    });
                }
            }
        }
        second_choices.release(&mut tray);
        tray.finish(dice)
    }

    fn validate(&self) -> Result<(), DealError> {
        self.rules
            .with_target(*self.targets.start())?
            .with_target(*self.targets.end())?;
        if self.targets.is_empty() {
            return Err(DealError::NoTargets);
        }
        self.rules
            .can_search(&self.deck.largest_hand(self.largest_size))
            .map_err(DealError::Unsearchable)?;
        match self.technique {
            Some(_) if self.largest_size > MAX_CARDS_FOR_TECHNIQUES => {
                Err(DealError::TooManyCardsForTechnique)
            }
            Some(technique) if !technique.suits_any(&self.rules, &self.targets) => {
                Err(DealError::UnsuitedTechnique(technique))
            }
            _ if !(0.0..=1.0).contains(&self.unsolvable) => Err(DealError::Share),
            _ => Ok(()),
        }
    }

    /// Small at first, so that a small deal wastes little.
    fn batch_size(&self, missing: usize, tried: u64) -> usize {
        match self.deck.size() {
            ..=6 => (missing as u64)
                .max(tried / 4)
                .min(WORK_PER_BATCH / self.work_per_hand()) as usize,
            // One such hand can take seconds.
            _ => missing.min(thread_count()),
        }
    }
}
