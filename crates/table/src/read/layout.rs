//! Which column serves for what, once that is settled.

use std::borrow::Cow;
use std::sync::Arc;

use serde::Serialize;

use super::cells::Cells;
use super::content::has_sum;
use super::hand::{Sizes, USUAL_SIZE, cards_in};
use super::nested;
use super::options::{End, Pattern, Role};

/// What the reader took for what, by the headings of the columns.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Choices {
    /// Of a workbook that has several.
    pub sheet: Option<String>,
    /// Without one, each row is a hand.
    pub has_header: bool,
    /// Each of the answer columns is a puzzle of its own, by its heading or on a paper.
    pub is_grid: bool,
    /// A heading that spans several columns is given for each.
    pub cards_columns: Vec<String>,
    /// Whether a pattern finds the cards in their column.
    pub has_pattern: bool,
    /// Whether rows with blanks among their cards are taken for smaller hands.
    pub mixes_sizes: bool,
    pub target_column: Option<String>,
    pub rules_column: Option<String>,
    pub signs_column: Option<String>,
    pub answer_columns: Vec<String>,
    pub group_columns: Vec<String>,
    /// The columns that might have been taken for the target, and were not.
    pub other_targets: Vec<String>,
    /// The same for the answer.
    pub other_answers: Vec<String>,
    /// Where the target is among the cards, if it is.
    #[serde(skip)]
    pub target_at: Option<End>,
    /// In a grid, the columns that hold a teacher's own marks.
    pub marked_columns: Vec<String>,
    /// Whether any ticks are taken for pupils' replies to "can it be done?".
    #[serde(skip)]
    pub has_replies: bool,
    /// In a grid, the columns that are neither a question nor a pupil's name.
    pub unused_columns: Vec<String>,
    /// The places of those that hold answers all the same.
    #[serde(skip)]
    pub unplaced: Vec<usize>,
    /// The paper's questions that have no column.
    pub missing_questions: Vec<usize>,
    /// `None` for UTF-8, or if a byte-order mark or the caller named it.
    pub guessed_encoding: Option<&'static str>,
    /// Whether a known heading that is not ASCII bears the guess out.
    #[serde(skip)]
    pub is_encoding_borne_out: bool,
    /// Of each of the file's columns.
    #[serde(skip)]
    pub headings: Vec<String>,
    #[serde(skip)]
    pub roles: Vec<Role>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Column {
    pub(crate) place: usize,
    pub(super) name: String,
    /// The way to a value inside the cell's JSON.
    pub(super) path: Option<String>,
}

impl Column {
    /// The column's cell as a person would read it. Several values at its path are parted by commas.
    #[inline]
    pub(super) fn text<'c>(&self, cells: &'c Cells) -> Cow<'c, str> {
        let cell = cells.shown(self.place);
        let Some(path) = &self.path else { return cell };
        if let Cow::Borrowed(json) = cell
            && let Some(value) = nested::only_at(json, path)
        {
            return nested::as_text(value);
        }
        let values = nested::at(&cell, path).unwrap_or_default();
        Vec::from_iter(values.into_iter().map(nested::as_text))
            .join(",")
            .into()
    }

    /// Whether the prompt in this column, or its last message, leaves a thought open, if it tells.
    pub(super) fn opens_thought(&self, cells: &Cells) -> Option<bool> {
        let prompt = self.text(cells);
        let last = nested::only_at(&prompt, "-1.content").map(nested::as_text);
        make24_engine::thought_after(last.as_deref().unwrap_or(&prompt))
    }

    /// Whether the column's path, if it has one, leads to anything in this row.
    pub(super) fn is_in(&self, cells: &Cells) -> bool {
        self.path
            .as_ref()
            .is_none_or(|path| nested::at(&cells.shown(self.place), path).is_some())
    }

    /// The field with this name in the object that holds this column's value.
    pub(super) fn sibling(&self, name: &str) -> Option<Self> {
        let renamed = |path: &str| format!("{}{name}", path.trim_end_matches(|c| c != '.'));
        Some(Self {
            place: self.place,
            path: Some(renamed(self.path.as_ref()?)),
            name: renamed(&self.name),
        })
    }
}

#[derive(Debug, Clone, Default)]
pub(crate) struct Layout {
    pub(crate) names: Vec<String>,
    pub(super) cards: Vec<Column>,
    /// The user named several columns for the cards, so each may hold more than one.
    pub(super) joins_lists: bool,
    pub(super) sizes: Sizes,
    pub(super) pattern: Option<Pattern>,
    pub(super) target: Option<Column>,
    /// Where a later row may have the target that the first lacked.
    pub(super) late_target: Option<Column>,
    pub(super) rules: Option<Column>,
    pub(super) signs: Option<Column>,
    /// Where no answers are wanted, any column of them, as evidence of the puzzles.
    pub(crate) answers: Vec<Column>,
    /// The prompts, if any of the first tells whether a thought is open.
    pub(super) prompt: Option<Column>,
    pub(super) groups: Vec<Column>,
    /// How many of the groups, from the first, name a pupil. The rest only tell namesakes apart.
    pub(super) naming_groups: usize,
    pub(super) is_by_pupils: bool,
    pub(super) is_json: bool,
    pub(super) choices: Arc<Choices>,
}

impl Layout {
    pub(super) fn columns_with_paths(&self) -> impl Iterator<Item = &Column> {
        let columns = self
            .cards
            .iter()
            .chain(&self.target)
            .chain(&self.answers)
            .chain(&self.groups);
        columns.filter(|column| column.path.is_some())
    }
}

/// The first rows of a table, which settle what its headings leave open.
#[derive(Default)]
pub(super) struct Preview {
    pub(super) rows: Vec<Cells>,
    /// Whether the table has no others.
    pub(super) is_whole: bool,
}

impl Preview {
    /// Several classes' worth, which takes no time to read twice.
    pub(super) const ROWS: usize = 500;

    /// Whether rows that are each one cell of a hand seem to begin with their own numbers.
    pub(super) fn begins_with_index(&self) -> bool {
        let lines = || self.rows.iter().map(|cells| cells.get(0).0);
        let firsts = lines().map(|line| line.split([',', ';', '\t']).next().unwrap_or(line));
        lines().all(|line| cards_in(line) > USUAL_SIZE) && counts_rows(firsts)
    }

    /// Whether most of the column's filled cells have a sum in them.
    pub(super) fn holds_sums(&self, column: &Column) -> bool {
        let sums = self
            .values(column)
            .filter(|text| !text.starts_with('{') && has_sum(text))
            .count();
        sums > 0 && 2 * sums >= self.values(column).count()
    }

    /// The column's cells that are not blank.
    pub(super) fn values(&self, column: &Column) -> impl Iterator<Item = Cow<'_, str>> {
        self.rows
            .iter()
            .map(|cells| column.text(cells))
            .filter(|text| !text.trim().is_empty())
    }
}

/// Whether values count up as an index does. A few real cards may count from 1, but hardly from 0.
pub(super) fn counts_rows(values: impl Iterator<Item = impl AsRef<str>>) -> bool {
    let numbers: Option<Vec<usize>> = values
        .map(|value| value.as_ref().trim().parse().ok())
        .collect();
    match numbers.as_deref() {
        Some(numbers @ ([0, _, ..] | [1, _, _, _, _, ..])) => numbers
            .windows(2)
            .all(|pair| pair[1].checked_sub(1) == Some(pair[0])),
        _ => false,
    }
}
