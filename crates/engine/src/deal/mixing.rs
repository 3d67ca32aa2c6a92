//! Hands of several sizes in one deal, and cards in any order.

use std::ops::RangeInclusive;

use super::{Deal, DealError, Dealt, DeckError};
use crate::dice::mix;
use crate::limits::MAX_DEALT;
use crate::{Dice, Hand, Watch};

impl Deal {
    /// The deal with hands of these sizes, in equal shares. Where too few of one size exist, the
    /// larger sizes make up the count.
    ///
    /// # Errors
    /// [`DeckError::Size`] if there is no size, or one is past the limits.
    pub fn with_sizes(self, sizes: RangeInclusive<usize>) -> Result<Self, DeckError> {
        let (smallest, largest_size) = sizes.into_inner();
        if smallest > largest_size {
            return Err(DeckError::Size);
        }
        let deck = self.deck.with_size(largest_size)?.with_size(smallest)?;
        Ok(Self {
            deck,
            largest_size,
            ..self
        })
    }

    /// The deal with the same puzzles, but with each hand's cards in a random order, or smallest first.
    pub fn with_shuffle(self, is_shuffled: bool) -> Self {
        Self {
            is_shuffled,
            ..self
        }
    }

    pub(super) fn add_each_size(
        &self,
        puzzles: &mut Vec<Dealt>,
        count: usize,
        watch: Option<&dyn Watch>,
    ) -> Result<(), DealError> {
        if count > MAX_DEALT {
            return Err(DealError::TooMany);
        }
        let mut dice = Dice::new(self.seed);
        let mut part = self.clone();
        for size in self.deck.size()..=self.largest_size {
            part.deck = self.deck.with_size(size).expect("both ends are sizes");
            part.seed = dice.roll(u64::MAX);
            let (earlier, later_sizes) = (puzzles.len(), self.largest_size - size);
            let mut share = (count - earlier) / (later_sizes + 1);
            while let Err(error) = part.add_one_size(puzzles, share, watch) {
                puzzles.truncate(earlier);
                match error {
                    DealError::TooFew { asked, exist, .. } if later_sizes > 0 => {
                        share = (share as u64 * exist as u64 / asked as u64) as usize;
                    }
                    error => return Err(counting_in(error, puzzles)),
                }
            }
        }
        dice.shuffle(puzzles);
        Ok(())
    }

    pub(super) fn shuffle_cards(&self, puzzles: &mut [Dealt]) {
        let mut dice = Dice::new(mix(!self.seed));
        for puzzle in puzzles {
            let mut cards = puzzle.hand.cards().to_vec();
            dice.shuffle(&mut cards);
            puzzle.hand = Hand::new(&cards).expect("they are a hand's cards");
        }
    }
}

/// One size's error, as that of the whole deal.
fn counting_in(mut error: DealError, earlier: &[Dealt]) -> DealError {
    let (asked, found, more) = match &mut error {
        DealError::TooFew {
            solvable,
            asked,
            exist,
        } => {
            let is_alike = |puzzle: &&Dealt| puzzle.solution.is_some() == *solvable;
            (asked, exist, earlier.iter().filter(is_alike).count())
        }
        DealError::GaveUp { asked, found } => (asked, found, earlier.len()),
        _ => return error,
    };
    *asked += more;
    *found += more;
    error
}
