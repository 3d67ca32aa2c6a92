//! The columns of the answers, which must not be the answer key's.

use make24_engine::whole_number;

use super::{Header, is_prompt, names_of, several};
use crate::read::content::{hand_mark, is_sum};
use crate::read::fault::Fault;
use crate::read::layout::Column;
use crate::read::names::{
    ANSWER, DEALT, FIRST_KEY_RANK, KEY_WORDS, MARKS, MODEL_WORDS, MODELS_OR_KEYS, ONE_ANSWER,
    PUPIL, WORKING_WORDS, is_target_key, mentions,
};
use crate::read::options::{Answers, Role};

impl Header<'_> {
    pub(super) fn answers(&self) -> Result<Vec<Column>, Fault> {
        let is_paper = self.options.answers == Answers::OfAPupil;
        let mut columns = self.given(Role::Answer, &self.options.answer)?;
        let mut is_a_series = is_paper;
        if columns.is_empty() && is_paper {
            columns = self.numbered(&ONE_ANSWER);
        }
        if columns.is_empty() {
            columns = self.usual(&ANSWER);
            is_a_series = is_paper && columns.iter().all(|column| column.name == columns[0].name);
        }
        if columns.is_empty() {
            (columns, is_a_series) = (self.numbered(&ONE_ANSWER), true);
        }
        match columns.len() {
            0 => Err(self.missing(Role::Answer, None)),
            2.. if !is_a_series => Err(several(Role::Answer, &columns)),
            _ if is_paper => Ok(self.with_unnamed(columns, |next| !self.holds_only_marks(next))),
            _ => Ok(columns),
        }
    }

    /// Whether a spreadsheet's answers are people's: its heading is no model's, and it either names
    /// pupils or has only what could be written by hand.
    pub(super) fn are_by_pupils(&self, answers: &[Column]) -> bool {
        const LONGEST_BY_HAND: usize = 400;
        let is_by_hand = |text: &str| text.len() <= LONGEST_BY_HAND && !text.contains(['<', '\\']);
        let names_pupils = !self.usual(&[&PUPIL]).is_empty();
        answers.iter().all(|column| {
            let is_models = |key: &str| mentions(key, &MODEL_WORDS) && !key.contains("student");
            !self.is_called(column, is_models)
                && (names_pupils || self.preview.values(column).all(|text| is_by_hand(&text)))
        })
    }

    fn holds_only_marks(&self, column: &Column) -> bool {
        self.preview.values(column).next().is_some()
            && self
                .preview
                .values(column)
                .all(|text| hand_mark(&text).is_some() || whole_number(text.trim()).is_some())
    }

    pub(super) fn holds_only_numbers(&self, column: &Column) -> bool {
        let mut values = self.preview.values(column).peekable();
        values.peek().is_some() && values.all(|text| whole_number(text.trim()).is_some())
    }

    /// Whether a column holds sums, and not as the examples in a prompt.
    pub(in crate::read) fn may_hold_answers(&self, column: &Column) -> bool {
        !self.is_called(column, is_prompt) && self.preview.holds_sums(column)
    }

    /// Whether a column is the answer key, or the marks of an earlier run.
    pub(in crate::read) fn is_key(&self, column: &Column) -> bool {
        self.is_called(column, |key| {
            mentions(key, &KEY_WORDS) || MARKS.contains(&key) || is_target_key(key)
        })
    }

    fn rank_of(&self, column: &Column) -> Option<usize> {
        ANSWER
            .iter()
            .position(|rank| self.is_called(column, |key| rank.contains(&key)))
    }

    /// The names of the `spare` columns that might have been taken for the answer. One that is as likely
    /// as the `chosen` is a fault.
    pub(super) fn other_answers(
        &self,
        chosen: &[Column],
        spare: &[Column],
    ) -> Result<Vec<String>, Fault> {
        let Some(first) = chosen.first() else {
            return Ok(Vec::new());
        };
        if !self.given(Role::Answer, &self.options.answer)?.is_empty() {
            return Ok(Vec::new());
        }
        let is_dealt = DEALT[..2]
            .iter()
            .all(|&dealt| self.names.iter().any(|name| name == dealt));
        let is_dealts_own = |column: &Column| is_dealt && DEALT.contains(&&*column.name);
        let may_be_key = self
            .rank_of(first)
            .is_some_and(|rank| rank >= FIRST_KEY_RANK);
        let mut others = Vec::new();
        for other in spare {
            // A model may give a sum in only a few of its outputs.
            let has_other_sums = !self.is_key(other)
                && !is_dealts_own(other)
                && !self.is_called(other, is_prompt)
                && (self.may_hold_answers(other)
                    || self.preview.values(other).any(|text| is_sum(&text)))
                && !self.preview.values(other).eq(self.preview.values(first));
            let is_unknown = self.rank_of(other).is_none()
                && !self.is_called(other, |key| mentions(key, &WORKING_WORDS));
            let is_rival = may_be_key
                || is_unknown && self.is_called(first, |key| MODELS_OR_KEYS.contains(&key));
            // A dealt set's own solutions are all correct, so the answers are more likely in any other column.
            let is_beside_dealt_key = is_dealts_own(first) && !DEALT.contains(&&*other.name);
            if is_rival && has_other_sums {
                return Err(several(Role::Answer, &[first.clone(), other.clone()]));
            } else if self.rank_of(other).is_some() || has_other_sums || is_beside_dealt_key {
                others.push(other.clone());
            }
        }
        Ok(names_of(&others))
    }
}
