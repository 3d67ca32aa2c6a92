//! Marking "write every solution" papers. A paper is one pupil's answers to one puzzle.

use std::collections::HashMap;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use make24_engine::{Distinct, Extraction, Format, Hand, Rules, Signs, extract};
use make24_game::{Lang, MAX_PLAYED_CARDS, Paper, answers_in, say};
use make24_table::limits::MAX_SAMPLES;
use make24_table::{Fault, Row, Value};
use rayon::prelude::*;
use serde::Serialize;

use super::rows::Slot;
use super::{Groups, Job, Label, MarkedRows, Rows, shown_answer};
use crate::failure::Failure;
use crate::progress::Progress;
use crate::{output, tables};

pub(crate) const MARKS: [&str; 7] = ["verdict", "extracted", "message", "points", "same_as", "score", "missed"];
/// A contest is held in memory, as a pupil's score is known only at its end.
const MAX_ANSWERS: usize = 500_000;
const MAX_MEGABYTES: usize = 200;
/// The simplest missed solutions that are named for one paper.
const LISTED: usize = 50;

/// One answer, as it was found in a row.
struct Written {
    /// `None` if nothing could be taken.
    answer: Option<String>,
    /// The row's text, if it is one of a list or nothing could be taken from it.
    source: String,
    is_sample: bool,
}

struct Entry {
    /// Its place among the rows that are kept.
    row: usize,
    line: u64,
    written: Written,
}

#[derive(Default)]
struct Pupil {
    papers: Vec<(Hand, Rules, Vec<Entry>)>,
    places: HashMap<(Hand, Rules), usize>,
}

#[derive(Serialize)]
struct MarkedAnswer<'e> {
    #[serde(skip)]
    entry: &'e Entry,
    line: u64,
    verdict: &'static str,
    extracted: Option<&'e str>,
    message: String,
    points: i64,
    same_as: Option<usize>,
}

#[derive(Serialize)]
struct MarkedPaper<'e> {
    cards: &'e [u32],
    target: i64,
    answers: Vec<MarkedAnswer<'e>>,
    /// `None` for a hand that is too large.
    missed_count: Option<usize>,
    missed: Vec<String>,
}

#[derive(Serialize)]
struct MarkedPupil<'e> {
    group: &'e Label,
    score: i64,
    distinct: usize,
    repeated: usize,
    wrong: usize,
    papers: Vec<MarkedPaper<'e>>,
}

/// Marks every paper, and gives the results. `None` if there was nothing to mark.
pub(crate) fn mark(
    job: &Job,
    distinct: Distinct,
    rows: &mut Rows,
    marked: Option<&mut MarkedRows>,
    is_json: bool,
) -> Result<Option<String>, Failure> {
    let (kept, pupils) = collect(job, rows)?;
    // Marking has a bar of its own.
    rows.progress = Progress::new(job.lang);
    let signs = output::signs(is_json || marked.is_some());
    let (progress, done, total) = (&rows.progress, AtomicUsize::new(0), pupils.list.len() as f64);
    let pupils = pupils.list.par_iter().map(|(label, pupil)| mark_pupil(job, distinct, signs, label, pupil));
    let pupils = pupils.inspect(|_| progress.show((done.fetch_add(1, Relaxed) + 1) as f64 / total));
    let pupils: Vec<_> = pupils.collect();
    marked.map(|marked| write_rows(&kept, &pupils, marked, job.lang)).transpose()?;
    let texts = pupils.iter().map(|pupil| if is_json { output::json_line(pupil) } else { pupil.text(job.lang) });
    Ok((!pupils.is_empty()).then(|| Vec::from_iter(texts).join(if is_json { "" } else { "\n" })))
}

