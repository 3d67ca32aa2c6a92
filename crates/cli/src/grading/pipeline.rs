//! The cores mark one batch while the next is read, and the marks are taken in the order of the file.

use make24_app::marking::{Job, Marked, Submission};
use make24_table::Row;
use rayon::prelude::*;

use super::collector::Collector;
use crate::failure::Failure;
use crate::tables::{Rows, Slot};

pub(crate) fn mark_rows(
    job: &Job,
    rows: &mut Rows,
    collector: &mut Collector,
) -> Result<(), Failure> {
    let (mut batch, mut last_batch) = (Vec::new(), Vec::<Slot<Row>>::new());
    let (mut marks, mut last_marks) = (Vec::new(), Vec::<Result<Marked, String>>::new());
    rows.refill_with_copies(&mut batch);
    while !(batch.is_empty() && last_batch.is_empty()) {
        let is_worded = collector.needs_words();
        let mark = |slot: &Slot<Row>| {
            slot.read(job.voice, |row| {
                Submission::of_row(job, slot.line, row)?.mark(job, is_worded)
            })
        };
        let mut take_and_read = || {
            for (slot, marked) in last_batch.iter().zip(&last_marks) {
                match marked {
                    Ok(marked) => collector.add(&slot.content, marked)?,
                    Err(cause) => {
                        rows.report(slot.line, cause);
                        collector.note_unread(slot.line, cause);
                    }
                }
            }
            rows.refill_with_copies(&mut last_batch);
            Ok::<(), Failure>(())
        };
        // One thread of the pool would only take turns with this one.
        if rayon::current_num_threads() == 1 {
            take_and_read()?;
            marks.clear();
            marks.extend(batch.iter().map(mark));
        } else {
            rayon::in_place_scope(|scope| {
                scope.spawn(|_| batch.par_iter().map(mark).collect_into_vec(&mut marks));
                take_and_read()
            })?;
        }
        std::mem::swap(&mut batch, &mut last_batch);
        std::mem::swap(&mut marks, &mut last_marks);
    }
    Ok(())
}
