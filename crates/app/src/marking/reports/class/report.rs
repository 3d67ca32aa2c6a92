//! What a class's marks come to: the ranking, the hardest puzzles and the weak techniques.

use std::collections::BTreeSet;

use make24_engine::{Hand, Rules, Watch};
use make24_game::{Lang, say};
use serde::Serialize;

use super::pupils::{PupilResult, QuestionResult, name_of, ranking};
use super::puzzles::{PuzzleResult, TechniqueResult, techniques};
use crate::marking::job::Job;
use crate::marking::markbook::Markbook;
use crate::marking::reading::Reading;
use crate::marking::reports::standing::shows_ranks;
use crate::marking::words::quoted;
use crate::worksheet::Kind;

/// As many as one lesson can take up.
const MOST_NAMED: usize = 3;

#[derive(Serialize)]
pub struct ClassReport<'b> {
    #[serde(skip)]
    pub(super) lang: Lang,
    #[serde(skip)]
    pub(super) answer_count: usize,
    /// Whether each pupil has so few of the questions that a column for each would be nearly empty.
    #[serde(skip)]
    pub(super) is_sparse: bool,
    /// Or else bands, with the pupils in the order of the file.
    #[serde(skip)]
    pub(crate) shows_ranks: bool,
    pub title: String,
    /// Where and how the answers were given, if that is known.
    #[serde(skip)]
    pub(crate) occasion: Option<String>,
    read: &'b [Reading],
    pub(super) notes: Vec<String>,
    /// The questions' numbers.
    pub(super) numbers: Vec<usize>,
    pub(super) pupils: Vec<PupilResult<'b>>,
    /// Hardest first.
    pub(super) puzzles: Vec<PuzzleResult>,
    pub(super) techniques: Vec<TechniqueResult>,
    /// The query of a worksheet for the weak techniques, if there are any.
    pub follow_up: Option<String>,
}

impl<'b> ClassReport<'b> {
    /// `watch` may end the search for the puzzles' techniques, which are then left out.
    pub fn new(book: &'b Markbook, job: &Job, read: &'b [Reading], watch: &dyn Watch) -> Self {
        let lang = job.voice.lang;
        let work_numbers = work_numbers(book);
        let puzzles = book
            .puzzles
            .iter()
            .map(|(hand, rules)| PuzzleResult::new(hand, rules, lang, watch));
        let mut puzzles = Vec::from_iter(puzzles.enumerate());
        for (work, &number) in book.works.iter().zip(&work_numbers) {
            let (_, puzzle) = &mut puzzles[work.puzzle];
            puzzle.number = puzzle.number.min(number);
            let is_cut_short = book.is_cut_short(work);
            puzzle.cut_short += usize::from(is_cut_short);
            puzzle.tries += usize::from(!is_cut_short && !work.is_absent());
            puzzle.right += usize::from(work.is_solved);
        }
        puzzles.sort_by(|(_, one), (_, other)| {
            (one.is_untried().cmp(&other.is_untried()))
                .then(one.count().by_share(other.count()))
                .then(one.number.cmp(&other.number))
        });
        let mut new_places = vec![0; puzzles.len()];
        for (new, (old, _)) in puzzles.iter().enumerate() {
            new_places[*old] = new;
        }
        let puzzles = Vec::from_iter(puzzles.into_iter().map(|(_, puzzle)| puzzle));
        let questions =
            book.works
                .iter()
                .zip(&work_numbers)
                .map(|(work, &number)| QuestionResult {
                    number,
                    puzzle: new_places[work.puzzle],
                    work,
                    is_cut_short: book.is_cut_short(work),
                    lang,
                });
        let (pupils, techniques) = (ranking(book, questions, lang), techniques(&puzzles, lang));
        let numbers = Vec::from_iter(BTreeSet::from_iter(work_numbers));
        let mut report = Self {
            lang,
            shows_ranks: shows_ranks(job.shows_ranks, lang),
            answer_count: book.answer_count,
            is_sparse: pupils.len() * numbers.len() > 4 * book.works.len(),
            title: match &job.paper {
                Some(set) => say!(lang, "report-title-of", title = set.paper.title()),
                None if book.is_race => say!(lang, "report-title-race"),
                None => say!(lang, "report-title"),
            },
            occasion: None,
            read,
            notes: notes(book, lang),
            follow_up: None,
            numbers,
            pupils,
            puzzles,
            techniques,
        };
        let paper = job.paper.as_ref().map(|set| &set.paper);
        report.follow_up =
            report.follow_up_like(|hand, rules| Some(Kind::of(hand, rules, paper, &book.puzzles)));
        report
    }

    /// Each weak technique is practised on hands of the same kind as its hardest puzzle.
    pub(crate) fn follow_up_like(
        &self,
        kind_of: impl Fn(&Hand, &Rules) -> Option<Kind>,
    ) -> Option<String> {
        let weak = self
            .techniques
            .iter()
            .filter(|technique| technique.is_weak)
            .filter_map(|technique| {
                let (hand, rules) = &self
                    .puzzles
                    .iter()
                    .find(|puzzle| puzzle.technique_id == Some(technique.id))?
                    .puzzle;
                Some((technique.id, kind_of(hand, rules)?)).filter(|_| technique.id.suits(rules))
            });
        Kind::follow_up(weak.take(MOST_NAMED))
    }

