//! Each pupil's answers to each question. This is the only place that gives points.

use std::borrow::Cow;
use std::collections::{BTreeSet, HashMap, HashSet};
use std::ops::Range;
use std::sync::Arc;

use make24_engine::{Hand, Rules, Verdict};
use make24_game::{Lang, SolutionLog, say};
use serde::Serialize;

use super::groups::{Groups, MAX_BOOK_ANSWERS, MAX_BOOK_BYTES, MAX_CLASS_PUZZLES, TooLarge};
use super::job::Job;
use super::mark::{Basis, Marked, MarkedAnswer};
use super::namesakes::Namesakes;
use super::source::{Settled, Submission};
use super::words::{at_line, brief};
use crate::Refusal;
use crate::worksheet::Task;

/// A file that is wrong throughout would bury the report.
const MOST_UNREAD_LISTED: usize = 50;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Tick {
    Absent,
    /// No answer, or a claim that could not be settled.
    Blank,
    Repeated,
    Wrong,
    Right,
}

pub(super) struct ScoredAnswer {
    pub(super) line: u64,
    pub(super) verdict: Verdict,
    pub(super) tick: Tick,
    pub(super) points: i64,
    /// The place in the work of the answer that it repeats.
    pub(super) same_as: Option<usize>,
    /// The answer, or if `is_extracted` is false, the text in which none was found.
    pub(super) text: Box<str>,
    pub(super) is_extracted: bool,
    /// As a race recorded it, if one did.
    is_cut_short: Option<bool>,
    pub(super) message: Arc<str>,
    pub(super) technique: Option<make24_engine::Technique>,
}

/// One pupil's answers to one question.
pub(super) struct Work {
    pub(super) pupil: usize,
    pub(super) puzzle: usize,
    pub(super) number: Option<usize>,
    /// What a right answer is worth.
    pub(super) worth: i64,
    pub(super) answers: Vec<ScoredAnswer>,
    /// Only where it matters which answers are the same.
    pub(super) log: Option<Box<SolutionLog>>,
    pub(super) is_solved: bool,
    /// It scored in a race for being the nearest.
    pub(super) is_nearest: bool,
    /// A teacher's own points for it, and what they are out of.
    pub(super) part_marks: Option<(i64, i64)>,
}

/// Where a submission's answers are in the book.
pub struct Entered {
    pub(super) work: usize,
    pub(super) answers: Range<usize>,
}

#[derive(Default)]
pub struct Markbook {
    pub(super) pupils: Groups,
    /// In the order of their first rows, as the works are.
    pub(super) puzzles: Vec<(Hand, Rules)>,
    pub(super) works: Vec<Work>,
    /// By the sorted hand and the rules.
    puzzle_places: HashMap<(Hand, Rules), usize>,
    /// By the pupil, the puzzle and the question's number.
    work_places: HashMap<(usize, usize, Option<usize>), usize>,
    /// Each is kept once, since a class's mistakes are alike.
    messages: HashSet<Arc<str>>,
    /// Pupils who have more than one row of a grid.
    pub(super) repeated: BTreeSet<usize>,
    /// Where such rows are to be kept apart.
    namesakes: Option<Namesakes>,
    pub(super) unread: Vec<String>,
    unread_lines: HashSet<u64>,
    pub(super) unread_count: usize,
    pub(super) answer_count: usize,
    pub(super) is_race: bool,
    is_grid: bool,
    /// The rounds of a race in which an answer scored 1, as only the first right one does.
    taken_rounds: HashSet<Option<usize>>,
    /// Those in which a number scored for being the nearest.
    near_rounds: HashSet<Option<usize>>,
    bytes: usize,
}

impl Markbook {
    /// One in which each row of a grid is a pupil's own, even under another's name.
    pub(super) fn parting_namesakes() -> Self {
        Self {
            namesakes: Some(Namesakes::default()),
            ..Self::default()
        }
    }

