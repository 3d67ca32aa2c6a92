//! Marks as a class book keeps them: the questions, and what each answer came to. They come back into a
//! markbook to be given their points.

use make24_engine::{Hand, Technique, Verdict, Watch};
use make24_game::{Lang, Puzzle, say};
use serde::{Deserialize, Serialize};

use super::job::Job;
use super::markbook::{Markbook, Tick, Work};
use super::source::{HandedIn, Settled, Submission};
use crate::Refusal;
use crate::worksheet::{Kind, MAX_COUNT, MAX_VERSIONS, Paper, Question, Task};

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
    /// A teacher gave it a part of so many points.
    OutOf(u32),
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

    /// How many right solutions it stands for, or `None` if the question was not tried.
    pub(crate) fn ways(self) -> Option<u8> {
        let is_right = |answer: &Settled| answer.verdict() == Verdict::Correct;
        self.answers().next()?;
        Some(self.answers().filter(is_right).count() as u8)
    }

    /// Each answer that it stands for.
    fn answers(self) -> impl Iterator<Item = Settled> {
        let by_hand = |is_right, points| Settled::ByHand { is_right, points };
        let (settled, count) = match self {
            Self::Ways(ways) => (by_hand(ways > 0, None), ways.max(1)),
            Self::Scored(Given::Untried, _) => (Settled::Blank, 0),
            Self::Scored(Given::Blank, _) => (Settled::Blank, 1),
            Self::Scored(Given::OutOf(full), points) => {
                let (points, full) = (i64::from(points).clamp(0, full.into()), full.into());
                (Settled::OutOf { points, full }, 1)
            }
            Self::Scored(given, points) => (by_hand(given == Given::Right, Some(points.into())), 1),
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

    pub(super) fn new(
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

pub(crate) fn go_on(watch: &dyn Watch, lang: Lang) -> Result<(), Refusal> {
    watch
        .proceed(0.0)
        .then_some(())
        .ok_or_else(|| Refusal::bad_input(say!(lang, "page-stopped")))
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
        self.mark_and_add(
            job,
            ("name", name),
            Submission::of_question(job, question, answers),
            is_worded,
        )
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
