//! Running a command on one hand, or on every hand of a file.

use std::fs::File;
use std::io::{self, BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::time::Duration;

use make24_engine::{Hand, Rules, Watch};
use make24_game::Lang;
use rayon::prelude::*;

use crate::args::{self, RuleArgs};
use crate::failure::{Failure, Status};
use crate::output;
use crate::progress::Progress;

#[derive(clap::Args)]
pub(crate) struct HandArgs {
    /// The cards, such as 3 3 8 8 or A J Q K
    #[arg(required_unless_present = "file", conflicts_with = "file", allow_negative_numbers = true)]
    cards: Vec<String>,
    /// Take a hand from each row of a file; - is standard input
    #[arg(long)]
    pub(crate) file: Option<PathBuf>,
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
    pub(crate) fn run(&self, rules: &RuleArgs, lang: Lang, work: Work) -> Result<Status, Failure> {
        let rules = rules.for_one_target()?;
        let progress = Progress::new(lang);
        if let Some(path) = &self.file {
            return self.run_file(path, &rules, lang, &progress, work);
        }
        let hand = args::hand(&self.cards.join(" "), lang)?;
        let report = work(&hand, &rules, &progress.watch(self.timeout, |done| done)).map_err(Failure::Message)?;
        drop(progress);
        report.note.inspect(|note| output::note(note));
        output::print(&report.text)?;
        Ok(report.status)
    }

    fn run_file(
        &self,
        path: &Path,
        rules: &Rules,
        lang: Lang,
        progress: &Progress,
        work: Work,
    ) -> Result<Status, Failure> {
        let reader: Box<dyn BufRead> = match path.to_str() {
            Some("-") => Box::new(io::stdin().lock()),
            _ => Box::new(BufReader::new(File::open(path).map_err(|error| Failure::reading(path, error))?)),
        };
        let size = std::fs::metadata(path).map_or(f64::INFINITY, |file| file.len() as f64);
        let (mut lines, mut bytes_read, mut status) = (reader.split(b'\n').zip(1_u64..), 0, Status::Success);
        loop {
            let done = bytes_read as f64 / size;
            let (mut batch, mut weight) = (Vec::new(), 0);
            while weight < BATCH
                && let Some((bytes, line)) = lines.next()
            {
                let bytes = bytes.map_err(|error| Failure::reading(path, error))?;
                bytes_read += bytes.len() + 1;
                let text = String::from_utf8_lossy(&bytes);
                if !text.trim().is_empty() {
                    let hand = text.parse::<Hand>().map_err(|error| lang.hand_error(&error));
                    // Each card more is some eight times the work.
                    weight += hand.as_ref().map_or(1, |hand| 8_usize.pow(hand.cards().len().saturating_sub(4) as u32));
                    batch.push((line, hand));
                }
            }
            if batch.is_empty() {
                return Ok(status);
            }
            let report = |(line, hand): (u64, Result<Hand, String>)| {
                (line, hand.and_then(|hand| work(&hand, rules, &progress.watch(self.timeout, |_| done))))
            };
            let reports: Vec<_> = batch.into_par_iter().map(report).collect();
            status = status.max(progress.aside(|| write_in_order(reports))?);
            progress.show(bytes_read as f64 / size);
        }
    }
}

fn write_in_order(reports: Vec<(u64, Result<Report, String>)>) -> Result<Status, Failure> {
    let (mut text, mut status) = (String::new(), Status::Success);
    for (line, report) in reports {
        let report =
            report.unwrap_or_else(|fault| Report { text: String::new(), note: Some(fault), status: Status::BadInput });
        text.push_str(&report.text);
        // In a file, a hand without a solution is a result like any other.
        if report.status > Status::Negative {
            status = status.max(report.status);
            output::print(&std::mem::take(&mut text))?;
            output::note(&format!("make24: line {line}: {}", report.note.unwrap_or_default()));
        }
    }
    output::print(&text).map(|()| status)
}
