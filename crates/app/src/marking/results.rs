//! A markbook's marks as they are handed to a class book.

use std::collections::BTreeSet;

use make24_engine::{Hand, Rules, Watch};
use make24_game::{Lang, MAX_PLAYED_CARDS, Puzzle, say};
use make24_table::is_pupil_detail_heading;
use serde::{Deserialize, Serialize};

use super::job::Job;
use super::kept::{Given, KeptPaper, go_on};
use super::markbook::{Markbook, Tick, Work};
use crate::Refusal;
use crate::worksheet::{MAX_COUNT, Paper, Question};

/// A school's, of which one class takes its own.
const MOST_NAMES: usize = 2000;

/// What a marked file or a race hands to a class book.
#[derive(Serialize, Deserialize)]
pub(crate) struct Results {
    /// It may be empty.
    pub(crate) title: String,
    pub(crate) date: Option<String>,
    pub(crate) paper: KeptPaper,
    pub(crate) pupils: Vec<PupilMarks>,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct PupilMarks {
    /// Each cell that says who the pupil is.
    pub(crate) labels: Vec<String>,
    /// Those that are no number or class, if any is.
    pub(crate) name: String,
    /// The first of the file that is theirs.
    pub(crate) line: u64,
    pub(crate) version: usize,
    /// `None` for a pupil who was absent.
    pub(crate) marks: Option<Vec<(Given, i32)>>,
    /// Lines of the file that answer one question, if several do. They may be a namesake's.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) retries: Vec<u64>,
}

/// That these lines of a file may be different pupils'.
pub(crate) fn several_rows(name: &str, lines: &[u64], lang: Lang) -> Refusal {
    Refusal::bad_input(say!(
        lang.for_teachers(),
        "book-several-rows",
        name = name,
        lines = lang.list(lines)
    ))
}

/// The first few lines of the file that these works are on.
fn lines_of(works: &[&Work]) -> Vec<u64> {
    const MOST_NAMED: usize = 6;
    let lines = works
        .iter()
        .flat_map(|work| &work.answers)
        .map(|answer| answer.line);
    BTreeSet::from_iter(lines)
        .into_iter()
        .take(MOST_NAMED)
        .collect()
}

impl Results {
    /// Whether those who were there had only some of the questions.
    pub(crate) fn is_partial(&self) -> bool {
        let mut marked = self
            .pupils
            .iter()
            .filter_map(|pupil| pupil.marks.as_ref())
            .peekable();
        marked.peek().is_some()
            && marked.all(|marks| marks.iter().any(|(given, _)| *given == Given::Untried))
    }

