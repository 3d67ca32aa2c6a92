//! Where each marked row goes: into the summary, into the pupils' scores, and out again with its marks.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use make24_app::marking::{
    ContestReport, ContestSheet, Entered, Job, Markbook, Marked, Reading, Scoreboard, TooLarge,
};
use make24_table::Row;
use rayon::prelude::*;

use super::marked_rows::MarkedRows;
use crate::failure::Failure;
use crate::output;
use crate::progress::Progress;

/// A contest's row, which waits for its pupil's score.
struct HeldRow {
    row: Row,
    samples: Vec<Option<String>>,
    entered: Entered,
}

pub(crate) struct Collector<'j> {
    job: &'j Job,
    pub(crate) scoreboard: Scoreboard,
    pub(crate) book: Markbook,
    pub(crate) out: Option<MarkedRows>,
    held: Vec<HeldRow>,
}

impl<'j> Collector<'j> {
    /// `ks` are the values of k for pass@k.
    pub(crate) fn new(job: &'j Job, ks: &[u64], out: Option<MarkedRows>) -> Self {
        Self {
            job,
            scoreboard: Scoreboard::new(ks.into(), out.is_none()),
            book: Markbook::default(),
            out,
            held: Vec::new(),
        }
    }

    pub(super) fn needs_words(&self) -> bool {
        self.out.is_some() || self.job.is_scored() || self.scoreboard.needs_words()
    }

    pub(super) fn add(&mut self, row: &Row, marked: &Marked) -> Result<(), Failure> {
        let job = self.job;
        let refuse = |limit: TooLarge| Failure::new(limit.explain(job.voice.lang));
        self.scoreboard.add(row, marked).map_err(refuse)?;
        let entered = job
            .is_scored()
            .then(|| self.book.add(job, row.groups(), marked));
        match (&mut self.out, entered.transpose().map_err(refuse)?) {
            (None, _) => {}
            (Some(_), Some(entered)) if job.scoring.counts_every_solution => {
                self.book.hold(row.size()).map_err(refuse)?;
                let samples = marked
                    .answers
                    .iter()
                    .map(|answer| answer.sample.clone())
                    .collect();
                self.held.push(HeldRow {
                    row: row.clone(),
                    samples,
                    entered,
                });
            }
            (Some(out), _) => {
                for answer in &marked.answers {
                    out.write(row, answer.sample.as_deref(), &answer.values())?;
                }
            }
        }
        Ok(())
    }

    pub(super) fn note_unread(&mut self, line: u64, cause: &str) {
        self.book.note_unread(line, cause, self.job.voice.lang);
    }

    /// Writes the rows that waited, and gives the summary.
    pub(crate) fn finish(&mut self, is_json: bool, read: &[Reading]) -> Result<String, Failure> {
        let lang = self.job.voice.lang;
        if !self.job.scoring.counts_every_solution {
            return Ok(match is_json {
                true => json_lines(&self.scoreboard.summaries(), read),
                false => self.scoreboard.text(lang),
            });
        }
        let (book, signs) = (&self.book, output::signs(is_json || self.out.is_some()));
        let (progress, done, count) = (
            Progress::new(lang),
            AtomicUsize::new(0),
            ContestSheet::count_in(book),
        );
        let sheets = (0..count).into_par_iter().map(|place| {
            progress.show(done.fetch_add(1, Relaxed) as f64 / count as f64);
            ContestSheet::new(book, place, signs, lang)
        });
        let report = ContestReport::new(book, sheets.collect());
        if let Some(out) = &mut self.out {
            for HeldRow {
                row,
                samples,
                entered,
            } in &self.held
            {
                let mut samples = samples.iter().map(Option::as_deref);
                report.write_marks(entered, lang, |marks| {
                    out.write(row, samples.next().flatten(), marks)
                })?;
            }
        }
        Ok(if is_json {
            json_lines(&report.pupils, read)
        } else {
            report.text(lang)
        })
    }
}

/// A line of JSON for each part of a summary, with how the file was read.
fn json_lines<T: serde::Serialize>(parts: &[T], read: &[Reading]) -> String {
    #[derive(serde::Serialize)]
    struct Line<'l, T> {
        #[serde(flatten)]
        part: &'l T,
        read: &'l [Reading],
    }
    parts
        .iter()
        .map(|part| output::json_line(&Line { part, read }))
        .collect()
}