    /// In the order in which they are shown. With bands, an order by score would be a ranking still.
    pub(super) fn listed(&self) -> Vec<&PupilResult<'b>> {
        let mut pupils = Vec::from_iter(&self.pupils);
        if !self.shows_ranks {
            pupils.sort_by_key(|pupil| pupil.place);
        }
        pupils
    }

    pub(super) fn place_heading(&self) -> String {
        match self.shows_ranks {
            true => say!(self.lang, "report-rank"),
            false => say!(self.lang.for_teachers(), "book-band"),
        }
    }

    pub(super) fn legend(&self) -> String {
        let bands = (!self.shows_ranks).then(|| say!(self.lang.for_teachers(), "band-legend"));
        self.lang
            .paragraph([say!(self.lang, "report-legend")].into_iter().chain(bands))
    }

    /// The class at a glance, in a few sentences.
    pub(super) fn overview(&self) -> Vec<String> {
        let lang = self.lang;
        // A name may have a comma of its own.
        let between = if lang == Lang::Zh { "；" } else { "; " };
        let present = self.pupils.partition_point(|pupil| pupil.rank.is_some());
        let total: i64 = self.pupils.iter().map(|pupil| pupil.score).sum();
        let mean = format!("{:.1}", total as f64 / present.max(1) as f64);
        let best = self
            .pupils
            .first()
            .map_or(0, |pupil| pupil.score)
            .to_string();
        let mut lines = Vec::from_iter(self.occasion.clone());
        lines.push(say!(
            lang,
            "report-overview",
            pupils = present,
            questions = self.numbers.len(),
            mean = mean,
            best = best
        ));
        let absent = Vec::from_iter(
            self.pupils[present..]
                .iter()
                .map(|pupil| pupil.name.clone()),
        );
        lines.extend(
            (!absent.is_empty())
                .then(|| say!(lang, "report-absent-are", names = quoted(&absent, lang))),
        );
        let cut_short: usize = self.puzzles.iter().map(|puzzle| puzzle.cut_short).sum();
        lines.extend((cut_short > 0).then(|| say!(lang, "report-cut-short", count = cut_short)));
        let mut questions = self.pupils.iter().flat_map(|pupil| &pupil.questions);
        lines.extend(
            questions
                .any(|one| one.work.is_nearest)
                .then(|| say!(lang, "report-nearest")),
        );
        let missed = self
            .puzzles
            .iter()
            .filter(|puzzle| puzzle.right < puzzle.tries && !puzzle.is_untried())
            .take(MOST_NAMED);
        let hardest = Vec::from_iter(missed.map(|puzzle| {
            say!(
                lang,
                "report-hard-one",
                number = puzzle.number,
                cards = puzzle.cards.as_str(),
                right = puzzle.right,
                tries = puzzle.tries
            )
        }));
        if !hardest.is_empty() {
            lines.push(say!(
                lang,
                "report-hardest-are",
                puzzles = hardest.join(between)
            ));
        }
        let weak = Vec::from_iter(
            self.techniques
                .iter()
                .filter(|technique| technique.is_weak)
                .take(MOST_NAMED)
                .map(|technique| technique.name.as_str()),
        );
        if !weak.is_empty() {
            lines.push(say!(
                lang,
                "report-weak-are",
                techniques = weak.join(between)
            ));
        }
        lines
    }

    /// For a terminal: a line for each pupil, and then the overview.
    pub fn text(&self) -> String {
        let mut text = String::new();
        for pupil in self.listed() {
            let sign = |&number| {
                pupil
                    .question(number)
                    .map_or(" ".into(), QuestionResult::sign)
            };
            let signs = match self.is_sparse {
                true => pupil.numbered_signs(),
                false => Vec::from_iter(self.numbers.iter().map(sign)).join(" "),
            };
            let [rank, score] = pupil.standing(self.shows_ranks, self.lang);
            text += &format!("{rank}\t{}\t{score}\t{signs}\n", pupil.name);
        }
        format!("{text}\n{}\n", self.overview().join("\n"))
    }
}

/// The number of each work's question. Puzzles that have none are given the next, in the order of the file.
fn work_numbers(book: &Markbook) -> Vec<usize> {
    let mut last = book
        .works
        .iter()
        .filter_map(|work| work.number)
        .max()
        .unwrap_or(0);
    let mut given = vec![None; book.puzzles.len()];
    let mut next = || {
        last += 1;
        last
    };
    let works = book.works.iter();
    works
        .map(|work| {
            work.number
                .unwrap_or_else(|| *given[work.puzzle].get_or_insert_with(&mut next))
        })
        .collect()
}

fn notes(book: &Markbook, lang: Lang) -> Vec<String> {
    let mut notes = Vec::new();
    if book.unread_count > 0 {
        notes.push(say!(lang, "grade-unread", count = book.unread_count));
        notes.extend_from_slice(&book.unread);
    }
    notes.extend(book.pupils.notes(lang));
    notes.extend(repeated_note(book, lang));
    notes
}

/// Names the pupils who have more than one row of a grid, if any has.
pub fn repeated_note(book: &Markbook, lang: Lang) -> Option<String> {
    (!book.repeated.is_empty()).then(|| {
        let names = Vec::from_iter(
            book.repeated
                .iter()
                .map(|&pupil| name_of(&book.pupils.labels[pupil], lang)),
        );
        say!(lang, "report-several-rows", names = quoted(&names, lang))
    })
}
