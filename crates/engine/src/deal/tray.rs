//! The puzzles of a deal so far, and how many of each kind are still wanted.

use super::{DealError, Dealt, Splits};
use crate::Dice;

pub(super) struct Tray<'s> {
    splits: Option<&'s Splits>,
    /// The first `earlier` are of other sizes.
    puzzles: &'s mut Vec<Dealt>,
    earlier: usize,
    /// The unsolvable puzzles, then the solvable ones.
    kinds: [Kind; 2],
}

#[derive(Default)]
struct Kind {
    asked: usize,
    missing: usize,
    missing_by_split: Vec<usize>,
    /// Puzzles whose split was full, in case another split runs out of hands.
    spare: Vec<Dealt>,
}

impl<'s> Tray<'s> {
    /// Adds `count` to `puzzles`, with the shares met over these and the earlier ones together.
    pub(super) fn new(
        puzzles: &'s mut Vec<Dealt>,
        count: usize,
        unsolvable_share: f64,
        splits: Option<&'s Splits>,
    ) -> Self {
        let earlier = puzzles.len();
        let sizes_of = |total| match splits {
            Some(splits) => splits.sizes(total).map(|(_, size)| size).collect(),
            None => vec![total],
        };
        let unsolvable_of = |total: usize| (total as f64 * unsolvable_share).round() as usize;
        let (mut kinds, mut so_far) = (<[Kind; 2]>::default(), 0);
        for (size, taken) in sizes_of(earlier + count).into_iter().zip(sizes_of(earlier)) {
            let size = size.saturating_sub(taken).min(count - so_far);
            // Rounding the running total keeps the whole deal's share exact as well as each split's.
            so_far += size;
            let unsolvable =
                (unsolvable_of(earlier + so_far) - unsolvable_of(earlier) - kinds[0].asked)
                    .min(size);
            for (kind, wanted) in kinds.iter_mut().zip([unsolvable, size - unsolvable]) {
                kind.asked += wanted;
                kind.missing += wanted;
                kind.missing_by_split.push(wanted);
            }
        }
        Self {
            splits,
            puzzles,
            earlier,
            kinds,
        }
    }

    pub(super) fn found(&self) -> usize {
        self.puzzles.len() - self.earlier
    }

    pub(super) fn wants(&self, solvable: bool) -> bool {
        self.kinds[usize::from(solvable)].missing > 0
    }

    /// Takes the puzzle if it is wanted, and says whether it was.
    pub(super) fn offer(&mut self, mut puzzle: Dealt) -> bool {
        let place = self
            .splits
            .map_or(0, |splits| splits.place_of(&puzzle.hand));
        puzzle.split = self.splits.map(|splits| splits.name(place).clone());
        let kind = &mut self.kinds[usize::from(puzzle.solution.is_some())];
        let is_wanted = kind.missing_by_split[place] > 0;
        if is_wanted {
            kind.missing_by_split[place] -= 1;
            kind.missing -= 1;
            self.puzzles.push(puzzle);
        } else if kind.spare.len() < kind.missing {
            kind.spare.push(puzzle);
        }
        is_wanted
    }

    /// The deal, once it is full or every puzzle has been offered.
    pub(super) fn finish(self, mut dice: Dice) -> Result<(), DealError> {
        let Self {
            splits,
            puzzles,
            earlier,
            kinds: [unsolvable, solvable],
        } = self;
        let is_mixed = splits.is_some() || (unsolvable.asked > 0 && solvable.asked > 0);
        for (kind, solvable) in [(solvable, true), (unsolvable, false)] {
            if kind.spare.len() < kind.missing {
                let exist = kind.asked - kind.missing + kind.spare.len();
                return Err(DealError::TooFew {
                    solvable,
                    asked: kind.asked,
                    exist,
                });
            }
            puzzles.extend(kind.spare.into_iter().take(kind.missing));
        }
        // Otherwise whatever took longest to find would gather at the end.
        if is_mixed {
            dice.shuffle(&mut puzzles[earlier..]);
        }
        Ok(())
    }
}
