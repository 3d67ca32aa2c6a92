//! Marking each answer by itself. The cores mark one batch while the next is read, and the marks
//! are written in the order of the file.

use std::cell::RefCell;
use std::ops::Range;

use make24_engine::{Finding, Verdict, check, extract};
use make24_game::{Lang, say};
use make24_table::Value;
use rayon::prelude::*;

use super::rows::Slot;
use super::tally::{Puzzle, Tally};
use super::{Groups, Job, MarkedRows, Rows, shown_answer};
use crate::failure::Failure;
use crate::{output, tables};

pub(crate) const MARKS: [&str; 3] = ["verdict", "extracted", "message"];
/// Puzzles that are remembered for a pass@k that was not asked for. Past this, memory stays steady.
const MAX_UNASKED_PUZZLES: usize = 100_000;
/// Answers that are listed above the summary when the rows go nowhere else.
const LISTED: u64 = 20;

/// The marks of some rows, with all their text in one buffer.
struct Marks {
    text: String,
    /// Each with the place of its row, and an error for a row that cannot be read.
    list: Vec<(usize, Result<Mark, String>)>,
}

struct Mark {
    puzzle: Puzzle,
    verdict: Verdict,
    sample: Option<Range<usize>>,
    extracted: Option<Range<usize>>,
    message: Range<usize>,
}

impl Marks {
    fn keep(&mut self, text: &str) -> Range<usize> {
        self.text.push_str(text);
        self.text.len() - text.len()..self.text.len()
    }

    /// The message of a solution depends only on the target, so each thread words it once.
    fn keep_praise(&mut self, target: i64, word: impl FnOnce() -> String) -> Range<usize> {
        const SLOTS: usize = 1024;
        thread_local!(static PRAISE: RefCell<Vec<Option<(i64, String)>>> = RefCell::new(vec![None; SLOTS]));
        PRAISE.with_borrow_mut(|praise| {
            let slot = &mut praise[target as usize % SLOTS];
            slot.take_if(|(other, _)| *other != target);
            self.keep(&slot.get_or_insert_with(|| (target, word())).1)
        })
    }

    /// Words take longer than verdicts, so they are found only if `is_worded`.
    fn of(slots: &[Slot], job: &Job, is_worded: bool) -> Self {
        let mut marks = Self { list: Vec::with_capacity(slots.len()), text: String::with_capacity(64 * slots.len()) };
        for (place, slot) in slots.iter().enumerate() {
            let read = slot.read(job.lang, |row| {
                let (hand, rules) = job.puzzle(row)?;
                row.each_answer(|answer| {
                    let taken = extract(answer.text, job.extraction);
                    let finding = check(taken.unwrap_or_default(), &hand, &rules).finding;
                    let (puzzle, verdict) = ((hand.sorted(), rules.target()), finding.verdict());
                    let mut mark = Mark { puzzle, verdict, sample: None, extracted: None, message: 0..0 };
                    if is_worded {
                        mark.sample = answer.is_sample.then(|| marks.keep(answer.text));
                        mark.extracted = taken.map(|taken| marks.keep(shown_answer(taken)));
                        let word = || job.message(&finding, &rules, answer.text);
                        mark.message = match finding {
                            Finding::Solution => marks.keep_praise(rules.target(), word),
                            _ => marks.keep(&word()),
                        };
                    }
                    marks.list.push((place, Ok(mark)));
                })
            });
            marks.list.extend(read.err().map(|cause| (place, Err(cause))));
        }
        marks
    }
}

/// What is kept of the marks.
struct Record<'r> {
    lang: Lang,
    marked: Option<&'r mut MarkedRows>,
    all: Tally,
    groups: Groups<Tally>,
    is_pass_asked: bool,
    counts_puzzles: bool,
    wrong: u64,
    listing: String,
}