fn collect(job: &Job, rows: &mut Rows) -> Result<(Vec<Row>, Groups<Pupil>), Failure> {
    let (mut kept, mut pupils, mut batch) = (Vec::new(), Groups::<Pupil>::default(), Vec::new());
    let (mut answers, mut bytes) = (0, 0);
    loop {
        rows.refill(&mut batch);
        if batch.is_empty() {
            return Ok((kept, pupils));
        }
        for slot @ Slot { line, row, .. } in &batch {
            let (hand, rules, written) = match slot.read(job.lang, |row| read_row(job, row)) {
                Ok(read) => read,
                Err(cause) => {
                    rows.report(*line, &cause);
                    continue;
                }
            };
            (answers, bytes) = (answers + written.len(), bytes + row.size());
            if answers > MAX_ANSWERS || bytes > MAX_MEGABYTES * 1_000_000 {
                let refusal =
                    say!(job.lang, "grade-contest-too-large", answers = MAX_ANSWERS, megabytes = MAX_MEGABYTES);
                return Err(Failure::new(refusal));
            }
            let Pupil { papers, places } = pupils.of(row, job.lang)?;
            let place = *places.entry((hand.sorted(), rules)).or_insert_with(|| {
                papers.push((hand, rules, Vec::new()));
                papers.len() - 1
            });
            papers[place].2.extend(written.into_iter().map(|written| Entry { row: kept.len(), line: *line, written }));
            kept.push(row.clone());
        }
    }
}

/// A row's puzzle and answers. A row with none has one blank.
fn read_row(job: &Job, row: &Row) -> Result<(Hand, Rules, Vec<Written>), Fault> {
    let (hand, rules) = job.puzzle(row)?;
    // A name that is written only on a pupil's first row must not make one pupil of all the other rows.
    if let Some((name, _)) = row.groups().next().filter(|_| row.groups().all(|(_, value)| value.is_empty())) {
        return Err(Fault::Empty(name.into()));
    }
    let mut written = Vec::new();
    row.each_answer(|answer| {
        let (list, each) = match job.extraction {
            Extraction::Auto => (extract(answer.text, Extraction::Tag).or(Some(answer.text)), Extraction::Auto),
            how => (extract(answer.text, how), Extraction::None),
        };
        let (before, is_sample) = (written.len(), answer.is_sample);
        let parts = answers_in(list.unwrap_or_default(), &hand, &rules).filter_map(|part| extract(part, each));
        written.extend(parts.take((MAX_SAMPLES + 1).saturating_sub(before)).map(|part| Written {
            answer: Some(part.into()),
            source: if is_sample { part.into() } else { String::new() },
            is_sample,
        }));
        if written.len() == before && !answer.text.trim().is_empty() {
            written.push(Written { answer: None, source: answer.text.into(), is_sample });
        }
    })?;
    if written.is_empty() {
        written.push(Written { answer: None, source: String::new(), is_sample: false });
    }
    if written.len() > MAX_SAMPLES { Err(Fault::TooManySamples) } else { Ok((hand, rules, written)) }
}

fn mark_pupil<'e>(job: &Job, distinct: Distinct, signs: Signs, group: &'e Label, pupil: &'e Pupil) -> MarkedPupil<'e> {
    let mark_paper = |(hand, rules, entries): &'e (Hand, Rules, Vec<Entry>)| {
        let mut paper = Paper::new(*hand, *rules, distinct);
        let answers = Vec::from_iter(entries.iter().map(|entry| mark_answer(job, rules, &mut paper, entry, entries)));
        let missed = (hand.cards().len() <= MAX_PLAYED_CARDS).then(|| paper.missed(&|_| true).ok()).flatten();
        let listed = missed.iter().flatten().take(LISTED).map(|solution| solution.text(Format::Infix, signs)).collect();
        let missed_count = missed.map(|missed| missed.len());
        MarkedPaper { cards: hand.cards(), target: rules.target(), answers, missed_count, missed: listed }
    };
    let papers: Vec<_> = pupil.papers.par_iter().map(mark_paper).collect();
    let answers = || papers.iter().flat_map(|paper| &paper.answers);
    let repeated = answers().filter(|answer| answer.same_as.is_some()).count();
    MarkedPupil {
        group,
        score: answers().map(|answer| answer.points).sum(),
        distinct: answers().filter(|answer| answer.points > 0).count(),
        repeated,
        wrong: answers().filter(|answer| answer.points < 0).count() - repeated,
        papers,
    }
}

