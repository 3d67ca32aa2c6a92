//! The user's files in batches of rows, with their bad rows reported and their progress shown.

use std::fs::File;
use std::io;
use std::path::{Path, PathBuf};

use make24_app::marking::{CheckedTable, Job, Reading, Stop, Voice, at_line};
use make24_engine::{Hand, Rules};
use make24_game::{Lang, say};
use make24_table::{
    Answers, Correction, End, Entry, Fault, Opened, Pattern, ReadOptions, Row, TextEncoding,
};

use crate::args::choice;
use crate::failure::Failure;
use crate::output;
use crate::progress::Progress;

/// What a batch may weigh. For rows that are copied, this is in bytes.
pub(crate) const BATCH_WEIGHT: usize = 4 << 20;

#[derive(clap::Args)]
#[command(next_help_heading = "Columns")]
pub(crate) struct ColumnArgs {
    /// The column with the cards, or several with a card each, such as a,b,c,d
    #[arg(long, value_name = "COLUMN", requires = "file")]
    cards_column: Vec<String>,
    /// The column with each row's target
    #[arg(long, value_name = "COLUMN", requires = "file")]
    target_column: Option<String>,
    /// The target is written among the cards, at this end
    #[arg(long, value_name = "END", requires = "file", conflicts_with_all = ["target_column", "pattern"], value_parser = choice(End::ALL, End::name))]
    target_at: Option<End>,
    /// What a column is: name, class, version, wrong, unused, or a puzzle, as in "First go=1 2 3 4"; may be repeated
    #[arg(long, value_name = "HEADING=ROLE", requires = "file")]
    column: Vec<Correction>,
    /// The line that has the headings
    #[arg(long, value_name = "N", requires = "file")]
    header_row: Option<u64>,
    /// The sheet of a workbook to read
    #[arg(long, value_name = "NAME", requires = "file")]
    sheet: Option<String>,
    /// The file's encoding, such as gbk, big5 or windows-1252 [default: UTF-8, or else a guess]
    #[arg(long, value_name = "NAME", requires = "file")]
    encoding: Option<TextEncoding>,
    /// Find the puzzle among the words of the cards column, by the groups (?<cards>…) and (?<target>…)
    #[arg(long, value_name = "REGEX", requires = "file")]
    pattern: Option<Pattern>,
    /// Take a row with a blank among its cards for a smaller hand
    #[arg(long, requires = "file")]
    mixed_sizes: bool,
    /// Go on even if the answers suggest that the file was misread
    #[arg(long, requires = "file")]
    pub(crate) anyway: bool,
}

impl ColumnArgs {
    pub(crate) fn options(&self, job: &Job, answers: Answers) -> ReadOptions {
        ReadOptions {
            cards: self.cards_column.clone(),
            target: self.target_column.clone(),
            target_at: self.target_at,
            corrections: self.column.clone(),
            header_row: self.header_row,
            sheet: self.sheet.clone(),
            encoding: self.encoding,
            pattern: self.pattern.clone(),
            mixed_sizes: self.mixed_sizes,
            ..job.read_options(answers)
        }
    }
}

/// What was taken from one row of a batch.
#[derive(Default)]
pub(crate) struct Slot<T> {
    pub(crate) line: u64,
    pub(crate) content: T,
    /// Why the row could not be read, in words.
    pub(crate) fault: Option<String>,
}

impl Slot<Row> {
    /// Runs `read` on the row, if there is one, and puts any fault into words.
    pub(crate) fn read<T>(
        &self,
        voice: Voice,
        read: impl FnOnce(&Row) -> Result<T, Fault>,
    ) -> Result<T, String> {
        match &self.fault {
            Some(fault) => Err(fault.clone()),
            None => read(&self.content).map_err(|fault| voice.explain(&fault)),
        }
    }
}

pub(crate) struct Rows {
    pub(crate) table: CheckedTable<'static>,
    path: PathBuf,
    voice: Voice,
    pub(crate) progress: Progress,
    /// The share of the file that has been read.
    pub(crate) done: f64,
    /// Once the file has ended, well or badly.
    ending: Option<Result<(), Stop>>,
    unread: u64,
    /// Lines that are still to be written to standard error.
    notes: Vec<String>,
    /// Of the table's own.
    notes_taken: usize,
}

impl Rows {
    /// `-` is standard input.
    pub(crate) fn open(
        path: &Path,
        columns: &ColumnArgs,
        options: ReadOptions,
        job: &Job,
    ) -> Result<Self, Failure> {
        let lang = job.voice.lang;
        let opened = match path.to_str() {
            Some("-") => Opened::read(io::stdin().lock(), None, options),
            _ => File::open(path).map_err(Fault::Io).and_then(|file| {
                let size = file
                    .metadata()
                    .ok()
                    .map(|file| file.len())
                    .filter(|&size| size > 0);
                Opened::read(file, size, options)
            }),
        };
        let job = Job {
            overrules_evidence: columns.anyway,
            ..job.clone()
        };
        let table = opened
            .map_err(Stop::Unreadable)
            .and_then(|opened| CheckedTable::new(opened, Vec::new(), &job));
        let table = table.map_err(|stop| Failure::reading(path, stop.explain(job.voice), lang))?;
        let (path, progress) = (path.into(), Progress::new(lang));
        Ok(Self {
            table,
            path,
            voice: job.voice,
            notes_taken: 0,
            progress,
            done: 0.0,
            ending: None,
            unread: 0,
            notes: Vec::new(),
        })
    }

