//! Words for lessons, and for what the coach finds.

use make24_engine::Level;

use super::hints::sum_of;
use crate::learn::{
    Advice, Coach, Course, Demonstration, Lesson, Rating, State, Tutor, WINS_TO_PASS,
};
use crate::{Game, Lang, RoundOutcome, say};

impl Lang {
    pub fn course(self, course: Course) -> String {
        self.name_of("lesson", course)
    }

    /// Its idea, in a sentence or two.
    pub fn about_course(self, course: Course) -> String {
        say!(self, &format!("lesson-{course}-about"))
    }

    /// What is said with the board as it stands.
    pub(super) fn narration(self, demonstration: &Demonstration) -> String {
        if demonstration.is_guided && demonstration.is_complete() {
            return say!(
                self,
                if demonstration.lesson.needs_no_reading() {
                    "outcome-solved"
                } else {
                    "learn-guided-done"
                }
            );
        }
        if let Some(step) = demonstration
            .next_step()
            .filter(|_| demonstration.lesson.needs_no_reading())
        {
            return sum_of(step);
        }
        let part = if demonstration.is_guided {
            "guided"
        } else {
            "example"
        };
        let lines = say!(self, &format!("lesson-{}-{part}", demonstration.lesson));
        let line = lines.lines().nth(demonstration.board.merges());
        debug_assert!(
            line.is_some(),
            "a step of {} has no words",
            demonstration.lesson
        );
        line.unwrap_or_default().to_owned()
    }

    /// What is asked of a player who is on their own.
    pub(super) fn task(self, tutor: &Tutor, target: i64) -> String {
        let id = if tutor.may_be_unsolvable {
            "learn-ask-or-none"
        } else {
            "ask-answer"
        };
        let review = tutor.is_review.then(|| say!(self, "learn-review"));
        self.paragraph(review.into_iter().chain([say!(self, id, target = target)]))
    }

    /// Which part of a lesson is under way, or that the hand is a review.
    pub(super) fn lesson_stage(self, game: &Game) -> Option<String> {
        let tutor = game.tutor()?;
        match (tutor.course, game.demonstration()) {
            (_, Some(shown)) if shown.is_guided => Some(say!(self, "learn-together")),
            (_, Some(_)) => Some(say!(self, "learn-watch")),
            (Course::Lesson(_), None) => Some(say!(
                self,
                "learn-your-turn",
                wins = tutor.clean_wins,
                wanted = WINS_TO_PASS
            )),
            _ => None,
        }
    }

    /// How a game of Learn went, unless it was left before there was anything to say.
    pub fn closing(self, game: &Game) -> Option<String> {
        let tutor = game.tutor()?;
        let rounds = game
            .rounds()
            .iter()
            .filter(|round| round.outcome != RoundOutcome::Unfinished);
        let (played, won) = (
            rounds.clone().count(),
            rounds.filter(|round| round.outcome.is_won()).count(),
        );
        let coach = &tutor.coach;
        Some(match tutor.course {
            _ if played == 0 => return None,
            Course::Lesson(_) if tutor.clean_wins < WINS_TO_PASS => {
                say!(self, "learn-good-effort")
            }
            Course::Lesson(lesson) => {
                let is_mastered = coach.state(lesson) == State::Mastered;
                let id = if is_mastered {
                    "learn-mastered"
                } else {
                    "learn-passed"
                };
                say!(self, id, lesson = self.course(tutor.course))
            }
            Course::Test if tutor.clean_wins == 0 => say!(self, "learn-test-none"),
            Course::Test => {
                let core = Lesson::ALL.iter().filter(|lesson| lesson.is_core());
                let passed = core
                    .clone()
                    .filter(|&&lesson| coach.skill(lesson).is_passed());
                say!(
                    self,
                    "learn-test-passed",
                    passed = passed.count(),
                    lessons = core.count()
                )
            }
            Course::Sitting => say!(self, "learn-sitting-done", won = won, played = played),
        })
    }

    /// One sentence on what to practise next.
    pub fn advice(self, coach: &Coach) -> String {
        let name = |lesson| self.course(Course::Lesson(lesson));
        match coach.advice() {
            Advice::Begin(first) => say!(self, "advice-begin", lesson = name(first)),
            Advice::Weakest(lesson) => {
                let (won, played) = (coach.skill(lesson).won(), coach.skill(lesson).rounds());
                // A weakness may lie in hints alone.
                let id = if 4 * won >= 3 * played {
                    "advice-weakest-helped"
                } else {
                    "advice-weakest"
                };
                say!(self, id, lesson = name(lesson), won = won, played = played)
            }
            Advice::Review(count) => say!(self, "advice-review", count = count),
            Advice::NextLesson(lesson) => say!(self, "advice-next-lesson", lesson = name(lesson)),
            Advice::NotSure => say!(self, "advice-too-few"),
            Advice::KeepItUp => say!(self, "advice-keep-it-up"),
        }
    }

    /// The results that a lesson's state rests on, if there are any.
    pub fn evidence(self, coach: &Coach, lesson: Lesson) -> Option<String> {
        let skill = coach.skill(lesson);
        let results = say!(
            self,
            "skill-results",
            won = skill.won(),
            played = skill.rounds()
        );
        match (coach.state(lesson), coach.is_unsure(lesson)) {
            (State::New, _) => None,
            (State::Mastered, true) if skill.is_waived => Some(say!(self, "skill-waived")),
            (State::Learning, true) => Some(say!(
                self,
                "skill-too-few",
                won = skill.won(),
                played = skill.rounds()
            )),
            _ => Some(results),
        }
    }

    /// The scale of ratings, as the hands that lie along it: the middle of each kind, and its name.
    pub fn stages(self) -> Vec<(f64, String)> {
        let level = |level: Level| self.name_of("level", level);
        vec![
            (-6.5, say!(self, "stage-ten")),
            (-3.8, say!(self, "stage-three")),
            (-1.9, level(Level::Easy)),
            (-0.5, level(Level::Medium)),
            (0.5, level(Level::Hard)),
            (1.9, level(Level::Expert)),
            (4.0, say!(self, "stage-beyond")),
        ]
    }

    /// The kind of hand that a player of this rating wins half the time.
    pub fn stage(self, rating: Rating) -> String {
        let distance = |(middle, _): &(f64, String)| (middle - rating.mean).abs();
        let nearest = self
            .stages()
            .into_iter()
            .min_by(|one, other| distance(one).total_cmp(&distance(other)));
        nearest.map(|(_, name)| name).unwrap_or_default()
    }

    pub fn standing(self, rating: Rating) -> String {
        if rating.sureness() < 1.0 {
            return say!(self, "growth-unsure");
        }
        say!(self, "growth-now", stage = self.stage(rating))
    }
}
