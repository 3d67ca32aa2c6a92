//! `Step`. Its fields become Python values only when they are asked for.

use make24_engine::{Rules, TracedStep};
use make24_game::Lang;
use pyo3::IntoPyObjectExt;
use pyo3::prelude::*;
use pyo3::types::{PyTuple, PyType};

use crate::convert::Value;
use crate::results::fractions;

const FIELDS: [&str; 5] = ["text", "verdict", "left", "solvable", "message"];

/// One step of a trace, or one that was played.
#[pyclass(frozen, module = "make24")]
pub(crate) struct Step(Source);

enum Source {
    Traced(TracedStep, Rules, Lang),
    /// The values of [`FIELDS`].
    Unpickled([Py<PyAny>; 5]),
}

impl Step {
    pub(crate) fn traced(step: TracedStep, rules: Rules, lang: Lang) -> Self {
        Self(Source::Traced(step, rules, lang))
    }

    fn field<'py>(&self, py: Python<'py>, name: &str) -> PyResult<Value<'py>> {
        let (step, rules, lang) = match &self.0 {
            Source::Traced(step, rules, lang) => (step, rules, lang),
            Source::Unpickled(values) => {
                let mut named = FIELDS.iter().zip(values);
                return named
                    .find_map(|(own, value)| (*own == name).then_some(value))
                    .into_bound_py_any(py);
            }
        };
        match name {
            "text" => (&step.text).into_bound_py_any(py),
            "verdict" => step.outcome.name().into_bound_py_any(py),
            "left" => fractions(py, &step.left)?.into_bound_py_any(py),
            "solvable" => step.outcome.is_solvable().into_bound_py_any(py),
            _ => lang.traced_step(step, rules).into_bound_py_any(py),
        }
    }

    fn fields<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        let values = FIELDS.iter().map(|name| self.field(py, name));
        PyTuple::new(py, values.collect::<PyResult<Vec<_>>>()?)
    }
}

#[pymethods]
impl Step {
    #[new]
    fn new(
        text: Py<PyAny>,
        verdict: Py<PyAny>,
        left: Py<PyAny>,
        solvable: Py<PyAny>,
        message: Py<PyAny>,
    ) -> Self {
        Self(Source::Unpickled([text, verdict, left, solvable, message]))
    }

    /// The step, without its label or note.
    #[getter]
    fn text<'py>(&self, py: Python<'py>) -> PyResult<Value<'py>> {
        self.field(py, "text")
    }

    /// "correct", "dead_end", a verdict of the checker such as "wrong_value", or "unjudged" after one of those.
    #[getter]
    fn verdict<'py>(&self, py: Python<'py>) -> PyResult<Value<'py>> {
        self.field(py, "verdict")
    }

    /// The numbers that it leaves, as Fractions, smallest first. There are none after a fault.
    #[getter]
    fn left<'py>(&self, py: Python<'py>) -> PyResult<Value<'py>> {
        self.field(py, "left")
    }

    /// Whether what is left can make the target. None if there is too much left to settle.
    #[getter]
    fn solvable<'py>(&self, py: Python<'py>) -> PyResult<Value<'py>> {
        self.field(py, "solvable")
    }

    /// The reason for the verdict, in words.
    #[getter]
    fn message<'py>(&self, py: Python<'py>) -> PyResult<Value<'py>> {
        self.field(py, "message")
    }

    fn __eq__(&self, py: Python, other: &Self) -> PyResult<bool> {
        self.fields(py)?.eq(other.fields(py)?)
    }

    fn __repr__(&self, py: Python) -> PyResult<String> {
        let fields = FIELDS
            .iter()
            .map(|name| Ok(format!("{name}={}", self.field(py, name)?.repr()?)));
        Ok(format!(
            "Step({})",
            fields.collect::<PyResult<Vec<_>>>()?.join(", ")
        ))
    }

    fn __reduce__<'py>(
        &self,
        py: Python<'py>,
    ) -> PyResult<(Bound<'py, PyType>, Bound<'py, PyTuple>)> {
        Ok((py.get_type::<Self>(), self.fields(py)?))
    }
}
