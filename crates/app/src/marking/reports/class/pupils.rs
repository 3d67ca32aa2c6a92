//! The pupils of a class, best first, each with only the questions that the file has for them.

use make24_engine::Verdict;
use make24_game::{Lang, say};
use serde::{Serialize, Serializer};

use super::puzzles::is_untried;
use crate::marking::groups::Label;
use crate::marking::markbook::{Markbook, ScoredAnswer, Tick, Work};
use crate::marking::reports::standing::{Band, Count};
use crate::marking::words::brief;

#[derive(Serialize)]
pub(super) struct PupilResult<'b> {
    /// From 1. Equal scores share a rank, and an absent pupil has none.
    pub(super) rank: Option<usize>,
    /// By the share of the questions that were right, each at its worth. With no fair chance at most of
    /// them, or a mark that could not be read, none.
    #[serde(serialize_with = "band_name")]
    band: Option<Band>,
    /// In the file.
    #[serde(skip)]
    pub(super) place: usize,
    pub(super) name: String,
    group: &'b Label,
    pub(super) score: i64,
    pub(super) right: usize,
    /// In the order of their numbers.
    pub(super) questions: Vec<QuestionResult<'b>>,
}

pub(super) struct QuestionResult<'b> {
    pub(super) number: usize,
    /// A place among the report's puzzles.
    pub(super) puzzle: usize,
    pub(super) work: &'b Work,
    pub(super) is_cut_short: bool,
    pub(super) lang: Lang,
}

/// `questions` are the book's works, in order.
pub(super) fn ranking<'b>(
    book: &'b Markbook,
    questions: impl Iterator<Item = QuestionResult<'b>>,
    lang: Lang,
) -> Vec<PupilResult<'b>> {
    let pupils = book.pupils.labels.iter().zip(book.scores()).enumerate();
    let mut pupils = Vec::from_iter(pupils.map(|(place, (group, score))| PupilResult {
        rank: None,
        band: None,
        place,
        name: name_of(group, lang),
        group,
        score,
        right: 0,
        questions: Vec::new(),
    }));
    for question in questions {
        let pupil = &mut pupils[question.work.pupil];
        pupil.right += usize::from(question.work.is_solved);
        pupil.questions.push(question);
    }
    for pupil in &mut pupils {
        pupil.band = band(book, &pupil.questions);
    }
    pupils.sort_by_key(|pupil| (pupil.is_absent(), std::cmp::Reverse(pupil.score)));
    let present = pupils.partition_point(|pupil| !pupil.is_absent());
    for place in 0..pupils.len() {
        let score = pupils[place].score;
        pupils[place].rank = (place < present)
            .then(|| 1 + pupils[..present].partition_point(|other| other.score > score));
        pupils[place]
            .questions
            .sort_by_key(|question| question.number);
    }
    pupils
}

fn band(book: &Markbook, questions: &[QuestionResult]) -> Option<Band> {
    let works = || {
        questions
            .iter()
            .map(|question| question.work)
            .filter(|work| !work.is_absent())
    };
    let (mut count, mut tries) = (Count::default(), 0);
    for work in works().filter(|work| book.is_telling(work)) {
        let worth = work.worth.max(1);
        let all_or_nothing = (if work.is_solved { worth } else { 0 }, worth);
        let (right, full) = work.part_marks.unwrap_or(all_or_nothing);
        count += Count {
            right: right as usize,
            tries: full as usize,
        };
        tries += 1;
    }
    let is_whole = !works().any(|work| book.is_beside_unread(work));
    (is_whole && tries > 0 && !is_untried(tries, works().count() - tries)).then(|| Band::of(count))
}

fn band_name<S: Serializer>(band: &Option<Band>, serializer: S) -> Result<S::Ok, S::Error> {
    band.map(Band::name).serialize(serializer)
}

pub(super) fn name_of(group: &Label, lang: Lang) -> String {
    let filled = group.0.iter().filter(|(_, value)| !value.is_empty());
    match Vec::from_iter(filled.map(|(_, value)| brief(value))).join(" ") {
        name if name.is_empty() => say!(lang, "grade-all"),
        name => name,
    }
}

impl PupilResult<'_> {
    fn is_absent(&self) -> bool {
        self.questions
            .iter()
            .all(|question| question.work.is_absent())
    }

    /// The rank or the band, and the score; or for an absent pupil, words that say so.
    pub(super) fn standing(&self, shows_ranks: bool, lang: Lang) -> [String; 2] {
        match self.rank {
            Some(rank) if shows_ranks => [rank.to_string(), self.score.to_string()],
            Some(_) => [
                self.band.map_or("–".into(), |band| band.in_words(lang)),
                self.score.to_string(),
            ],
            None => ["–".into(), say!(lang, "report-absent")],
        }
    }

    pub(super) fn question(&self, number: usize) -> Option<&QuestionResult<'_>> {
        let place = self
            .questions
            .partition_point(|question| question.number < number);
        self.questions
            .get(place)
            .filter(|question| question.number == number)
    }

    /// Each question's number and sign, as in `3 ✓  17 ✗`.
    pub(super) fn numbered_signs(&self) -> String {
        let signs = self
            .questions
            .iter()
            .map(|question| format!("{} {}", question.number, question.sign()));
        Vec::from_iter(signs).join("  ")
    }
}

impl QuestionResult<'_> {
    pub(super) fn tick(&self) -> Tick {
        self.work.tick()
    }

    /// ✓ or ✗, with the number of solutions if several scored; or that there was no time.
    pub(super) fn sign(&self) -> String {
        let scores = |answer: &&ScoredAnswer| answer.tick == Tick::Right && answer.points > 0;
        match self.work.answers.iter().filter(scores).count() {
            several @ 2.. => format!("✓{several}"),
            _ if self.is_cut_short => "…".into(),
            _ if self.work.is_nearest => "≈".into(),
            _ => self.tick().sign().into(),
        }
    }
}

impl Serialize for QuestionResult<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let answers = self.work.answers.iter().map(|answer| {
            serde_json::json!({
                "text": answer.shown(),
                "outcome": answer.tick,
                "points": answer.points,
                "reason": answer.reason(self.lang),
            })
        });
        let question = serde_json::json!({
            "number": self.number,
            "puzzle": self.puzzle,
            "outcome": self.tick(),
            "points": self.work.points(),
            "answers": Vec::from_iter(answers),
        });
        question.serialize(serializer)
    }
}

impl Tick {
    pub(in crate::marking) fn sign(self) -> &'static str {
        match self {
            Self::Right => "✓",
            Self::Wrong | Self::Repeated => "✗",
            Self::Blank | Self::Absent => "–",
        }
    }
}

impl ScoredAnswer {
    /// With × and ÷, where the answer was read and each `*` and `/` is plainly one of those.
    pub(in crate::marking) fn shown(&self) -> String {
        let has_other_marks = self.text.trim_start().starts_with('*')
            || ["**", "//", "\\", " / "]
                .iter()
                .any(|mark| self.text.contains(mark));
        match brief(&self.text) {
            text if self.verdict <= Verdict::Syntax || has_other_marks => text,
            text => text.replace('*', "×").replace('/', "÷"),
        }
    }
}
