//! `solvable`, and the numbers of any sign or size that it takes.

use make24_engine::limits::MAX_CARDS;
use make24_engine::{Hand, Number, Op, settle_numbers};
use pyo3::exceptions::PyTimeoutError;
use pyo3::intern;
use pyo3::prelude::*;
use pyo3::types::{PyBool, PyFloat, PyInt, PyString};

use crate::convert::{self, Value, invalid, wrong_type};
use crate::interrupt::{FEW_CARDS, detached_if};
use crate::rule_set::RuleSet;

/// Ten of the largest cards, multiplied, have 61.
const MAX_DIGITS: usize = 100;

/// Whether the numbers can still make the target. They may be negative, or Fractions.
///
/// It is exact. Past six numbers, or five with ^, √ or !, it raises TimeoutError if a fixed amount of search does not settle it.
#[pyfunction]
#[pyo3(signature = (numbers, target=None, *, rules="standard", fractions=None, negatives=None, r#use=None, signs=None))]
pub(crate) fn solvable(
    numbers: &Value,
    target: Option<&Value>,
    rules: &str,
    fractions: Option<bool>,
    negatives: Option<bool>,
    r#use: Option<&str>,
    signs: Option<&str>,
) -> PyResult<bool> {
    let rules = RuleSet::new(rules, fractions, negatives, r#use, signs)?.aimed_at(target)?;
    let (py, numbers) = (numbers.py(), numbers_in(numbers)?);
    let settled = detached_if(py, numbers.len() > FEW_CARDS, || {
        settle_numbers(&numbers, &rules)
    });
    settled.ok_or_else(|| {
        PyTimeoutError::new_err("there are too many numbers to settle, so there may be a solution")
    })
}

fn numbers_in(value: &Value) -> PyResult<Vec<Number>> {
    if let Ok(text) = value.cast::<PyString>() {
        let text = text.to_string_lossy();
        let words = text.split(|c: char| c.is_whitespace() || ",，、[]()".contains(c));
        let words = words.filter(|word| !word.is_empty()).take(MAX_CARDS + 1);
        return numbers_in(&Vec::from_iter(words).into_pyobject(value.py())?);
    }
    let items = convert::items("numbers", "a list or a string", value)?.take(MAX_CARDS + 1);
    let numbers: Vec<Number> = items.map(|item| number(&item?)).collect::<PyResult<_>>()?;
    if numbers.is_empty() || numbers.len() > MAX_CARDS {
        return Err(invalid(format!("there must be 1 to {MAX_CARDS} numbers")));
    }
    Ok(numbers)
}

fn number(value: &Value) -> PyResult<Number> {
    let py = value.py();
    if value.is_exact_instance_of::<PyInt>() {
        return integer(value);
    } else if let Ok(text) = value.cast::<PyString>() {
        return written_number(py, &text.to_string_lossy());
    } else if let Ok(float) = value.cast::<PyFloat>() {
        // 0.75 is what it looks like, but 1.33 and 2.6666666666666665 are not 4/3 and 8/3.
        const FINEST: f64 = 1024.0;
        if (float.value() * FINEST).fract() != 0.0 {
            return Err(invalid(format!(
                "the float {value} may be rounded: pass a Fraction, or text such as \"8/3\""
            )));
        }
        return written_number(py, &float.value().to_string());
    }
    let parts = (
        value.getattr(intern!(py, "numerator")),
        value.getattr(intern!(py, "denominator")),
    );
    match parts {
        (Ok(numerator), Ok(denominator)) if !value.is_instance_of::<PyBool>() => {
            let quotient = Op::Divide.apply(&integer(&numerator)?, &integer(&denominator)?);
            quotient.ok_or_else(|| invalid("a denominator is zero"))
        }
        _ => Err(wrong_type("a number", "an integer or a Fraction", value)),
    }
}

/// A card, or what `Fraction` reads, such as `-8/3` or `4.8`.
fn written_number(py: Python, text: &str) -> PyResult<Number> {
    if let Ok(hand) = text.parse::<Hand>()
        && let &[card] = hand.cards()
    {
        return Ok(i64::from(card).into());
    }
    let not_a_number = || {
        invalid(format!(
            "{:?} is not a number",
            String::from_iter(text.chars().take(20))
        ))
    };
    // An exponent could ask for any number of digits.
    if text.len() > 2 * MAX_DIGITS || text.contains(['e', 'E']) {
        return Err(not_a_number());
    }
    let fraction = py
        .import("fractions")?
        .call_method1("Fraction", (text.replace('−', "-"),));
    number(&fraction.map_err(|_| not_a_number())?)
}

fn integer(value: &Value) -> PyResult<Number> {
    if let Ok(small) = value.extract::<i64>() {
        return Ok(small.into());
    }
    let too_large = || invalid(format!("a number has at most {MAX_DIGITS} digits"));
    let text = value.str().map_err(|_| too_large())?.to_string();
    let digits = text.trim_start_matches('-');
    if digits.len() > MAX_DIGITS {
        return Err(too_large());
    }
    let next_digit = if digits.len() < text.len() {
        Op::Subtract
    } else {
        Op::Add
    };
    let whole = digits.chars().try_fold(Number::from(0), |whole, digit| {
        let shifted = Op::Multiply.apply(&whole, &10.into())?;
        next_digit.apply(&shifted, &i64::from(digit.to_digit(10)?).into())
    });
    whole.ok_or_else(|| wrong_type("a number", "an integer or a Fraction", value))
}
