//! Marks as a class book keeps them: the questions, and what each answer came to. They go out of a markbook as
//! [`Results`], and come back into one to be given their points.

use std::collections::BTreeSet;

use make24_engine::{Hand, Rules, Technique, Watch};
use make24_game::{Lang, MAX_PLAYED_CARDS, Puzzle, say};
use make24_table::is_pupil_detail_heading;
use serde::{Deserialize, Serialize};

use super::job::Job;
use super::markbook::{Markbook, Tick, Work};
use super::source::{HandedIn, Settled, Submission};
use crate::Refusal;
use crate::worksheet::{Kind, MAX_COUNT, MAX_VERSIONS, Paper, Question, Task};

/// A school's, of which one class takes its own.
const MOST_NAMES: usize = 2000;

/// A paper's questions, with what it would take a search to find again.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct KeptPaper {
    /// The code of each [`Kind`] of question.
    kinds: Vec<String>,
    versions: Vec<Vec<KeptQuestion>>,
    /// There was no paper, so the kinds are only what the hands suggest.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(crate) is_guessed: bool,
    /// What tells a race from a paper, or another race, with the same puzzles.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) race: Option<u32>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
struct KeptQuestion {
    cards: String,
    target: i64,
    kind: usize,
    points: u32,
    technique: Option<String>,
    /// How many different solutions there are, if each of them scores.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    ways: Option<usize>,
}

/// A kept question, ready to be marked.
pub(crate) struct SetQuestion {
    pub(crate) question: Question,
    /// The first that solves it.
    pub(crate) technique: Option<Technique>,
    pub(crate) ways: Option<usize>,
    pub(crate) kind: Kind,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Given {
    Right,
    Wrong,
    Blank,
    /// The pupil had no chance at it.
    Untried,
}

/// One pupil's mark for one question.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(untagged)]
pub(crate) enum KeptMark {
    /// So many right solutions, each worth the question's points. None is a miss.
    Ways(u8),
    /// With the points that a file's marking or a race gave.
    Scored(Given, i32),
}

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

impl SetQuestion {
    pub(crate) fn puzzle_text(&self) -> String {
        let puzzle = self.question.puzzle;
        format!("{} → {}", puzzle.hand(), puzzle.rules().target())
    }
}

impl KeptMark {
    /// What a question has until it is given another.
    pub(crate) const RIGHT: Self = Self::Ways(1);

    /// The shortest mark that comes to these points.
    pub(crate) fn of(given: Given, points: i32, set: &SetQuestion) -> Self {
        let worth = set.question.points as i32;
        let ways = points
            .checked_div(worth)
            .filter(|ways| ways * worth == points);
        match (given, ways.and_then(|ways| u8::try_from(ways).ok())) {
            (Given::Wrong, _) if points == 0 => Self::Ways(0),
            (Given::Right, _) if points == worth => Self::RIGHT,
            (Given::Right, Some(ways @ 2..)) if set.ways.is_some() => Self::Ways(ways),
            _ => Self::Scored(given, points),
        }
    }

    pub(crate) fn given(self) -> Given {
        match self {
            Self::Ways(0) => Given::Wrong,
            Self::Ways(_) => Given::Right,
            Self::Scored(given, _) => given,
        }
    }

    /// Each answer that it stands for.
    fn answers(self) -> impl Iterator<Item = Settled> {
        let (points, count) = match self {
            Self::Ways(ways) => (None, ways.max(1)),
            Self::Scored(given, points) => (Some(points.into()), u8::from(given != Given::Untried)),
        };
        let settled = match self.given() {
            Given::Blank => Settled::Blank,
            given => Settled::ByHand {
                is_right: given == Given::Right,
                points,
            },
        };
        std::iter::repeat_n(settled, count.into())
    }
}

impl KeptPaper {
    pub(crate) fn of(paper: &Paper, watch: &dyn Watch, lang: Lang) -> Result<Self, Refusal> {
        let versions =
            Vec::from_iter((0..paper.versions()).map(|version| paper.questions(version)));
        Self::new(&versions, Some(paper), watch, lang)
    }

    fn new(
        versions: &[Vec<Question>],
        paper: Option<&Paper>,
        watch: &dyn Watch,
        lang: Lang,
    ) -> Result<Self, Refusal> {
        let all = Vec::from_iter(
            versions
                .iter()
                .flatten()
                .map(|one| (*one.puzzle.hand(), *one.puzzle.rules())),
        );
        let mut kinds = Vec::new();
        let mut keep = |&Question {
                            puzzle,
                            task,
                            points,
                            ..
                        }: &Question| {
            go_on(watch, lang)?;
            let code = Kind::of(puzzle.hand(), puzzle.rules(), paper, &all)
                .with_task(task)
                .code();
            if !kinds.contains(&code) {
                kinds.push(code.clone());
            }
            Ok(KeptQuestion {
                cards: puzzle.hand().to_string(),
                target: puzzle.rules().target(),
                kind: kinds.iter().take_while(|other| **other != code).count(),
                points,
                technique: puzzle.techniques().first().map(Technique::to_string),
                ways: (task == Task::Many).then(|| puzzle.solutions().len()),
            })
        };
        let versions = versions
            .iter()
            .map(|questions| questions.iter().map(&mut keep).collect());
        Ok(Self {
            versions: versions.collect::<Result<_, Refusal>>()?,
            kinds,
            is_guessed: paper.is_none(),
            race: None,
        })
    }

