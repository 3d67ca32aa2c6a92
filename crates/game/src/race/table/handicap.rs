//! What makes a game fair between ages: hands that fit a side, and a wait for the stronger.
//!
//! An ability is on the scale of [`Puzzle::challenge`]. It is only a first guess at a side's speed, so the waits
//! then follow the score.

use std::time::Duration;

use make24_engine::{Dice, named_enum};

use super::Format;
use crate::learn::Lesson;
use crate::{Dealer, Puzzle};

named_enum! {
    /// For a side that the coach does not know.
    pub enum Strength {
        Starting = "starting",
        Young = "young",
        Older = "older",
        Adult = "adult",
        Expert = "expert",
    }
}

impl Strength {
    pub fn ability(self) -> f64 {
        match self {
            Self::Starting => -5.6,
            Self::Young => -3.5,
            Self::Older => -0.3,
            Self::Adult => 1.5,
            Self::Expert => 3.5,
        }
    }
}

/// The lessons whose cards and rules a side may get, easiest first.
const LADDER: [Lesson; 7] = [
    Lesson::MakeTen,
    Lesson::LargerTargets,
    Lesson::FirstTimes,
    Lesson::ThreeCards,
    Lesson::AddSubtract,
    Lesson::Fraction,
    Lesson::FiveCards,
];
const DEALT_OF_EACH: usize = 24;
/// How far below a side's ability its hands may be.
pub(super) const MARGINS: [f64; 3] = [2.5, 2.0, 1.5];
/// A hand comes again before one that fits this much worse.
const REPEAT_COST: f64 = 1.5;

/// A side has nearly always made a hand that fits it by now, if it ever will.
const USUAL_SECONDS: f64 = 38.0;
/// How much longer a weaker side takes over the taps themselves.
const TAPPING_SECONDS: f64 = 3.0;
/// Below this ability even the easiest hands are not easy, and take so much longer for each step down.
const BEGINNER: f64 = -4.5;
const BEGINNERS_SECONDS: f64 = 12.0;
/// The difference in ability at which the stronger side waits for half of the longest wait.
const HALF_GAP: f64 = 0.7;
/// What a side's wait grows by for a hand that it takes, and for each after which it leads.
const FOR_TAKING: Duration = Duration::from_secs(2);
const FOR_LEADING: Duration = Duration::from_secs(3);

/// Hands of every difficulty, each with its challenge.
#[derive(Clone)]
pub(super) struct Stock(Vec<(Puzzle, f64, u32)>);

impl Stock {
    pub(super) fn new(dice: &mut Dice) -> Self {
        let mut hands = Vec::new();
        for lesson in LADDER {
            let mut dealer = Dealer::new(
                dice.roll(u64::MAX),
                lesson.deck(),
                lesson.rules(),
                lesson.targets(true),
            );
            let dealt = std::iter::from_fn(|| dealer.deal(None, true)).take(DEALT_OF_EACH);
            for puzzle in dealt {
                if !hands
                    .iter()
                    .any(|(other, ..): &(Puzzle, _, _)| other.sorted() == puzzle.sorted())
                {
                    hands.extend(puzzle.challenge().map(|challenge| (puzzle, challenge, 0)));
                }
            }
        }
        Self(hands)
    }

    pub(super) fn take(&mut self, wanted: f64) -> Puzzle {
        let misfit = |&(_, challenge, uses): &(Puzzle, f64, u32)| {
            (challenge - wanted).abs() + REPEAT_COST * f64::from(uses)
        };
        let best = self
            .0
            .iter_mut()
            .min_by(|one, other| misfit(one).total_cmp(&misfit(other)));
        let (puzzle, _, uses) = best.expect("every kind of hand can be dealt");
        *uses += 1;
        *puzzle
    }
}

/// With a board each, the hands make up the difference, as far as there are any that are easy enough.
pub fn first_waits(format: Format, abilities: &[f64]) -> Vec<Duration> {
    let weakest = abilities.iter().copied().fold(f64::INFINITY, f64::min);
    let beginners = BEGINNERS_SECONDS * (BEGINNER - weakest).max(0.0);
    let longest = match format {
        Format::Buzz => USUAL_SECONDS + beginners,
        Format::SideBySide | Format::Final => TAPPING_SECONDS + beginners / 2.0,
    };
    let wait = |ability: &f64| {
        let gap = ability - weakest;
        Duration::from_secs((longest * gap / (gap + HALF_GAP)) as u64)
    };
    abilities.iter().map(wait).collect()
}

/// After a hand, whoever took it waits longer, or the others less.
pub(super) fn adjust(waits: &mut [Duration], points: &[u32], scores: &[u32], longest: Duration) {
    let best = scores.iter().max();
    let is_clear = scores.iter().filter(|&score| Some(score) == best).count() == 1;
    for ((wait, &points), score) in waits.iter_mut().zip(points).zip(scores) {
        *wait += FOR_TAKING * u32::from(points > 0)
            + FOR_LEADING * u32::from(is_clear && Some(score) == best);
    }
    let least = waits.iter().copied().min().unwrap_or_default();
    for wait in waits {
        *wait = (*wait - least).min(longest);
    }
}
