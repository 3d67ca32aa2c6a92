//! What a sitting deals next: a hand that is due, or a lesson and how hard a hand of it.

use super::{Coach, Lesson};

pub const SITTING_HANDS: usize = 10;
/// Of those, so many may be missed hands that come back, or more if they are piling up. Only one may be a hand that
/// has been solved since.
const USUAL_REVIEWS: usize = 3;
pub(super) const MOST_REVIEWS: usize = 5;

/// A hand is this far below the player's rating, so that about four in five are won.
const COMFORT: f64 = 1.3;
/// The chance of a weakness above which a lesson may take more than its share, and that at which it is past doubt.
const WORTH_A_LOOK: f64 = 0.2;
const CERTAIN: f64 = 0.9;
/// Of the latest hands, so many may be of one lesson, or more if it is worth a look.
const USUAL_SHARE: usize = 3;
const SUSPECTS_SHARE: usize = 6;
/// A lesson's urgency grows with this power of the hands since it was dealt, so suspicion counts for much more.
const WAITING_POWER: f64 = 0.15;
/// Added to every suspicion, so that each lesson's turn comes.
const LEAST_SUSPICION: f64 = 0.01;
/// A lesson whose easiest hands are this far below the player's rating keeps only a part of its urgency.
const FAR_BELOW: f64 = 5.0;
const FAR_BELOW_PART: f64 = 0.6;

impl Coach {
    /// Every second hand may be a review. `reviewed` have been dealt already.
    pub(super) fn wants_review(&self, played: usize, reviewed: usize) -> bool {
        let is_pressing = match self.still_missed {
            0 => reviewed == 0,
            waiting => reviewed < USUAL_REVIEWS || waiting > USUAL_REVIEWS,
        };
        played % 2 == 1 && !self.due.is_empty() && is_pressing
    }

    pub(super) fn next_technique(&self) -> Lesson {
        let lessons = self.lessons_in_reach().into_iter().rev();
        lessons
            .max_by(|&one, &other| self.urgency(one).total_cmp(&self.urgency(other)))
            .unwrap_or(Lesson::ThreeCards)
    }

    /// It grows with waiting, and faster for what may be a weakness. It is below zero once a lesson has had its share.
    fn urgency(&self, lesson: Lesson) -> f64 {
        let mut latest = self.tries.iter().rev().map(|one| one.lesson == lesson);
        let lately = latest
            .clone()
            .take(SITTING_HANDS - 1)
            .filter(|&is_its| is_its)
            .count();
        // One that is known needs practice, but no more looking into.
        let suspicion = Some(self.suspicion(lesson))
            .filter(|&chance| chance < CERTAIN)
            .unwrap_or(WORTH_A_LOOK);
        let share = match suspicion > WORTH_A_LOOK {
            // The hands that come back are practice enough, and new ones would only lengthen the queue.
            _ if self.is_weak(lesson) && self.still_missed > USUAL_REVIEWS => 0,
            true => SUSPECTS_SHARE,
            false => USUAL_SHARE,
        };
        if lately >= share {
            return -(lately as f64);
        }
        let waited = latest.position(|is_its| is_its).unwrap_or(SITTING_HANDS) + 1;
        let is_near = lesson.easiest() + FAR_BELOW > self.ability().mean;
        let part = if is_near { 1.0 } else { FAR_BELOW_PART };
        (waited as f64).powf(WAITING_POWER) * (suspicion + LEAST_SUSPICION) * part
    }

    /// The challenge to aim at. Until a weakness is sure, hands that are fair to the player in general tell most.
    pub(super) fn aim(&self, lesson: Lesson) -> f64 {
        let rating = if self.suspicion(lesson) >= CERTAIN {
            self.rating(lesson)
        } else {
            self.ability()
        };
        rating.mean - COMFORT
    }

    /// Whether a sitting should show a lesson's hand before it deals one: a sign or a number that may be new.
    pub(super) fn needs_showing(&self, lesson: Lesson) -> bool {
        let skill = self.skill(lesson);
        let is_first_ever = lesson == Lesson::MakeTen && self.rounds == 0;
        let is_novel = lesson >= Lesson::Negatives
            || matches!(lesson, Lesson::FirstTimes | Lesson::Fraction) && self.rounds > 0;
        is_first_ever || is_novel && skill.rounds() == 0 && !skill.is_waived
    }
}