    pub(super) fn of(book: &Markbook, job: &Job, watch: &dyn Watch) -> Result<Self, Refusal> {
        let lang = job.voice.lang;
        // The book would take what was left out for an absence, or keep an older mark in its place.
        if let Some(first) = book.unread.first() {
            let refusal = say!(lang.for_teachers(), "book-unread");
            return Err(Refusal::bad_input(lang.paragraph([refusal, first.clone()])));
        }
        let paper = job.paper.as_ref().map(|set| &set.paper);
        let on_paper = paper
            .map(|paper| Vec::from_iter((0..paper.versions()).map(|one| paper.questions(one))));
        let answers = |work: &Work, question: &Question| {
            let (hand, rules) = &book.puzzles[work.puzzle];
            (hand.sorted(), rules) == (question.puzzle.hand().sorted(), question.puzzle.rules())
                && work.number.is_none_or(|number| number == question.number)
        };
        let holds_all = |versions: &Vec<Vec<Question>>| {
            book.works.iter().all(|work| {
                watch.proceed(0.0)
                    && versions
                        .iter()
                        .flatten()
                        .any(|question| answers(work, question))
            })
        };
        let mut versions = match on_paper.filter(holds_all) {
            Some(versions) => versions,
            None => vec![questions_in(book, job)?],
        };
        for question in versions.iter_mut().flatten() {
            go_on(watch, lang)?;
            let marked = book.works.iter().find(|work| answers(work, question));
            question.points =
                marked.map_or(job.scoring.points(Some(question)), |work| work.worth) as u32;
        }

        let mut works = vec![Vec::new(); book.pupils.labels.len()];
        book.works
            .iter()
            .for_each(|work| works[work.pupil].push(work));
        let mut pupils = Vec::new();
        for (label, works) in book.pupils.labels.iter().zip(works) {
            go_on(watch, lang)?;
            let work_on = |question: &Question| works.iter().find(|work| answers(work, question));
            let unanswered = |&version: &usize| {
                versions[version]
                    .iter()
                    .filter(|one| work_on(one).is_none())
                    .count()
            };
            let version = (0..versions.len()).min_by_key(unanswered).unwrap_or(0);
            let marks = versions[version]
                .iter()
                .map(|question| match work_on(question) {
                    Some(work) if book.is_telling(work) => (given(work), work.points() as i32),
                    _ => (Given::Untried, 0),
                });
            let cells = || label.0.iter().filter(|(_, value)| !value.is_empty());
            let labels = Vec::from_iter(cells().map(|(_, value)| value.clone()));
            let name = Vec::from_iter(
                cells()
                    .filter(|(heading, _)| !is_pupil_detail_heading(heading))
                    .map(|(_, value)| value.as_str()),
            );
            let has_two_papers = works.len() > versions[version].len();
            if !labels.is_empty() && has_two_papers {
                return Err(several_rows(&labels.join(" "), &lines_of(&works), lang));
            }
            let retries = works
                .iter()
                .map(|&work| lines_of(&[work]))
                .find(|lines| lines.len() > 1 && !book.is_race);
            pupils.push(PupilMarks {
                line: lines_of(&works).first().copied().unwrap_or_default(),
                retries: retries.unwrap_or_default(),
                name: if name.is_empty() {
                    labels.join(" ")
                } else {
                    name.join(" ")
                },
                labels,
                version,
                marks: (!works.iter().all(|work| work.is_absent())).then(|| marks.collect()),
            });
        }
        if pupils.len() > MOST_NAMES {
            return Err(Refusal::bad_input(say!(
                lang.for_teachers(),
                "book-too-many-names",
                limit = MOST_NAMES
            )));
        }
        if pupils.iter().all(|pupil| pupil.labels.is_empty()) {
            return Err(Refusal::bad_input(say!(
                lang.for_teachers(),
                "book-no-names"
            )));
        }
        let mut kept = KeptPaper::new(&versions, paper, watch, lang)?;
        kept.race = book.is_race.then(|| fingerprint(&pupils));
        Ok(Self {
            title: paper.map(Paper::full_title).unwrap_or_default(),
            date: None,
            paper: kept,
            pupils,
        })
    }
}

fn given(work: &Work) -> Given {
    if let Some((points, full)) = work.part_marks
        && (1..full).contains(&points)
    {
        return Given::OutOf(full as u32);
    }
    match work.tick() {
        Tick::Right => Given::Right,
        Tick::Wrong | Tick::Repeated => Given::Wrong,
        Tick::Blank | Tick::Absent => Given::Blank,
    }
}

/// Every question that somebody was set, in the order of their numbers and then of the file.
fn questions_in(book: &Markbook, job: &Job) -> Result<Vec<Question>, Refusal> {
    let lang = job.voice.lang;
    let mut asked = Vec::from_iter(
        book.works
            .iter()
            .map(|work| (work.number.unwrap_or(usize::MAX), work.puzzle)),
    );
    asked.sort_unstable();
    asked.dedup();
    let too_large = || {
        let limits = say!(
            lang.for_teachers(),
            "book-too-large",
            questions = MAX_COUNT,
            cards = MAX_PLAYED_CARDS
        );
        Refusal::bad_input(limits)
    };
    if asked.len() > MAX_COUNT {
        return Err(too_large());
    }
    let question = |(number, place): (usize, usize)| {
        let (hand, rules): (Hand, Rules) = book.puzzles[place];
        let set = job
            .paper
            .as_ref()
            .and_then(|paper| paper.question(&hand, rules.target(), Some(number)));
        let puzzle = Puzzle::new(hand, rules).ok_or_else(too_large)?;
        Ok(Question::new(
            number,
            puzzle,
            job.scoring.task(set),
            job.scoring.points(set) as u32,
        ))
    };
    asked.into_iter().map(question).collect()
}

/// The same for a race's marks whether they come from its report or its file, which has them in another order.
fn fingerprint(pupils: &[PupilMarks]) -> u32 {
    let hash = |one: &PupilMarks| crc32fast::hash(crate::wire::encode(&one.marks).as_bytes());
    pupils.iter().map(hash).fold(0, u32::wrapping_add)
}
