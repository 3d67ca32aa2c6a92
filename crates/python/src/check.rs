//! `check`, `check_batch` and `extract`.

use make24_engine::{self as engine, Finding, Hand, Number, Rules, Verdict};
use make24_game::Lang;
use pyo3::prelude::*;
use pyo3::types::PyString;

use crate::batch::{Columns, Row};
use crate::convert::{self, Value, choice};
use crate::output::Output;
use crate::results::{call_under, fraction};
use crate::rule_set::RuleSet;
use crate::thinking::{Thinking, begins_in_thought};

/// What the checker says of one answer. It is true when the answer is correct.
#[pyclass(frozen, eq, module = "make24")]
#[derive(PartialEq)]
pub(crate) struct Judgement {
    /// The text that was judged, or None if there was none.
    #[pyo3(get)]
    extracted: Option<String>,
    finding: Finding,
    value: Option<Number>,
    hand: Hand,
    rules: Rules,
    lang: Lang,
}

fn keeper(lang: Lang) -> impl Fn(&Row, Option<&str>, engine::Judgement) -> Judgement + Copy {
    move |&Row { hand, rules, .. }, answer, engine::Judgement { finding, value, .. }| Judgement {
        extracted: answer.map(str::to_owned),
        finding,
        value,
        hand,
        rules,
        lang,
    }
}

#[pymethods]
impl Judgement {
    /// "correct", "wrong_value" and so on, as on the command line.
    #[getter]
    fn verdict(&self) -> &'static str {
        self.finding.verdict().name()
    }

    /// Whether the verdict is "correct".
    #[getter]
    fn correct(&self) -> bool {
        self.finding.verdict() == Verdict::Correct
    }

    /// The answer's exact value as a Fraction, or None if it has none.
    #[getter]
    fn value<'py>(&self, py: Python<'py>) -> PyResult<Option<Value<'py>>> {
        self.value
            .as_ref()
            .map(|value| fraction(py, value))
            .transpose()
    }

    /// "3x8", "adjust-up" and so on, or None unless the answer is a correct solution.
    #[getter]
    fn technique(&self) -> Option<&'static str> {
        // Judged again, so that a batch need not keep every formula.
        let answer = self
            .extracted
            .as_deref()
            .filter(|_| self.finding == Finding::Solution)?;
        let judgement = engine::check(answer, &self.hand, &self.rules);
        Some(judgement.technique()?.name())
    }

    /// The reason for the verdict, in words.
    #[getter]
    fn message(&self) -> String {
        self.lang.explain(&self.finding, &self.rules)
    }

    fn __bool__(&self) -> bool {
        self.correct()
    }

    fn __repr__(&self, py: Python) -> PyResult<String> {
        Ok(format!(
            "Judgement(verdict='{}', message={})",
            self.verdict(),
            PyString::new(py, &self.message()).repr()?
        ))
    }

    /// It is pickled as the call that makes it again.
    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<(Value<'py>, (Option<&str>,))> {
        let call = call_under(py, "check", &self.hand, &self.rules, self.lang, [])?;
        Ok((call, (self.extracted.as_deref(),)))
    }
}

/// Judge an answer exactly. No answer makes it raise; a bad hand raises ValueError or TypeError.
///
/// The target is 24 unless one is given. With `extract`, the answer is first taken out of a model's output.
/// With `thinking`, the output begins inside a thought, and has no answer until that is closed.
#[pyfunction]
#[pyo3(signature = (
    answer, cards, target=None, *, extract="none", thinking=None, lang="en", rules="standard",
    fractions=None, negatives=None, r#use=None, signs=None
))]
pub(crate) fn check(
    answer: &Value,
    cards: &Value,
    target: Option<&Value>,
    extract: &str,
    thinking: Option<bool>,
    lang: &str,
    rules: &str,
    fractions: Option<bool>,
    negatives: Option<bool>,
    r#use: Option<&str>,
    signs: Option<&str>,
) -> PyResult<Judgement> {
    let rules = RuleSet::new(rules, fractions, negatives, r#use, signs)?.aimed_at(target)?;
    let row = Row {
        output: Output::of(answer)?,
        hand: convert::hand(cards)?,
        rules,
        is_thinking: begins_in_thought(answer, thinking)?,
    };
    Ok(row.judge_alone(
        answer.py(),
        choice("extract", extract)?,
        keeper(choice("lang", lang)?),
    ))
}

/// Judge each answer against its own hand, without holding the GIL.
///
/// `target` is one number for all, or a number for each. Unless `thinking` is given, most of the outputs decide it.
#[pyfunction]
#[pyo3(signature = (
    answers, cards, target=None, *, extract="none", thinking=None, lang="en", rules="standard",
    fractions=None, negatives=None, r#use=None, signs=None
))]
pub(crate) fn check_batch<'py>(
    answers: &Value<'py>,
    cards: &Value<'py>,
    target: Option<&Value<'py>>,
    extract: &str,
    thinking: Option<bool>,
    lang: &str,
    rules: &str,
    fractions: Option<bool>,
    negatives: Option<bool>,
    r#use: Option<&str>,
    signs: Option<&str>,
) -> PyResult<Vec<Judgement>> {
    let rule_set = RuleSet::new(rules, fractions, negatives, r#use, signs)?;
    let keep = keeper(choice("lang", lang)?);
    let columns = Columns {
        outputs: answers,
        hands: cards,
        targets: target,
        rules: None,
        signs: None,
        thinking: Thinking::given(thinking),
        has_other_tasks: false,
    };
    let judgements = columns.judge(rule_set, choice("extract", extract)?, Output::of, keep)?;
    Ok(judgements.into_iter().flatten().collect())
}

/// The one final answer in a model's output, or None.
///
/// `how` is "auto", "tag", "boxed", "last-line", "search" or "none". With `thinking`, the output begins inside a thought.
#[pyfunction]
#[pyo3(signature = (output, how="auto", *, thinking=None))]
pub(crate) fn extract<'py>(
    output: &Value<'py>,
    how: &str,
    thinking: Option<bool>,
) -> PyResult<Option<Bound<'py, PyString>>> {
    let is_thinking = begins_in_thought(output, thinking)?;
    let (py, output) = (output.py(), Output::of(output)?);
    let (answer, _) = engine::find_answer(&output, choice("how", how)?, is_thinking);
    Ok(answer.map(|answer| PyString::new(py, &answer)))
}