    /// Fills the batch with what `take` takes from the next rows, over its last contents. `take` gives each
    /// row's weight. False at the end of the file.
    pub(crate) fn refill<T: Default>(
        &mut self,
        batch: &mut Vec<Slot<T>>,
        take: impl Fn(&Row, &mut T) -> Result<usize, Fault>,
    ) -> bool {
        const BAD_ROW_WEIGHT: usize = BATCH_WEIGHT / 4096;
        self.progress.show(self.done);
        let (mut count, mut weight) = (0, 0);
        while self.ending.is_none() && weight < BATCH_WEIGHT {
            let Entry { line, row, done } = match self.table.next_entry() {
                Ok(Some(entry)) => entry,
                ending => {
                    self.ending = Some(ending.map(drop));
                    break;
                }
            };
            if count == batch.len() {
                batch.push(Slot::default());
            }
            let slot = &mut batch[count];
            let taken = row.and_then(|row| take(row, &mut slot.content));
            slot.line = line;
            slot.fault = taken.as_ref().err().map(|fault| self.voice.explain(fault));
            weight += taken.unwrap_or(BAD_ROW_WEIGHT);
            count += 1;
            self.done = done.unwrap_or_default();
        }
        batch.truncate(count);
        self.write_notes();
        count > 0
    }

    pub(crate) fn refill_with_copies(&mut self, batch: &mut Vec<Slot<Row>>) -> bool {
        // For one thread, few enough to stay in its cache. Several need more, to be worth waking.
        let least_weight = BATCH_WEIGHT
            / if rayon::current_num_threads() == 1 {
                128
            } else {
                4096
            };
        self.refill(batch, |row, copy| {
            copy.copy(row);
            Ok(row.size().max(least_weight))
        })
    }

    pub(crate) fn report(&mut self, line: u64, cause: &str) {
        self.unread += 1;
        self.notes
            .push(format!("make24: {}", at_line(line, cause, self.voice.lang)));
    }

    fn write_notes(&mut self) {
        self.notes
            .extend_from_slice(&self.table.notes()[self.notes_taken..]);
        self.notes_taken = self.table.notes().len();
        if !self.notes.is_empty() {
            self.progress.aside(|| output::note(&self.notes.join("\n")));
            self.notes.clear();
        }
    }

    /// Whether the file turned out to lack a column, so that its marks mean nothing.
    pub(crate) fn lacks_a_column(&self) -> bool {
        matches!(
            self.ending,
            Some(Err(Stop::Unreadable(Fault::PathInNoRow(_))))
        )
    }

    pub(crate) fn note(&mut self, notes: Vec<String>) {
        self.notes.extend(notes);
    }

    /// How the rows were read; and how many were reported, or why the file could not be read to its end.
    pub(crate) fn finish(mut self) -> (Vec<Reading>, Result<u64, Failure>) {
        self.write_notes();
        let voice = self.voice;
        let ending = match self.ending {
            Some(Err(stop)) => Err(Failure::reading(
                &self.path,
                stop.explain(voice),
                voice.lang,
            )),
            _ => Ok(self.unread),
        };
        (self.table.readings().into(), ending)
    }
}

/// Every hand of a file, in order. A row that cannot be read is a failure, as is a file with no
/// rows, since what is left out would go unnoticed.
pub(crate) fn hands_in(
    path: &Path,
    columns: &ColumnArgs,
    lang: Lang,
) -> Result<Vec<Hand>, Failure> {
    let job = Job {
        ignores_targets: true,
        voice: Voice::of_command(lang),
        ..Job::default()
    };
    Ok(puzzles_in(path, columns, &job)?
        .into_iter()
        .map(|(hand, _)| hand)
        .collect())
}

/// As [`hands_in`], each with its rules.
pub(crate) fn puzzles_in(
    path: &Path,
    columns: &ColumnArgs,
    job: &Job,
) -> Result<Vec<(Hand, Rules)>, Failure> {
    let lang = job.voice.lang;
    let mut rows = Rows::open(path, columns, columns.options(job, Answers::None), job)?;
    let (mut batch, mut hands) = (Vec::new(), Vec::new());
    while rows.refill_with_copies(&mut batch) {
        for slot in &batch {
            match slot.read(job.voice, |row| job.puzzle(row)) {
                Ok((hand, rules, _)) => hands.push((hand, rules)),
                Err(cause) => {
                    return Err(Failure::reading(
                        path,
                        at_line(slot.line, &cause, lang),
                        lang,
                    ));
                }
            }
        }
    }
    rows.finish().1?;
    if hands.is_empty() {
        Err(Failure::reading(path, say!(lang, "table-no-hands"), lang))
    } else {
        Ok(hands)
    }
}