    /// `pupil` has the name and the value of each column that says whose the answers are.
    pub fn add<'p>(
        &mut self,
        job: &Job,
        pupil: impl Iterator<Item = (&'p str, Cow<'p, str>)> + Clone,
        marked: &Marked,
    ) -> Result<Entered, TooLarge> {
        self.answer_count += marked.answers.len();
        self.is_grid |= marked.is_from_grid;
        let mut pupil = self.pupils.number_of(pupil)?;
        if let Some(namesakes) = self.namesakes.as_mut().filter(|_| marked.is_from_grid) {
            pupil = namesakes.pupil(pupil, marked, &mut self.pupils)?;
        }
        let puzzle = self.puzzle_place(job, marked)?;
        let next = self.works.len();
        let place = *self
            .work_places
            .entry((pupil, puzzle, marked.number))
            .or_insert(next);
        if place == next {
            let tells_repeats = job.scoring.counts_every_solution || marked.task == Task::Many;
            self.works.push(Work {
                pupil,
                puzzle,
                number: marked.number,
                worth: marked.worth,
                answers: Vec::with_capacity(marked.answers.len()),
                log: tells_repeats.then(|| SolutionLog::new(job.scoring.distinct).into()),
                is_solved: false,
                is_nearest: false,
                part_marks: None,
            });
        } else if marked.is_from_grid && self.works[place].answers[0].line != marked.line {
            self.repeated.insert(pupil);
        }
        let first = self.works[place].answers.len();
        for answer in &marked.answers {
            if let Basis::Settled(Settled::InRace {
                points, verdict, ..
            }) = answer.basis
            {
                // Only a race for the nearest pays for another number than the target.
                let is_nearest = verdict == Verdict::WrongValue && points > 0;
                self.is_race = true;
                self.near_rounds.extend(is_nearest.then_some(marked.number));
                self.works[place].is_nearest |= is_nearest;
                self.taken_rounds
                    .extend((points == 1).then_some(marked.number));
            }
            if let Basis::Settled(Settled::OutOf { points, full }) = answer.basis {
                self.works[place].part_marks = Some((points, full));
            }
            let message = self.shared(&answer.message);
            let kept = self.works[place].score(job, marked, answer, message);
            self.hold(kept)?;
        }
        Ok(Entered {
            work: place,
            answers: first..first + marked.answers.len(),
        })
    }

    /// For answers that come from no file. `pupil` is a heading, and the name under it.
    pub(super) fn mark_and_add(
        &mut self,
        job: &Job,
        (heading, name): (&str, &str),
        submission: Submission,
        is_worded: bool,
    ) -> Result<(), Refusal> {
        let marked = submission.mark(job, is_worded);
        let marked = marked.map_err(|fault| Refusal::bad_input(job.voice.explain(&fault)))?;
        let added = self.add(job, std::iter::once((heading, name.into())), &marked);
        added
            .map(drop)
            .map_err(|limit| Refusal::bad_input(limit.explain(job.voice.lang)))
    }

    /// Counts bytes that are kept until the last row has been marked.
    pub fn hold(&mut self, bytes: usize) -> Result<(), TooLarge> {
        self.bytes += bytes;
        if self.answer_count > MAX_BOOK_ANSWERS || self.bytes > MAX_BOOK_BYTES {
            return Err(TooLarge::Book);
        }
        Ok(())
    }

    /// Has the report say that a row was left out.
    pub fn note_unread(&mut self, line: u64, cause: &str, lang: Lang) {
        if self.unread_lines.len() < MAX_BOOK_ANSWERS {
            self.unread_lines.insert(line);
        }
        let note = at_line(line, cause, lang);
        // Each answer in a grid's row has the same fault.
        if self.unread.last() != Some(&note) {
            self.unread_count += 1;
            self.unread.truncate(MOST_UNREAD_LISTED - 1);
            self.unread.push(note);
        }
    }

    /// Whether another answer in the work's row of a grid could not be read.
    pub(super) fn is_beside_unread(&self, work: &Work) -> bool {
        self.is_grid
            && work
                .answers
                .iter()
                .any(|answer| self.unread_lines.contains(&answer.line))
    }

    /// Each pupil's total, in the order of their first rows.
    pub fn scores(&self) -> Vec<i64> {
        let mut scores = vec![0; self.pupils.labels.len()];
        self.works
            .iter()
            .for_each(|work| scores[work.pupil] += work.points());
        scores
    }

    /// Whether a race's round ended before the pupil had had a fair chance. Where its results do not say,
    /// that is so for all who were still trying when another took the round.
    pub(super) fn is_cut_short(&self, work: &Work) -> bool {
        let is_taken = self.taken_rounds.contains(&work.number);
        work.answers.iter().all(|answer| {
            let was_trying = !matches!(answer.verdict, Verdict::Correct | Verdict::WrongClaim);
            answer.is_cut_short.unwrap_or(is_taken && was_trying)
        })
    }

    /// Whether it shows if the pupil can solve the puzzle. A round that nearness won does not.
    pub(super) fn is_telling(&self, work: &Work) -> bool {
        !work.is_absent() && !self.is_cut_short(work) && !self.near_rounds.contains(&work.number)
    }

    fn puzzle_place(&mut self, job: &Job, marked: &Marked) -> Result<usize, TooLarge> {
        let (key, next) = ((marked.hand.sorted(), marked.rules), self.puzzles.len());
        let place = *self.puzzle_places.entry(key).or_insert(next);
        if place == MAX_CLASS_PUZZLES && job.is_class {
            return Err(TooLarge::Puzzles);
        } else if place == next {
            self.puzzles.push((marked.hand, marked.rules));
        }
        Ok(place)
    }

    fn shared(&mut self, message: &str) -> Arc<str> {
        self.messages.get(message).cloned().unwrap_or_else(|| {
            let new = Arc::<str>::from(message);
            self.messages.insert(new.clone());
            new
        })
    }
}

