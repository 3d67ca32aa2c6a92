//! Marking a file of answers, as [`samples`] or as a [`contest`].

pub(crate) mod contest;
mod marked_rows;
mod rows;
pub(crate) mod samples;
mod tally;

use std::collections::HashMap;

use make24_engine::{Extraction, Finding, Hand, Rules};
use make24_game::{Lang, say};
use make24_table::{Fault, Row};
pub(crate) use marked_rows::MarkedRows;
pub(crate) use rows::Rows;

use crate::failure::Failure;
use crate::output;
use crate::tables::RowRules;

/// Values of `--by`, or pupils.
const MAX_GROUPS: usize = 100_000;

/// What is the same for every row.
pub(crate) struct Job {
    pub(crate) hand: Option<Hand>,
    pub(crate) rules: RowRules,
    pub(crate) extraction: Extraction,
    pub(crate) lang: Lang,
}

impl Job {
    fn puzzle(&self, row: &Row) -> Result<(Hand, Rules), Fault> {
        Ok((self.hand.map_or_else(|| row.hand(), Ok)?, self.rules.of(row)?))
    }

    /// `text` is what the answer was taken from.
    fn message(&self, finding: &Finding, rules: &Rules, text: &str) -> String {
        match finding {
            Finding::NoAnswer if !text.trim().is_empty() => say!(self.lang, "grade-nothing-taken"),
            _ => self.lang.explain(finding, rules),
        }
    }
}

/// The names and values of the columns that rows are grouped by.
struct Label(Vec<(String, String)>);

impl Label {
    fn text(&self, lang: Lang) -> String {
        let shown = |value: &str| if value.is_empty() { say!(lang, "grade-blank") } else { output::brief(value) };
        lang.list(self.0.iter().map(|(_, value)| shown(value)))
    }
}

impl serde::Serialize for Label {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.iter().map(|(name, value)| (name, value)))
    }
}

/// Something for each group, in the order of their first rows.
#[derive(Default)]
struct Groups<T> {
    list: Vec<(Label, T)>,
    places: HashMap<String, usize>,
    /// The last row's values, joined.
    key: String,
}

impl<T: Default> Groups<T> {
    fn of(&mut self, row: &Row, lang: Lang) -> Result<&mut T, Failure> {
        self.key.clear();
        row.groups().for_each(|(_, value)| self.key.extend([&*value, "\0"]));
        let place = match self.places.get(&self.key) {
            Some(&place) => place,
            None if self.list.len() == MAX_GROUPS => {
                return Err(Failure::new(say!(lang, "grade-too-many-groups", limit = MAX_GROUPS)));
            }
            None => {
                let label = Label(row.groups().map(|(name, value)| (name.into(), value.into())).collect());
                self.places.insert(self.key.clone(), self.list.len());
                self.list.push((label, T::default()));
                self.list.len() - 1
            }
        };
        Ok(&mut self.list[place].1)
    }
}

/// What a person or a program is shown of an answer. One that is past the limit is cut short.
fn shown_answer(answer: &str) -> &str {
    const MOST: usize = make24_engine::limits::MAX_ANSWER_CHARS;
    if answer.len() <= MOST {
        answer
    } else {
        answer.char_indices().nth(MOST).map_or(answer, |(end, _)| &answer[..end])
    }
}
