//! What is handed in: a table's row, a grid's cell, or an answer in a race.

use std::borrow::Cow;

use make24_engine::{Hand, Rules, Verdict};
use make24_game::race::{RaceAnswer, RaceRound};
use make24_table::{Fault, HandMark, Row, Score};

use super::job::Job;
use crate::worksheet::{Question, Task};

/// What one person hands in for one puzzle.
pub struct Submission<'s> {
    pub(super) line: u64,
    pub(super) hand: Hand,
    pub(super) rules: Rules,
    /// Of the question, if it has one.
    pub(super) number: Option<usize>,
    pub(super) task: Task,
    /// What a right answer is worth.
    pub(super) worth: i64,
    pub(super) is_from_grid: bool,
    pub(super) answers: HandedIn<'s>,
}

pub(super) enum HandedIn<'s> {
    /// The row's answers, which are still to be judged.
    Written(&'s Row),
    /// The same, as a teacher copied them from a pupil's paper.
    Typed(&'s str),
    /// An answer that got its verdict elsewhere.
    Settled(Cow<'s, str>, Settled),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Settled {
    InRace {
        verdict: Verdict,
        points: i64,
        /// See [`RaceAnswer::is_cut_short`].
        is_cut_short: Option<bool>,
    },
    /// With the points, if the teacher gave a number of them.
    ByHand {
        is_right: bool,
        points: Option<i64>,
    },
    /// A teacher's points for one solution. Under half of `full` is a miss.
    OutOf {
        points: i64,
        full: i64,
    },
    Blank,
    Absent,
}

impl Settled {
    pub(super) fn verdict(self) -> Verdict {
        match self {
            Self::InRace { verdict, .. } => verdict,
            Self::ByHand { is_right: true, .. } => Verdict::Correct,
            Self::OutOf { points, full } if points > 0 && 2 * points >= full => Verdict::Correct,
            Self::ByHand { .. } | Self::OutOf { .. } => Verdict::WrongValue,
            Self::Blank | Self::Absent => Verdict::NoAnswer,
        }
    }

    pub(super) fn points(self) -> Option<i64> {
        match self {
            Self::InRace { points, .. } | Self::OutOf { points, .. } => Some(points),
            Self::ByHand { points, .. } => points,
            Self::Blank | Self::Absent => None,
        }
    }

    fn by_hand(mark: HandMark, task: Task, full: i64) -> Option<Self> {
        match mark {
            HandMark::Tick(is_right) => Some(Self::ByHand {
                is_right,
                points: None,
            }),
            HandMark::Points(Score { points, .. })
            | HandMark::Stray(Score {
                points,
                out_of: None,
            }) if task == Task::Many => Some(Self::ByHand {
                is_right: points > 0,
                points: Some(points),
            }),
            HandMark::Points(Score { points, out_of })
            | HandMark::Stray(Score { points, out_of }) => {
                let fits = points <= full && out_of.is_none_or(|out_of| out_of == full);
                fits.then_some(Self::OutOf { points, full })
            }
            HandMark::Absent => Some(Self::Absent),
            HandMark::Unclear => None,
        }
    }
}

impl<'s> Submission<'s> {
    pub fn of_row(job: &'s Job, line: u64, row: &'s Row) -> Result<Self, Fault> {
        let (hand, rules, set) = job.puzzle(row)?;
        // A name that is written only on a pupil's first row must not make one pupil of all the other rows.
        if job.is_scored()
            && let Some(name) = row.empty_name()
        {
            return Err(Fault::Empty(name.into()));
        }
        let task = job.scoring.task(set);
        let worth = match task {
            // Where each solution scores, the best in a column were for several.
            Task::Many => job.scoring.points(set),
            _ => row.worth(job.scoring.points(set)),
        };
        let (number, answers) = match job.is_class.then(|| race_answer(row)).flatten() {
            Some((round, settled)) => (Some(round), settled),
            None => (
                set.map(|set| set.number).or(row.question()),
                row.hand_mark()
                    .and_then(|mark| Settled::by_hand(mark, task, worth))
                    .map_or(HandedIn::Written(row), |mark| {
                        HandedIn::Settled("".into(), mark)
                    }),
            ),
        };
        Ok(Self {
            line,
            hand,
            rules,
            number,
            task,
            worth,
            is_from_grid: row.choices().is_grid,
            answers,
        })
    }

    pub(super) fn of_question(job: &Job, question: &Question, answers: HandedIn<'s>) -> Self {
        Self {
            line: 0,
            hand: *question.puzzle.hand(),
            rules: *question.puzzle.rules(),
            number: Some(question.number),
            task: question.task,
            worth: job.scoring.points(Some(question)),
            is_from_grid: false,
            answers,
        }
    }

    /// An answer as a race judged and scored it.
    pub fn of_race(job: &Job, round: &RaceRound, answer: &'s RaceAnswer) -> Self {
        let settled = Settled::InRace {
            verdict: answer.verdict,
            points: answer.points.into(),
            is_cut_short: answer.is_cut_short,
        };
        Self {
            line: 0,
            hand: *round.puzzle.hand(),
            rules: *round.puzzle.rules(),
            number: Some(round.number as usize),
            task: job.scoring.task(None),
            worth: job.scoring.points(None),
            is_from_grid: false,
            answers: HandedIn::Settled(answer.text.as_str().into(), settled),
        }
    }
}

/// The round and the answer, if this is a row of a race's saved results. They do not give the race's
/// rules in full, so its own verdicts stand.
fn race_answer(row: &Row) -> Option<(usize, HandedIn<'_>)> {
    let round = row.cell("round")?.parse().ok()?;
    row.cell("player").and(row.cell("seconds"))?;
    let (verdict, points) = (
        row.cell("verdict")?.parse().ok()?,
        row.cell("points")?.parse().ok()?,
    );
    // A spreadsheet saves it in capitals.
    let is_cut_short = row
        .cell("cut_short")
        .and_then(|cell| cell.to_ascii_lowercase().parse().ok());
    let settled = Settled::InRace {
        verdict,
        points,
        is_cut_short,
    };
    Some((round, HandedIn::Settled(row.cell("answer")?, settled)))
}
