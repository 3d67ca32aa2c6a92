//! `trace`. Its steps become Python values only when they are asked for.

use make24_engine::{self as engine, Hand, Rules};
use make24_game::Lang;
use pyo3::IntoPyObjectExt;
use pyo3::prelude::*;

use crate::convert::{self, Value, choice};
use crate::interrupt::{FEW_CARDS, detached_if};
use crate::output::Output;
use crate::results::call_under;
use crate::rule_set::RuleSet;
use crate::step::Step;
use crate::thinking::begins_in_thought;

/// The steps of a text, and the first that goes wrong.
#[pyclass(frozen, module = "make24")]
pub(crate) struct Trace {
    traced: engine::Trace,
    output: Output,
    hand: Hand,
    rules: Rules,
    lang: Lang,
    is_thinking: bool,
}

#[pymethods]
impl Trace {
    /// Each step, in the order written.
    #[getter]
    fn steps(&self) -> Vec<Step> {
        let steps = self.traced.steps.iter().cloned();
        steps
            .map(|step| Step::traced(step, self.rules, self.lang))
            .collect()
    }

    /// The index of the first step that is faulty or a dead end, or None.
    #[getter]
    fn first_error(&self) -> Option<usize> {
        self.traced.first_error
    }

    /// Whether the steps make the target, with no error.
    #[getter]
    fn finished(&self) -> bool {
        self.traced.is_finished(&self.rules)
    }

    fn __eq__(&self, other: &Self) -> bool {
        self.traced == other.traced
    }

    fn __repr__(&self, py: Python) -> PyResult<String> {
        let steps = self.steps().into_pyobject(py)?.repr()?;
        let first_error = self.first_error().into_pyobject(py)?;
        Ok(format!("Trace(steps={steps}, first_error={first_error})"))
    }

    /// It is pickled as the call that makes it again.
    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<(Value<'py>, (&str,))> {
        let thinking = [("thinking", self.is_thinking.into_bound_py_any(py)?)];
        let call = call_under(py, "trace", &self.hand, &self.rules, self.lang, thinking)?;
        Ok((call, (&self.output,)))
    }
}

/// Judge each step of a chain, finished or not. No text makes it raise.
///
/// Prose, labels, notes such as `(left: 4 6)` and thoughts are passed over, and so is a final answer
/// that follows steps. With `thinking`, the text begins inside a thought.
#[pyfunction]
#[pyo3(signature = (
    text, cards, target=None, *, thinking=None, lang="en", rules="standard", fractions=None, negatives=None, r#use=None, signs=None
))]
pub(crate) fn trace(
    text: &Value,
    cards: &Value,
    target: Option<&Value>,
    thinking: Option<bool>,
    lang: &str,
    rules: &str,
    fractions: Option<bool>,
    negatives: Option<bool>,
    r#use: Option<&str>,
    signs: Option<&str>,
) -> PyResult<Trace> {
    /// In bytes. A shorter text of few cards takes less time than getting the GIL back can.
    const LONG: usize = 4096;
    let rules = RuleSet::new(rules, fractions, negatives, r#use, signs)?.aimed_at(target)?;
    let (output, hand) = (Output::of(text)?, convert::hand(cards)?);
    let lang = choice("lang", lang)?;
    let is_thinking = begins_in_thought(text, thinking)?;
    let is_long = hand.cards().len() > FEW_CARDS || output.len() >= LONG;
    let work = || engine::trace(&output, &hand, &rules, is_thinking);
    let traced = detached_if(text.py(), is_long, work);
    Ok(Trace {
        traced,
        output,
        hand,
        rules,
        lang,
        is_thinking,
    })
}
