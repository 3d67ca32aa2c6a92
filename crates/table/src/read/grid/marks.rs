//! Which columns of a grid hold a teacher's own marks: ✓ and ✗, 1 and 0, or points.

use super::columns::{AnswerColumn, Posing};
use super::points::{FullMarks, Scale, Seen};
use crate::read::altered::is_date;
use crate::read::cells::Cells;
use crate::read::columns::Header;
use crate::read::content::{HandMark, full_marks, hand_mark_out_of, has_sum, is_absent, is_blank};
use crate::read::fault::Fault;
use crate::read::heading::Heading;
use crate::read::names::names_full_marks;
use crate::read::options::PaperPuzzle;

#[derive(Default)]
pub(super) struct MarkedColumns {
    pub(super) places: Vec<usize>,
    /// One for each of those.
    scales: Vec<Scale>,
    /// Whether any ticks are taken for pupils' replies to "can it be done?".
    pub(super) has_replies: bool,
}

#[derive(Default)]
struct Counts {
    place: usize,
    /// Under "can it be done?", ✓ is the pupil's own answer.
    is_yes_or_no: bool,
    filled: usize,
    /// With those that cannot be points, and the dates that a spreadsheet has made of scores such as `3/5`.
    numbers: usize,
    seen: Seen,
}

impl MarkedColumns {
    /// A column holds marks if most of its cells are ticks and crosses, or most of the whole grid's
    /// are marks. So a pupil gains nothing by answering ✓ or 1.
    pub(super) fn find(header: &Header, answers: &[AnswerColumn], out_of: Option<&Cells>) -> Self {
        let counted = Vec::from_iter(answers.iter().map(|column| counts(header, column, out_of)));
        let telling = |counts: &Counts| match counts.is_yes_or_no {
            true => (counts.numbers, counts.filled - counts.seen.ticks),
            false => (counts.numbers + counts.seen.ticks, counts.filled),
        };
        let marks: usize = counted.iter().map(|column| telling(column).0).sum();
        let is_all_marked = 2 * marks > counted.iter().map(|column| telling(column).1).sum();
        let marked = counted.iter().filter(|counts| {
            let (ticks, filled) = (counts.seen.ticks, counts.filled);
            is_all_marked && 2 * (ticks + counts.numbers) >= filled
                || !counts.is_yes_or_no && ticks > 1 && 2 * ticks > filled
        });
        Self {
            places: marked.clone().map(|counts| counts.place).collect(),
            scales: Scale::of(&Vec::from_iter(marked.map(|counts| &counts.seen))),
            has_replies: !is_all_marked
                && counted
                    .iter()
                    .any(|counts| counts.is_yes_or_no && counts.seen.ticks > 0),
        }
    }

    fn scale(&self, place: usize) -> Option<&Scale> {
        let column = self.places.iter().position(|&marked| marked == place)?;
        Some(&self.scales[column])
    }

    /// `None` for a cell that is to be judged.
    pub(super) fn read(&self, place: usize, text: &str) -> Option<HandMark> {
        if is_absent(text) {
            return Some(HandMark::Absent);
        }
        let scale = self.scale(place)?;
        (!is_blank(text) && !has_sum(text)).then(|| scale.read(text))
    }

    /// `None` unless the column holds points.
    pub(super) fn full_marks(&self, place: usize) -> Option<FullMarks> {
        self.scale(place)?.full_marks()
    }
}

/// The row that says what each question is out of, if one does.
pub(super) fn row_of_full_marks<'r>(
    rows: &'r [Cells],
    answers: &[AnswerColumn],
) -> Result<Option<&'r Cells>, Fault> {
    let mut stating = rows.iter().enumerate().filter_map(|(place, cells)| {
        let mut labels = cells.texts().take(2);
        labels
            .any(|label| names_full_marks(label, place == 0))
            .then_some(cells)
    });
    let stated = |cells: &Cells| {
        Vec::from_iter(
            answers
                .iter()
                .map(|column| full_marks(cells.get(column.place).0)),
        )
    };
    match stating.next() {
        Some(first) if stating.any(|other| stated(other) != stated(first)) => {
            Err(Fault::SeveralFullMarks)
        }
        first => Ok(first),
    }
}

fn set_puzzle<'p>(column: &AnswerColumn, paper: &'p [Vec<PaperPuzzle>]) -> Option<&'p PaperPuzzle> {
    paper.iter().flatten().find(|set| match column.posing {
        Posing::Heading(Heading::Hand { hand, .. }) => set.hand.sorted() == hand.sorted(),
        Posing::Heading(Heading::Number(number)) => set.number == number,
        Posing::Cell(_) => set.is_yes_or_no,
        Posing::Listed(_) => false,
    })
}

fn counts(header: &Header, answers: &AnswerColumn, out_of: Option<&Cells>) -> Counts {
    let (place, set) = (answers.place, set_puzzle(answers, &header.options.paper));
    let target = match answers.posing {
        Posing::Heading(Heading::Hand {
            target: Some(target),
            ..
        }) => Some(target),
        _ => set.map(|set| set.target).or(header.options.usual_target),
    };
    let mut counts = Counts {
        place,
        is_yes_or_no: set.is_some_and(|set| set.is_yes_or_no),
        ..Counts::default()
    };
    counts.seen.stated = out_of
        .and_then(|cells| full_marks(cells.get(place).0))
        .or_else(|| Heading::full_marks(&header.names[place]));
    let column = header.column(place);
    let (mut targets, mut odd_numbers) = (0, 0);
    for text in header
        .preview
        .values(&column)
        .filter(|text| !is_blank(text) && !is_absent(text))
    {
        counts.filled += 1;
        let number = text.trim().parse::<f64>().ok();
        match hand_mark_out_of(&text, counts.seen.stated) {
            // The target is what a spreadsheet makes of a right formula.
            _ if number.is_some() && number == target.map(|target| target as f64) => targets += 1,
            Some(HandMark::Tick(_)) => counts.seen.ticks += 1,
            Some(HandMark::Points(score)) => counts.seen.scores.push(score),
            _ => odd_numbers += usize::from(number.is_some() || is_date(&text)),
        }
    }
    // Where the target is common, the others are what it made of wrong ones.
    let are_results = 4 * targets >= counts.filled;
    counts.numbers = counts.seen.scores.len() + if are_results { 0 } else { odd_numbers };
    counts
}