fn mark_answer<'e>(job: &Job, rules: &Rules, paper: &mut Paper, entry: &'e Entry, all: &[Entry]) -> MarkedAnswer<'e> {
    let answer = entry.written.answer.as_deref();
    let mark = paper.mark(answer.unwrap_or_default());
    let message = match mark.same_as {
        Some(place) => {
            let answer = output::brief(all[place].written.answer.as_deref().unwrap_or_default());
            say!(job.lang, "grade-repeat", place = place + 1, line = all[place].line, answer = answer)
        }
        None => job.message(&mark.judgement.finding, rules, &entry.written.source),
    };
    let (verdict, extracted) = (mark.judgement.verdict().name(), answer.map(shown_answer));
    MarkedAnswer { entry, line: entry.line, verdict, extracted, message, points: mark.points(), same_as: mark.same_as }
}

/// In the order of the file. Each row has its pupil's score, and a paper's last row what it missed.
fn write_rows(kept: &[Row], pupils: &[MarkedPupil], marked: &mut MarkedRows, lang: Lang) -> Result<(), Failure> {
    let mut answers = Vec::new();
    for (pupil, paper) in pupils.iter().flat_map(|pupil| pupil.papers.iter().map(move |paper| (pupil, paper))) {
        let ending = |place| (place + 1 == paper.answers.len()).then_some(paper);
        answers.extend(paper.answers.iter().enumerate().map(|(place, answer)| (answer, pupil.score, ending(place))));
    }
    answers.sort_by_key(|(answer, ..)| answer.entry.row);
    for (answer, score, ending) in answers {
        let missed =
            ending.filter(|paper| paper.missed_count.is_some()).map(|paper| paper.missed_list(lang).join("; "));
        let marks = [
            Value::Text(Some(answer.verdict)),
            Value::Text(answer.extracted),
            Value::Text(Some(&answer.message)),
            Value::Number(Some(answer.points)),
            Value::Number(answer.same_as.map(|place| place as i64)),
            Value::Number(Some(score)),
            Value::Text(missed.as_deref()),
        ];
        let Entry { row, written, .. } = answer.entry;
        marked.write(&kept[*row], written.is_sample.then_some(&written.source), &marks)?;
    }
    Ok(())
}

impl MarkedPaper<'_> {
    fn missed_list(&self, lang: Lang) -> Vec<String> {
        let more = self.missed_count.filter(|&count| count > LISTED);
        self.missed.iter().cloned().chain(more.map(|count| say!(lang, "and-more", count = count - LISTED))).collect()
    }

    fn lines(&self, lang: Lang) -> Vec<String> {
        let cards = Vec::from_iter(self.cards.iter().map(u32::to_string)).join(" ");
        let mut lines = vec![format!("{cards} → {}", self.target)];
        for answer in &self.answers {
            let mut text = output::brief(answer.extracted.unwrap_or_default());
            if answer.points < 1 {
                text = format!("{text}\t{}", output::inert(&answer.message));
            }
            let points = if answer.points == 0 { " 0".into() } else { format!("{:+}", answer.points) };
            lines.push(format!("  {points}  {}", tables::at_line(answer.line, &text, lang)));
        }
        lines.push(match self.missed_count {
            None => format!("  {}", say!(lang, "grade-missed-unknown", limit = MAX_PLAYED_CARDS)),
            Some(0) => format!("  {}", say!(lang, "missed-none")),
            Some(count) => format!("  {} {}", say!(lang, "missed", count = count), self.missed_list(lang).join("; ")),
        });
        lines
    }
}

impl MarkedPupil<'_> {
    fn text(&self, lang: Lang) -> String {
        let &Self { score, distinct, repeated, wrong, .. } = self;
        let score = say!(lang, "grade-score", score = score, distinct = distinct, repeated = repeated, wrong = wrong);
        let heading = if self.group.0.is_empty() { score } else { format!("{}\t{score}", self.group.text(lang)) };
        let lines = self.papers.iter().flat_map(|paper| paper.lines(lang));
        lines.fold(heading + "\n", |text, line| text + "  " + &line + "\n")
    }
}
