//! What a player should do next.

use super::{Coach, Course, Lesson};

/// A lesson is taught once its easiest hands are no more than this above the player's rating.
const STRETCH: f64 = 1.5;
/// A lesson of three cards is left behind once its easiest hands are this far below.
const OUTGROWN: f64 = 2.6;

/// What to practise next, and why.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Advice {
    /// Nothing has been played.
    Begin(Lesson),
    Weakest(Lesson),
    /// So many hands are due.
    Review(usize),
    NextLesson(Lesson),
    /// There may be a weakness, or there may be none.
    NotSure,
    KeepItUp,
}

impl Coach {
    fn is_past_first_lessons(&self) -> bool {
        self.ability().mean > Lesson::ThreeCards.easiest()
    }

    fn has_outgrown(&self, lesson: Lesson) -> bool {
        lesson <= Lesson::ThreeCards && self.ability().mean > lesson.easiest() + OUTGROWN
    }

    /// The lessons whose hands a sitting deals: those that the player would win more often than not.
    pub(super) fn lessons_in_reach(&self) -> Vec<Lesson> {
        let ability = self.ability();
        let is_in_reach = |lesson: Lesson| {
            // The later ones wait until the rating is surer.
            let doubt = if lesson > Lesson::AdjustDown {
                2.0
            } else {
                0.3
            };
            lesson.easiest() <= ability.mean - doubt * ability.deviation
        };
        let is_dealt = |&lesson: &Lesson| {
            let is_technique = !matches!(lesson, Lesson::OneOrZero | Lesson::NoSolution);
            is_technique
                && !self.has_outgrown(lesson)
                && (is_in_reach(lesson) || lesson == Lesson::MakeTen)
        };
        Lesson::ALL.iter().copied().filter(is_dealt).collect()
    }

    /// Those past the core are met in sittings.
    fn next_lesson(&self) -> Option<Lesson> {
        let is_skipped = |lesson: Lesson| lesson.needs_no_reading() && self.is_past_first_lessons();
        let mut open = Lesson::ALL
            .iter()
            .copied()
            .filter(|&lesson| !self.skill(lesson).is_passed() && !is_skipped(lesson));
        let is_near = |lesson: Lesson| {
            lesson == Lesson::MakeTen || lesson.easiest() <= self.ability().mean + STRETCH
        };
        open.next()
            .filter(|&lesson| lesson < Lesson::FiveCards && is_near(lesson))
    }

    fn has_reviews(&self) -> bool {
        !self.due.is_empty() && !self.has_sat_today
    }

    pub fn advice(&self) -> Advice {
        match (self.weakest(), self.next_lesson()) {
            (Some(weakest), _) => Advice::Weakest(weakest),
            _ if self.has_reviews() => {
                Advice::Review(self.due.len().min(super::sitting::MOST_REVIEWS))
            }
            (_, Some(first)) if self.rounds == 0 => Advice::Begin(first),
            (_, Some(next)) => Advice::NextLesson(next),
            _ if self
                .lessons_in_reach()
                .iter()
                .any(|&lesson| self.is_unsure(lesson)) =>
            {
                Advice::NotSure
            }
            _ => Advice::KeepItUp,
        }
    }

    /// The game that follows the advice.
    pub fn next_course(&self) -> Course {
        match self.advice() {
            Advice::Weakest(lesson) if !self.skill(lesson).is_passed() && !self.has_reviews() => {
                Course::Lesson(lesson)
            }
            Advice::Begin(lesson) | Advice::NextLesson(lesson) => Course::Lesson(lesson),
            _ => Course::Sitting,
        }
    }

    /// Besides the lessons: a sitting, and the test until the core is passed.
    pub fn other_courses(&self) -> Vec<Course> {
        let is_open = |lesson: &Lesson| lesson.is_core() && !self.skill(*lesson).is_passed();
        let has_test = Lesson::ALL.iter().any(is_open) && self.is_past_first_lessons();
        [Course::Sitting]
            .into_iter()
            .chain(has_test.then_some(Course::Test))
            .collect()
    }
}
