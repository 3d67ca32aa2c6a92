//! Learn as the page draws it: the path with the player's progress, and what a game adds.

use make24_engine::Signs;
use make24_game::learn::{Coach, Course, Lesson, State};
use make24_game::{Game, Lang, Move, Phase};
use serde::Serialize;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct CourseView {
    id: &'static str,
    name: String,
    about: String,
}

impl CourseView {
    fn of(course: Course, lang: Lang) -> Self {
        Self {
            id: course.name(),
            name: lang.course(course),
            about: lang.about_course(course),
        }
    }
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename = "progress")]
pub(crate) struct ProgressView {
    advice: String,
    /// What the advice leads to.
    next: CourseView,
    /// What else is worth offering, besides the lessons.
    others: Vec<CourseView>,
    lessons: Vec<LessonView>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct LessonView {
    id: &'static str,
    name: String,
    /// `new`, `learning` or `mastered`.
    state: &'static str,
    state_name: String,
    evidence: Option<String>,
    /// Rows of dots, how many are in each, and how many more or fewer.
    picture: Option<(u8, u8, i8)>,
}

impl ProgressView {
    pub(crate) fn of(coach: &Coach, lang: Lang) -> Self {
        let lesson_view = |&lesson: &Lesson| {
            let state = coach.state(lesson);
            LessonView {
                id: lesson.name(),
                name: lang.course(Course::Lesson(lesson)),
                state: state.name(),
                state_name: lang.name_of("state", state),
                evidence: lang.evidence(coach, lesson),
                picture: lesson.picture(),
            }
        };
        let next = coach.next_course();
        let mut others = coach.other_courses();
        others.retain(|&course| course != next);
        Self {
            advice: lang.advice(coach),
            next: CourseView::of(next, lang),
            others: others
                .into_iter()
                .map(|course| CourseView::of(course, lang))
                .collect(),
            lessons: Lesson::ALL.iter().map(lesson_view).collect(),
        }
    }
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct LearnView {
    course: CourseView,
    /// The same for as long as the same cards are on the board.
    deal: String,
    /// Of the lesson that is being shown or played.
    picture: Option<(u8, u8, i8)>,
    guide: Option<GuideView>,
    /// The player has not finished a hand yet, and may not know how to move.
    is_newcomer: bool,
    ending: Option<EndingView>,
}

/// The merge that a guided hand asks for, by the places of its tiles.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct GuideView {
    left: usize,
    op: &'static str,
    right: usize,
    may_swap: bool,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct EndingView {
    closing: Option<String>,
    is_mastered: bool,
    advice: String,
    next: CourseView,
}

impl GuideView {
    fn of(game: &Game) -> Option<Self> {
        let merge = match game.demonstration() {
            Some(shown) => shown
                .board
                .merge_for(shown.next_step().filter(|_| shown.is_guided)?),
            None => game.board()?.merge_for(&game.pointed_step()?),
        };
        let Move::Merge { left, op, right } = merge? else {
            return None;
        };
        Some(Self {
            left,
            op: op.sign(Signs::Ascii),
            right,
            may_swap: op.commutes(),
        })
    }
}

impl LearnView {
    /// `None` in any other mode.
    pub(crate) fn of(game: &Game, lang: Lang) -> Option<Self> {
        let (tutor, demonstration) = (game.tutor()?, game.demonstration());
        let coach = &tutor.coach;
        let ending = || EndingView {
            closing: lang.closing(game),
            is_mastered: matches!(tutor.course, Course::Lesson(lesson) if coach.state(lesson) == State::Mastered),
            advice: lang.advice(coach),
            next: CourseView::of(coach.next_course(), lang),
        };
        Some(Self {
            course: CourseView::of(tutor.course, lang),
            deal: format!(
                "{}/{}/{:?}",
                game.setup().seed,
                game.rounds().len(),
                demonstration.map(|shown| shown.is_second)
            ),
            picture: match (demonstration, tutor.course) {
                (Some(shown), _) => shown.lesson.picture(),
                (_, Course::Lesson(lesson)) => lesson.picture(),
                _ => None,
            },
            guide: GuideView::of(game),
            is_newcomer: coach.rounds == 0,
            ending: (game.phase() == Phase::Over).then(ending),
        })
    }
}
