//! Who needs help, in sentences.

use make24_game::{Lang, say};

use super::term::{Record, Term};
use crate::marking::{Band, FEWEST_TRIES, Standing};

impl Term<'_> {
    /// What the whole class should practise, who is behind, and of whom nothing can be said yet.
    pub(super) fn help(&self, lang: Lang) -> Vec<String> {
        let words = lang.for_teachers();
        if let Some(cause) = self.emptiness(lang) {
            return vec![cause];
        }
        let mut lines = Vec::new();
        let weak = self.whole.needs();
        if !weak.is_empty() {
            lines.push(say!(
                words,
                "book-class-needs",
                techniques = lang.technique_list(&weak)
            ));
        }
        let behind = self
            .enrolled()
            .filter(|(_, record)| record.band() == Some(Band::NotYet));
        let behind = lang.list(
            behind.map(|(pupil, record)| format!("{} {}%", pupil.name, record.count.percent())),
        );
        if !behind.is_empty() {
            lines.push(say!(words, "book-behind", names = behind));
        }
        let is_unclear = |record: &Record| {
            record.with_standing(Standing::Unclear).len() == record.techniques.len()
        };
        let unclear = Vec::from_iter(
            self.enrolled()
                .filter(|(_, record)| is_unclear(record))
                .map(|(pupil, _)| &pupil.name),
        );
        if unclear.len() == self.enrolled().count() {
            lines.push(say!(words, "book-all-unclear", tries = FEWEST_TRIES));
        } else if !unclear.is_empty() {
            lines.push(say!(words, "book-some-unclear", names = lang.list(unclear)));
        }
        if lines.is_empty() && self.groups().is_empty() {
            lines.push(say!(words, "book-no-needs"));
        }
        lines
    }
}
