//! How able a player is, and how sure that is.
//!
//! A player of rating `r` wins a hand of [challenge](crate::Puzzle::challenge) `c` with odds of `exp(r − c)`.
//! Each lesson may lie a little above or below the player's general rating, or far below it, and is then a weakness.
//! Every such combination is weighed by how well it explains the latest results.

use std::sync::LazyLock;

use make24_engine::Hand;
use serde::{Deserialize, Serialize};

use super::Lesson;

/// Ratings and challenges are worked in tenths.
const LOWEST: i32 = -90;
const STEP: i32 = 4;
const RATINGS: usize = 41;

/// How far a lesson may lie from the general rating. The first is a weakness.
const OFFSETS: [i32; 4] = [-29, -3, 0, 3];
/// Of a first guess at a player.
const FIRST_DEVIATION: f64 = 1.5;
/// Half the width of a level and its neighbour.
const SURE_WITHIN: f64 = 0.7;
/// Even a hand that is far too easy is sometimes missed, and one that is far too hard is sometimes won.
const SLIP: f64 = 0.03;

/// Results count in full for this many rounds, and then fade until [`KEPT_TRIES`].
const FRESH_TRIES: usize = 60;
pub(super) const KEPT_TRIES: usize = 160;
/// A result counts for half after this many days.
const HALF_LIFE: f64 = 60.0;

/// On the scale of the hands' [challenge](crate::Puzzle::challenge).
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct Rating {
    /// The challenge of a hand that is won half the time.
    pub mean: f64,
    pub deviation: f64,
}

/// One round, as far as ratings go.
#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
pub(super) struct Try {
    pub(super) lesson: Lesson,
    /// In tenths.
    pub(super) challenge: i8,
    /// From 0 for a miss to 10 for a win with no hint.
    pub(super) earned: u8,
    pub(super) days_ago: u16,
    /// The [`fingerprint`] of its cards.
    pub(super) hand: u16,
    /// A hand that has come back may be hard for reasons of its own, and counts for half.
    pub(super) is_repeat: bool,
}

/// Short enough to be saved with each try, and the same for the cards in any order.
pub(super) fn fingerprint(hand: &Hand) -> u16 {
    hand.sorted().cards().iter().fold(0, |print: u16, &card| {
        print.wrapping_mul(15).wrapping_add(card as u16)
    })
}

#[derive(Debug, Clone)]
pub(super) struct Ratings {
    pub(super) general: Rating,
    /// Each lesson's rating, and the chance that it is a weakness.
    pub(super) lessons: [(Rating, f64); Lesson::ALL.len()],
}

/// The logarithms of the chances of a win and of a miss, for a rating so many tenths above the challenge.
fn log_chances(lead: i32) -> (f64, f64) {
    const FURTHEST: i32 = 80;
    static TABLE: LazyLock<Vec<(f64, f64)>> = LazyLock::new(|| {
        let win = |lead: i32| SLIP + (1.0 - 2.0 * SLIP) / (1.0 + (-f64::from(lead) / 10.0).exp());
        Vec::from_iter((-FURTHEST..=FURTHEST).map(|lead| (win(lead).ln(), (1.0 - win(lead)).ln())))
    });
    TABLE[(lead.clamp(-FURTHEST, FURTHEST) + FURTHEST) as usize]
}

/// The chance of each of the [`OFFSETS`] before any result. Sittings look hardest at the ways that most hands need.
fn first_chances(lesson: Lesson) -> [f64; 4] {
    let is_common =
        (Lesson::AddSubtract..=Lesson::AdjustDown).contains(&lesson) && lesson != Lesson::Factors;
    let weak = if is_common { 0.2 } else { 0.004 };
    [
        weak,
        (1.0 - weak) / 4.0,
        (1.0 - weak) / 2.0,
        (1.0 - weak) / 4.0,
    ]
}

fn tenths_at(place: usize) -> i32 {
    LOWEST + STEP * place as i32
}

impl Rating {
    /// From 0 for a first guess, to 1 for a rating that is sure.
    pub(crate) fn sureness(self) -> f64 {
        ((FIRST_DEVIATION - self.deviation) / (FIRST_DEVIATION - SURE_WITHIN)).clamp(0.0, 1.0)
    }

    /// From ratings in tenths, each with its chance.
    fn of(chances: impl Iterator<Item = (i32, f64)>) -> Self {
        let (mut mean, mut square) = (0.0, 0.0);
        for (tenths, chance) in chances {
            let rating = f64::from(tenths) / 10.0;
            mean += chance * rating;
            square += chance * rating * rating;
        }
        Self {
            mean,
            deviation: (square - mean * mean).max(0.0).sqrt(),
        }
    }
}

impl Ratings {
    /// The tries are oldest first.
    pub(super) fn of(tries: &[Try], first_guess: f64) -> Self {
        // For each lesson, general rating and offset: first the logarithm of how well it fits, and then its share.
        let mut fits = Vec::from_iter(
            Lesson::ALL
                .iter()
                .map(|&lesson| [first_chances(lesson).map(f64::ln); RATINGS]),
        );
        for (rounds_ago, one) in tries.iter().rev().take(KEPT_TRIES).enumerate() {
            let fading = (KEPT_TRIES - rounds_ago) as f64 / (KEPT_TRIES - FRESH_TRIES) as f64;
            let halvings = f64::from(one.days_ago) / HALF_LIFE + f64::from(u8::from(one.is_repeat));
            let (weight, earned) = (
                fading.min(1.0) * (-halvings).exp2(),
                f64::from(one.earned) / 10.0,
            );
            for (place, by_offset) in fits[one.lesson as usize].iter_mut().enumerate() {
                for (fit, offset) in by_offset.iter_mut().zip(OFFSETS) {
                    let (win, miss) =
                        log_chances(tenths_at(place) + offset - i32::from(one.challenge));
                    *fit += weight * (earned * win + (1.0 - earned) * miss);
                }
            }
        }

        let mut general: [f64; RATINGS] = std::array::from_fn(|place| {
            let surprise = (f64::from(tenths_at(place)) / 10.0 - first_guess) / FIRST_DEVIATION;
            -surprise * surprise / 2.0
        });
        for by_rating in &mut fits {
            for (fit, by_offset) in general.iter_mut().zip(by_rating) {
                *fit += into_shares(by_offset);
            }
        }
        into_shares(&mut general);

        let of_lesson = |lesson: usize| {
            let chance = |place: usize, offset: usize| general[place] * fits[lesson][place][offset];
            let all = (0..RATINGS)
                .flat_map(|place| (0..OFFSETS.len()).map(move |offset| (place, offset)));
            let rating = Rating::of(all.map(|(place, offset)| {
                (tenths_at(place) + OFFSETS[offset], chance(place, offset))
            }));
            (rating, (0..RATINGS).map(|place| chance(place, 0)).sum())
        };
        Self {
            general: Rating::of((0..RATINGS).map(tenths_at).zip(general)),
            lessons: std::array::from_fn(of_lesson),
        }
    }
}

/// Turns logarithms into shares that add up to 1, and gives the logarithm of what they added up to.
fn into_shares(logarithms: &mut [f64]) -> f64 {
    let top = logarithms.iter().copied().fold(f64::MIN, f64::max);
    logarithms
        .iter_mut()
        .for_each(|one| *one = (*one - top).exp());
    let total: f64 = logarithms.iter().sum();
    logarithms.iter_mut().for_each(|one| *one /= total);
    top + total.ln()
}
