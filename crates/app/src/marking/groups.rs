//! Rows gathered by the values of some of their columns, such as a pupil's name.

use std::borrow::Cow;
use std::collections::HashMap;

use make24_game::{Lang, name_key, name_spelling, say};

use super::words::brief;

const MAX_GROUPS: usize = 100_000;
/// Answers that get points are held in memory, as a pupil's score is known only at the end.
pub(super) const MAX_BOOK_ANSWERS: usize = 500_000;
pub(super) const MAX_BOOK_BYTES: usize = 200_000_000;
/// A class's report has a column or a line for each, and each is solved.
pub(super) const MAX_CLASS_PUZZLES: usize = 1000;

/// Why no more rows can be taken.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum TooLarge {
    Groups,
    Book,
    Puzzles,
}

impl TooLarge {
    pub fn explain(self, lang: Lang) -> String {
        match self {
            Self::Groups => say!(lang, "grade-too-many-groups", limit = MAX_GROUPS),
            Self::Puzzles => say!(lang, "report-too-many-puzzles", limit = MAX_CLASS_PUZZLES),
            Self::Book => {
                say!(
                    lang,
                    "grade-too-many-answers",
                    answers = MAX_BOOK_ANSWERS,
                    megabytes = MAX_BOOK_BYTES / 1_000_000
                )
            }
        }
    }
}

/// The names and values of the columns that rows are grouped by.
#[derive(Debug, Clone)]
pub(super) struct Label(pub(super) Vec<(String, String)>);

impl Label {
    pub(super) fn of<'v>(values: impl Iterator<Item = (&'v str, Cow<'v, str>)>) -> Self {
        Self(
            values
                .map(|(name, value)| (name.into(), value.into()))
                .collect(),
        )
    }

    pub(super) fn text(&self, lang: Lang) -> String {
        let shown = |value: &str| {
            if value.is_empty() {
                say!(lang, "grade-blank")
            } else {
                brief(value)
            }
        };
        lang.list(self.0.iter().map(|(_, value)| shown(value)))
    }
}

impl serde::Serialize for Label {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.iter().map(|(name, value)| (name, value)))
    }
}

/// The groups, numbered in the order of their first rows.
#[derive(Default)]
pub(super) struct Groups {
    pub(super) labels: Vec<Label>,
    numbers: HashMap<String, usize>,
    /// The last row's values, joined.
    key: String,
}

impl Groups {
    /// `values` has the name and the value of each column.
    pub(super) fn number_of<'v>(
        &mut self,
        values: impl Iterator<Item = (&'v str, Cow<'v, str>)> + Clone,
    ) -> Result<usize, TooLarge> {
        self.key.clear();
        for (_, value) in values.clone() {
            self.key.extend([&name_spelling(&value), "\0"]);
        }
        if let Some(&number) = self.numbers.get(&self.key) {
            return Ok(number);
        } else if self.labels.len() == MAX_GROUPS {
            return Err(TooLarge::Groups);
        }
        self.numbers.insert(self.key.clone(), self.labels.len());
        self.labels.push(Label::of(values));
        Ok(self.labels.len() - 1)
    }

    /// A further group with the same label.
    pub(super) fn another_like(&mut self, number: usize) -> Result<usize, TooLarge> {
        if self.labels.len() == MAX_GROUPS {
            return Err(TooLarge::Groups);
        }
        self.labels.push(self.labels[number].clone());
        Ok(self.labels.len() - 1)
    }

    /// A note for groups that are kept apart, though they differ only in case or spaces, or by an empty cell.
    pub(super) fn notes(&self, lang: Lang) -> Vec<String> {
        const MOST_NOTES: usize = 20;
        let loosely = |label: &Label| {
            Vec::from_iter(
                label
                    .0
                    .iter()
                    .map(|(_, value)| name_key(value).replace(' ', "")),
            )
        };
        let mut first_like = HashMap::new();
        let mut pairs = Vec::new();
        for (number, label) in self.labels.iter().enumerate() {
            let first = *first_like.entry(loosely(label)).or_insert(number);
            if first != number {
                pairs.push(("grade-alike", first, number));
            }
        }
        for (number, label) in self.labels.iter().enumerate() {
            for column in (1..label.0.len()).filter(|&column| !label.0[column].1.is_empty()) {
                let mut with_blank = loosely(label);
                with_blank[column].clear();
                pairs.extend(
                    first_like
                        .get(&with_blank)
                        .map(|&other| ("grade-alike-but-blank", number, other)),
                );
            }
        }
        let note = |(id, one, other): (&str, usize, usize)| {
            say!(
                lang,
                id,
                one = self.labels[one].text(lang),
                other = self.labels[other].text(lang)
            )
        };
        pairs.into_iter().take(MOST_NOTES).map(note).collect()
    }
}