impl Work {
    pub(super) fn points(&self) -> i64 {
        self.answers.iter().map(|answer| answer.points).sum()
    }

    /// The best of its answers'.
    pub(super) fn tick(&self) -> Tick {
        self.answers
            .iter()
            .map(|answer| answer.tick)
            .max()
            .unwrap_or(Tick::Blank)
    }

    pub(super) fn is_absent(&self) -> bool {
        self.answers
            .iter()
            .all(|answer| answer.tick == Tick::Absent)
    }

    /// Adds an answer with its points, and gives the bytes of its text.
    fn score(
        &mut self,
        job: &Job,
        marked: &Marked,
        answer: &MarkedAnswer,
        message: Arc<str>,
    ) -> usize {
        let (judgement, settled_points) = match &answer.basis {
            Basis::Judged(judgement) => (Some(judgement), None),
            Basis::Worded(_) => (None, None),
            Basis::Settled(settled) => (None, settled.points()),
        };
        let same_as = self
            .log
            .as_mut()
            .zip(judgement)
            .and_then(|(log, judgement)| log.add(judgement));
        let (verdict, penalty) = (answer.verdict(), -job.scoring.penalty);
        let (tick, points) = match (verdict, marked.task) {
            _ if answer.is_absent() => (Tick::Absent, 0),
            (Verdict::NoAnswer | Verdict::Unverified, _) => (Tick::Blank, 0),
            (Verdict::Correct, Task::Many) if same_as.is_some() => (Tick::Repeated, penalty),
            (Verdict::Correct, task) if self.is_solved && task != Task::Many => (Tick::Right, 0),
            (Verdict::Correct, _) => (Tick::Right, marked.worth),
            _ => (Tick::Wrong, penalty),
        };
        self.is_solved |= tick == Tick::Right;
        let text = answer
            .extracted
            .as_deref()
            .or(answer.unread.as_deref())
            .unwrap_or_default();
        // A contest's rows are written out with their answers whole.
        let text = if job.scoring.counts_every_solution {
            text.into()
        } else {
            brief(text)
        };
        let bytes = text.len();
        self.answers.push(ScoredAnswer {
            line: marked.line,
            verdict,
            tick,
            points: settled_points.unwrap_or(points),
            same_as,
            text: text.into(),
            is_extracted: answer.extracted.is_some(),
            is_cut_short: match answer.basis {
                Basis::Settled(Settled::InRace { is_cut_short, .. }) => is_cut_short,
                _ => None,
            },
            message,
            technique: judgement
                .filter(|_| job.is_class)
                .and_then(|judgement| judgement.technique()),
        });
        bytes
    }
}

impl ScoredAnswer {
    /// Why it got its tick, in a teacher's words.
    pub(super) fn reason(&self, lang: Lang) -> Cow<'_, str> {
        match (self.tick, self.technique) {
            (Tick::Repeated, _) => say!(lang, "report-repeated").into(),
            (Tick::Blank, _) if self.verdict == Verdict::NoAnswer => {
                say!(lang, "settled-no_answer").into()
            }
            (_, Some(technique)) => lang.by_technique(technique).into(),
            _ => (*self.message).into(),
        }
    }
}
