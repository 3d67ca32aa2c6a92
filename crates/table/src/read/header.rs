//! Finding the header under any titles, or that there is none.

use super::cells::Cells;
use super::columns::Header;
use super::content::is_sum;
use super::fault::Fault;
use super::fit::fit;
use super::grid::columns::GridColumns;
use super::hand::cards_in;
use super::header_rows::{joined, key_without_header};
use super::heading::Heading;
use super::layout::Preview;
use super::names::{names_full_marks, version_in};
use super::options::ReadOptions;
use super::row::USUAL_TARGET;

/// The rows that are kept in sight, for a header of several rows and for the user to choose from.
const ROWS_SHOWN: usize = 10;

/// Whether a cell is one or more cards in digits. `A` and `J` may as well be names.
fn has_numbers(cell: &str) -> bool {
    cards_in(cell) > 0 && cell.contains(char::is_numeric)
}

/// A row's likeness to a header, its filled cells, and whether a separator parts it at all: `,cards` is two columns.
type Rank = (usize, usize, bool);

/// What a table begins with.
#[derive(Default)]
pub(super) struct Top {
    /// Of a workbook that has several.
    pub(super) sheet: Option<String>,
    /// A title such as `Make 36`, with its target.
    pub(super) title_target: Option<(String, i64)>,
    /// From a title such as `Version B`.
    pub(super) title_version: Option<usize>,
    /// The header's line, and the first rows as they were parted, with theirs.
    pub(super) header_row: Option<u64>,
    pub(super) first_rows: Vec<(u64, Vec<String>)>,
    /// Without one, each row is a hand and nothing else.
    pub(super) has_header: bool,
    pub(super) names: Vec<String>,
    pub(super) preview: Preview,
}

impl Top {
    pub(super) fn with_preview(self, mut preview: Preview) -> Self {
        let fits = |cells: &mut Cells| fit(cells, &self.names, self.has_header);
        preview.rows.retain_mut(|cells| match fits(cells) {
            // A row that is too wide may be a second header.
            Some(Ok(()) | Err(Fault::MoreCellsThanNames)) => true,
            Some(Err(Fault::NotAPupil(label))) => names_full_marks(&label, true),
            _ => false,
        });
        Self { preview, ..self }
    }
}

/// What parts a row into cells, and where the row ends: in bytes, or in a sheet's cells.
pub(super) type Parting = (&'static str, usize);

struct TopRow {
    line: u64,
    cells: Vec<String>,
    parting: Parting,
}

/// Takes the first rows one at a time, each parted in every way, and keeps the one most like a header.
pub(super) struct Search<'w> {
    options: &'w ReadOptions,
    rows: Vec<TopRow>,
    /// With its place among the rows.
    best: Option<(Rank, usize)>,
    first_answers: Option<u64>,
    /// No later line is the header.
    first_data: Option<u64>,
}

fn filled(names: &[String]) -> usize {
    names.iter().filter(|name| !name.is_empty()).count()
}

impl<'w> Search<'w> {
    pub(super) fn new(options: &'w ReadOptions) -> Self {
        Self {
            options,
            rows: Vec::new(),
            best: None,
            first_answers: None,
            first_data: None,
        }
    }

    pub(super) fn offer(&mut self, line: u64, cells: &Cells, parting: Parting) {
        let cells = cells.trimmed();
        let is_in_reach = match self.options.header_row {
            Some(row) => row == line,
            None => self.first_data.is_none_or(|first| first == line),
        };
        if is_in_reach {
            self.weigh(line, &cells);
        }
        self.rows.push(TopRow {
            line,
            cells,
            parting,
        });
    }

