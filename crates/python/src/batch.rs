//! Judging one row, or columns of them.

use make24_engine::{Asked, Expected, Extraction, Hand, Judgement, Rules, judge};
use pyo3::exceptions::{PyTypeError, PyValueError};
use pyo3::prelude::*;
use pyo3::types::{PyIterator, PyString};

use crate::convert::{self, Value, invalid};
use crate::interrupt::{detached, detached_if};
use crate::output::Output;
use crate::rule_set::RuleSet;
use crate::thinking::Thinking;

/// Rows that are read with the GIL held, before they are judged without it.
const ROWS_AT_A_TIME: usize = 2048;
/// Work, in bytes of text, that takes about a millisecond.
const NOTICEABLE: usize = 1 << 16;

pub(crate) struct Row {
    pub(crate) output: Output,
    pub(crate) hand: Hand,
    pub(crate) rules: Rules,
    /// Whether the output begins inside a thought.
    pub(crate) is_thinking: bool,
}

impl Row {
    /// Hands `keep` the answer that was taken, with its judgement.
    #[inline]
    fn judge<T>(
        &self,
        how: Extraction,
        keep: impl FnOnce(&Self, Option<&str>, Judgement) -> T,
    ) -> T {
        let asked = Asked {
            expected: Expected::FinalAnswer,
            extraction: how,
            is_thinking: self.is_thinking,
        };
        let judged = judge(&self.output, &self.hand, &self.rules, asked).next();
        let judged = judged.expect("an output has one final answer");
        keep(self, judged.answer.as_deref(), judged.judgement)
    }

    /// A claim that a large hand has no solution starts a search.
    #[inline]
    fn work(&self) -> usize {
        let may_search = self.hand.cards().len() > 6;
        self.output.len() + if may_search { NOTICEABLE } else { 64 }
    }

    #[inline]
    pub(crate) fn judge_alone<T: Send>(
        &self,
        py: Python,
        how: Extraction,
        keep: impl FnOnce(&Self, Option<&str>, Judgement) -> T + Send,
    ) -> T {
        detached_if(py, self.work() >= NOTICEABLE, || self.judge(how, keep))
    }
}

pub(crate) struct Columns<'a, 'py> {
    pub(crate) outputs: &'a Value<'py>,
    pub(crate) hands: &'a Value<'py>,
    /// A column, or one target for every row.
    pub(crate) targets: Option<&'a Value<'py>>,
    /// The same for the rows' own rules, and their signs.
    pub(crate) rules: Option<&'a Value<'py>>,
    pub(crate) signs: Option<&'a Value<'py>>,
    pub(crate) thinking: Thinking<'py>,
    /// Whether a row whose hand is None belongs to another task, rather than being a mistake.
    pub(crate) has_other_tasks: bool,
}

