//! Running a command on one hand, or on every hand of a file.

use std::path::{Path, PathBuf};
use std::time::Duration;

use make24_engine::{Hand, Rules, Watch};
use make24_game::Lang;
use make24_table::Entry;
use rayon::prelude::*;

use crate::args::{self, RuleArgs};
use crate::failure::{Failure, Status};
use crate::output;
use crate::progress::Progress;
use crate::tables::{self, ColumnArgs, RowRules, UserTable};

#[derive(clap::Args)]
pub(crate) struct HandArgs {
    /// The cards, such as 3 3 8 8 or A J Q K
    #[arg(required_unless_present = "file", conflicts_with = "file", allow_negative_numbers = true)]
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
    pub(crate) text: String,
    /// For standard error.
    pub(crate) note: Option<String>,
    pub(crate) status: Status,
}

pub(crate) type Work<'w> = &'w (dyn Fn(&Hand, &Rules, &dyn Watch) -> Result<Report, String> + Sync);

/// Rows are worked in batches of about this many four-card hands, and written in order.
const BATCH: usize = 8192;

impl HandArgs {
    /// A lone `-` in place of the cards is standard input too.
    pub(crate) fn file(&self) -> Option<&Path> {
        self.file.as_deref().or((self.cards == ["-"]).then_some(Path::new("-")))
    }

    pub(crate) fn run(
        &self,
        columns: &ColumnArgs,
        rules: &RuleArgs,
        lang: Lang,
        work: Work,
    ) -> Result<Status, Failure> {
        let progress = Progress::new(lang);
        if let Some(path) = self.file() {
            return self.run_file(
                UserTable::open(path, columns.wanted(), lang)?,
                &RowRules::new(rules)?,
                lang,
                &progress,
                work,
            );
        }
        let rules = rules.for_one_target()?;
        let hand = args::hand(&self.cards.join(" "), lang)?;
        let report = work(&hand, &rules, &progress.watch(self.timeout, |done| done)).map_err(Failure::Message)?;
        drop(progress);
        report.note.inspect(|note| output::note(note));
        output::print(&report.text)?;
        Ok(report.status)
    }

    fn run_file(
        &self,
        mut table: UserTable,
        rules: &RowRules,
        lang: Lang,
        progress: &Progress,
        work: Work,
    ) -> Result<Status, Failure> {
        let (mut status, mut done) = (Status::Success, 0.0);
        loop {
            let done_before = done;
            let (mut batch, mut weight) = (Vec::new(), 0);
            // The rows before a fault in the file are still worked.
            let has_more = loop {
                let Entry { line, row, done: share } = match table.next_entry() {
                    Ok(Some(entry)) => entry,
                    end => break end.map(|_| false),
                };
                let puzzle = row.and_then(|row| Ok((row.hand()?, rules.of(row)?)));
                // Each card more is some eight times the work.
                weight +=
                    puzzle.as_ref().map_or(1, |(hand, _)| 8_usize.pow(hand.cards().len().saturating_sub(4) as u32));
                batch.push((line, puzzle.map_err(|fault| tables::explain(&fault, lang))));
                done = share.unwrap_or_default();
                if weight >= BATCH {
                    break Ok(true);
                }
            };
            let report = |(line, puzzle): (u64, Result<(Hand, Rules), String>)| {
                let watch = progress.watch(self.timeout, |_| done_before);
                (line, puzzle.and_then(|(hand, rules)| work(&hand, &rules, &watch)))
            };
            let reports: Vec<_> = batch.into_par_iter().map(report).collect();
            status = status.max(progress.aside(|| write_in_order(reports, lang))?);
            if !has_more? {
                return Ok(status);
            }
            progress.show(done);
        }
    }
}

fn write_in_order(reports: Vec<(u64, Result<Report, String>)>, lang: Lang) -> Result<Status, Failure> {
    let (mut text, mut status) = (String::new(), Status::Success);
    for (line, report) in reports {
        let report =
            report.unwrap_or_else(|fault| Report { text: String::new(), note: Some(fault), status: Status::BadInput });
        text.push_str(&report.text);
        // In a file, a hand without a solution is a result like any other.
        if report.status > Status::Negative {
            status = status.max(report.status);
            output::print(&std::mem::take(&mut text))?;
            output::note(&format!("make24: {}", tables::at_line(line, &report.note.unwrap_or_default(), lang)));
        }
    }
    output::print(&text).map(|()| status)
}
