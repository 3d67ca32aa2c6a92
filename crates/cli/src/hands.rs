//! Running a command on one hand, or on every hand of a file.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use make24_app::marking::{Job, Voice, at_line};
use make24_engine::{Hand, Rules, Watch};
use make24_game::{Lang, say};
use make24_table::{Answers, Row};
use rayon::prelude::*;

use crate::args::{self, RuleArgs};
use crate::failure::{Failure, Status};
use crate::output;
use crate::progress::Progress;
use crate::tables::{BATCH_WEIGHT, ColumnArgs, Rows, Slot};

#[derive(clap::Args)]
pub(crate) struct HandArgs {
    /// The cards, such as 3 3 8 8 or A J Q K
    #[arg(
        required_unless_present = "file",
        conflicts_with = "file",
        allow_negative_numbers = true
    )]
    cards: Vec<String>,
    /// Take a hand from each row of a file; - is standard input
    #[arg(long)]
    file: Option<PathBuf>,
    /// Give up on a hand after this long
    #[arg(long, value_name = "SECONDS", value_parser = args::seconds)]
    timeout: Option<Duration>,
}

/// What a command makes of one hand.
pub(crate) struct Report {
    /// For standard output.
    pub(crate) text: Text,
    /// For standard error.
    pub(crate) note: Option<String>,
    pub(crate) status: Status,
}

pub(crate) type Writer = Box<dyn FnOnce(&mut dyn Write) -> io::Result<()> + Send>;

pub(crate) enum Text {
    Ready(Vec<u8>),
    /// Too long to hold, so it is made as it is printed.
    Long(Writer),
}

impl Text {
    fn write(self, out: &mut dyn Write) -> io::Result<()> {
        match self {
            Self::Ready(text) => out.write_all(&text),
            Self::Long(write) => write(out),
        }
    }
}

pub(crate) type Work<'w> = &'w (dyn Fn(&Hand, &Rules, &dyn Watch) -> Result<Report, String> + Sync);

/// A batch holds 8,192 hands of four cards, and each card more is some eight times the work.
pub(crate) fn weight_of(hand: &Hand) -> usize {
    BATCH_WEIGHT / 8192 * 8_usize.pow(hand.cards().len().saturating_sub(4) as u32)
}

impl HandArgs {
    /// A lone `-` in place of the cards is standard input too.
    pub(crate) fn file(&self) -> Option<&Path> {
        self.file
            .as_deref()
            .or((self.cards == ["-"]).then_some(Path::new("-")))
    }

    pub(crate) fn run(
        &self,
        columns: &ColumnArgs,
        rules: &RuleArgs,
        lang: Lang,
        weigh: fn(&Hand) -> usize,
        work: Work,
    ) -> Result<Status, Failure> {
        if let Some(path) = self.file() {
            let job = Job {
                rules: rules.for_rows()?,
                voice: Voice::of_command(lang),
                ..Job::default()
            };
            return self.run_file(
                Rows::open(path, columns, columns.options(&job, Answers::None), &job)?,
                &job,
                weigh,
                work,
            );
        }
        let progress = Progress::new(lang);
        let rules = rules.for_one_target()?;
        let hand = args::hand(&self.cards.join(" "), lang)?;
        let report = work(&hand, &rules, &progress.watch(self.timeout, |done| done))
            .map_err(Failure::Message)?;
        drop(progress);
        report.note.inspect(|note| output::note(note));
        output::stream(|out| report.text.write(out))?;
        Ok(report.status)
    }

    fn run_file(
        &self,
        mut rows: Rows,
        job: &Job,
        weigh: fn(&Hand) -> usize,
        work: Work,
    ) -> Result<Status, Failure> {
        let (mut status, mut batch, mut done) = (Status::Success, Vec::new(), 0.0);
        let take = |row: &Row, puzzle: &mut Option<(Hand, Rules)>| {
            let (hand, rules, _) = job.puzzle(row)?;
            *puzzle = Some((hand, rules));
            Ok(weigh(&hand))
        };
        while rows.refill(&mut batch, take) {
            let progress = &rows.progress;
            let report = |slot: &Slot<Option<(Hand, Rules)>>| match (&slot.fault, &slot.content) {
                (None, Some((hand, rules))) => (
                    slot.line,
                    work(hand, rules, &progress.watch(self.timeout, |_| done)),
                ),
                (fault, _) => (slot.line, Err(fault.clone().unwrap_or_default())),
            };
            // One thread of the pool would only take turns with this one.
            let reports = if rayon::current_num_threads() == 1 {
                batch.iter().map(report).collect()
            } else {
                batch.par_iter().map(report).collect()
            };
            status = status.max(progress.aside(|| write_in_order(reports, job.voice.lang))?);
            done = rows.done;
        }
        let (readings, ending) = rows.finish();
        ending?;
        if readings.is_empty() && status == Status::Success {
            output::note(&say!(job.voice.lang, "table-no-hands"));
        }
        Ok(status)
    }
}

fn write_in_order(
    reports: Vec<(u64, Result<Report, String>)>,
    lang: Lang,
) -> Result<Status, Failure> {
    let mut status = Status::Success;
    output::stream(|out| {
        for (line, report) in reports {
            let report = report.unwrap_or_else(|fault| Report {
                text: Text::Ready(Vec::new()),
                note: Some(fault),
                status: Status::BadInput,
            });
            report.text.write(out)?;
            // In a file, a hand without a solution is a result like any other.
            if report.status > Status::Negative {
                status = status.max(report.status);
                out.flush()?;
                output::note(&format!(
                    "make24: {}",
                    at_line(line, &report.note.unwrap_or_default(), lang)
                ));
            }
        }
        Ok(())
    })?;
    Ok(status)
}