impl Columns<'_, '_> {
    /// `None` for each row of another task.
    pub(crate) fn judge<T: Send>(
        mut self,
        rule_set: RuleSet,
        how: Extraction,
        read: impl Fn(&Value) -> PyResult<Output>,
        keep: impl Fn(&Row, Option<&str>, Judgement) -> T + Sync,
    ) -> PyResult<Vec<Option<T>>> {
        let py = self.outputs.py();
        let mut outputs = convert::items("the answers", "a list", self.outputs)?;
        let mut hands = convert::items(
            "the hands",
            "a list, with a hand for each answer",
            self.hands,
        )?;
        let (mut targets, mut own_rules) = (PerRow::of(self.targets), PerRow::of(self.rules));
        let mut own_signs = PerRow::of(self.signs);
        let shared_rules = match (&targets, &own_rules, &own_signs) {
            (PerRow::Shared(target), PerRow::Shared(own), PerRow::Shared(signs)) => Some(
                rule_set
                    .over(own.as_ref(), signs.as_ref())?
                    .aimed_at(target.as_ref())?,
            ),
            _ => None,
        };
        let (mut results, mut rows) = (Vec::new(), Vec::<Option<Row>>::new());
        loop {
            // A column at a time, so that the waits for objects scattered in memory overlap.
            let some_outputs = take(&mut outputs, ROWS_AT_A_TIME)?;
            let some_hands = take(&mut hands, some_outputs.len())?;
            for (index, output) in some_outputs.iter().enumerate() {
                let place = results.len() + index;
                let at_row = |error: PyErr| in_row(py, error, place);
                let hand = some_hands.get(index).ok_or_else(|| uneven("hands"))?;
                let (target, own) = (targets.next("targets")?, own_rules.next("rules")?);
                let signs = own_signs.next("signs")?;
                if self.has_other_tasks && hand.is_none() {
                    rows.push(None);
                    continue;
                }
                // With `map_err`, the hand is copied twice, which takes a tenth of a batch's time.
                let hand = match convert::hand(hand) {
                    Ok(hand) => hand,
                    Err(error) => return Err(at_row(error)),
                };
                let rules = match shared_rules {
                    Some(rules) => rules,
                    None => rule_set
                        .over(own.as_ref(), signs.as_ref())
                        .and_then(|set| set.aimed_at(target.as_ref()))
                        .map_err(at_row)?,
                };
                let output = read(output).map_err(at_row)?;
                rows.push(Some(Row {
                    output,
                    hand,
                    rules,
                    is_thinking: false,
                }));
            }
            if rows.is_empty() {
                break;
            }
            let texts = rows.iter().map(|row| row.as_ref().map(|row| &*row.output));
            let thoughts = self.thinking.of_next(&some_outputs, texts)?;
            for (row, is_thinking) in rows.iter_mut().zip(thoughts) {
                if let Some(row) = row {
                    row.is_thinking = is_thinking;
                }
            }
            results.reserve(rows.len());
            detached(py, None, |watch| {
                let mut work = 0;
                for row in &rows {
                    let Some(row) = row else {
                        results.push(None);
                        continue;
                    };
                    results.push(Some(row.judge(how, &keep)));
                    work += row.work();
                    if work >= NOTICEABLE {
                        work = 0;
                        if !watch.proceed(0.0) {
                            break;
                        }
                    }
                }
            })?;
            rows.clear();
            py.check_signals()?;
        }
        let longer = [
            ("hands", hands.next().is_some()),
            ("targets", targets.has_more()),
            ("rules", own_rules.has_more()),
            ("signs", own_signs.has_more()),
        ];
        match longer.into_iter().find(|&(_, is_longer)| is_longer) {
            Some((what, _)) => Err(uneven(what)),
            None => Ok(results),
        }
    }
}

/// A column, or one value for every row.
enum PerRow<'py> {
    Each(Bound<'py, PyIterator>),
    Shared(Option<Value<'py>>),
}

impl<'py> PerRow<'py> {
    fn of(value: Option<&Value<'py>>) -> Self {
        let column = value.filter(|value| !value.is_instance_of::<PyString>());
        match column.and_then(|column| column.try_iter().ok()) {
            Some(column) => Self::Each(column),
            None => Self::Shared(value.cloned()),
        }
    }

    /// `None` if the row has none.
    #[inline]
    fn next(&mut self, what: &str) -> PyResult<Option<Value<'py>>> {
        match self {
            Self::Each(column) => {
                Ok(Some(column.next().ok_or_else(|| uneven(what))??)
                    .filter(|value| !value.is_none()))
            }
            Self::Shared(value) => Ok(value.clone()),
        }
    }

    fn has_more(&self) -> bool {
        matches!(self, Self::Each(column) if column.clone().next().is_some())
    }
}

#[cold]
fn uneven(what: &str) -> PyErr {
    invalid(format!("there must be as many {what} as answers"))
}

fn take<'py>(column: &mut Bound<'py, PyIterator>, most: usize) -> PyResult<Vec<Value<'py>>> {
    column.take(most).collect()
}

/// The error with its row's number, if it is about the row's contents.
fn in_row(py: Python, error: PyErr, place: usize) -> PyErr {
    let message = format!("row {place}: {}", error.value(py));
    match error {
        _ if error.is_instance_of::<PyValueError>(py) => PyValueError::new_err(message),
        _ if error.is_instance_of::<PyTypeError>(py) => PyTypeError::new_err(message),
        other => other,
    }
}