impl Record<'_> {
    fn needs_words(&self) -> bool {
        self.marked.is_some() || self.wrong < LISTED
    }

    fn add(&mut self, Slot { line, row, .. }: &Slot, mark: &Mark, text: &str) -> Result<(), Failure> {
        let is_grouped = row.groups().next().is_some();
        if self.all.puzzles.len() > MAX_UNASKED_PUZZLES && !self.is_pass_asked && !is_grouped {
            (self.counts_puzzles, self.all.puzzles) = (false, Default::default());
        }
        self.all.add(mark.verdict, self.counts_puzzles.then_some(mark.puzzle));
        if is_grouped {
            self.groups.of(row, self.lang)?.add(mark.verdict, Some(mark.puzzle));
        }
        let [sample, extracted] = [&mark.sample, &mark.extracted].map(|span| span.clone().map(|span| &text[span]));
        let message = &text[mark.message.clone()];
        if let Some(marked) = &mut self.marked {
            return marked.write(row, sample, &[Some(mark.verdict.name()), extracted, Some(message)].map(Value::Text));
        } else if mark.verdict != Verdict::Correct {
            self.wrong += 1;
            if self.wrong <= LISTED {
                let (hand, answer) = (mark.puzzle.0, output::brief(extracted.unwrap_or_default()));
                let group = String::from_iter(row.groups().map(|(_, value)| output::brief(&value) + "\t"));
                let cause = format!("{group}{hand}\t{answer}\t{}", output::inert(message));
                self.listing.extend([&tables::at_line(*line, &cause, self.lang), "\n"]);
            }
        }
        Ok(())
    }

    fn summary(self, ks: &[u64], is_json: bool) -> String {
        let lang = self.lang;
        let groups = self.groups.list.iter().map(|(label, tally)| (Some(label), tally));
        let mut text = self.listing;
        if self.wrong > LISTED {
            text += &(say!(lang, "grade-more-wrong", count = self.wrong - LISTED) + "\n");
        }
        text.extend((!text.is_empty()).then_some('\n'));
        for (label, tally) in groups.chain([(None, &self.all)]) {
            let summary = tally.summary(label, ks);
            text += &match label {
                _ if is_json => output::json_line(&summary),
                None if self.groups.list.is_empty() => summary.lines(lang).join("\n") + "\n",
                _ => {
                    let heading = label.map_or_else(|| say!(lang, "grade-all"), |label| label.text(lang));
                    format!("{heading}\n  {}\n", summary.lines(lang).join("\n  "))
                }
            };
        }
        text
    }
}

/// Marks every row, and gives the summary. `None` if there was nothing to mark.
pub(crate) fn mark(
    job: &Job,
    ks: &[u64],
    rows: &mut Rows,
    marked: Option<&mut MarkedRows>,
    is_json: bool,
) -> Result<Option<String>, Failure> {
    let mut record = Record {
        lang: job.lang,
        marked,
        all: Tally::default(),
        groups: Groups::default(),
        is_pass_asked: !ks.is_empty(),
        counts_puzzles: true,
        wrong: 0,
        listing: String::new(),
    };
    let threads = rayon::current_num_threads();
    let (mut batch, mut last_batch, mut last_marks) = (Vec::new(), Vec::new(), Vec::new());
    // A few parts for each thread even out long rows and short.
    let part_size = |batch: &[Slot]| batch.len().div_ceil(if threads == 1 { 1 } else { 4 * threads }).max(1);
    rows.refill(&mut batch);
    while !(batch.is_empty() && last_batch.is_empty()) {
        let (is_worded, mut marks) = (record.needs_words(), Vec::new());
        let mut write_and_read = || {
            for (slots, Marks { text, list }) in last_batch.chunks(part_size(&last_batch)).zip(&last_marks) {
                for (place, mark) in list {
                    match mark {
                        Ok(mark) => record.add(&slots[*place], mark, text)?,
                        Err(cause) => rows.report(slots[*place].line, cause),
                    }
                }
            }
            rows.refill(&mut last_batch);
            Ok(())
        };
        if threads == 1 {
            write_and_read()?;
            marks.push(Marks::of(&batch, job, is_worded));
        } else {
            rayon::in_place_scope(|scope| {
                let parts = batch.par_chunks(part_size(&batch));
                scope.spawn(|_| marks = parts.map(|slots| Marks::of(slots, job, is_worded)).collect());
                write_and_read()
            })?;
        }
        std::mem::swap(&mut batch, &mut last_batch);
        last_marks = marks;
    }
    if !record.counts_puzzles {
        rows.progress.aside(|| output::note(&say!(job.lang, "grade-too-many-puzzles", limit = MAX_UNASKED_PUZZLES)));
    }
    Ok((record.all.answers() > 0).then(|| record.summary(ks, is_json)))
}