    fn weigh(&mut self, line: u64, names: &[String]) {
        let is_chosen = self.options.header_row.is_some();
        let has_answers = names.iter().any(|cell| is_sum(cell));
        let header = Header::new(self.options, names);
        let mut likeness = header.likeness();
        // A grid's headings give cards and answers, but a row under a plain header may look like them.
        let may_be_grid = is_chosen || self.best.is_none_or(|(best, _)| best.0 < 2);
        if may_be_grid && GridColumns::find(&header).is_some() {
            likeness = likeness.max(2);
        }
        let rank = (likeness, filled(names), names.len() > 1);
        let hands = names.iter().filter(|cell| has_numbers(cell));
        let numbers: usize = hands.map(|cell| cards_in(cell)).sum();
        let is_hand = cards_in(&names.join(" ")) > 0;
        if has_answers {
            self.first_answers.get_or_insert(line);
        }
        // Headings that are not understood are still shown to the user, to be put right.
        let is_words = (numbers == 0 || self.options.wants_answers())
            && !is_hand
            && self.first_answers.is_none();
        let may_be_header = is_chosen || !has_answers && (likeness > 0 || is_words);
        if may_be_header && self.best.is_none_or(|(best, _)| rank > best) {
            self.best = Some((rank, self.rows.len()));
        } else if numbers > 2 && is_hand || (numbers > 2 || has_answers) && self.has_found() {
            self.first_data = Some(line);
        }
    }

    /// Whether enough rows have been seen, before this line.
    pub(super) fn is_over(&self, line: u64) -> bool {
        let last = self.options.header_row.or(self.first_data);
        last.is_some_and(|last| line > last + ROWS_SHOWN as u64)
    }

    /// Whether a row has had headings that are understood.
    pub(super) fn has_found(&self) -> bool {
        self.best.is_some_and(|(rank, _)| rank.0 > 0)
    }

    /// With where the rows begin, if they are parted into cells.
    pub(super) fn finish(self) -> Result<(Top, Option<Parting>), Fault> {
        let options = self.options;
        let needs_names =
            options.wants_answers() || !options.cards.is_empty() || options.target.is_some();
        let best = self.best.filter(|&((likeness, filled, _), _)| {
            likeness > 0
                || needs_names
                || options.header_row.is_some()
                || filled > 1 && options.pattern.is_none()
        });
        if let (None, Some(row)) = (best, options.header_row) {
            return Err(Fault::NoSuchRow(row));
        }
        // With no header, the rows are shown as they are parted into the most cells.
        let widest = || self.rows.iter().rev().max_by_key(|row| row.cells.len());
        let separator = best
            .map(|(_, place)| &self.rows[place])
            .or_else(widest)
            .map(|row| row.parting.0);
        let rows = Vec::from_iter(
            self.rows
                .iter()
                .filter(|row| Some(row.parting.0) == separator),
        );
        let cells = Vec::from_iter(rows.iter().map(|row| &row.cells[..]));
        let header = best.and_then(|(_, place)| {
            rows.iter()
                .position(|row| row.line == self.rows[place].line)
        });
        let (names, titles, parting) = match header {
            Some(header) => {
                let (names, span) = joined(&cells, header, options);
                (
                    names,
                    &cells[..span.start],
                    Some(rows[span.end - 1].parting),
                )
            }
            None if needs_names => (Vec::new(), &cells[..0], None),
            None => match key_without_header(&cells).zip(separator) {
                Some((names, separator)) => (names, &cells[..0], Some((separator, 0))),
                None => (vec!["cards".into()], &cells[..], None),
            },
        };
        let titles = Vec::from_iter(titles.iter().map(|cells| cells.join(" ").trim().to_owned()));
        let with_target = |title: &String| {
            let target =
                Heading::target_in_title(title).filter(|&target| target != USUAL_TARGET)?;
            Some((title.clone(), target))
        };
        let shown = rows.iter().take(header.unwrap_or(0) + ROWS_SHOWN);
        let top = Top {
            title_target: titles.iter().chain(&names).find_map(with_target),
            title_version: titles.iter().rev().find_map(|title| version_in(title)),
            header_row: header.map(|header| rows[header].line),
            first_rows: shown.map(|row| (row.line, row.cells.clone())).collect(),
            has_header: parting.is_some(),
            names,
            ..Top::default()
        };
        Ok((top, parting))
    }
}
