//! What several results share: exact numbers as Fractions, and a way to be pickled.

use make24_engine::{Hand, Number, Rules};
use make24_game::Lang;
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::{IntoPyDict, PyType};

use crate::convert::Value;

/// One of the module's functions, with this puzzle and any other keywords filled in.
pub(crate) fn call_under<'py, const OTHERS: usize>(
    py: Python<'py>,
    function: &str,
    hand: &Hand,
    rules: &Rules,
    lang: Lang,
    others: [(&str, Value<'py>); OTHERS],
) -> PyResult<Value<'py>> {
    let keywords = others.into_py_dict(py)?;
    keywords.set_item("cards", hand.cards())?;
    keywords.set_item("target", rules.target())?;
    keywords.set_item("rules", rules.preset().name())?;
    keywords.set_item("fractions", rules.fractions())?;
    keywords.set_item("negatives", rules.negatives())?;
    keywords.set_item("use", rules.card_use().name())?;
    keywords.set_item("signs", rules.signs().to_string())?;
    keywords.set_item("lang", lang.name())?;
    let function = py.import("make24")?.getattr(function)?;
    py.import("functools")?
        .call_method("partial", (function,), Some(&keywords))
}

pub(crate) fn fraction<'py>(py: Python<'py>, number: &Number) -> PyResult<Value<'py>> {
    static FRACTION: PyOnceLock<Py<PyType>> = PyOnceLock::new();
    /// Making one takes longer than playing a step, so the commonest are shared.
    static WHOLE: [PyOnceLock<Py<PyAny>>; 256] = [const { PyOnceLock::new() }; 256];
    let fraction = FRACTION.import(py, "fractions", "Fraction")?;
    if let Some(parts @ (whole @ 0..256, 1)) = number.to_fraction() {
        let shared = WHOLE[whole as usize]
            .get_or_try_init(py, || fraction.call1(parts).map(Bound::unbind))?;
        return Ok(shared.bind(py).clone());
    } else if let Some(parts) = number.to_fraction() {
        return fraction.call1(parts);
    }
    // `int` refuses text of over 4,300 digits, and `Decimal` does not.
    let whole = |digits: &str| {
        py.import("decimal")?
            .call_method1("Decimal", (digits,))?
            .call_method0("__int__")
    };
    let text = number.to_string();
    let (numer, denom) = text.split_once('/').unwrap_or((&text, "1"));
    fraction.call1((whole(numer)?, whole(denom)?))
}

pub(crate) fn fractions<'py>(py: Python<'py>, numbers: &[Number]) -> PyResult<Vec<Value<'py>>> {
    numbers.iter().map(|number| fraction(py, number)).collect()
}