    /// The same for two papers that have the same puzzles in the same order.
    pub(crate) fn identity(&self) -> String {
        let puzzle = |one: &KeptQuestion| {
            let hand = one
                .cards
                .parse::<Hand>()
                .map(|hand| hand.sorted().to_string());
            format!("{}={};", hand.unwrap_or_default(), one.target)
        };
        let version =
            |questions: &Vec<KeptQuestion>| String::from_iter(questions.iter().map(puzzle));
        let race = self.race.map(|race| race.to_string());
        Vec::from_iter(self.versions.iter().map(version).chain(race)).join("|")
    }

    /// The questions of each version, which are as many in each. `None` if it is damaged.
    pub(crate) fn open(&self) -> Option<Vec<Vec<SetQuestion>>> {
        let count = self.versions.first()?.len();
        let is_even = self
            .versions
            .iter()
            .all(|questions| questions.len() == count);
        if !is_even || !(1..=MAX_COUNT).contains(&count) || self.versions.len() > MAX_VERSIONS {
            return None;
        }
        let kinds: Vec<Kind> = self
            .kinds
            .iter()
            .map(|code| Kind::read(code))
            .collect::<Option<_>>()?;
        let open = |(number, kept): (usize, &KeptQuestion)| {
            let kind = kinds.get(kept.kind)?.clone();
            let puzzle = Puzzle::new(
                kept.cards.parse().ok()?,
                kind.rules().with_target(kept.target).ok()?,
            )?;
            Some(SetQuestion {
                question: Question::new(number, puzzle, kind.task(), kept.points),
                technique: kept.technique.as_deref().map(str::parse).transpose().ok()?,
                ways: kept.ways,
                kind,
            })
        };
        self.versions
            .iter()
            .map(|questions| (1..).zip(questions).map(open).collect())
            .collect()
    }
}

impl Results {
    pub(super) fn of(book: &Markbook, job: &Job, watch: &dyn Watch) -> Result<Self, Refusal> {
        let lang = job.voice.lang;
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
            question.points = job.scoring.points(Some(question)) as u32;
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
                    Some(work) if !work.is_absent() && !book.is_cut_short(work) => {
                        (given(work), work.points() as i32)
                    }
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
        Ok(Self {
            title: paper.map(Paper::full_title).unwrap_or_default(),
            date: None,
            paper: KeptPaper {
                race: book.is_race.then(|| fingerprint(&pupils)),
                ..KeptPaper::new(&versions, paper, watch, lang)?
            },
            pupils,
        })
    }
}

pub(crate) fn go_on(watch: &dyn Watch, lang: Lang) -> Result<(), Refusal> {
    watch
        .proceed(0.0)
        .then_some(())
        .ok_or_else(|| Refusal::bad_input(say!(lang, "page-stopped")))
}

/// The same for a race's marks whether they come from its report or its file, which has them in another order.
fn fingerprint(pupils: &[PupilMarks]) -> u32 {
    let hash = |one: &PupilMarks| crc32fast::hash(crate::wire::encode(&one.marks).as_bytes());
    pupils.iter().map(hash).fold(0, u32::wrapping_add)
}

fn given(work: &Work) -> Given {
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

impl Markbook {
    /// Adds a pupil's marks, or with none their absence, and gives their points.
    pub(crate) fn add_kept(
        &mut self,
        job: &Job,
        name: &str,
        questions: &[SetQuestion],
        marks: Option<&[KeptMark]>,
    ) -> Result<i64, Refusal> {
        let first = self.works.len();
        for (place, set) in questions.iter().enumerate() {
            let answers = marks.into_iter().flat_map(|marks| marks[place].answers());
            for settled in answers.chain(marks.is_none().then_some(Settled::Absent)) {
                self.add_to(
                    job,
                    name,
                    &set.question,
                    HandedIn::Settled("".into(), settled),
                )?;
            }
        }
        Ok(self.works[first..].iter().map(Work::points).sum())
    }

    fn add_to(
        &mut self,
        job: &Job,
        name: &str,
        question: &Question,
        answers: HandedIn,
    ) -> Result<(), Refusal> {
        let is_worded = matches!(answers, HandedIn::Typed(_));
        let marked = Submission::of_question(question, answers).mark(job, is_worded);
        let marked = marked.map_err(|fault| Refusal::bad_input(job.voice.explain(&fault)))?;
        let added = self.add(job, std::iter::once(("name", name.into())), &marked);
        added
            .map(drop)
            .map_err(|limit| Refusal::bad_input(limit.explain(job.voice.lang)))
    }
}

/// How many right solutions count in what a pupil wrote, and a line about each answer in it.
pub(crate) fn judge_typed(
    text: &str,
    question: &Question,
    lang: Lang,
) -> Result<(usize, Vec<String>), Refusal> {
    let mut book = Markbook::default();
    book.add_to(&Job::of_class(lang), "", question, HandedIn::Typed(text))?;
    let answers = &book.works[0].answers;
    let right = answers
        .iter()
        .filter(|answer| answer.tick == Tick::Right)
        .count();
    let lines = answers.iter().map(|answer| {
        format!(
            "{} {}  {}",
            answer.tick.sign(),
            answer.shown(),
            answer.reason(lang)
        )
    });
    Ok((
        if question.task == Task::Many {
            right
        } else {
            right.min(1)
        },
        lines.collect(),
    ))
}
