//! Fitting a row to its header, and passing over the rows that hold no data.

use super::cells::{Cells, Kind};
use super::fault::Fault;
use super::names::names_no_pupil;

/// The label of a row of totals. The sums under columns of cards would pass for one more hand.
fn totals_label(cells: &Cells) -> Option<&str> {
    let mut filled = cells.texts().filter(|cell| !cell.is_empty());
    let label = filled.next()?;
    let is_figure = |cell: &str| cell.trim_end_matches('%').parse::<f64>().is_ok();
    (filled.all(is_figure) && label.contains(char::is_alphabetic) && names_no_pupil(label))
        .then_some(label)
}

/// The line of dashes under a Markdown table's header.
fn is_rule(cells: &Cells) -> bool {
    let is_dashes = |cell: &str| cell.bytes().all(|byte| matches!(byte, b'-' | b':'));
    cells.texts().all(is_dashes) && cells.texts().any(|cell| cell.len() > 1)
}

/// Fits a row to the header. `None` if it is empty, or the header again, as where files were joined.
pub(super) fn fit(
    cells: &mut Cells,
    names: &[String],
    has_header: bool,
) -> Option<Result<(), Fault>> {
    let repeats_header = has_header
        && names
            .iter()
            .enumerate()
            .all(|(place, name)| cells.get(place).0.trim() == name);
    if cells.is_blank() || repeats_header || is_rule(cells) {
        return None;
    } else if let Some(label) = totals_label(cells) {
        return Some(Err(Fault::NotAPupil(label.into())));
    } else if !has_header && cells.len() > 1 {
        // A sheet's row ends at its last filled cell, so any may be followed by a blank.
        let hand = String::from_iter(cells.texts().flat_map(|cell| [cell, ","]));
        cells.clear();
        cells.push(&hand, Kind::Text);
    }
    let is_wider = cells
        .texts()
        .skip(names.len())
        .any(|cell| !cell.trim().is_empty());
    Some(if is_wider {
        Err(Fault::MoreCellsThanNames)
    } else {
        Ok(())
    })
}
