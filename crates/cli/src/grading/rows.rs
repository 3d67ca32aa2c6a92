//! A file's rows in batches of bounded size, with its bad rows reported and its progress shown.

use make24_game::Lang;
use make24_table::{Entry, Fault, Row};

use crate::failure::Failure;
use crate::output;
use crate::progress::Progress;
use crate::tables::{self, UserTable};

/// For one thread, few enough to stay in its cache. Several need more, to be worth waking.
const BATCH_ROWS: [usize; 2] = [128, 4096];
const BATCH_BYTES: usize = 4 << 20;

#[derive(Default)]
pub(super) struct Slot {
    pub(super) line: u64,
    pub(super) row: Row,
    /// Why the row could not be read, in words.
    pub(super) fault: Option<String>,
}

pub(crate) struct Rows {
    table: UserTable,
    lang: Lang,
    pub(super) progress: Progress,
    /// Once the file has ended, well or badly.
    ending: Option<Result<(), Failure>>,
    has_begun: bool,
    unread: u64,
    /// Reports that are still to be written.
    reports: String,
}

impl Rows {
    pub(crate) fn new(table: UserTable, lang: Lang) -> Self {
        let progress = Progress::new(lang);
        Self { table, lang, progress, ending: None, has_begun: false, unread: 0, reports: String::new() }
    }

    /// Fills the batch with the next rows, in the buffers of its last ones. It is empty at the end.
    pub(super) fn refill(&mut self, batch: &mut Vec<Slot>) {
        let (mut count, mut bytes, mut done) = (0, 0, None);
        let most_rows = BATCH_ROWS[usize::from(rayon::current_num_threads() > 1)];
        while self.ending.is_none() && count < most_rows && bytes < BATCH_BYTES {
            let Entry { line, row, done: share } = match self.table.next_entry() {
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
            slot.line = line;
            slot.fault = row.map(|row| slot.row.copy(row)).err().map(|fault| tables::explain(&fault, self.lang));
            if slot.fault.is_none() && !std::mem::replace(&mut self.has_begun, true) {
                self.reports.extend(choice_of_column(&slot.row, self.lang));
            }
            (count, bytes, done) = (count + 1, bytes + slot.row.size(), share);
        }
        batch.truncate(count);
        self.write_reports();
        done.inspect(|&done| self.progress.show(done));
    }

    pub(super) fn report(&mut self, line: u64, cause: &str) {
        self.unread += 1;
        self.reports.extend(["make24: ", &tables::at_line(line, cause, self.lang), "\n"]);
    }

    fn write_reports(&mut self) {
        if let Some(reports) = std::mem::take(&mut self.reports).strip_suffix('\n') {
            self.progress.aside(|| output::note(reports));
        }
    }

    /// The number of rows that were reported, or why the file could not be read to its end.
    pub(crate) fn finish(mut self) -> Result<u64, Failure> {
        self.write_reports();
        self.ending.transpose().map(|_| self.unread)
    }
}

impl Slot {
    /// Runs `read` on the row, if there is one, and puts any fault into words.
    pub(super) fn read<T>(&self, lang: Lang, read: impl FnOnce(&Row) -> Result<T, Fault>) -> Result<T, String> {
        self.fault.clone().map_or_else(|| read(&self.row).map_err(|fault| tables::explain(&fault, lang)), Err)
    }
}

fn choice_of_column(row: &Row, lang: Lang) -> Option<String> {
    let (name, others) = row.answer_choice()?;
    Some(
        make24_game::say!(lang, "grade-column", name = output::brief(name), others = tables::quoted(others, lang))
            + "\n",
    )
}
