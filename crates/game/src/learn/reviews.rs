//! Missed hands come back, at growing intervals.

use std::collections::HashMap;

use jiff::civil::Date;

use crate::{Entry, Hint, Puzzle};

/// Days to the next review after a miss, and after each review that is solved.
const INTERVALS: [i32; 4] = [1, 3, 7, 21];
/// The same after each further miss in a row, so that hard hands do not fill every sitting.
const AFTER_MISSES: [i32; 3] = [1, 3, 5];

pub(super) struct Review {
    pub(super) puzzle: Puzzle,
    /// In a row.
    pub(super) misses: usize,
    solved_reviews: usize,
    /// The day of the miss, or of the last review.
    since: Date,
    /// The place of that round in the history.
    place: usize,
}

pub(super) fn days_between(earlier: Date, later: Date) -> i32 {
    (later.duration_since(earlier).as_hours() / 24) as i32
}

impl Review {
    fn is_due(&self, today: Date) -> bool {
        let days = match self.misses {
            0 => INTERVALS[self.solved_reviews],
            misses => AFTER_MISSES[misses.min(AFTER_MISSES.len()) - 1],
        };
        days_between(self.since, today) >= days
    }

    /// Whether it has been missed so often that it may wait until the player is ready for it.
    pub(super) fn is_stubborn(&self) -> bool {
        self.misses >= AFTER_MISSES.len()
    }
}

/// The hands that are due: the missed, then the stubborn, then those solved since, and of each the oldest first.
pub(super) fn due<'e>(entries: impl Iterator<Item = &'e Entry>, today: Date) -> Vec<Review> {
    let mut reviews: HashMap<Puzzle, Review> = HashMap::new();
    for (place, Entry { round, game, .. }) in entries.enumerate() {
        let (puzzle, since) = (round.puzzle, game.date);
        let earlier = reviews.get(&puzzle.sorted());
        let (misses, solved_reviews) = match earlier {
            _ if !round.outcome.is_won() || round.hints >= Hint::STAGES => {
                (earlier.map_or(0, |review| review.misses) + 1, 0)
            }
            // A hint keeps the interval as it is.
            Some(review) if review.is_due(since) => {
                (0, review.solved_reviews + usize::from(round.hints == 0))
            }
            // To solve it again too soon shows little.
            _ => continue,
        };
        if solved_reviews == INTERVALS.len() {
            reviews.remove(&puzzle.sorted());
        } else {
            reviews.insert(
                puzzle.sorted(),
                Review {
                    puzzle,
                    misses,
                    solved_reviews,
                    since,
                    place,
                },
            );
        }
    }
    let mut due = Vec::from_iter(reviews.into_values().filter(|review| review.is_due(today)));
    // Two stable sorts by a plain number share their code, which keeps the players' download small.
    due.sort_by_cached_key(|review| review.place);
    due.sort_by_cached_key(|review| match review.misses {
        0 => 2,
        _ => usize::from(review.is_stubborn()),
    });
    due
}
