//! Hands, targets and options from Python values. A wrong type is a `TypeError`, and a wrong value a `ValueError`.

use std::fmt::Display;
use std::str::FromStr;

use make24_engine::limits::{MAX_CARD, MAX_CARDS};
use make24_engine::{Hand, whole_number};
use pyo3::exceptions::{PyOverflowError, PyTypeError, PyValueError};
use pyo3::prelude::*;
use pyo3::types::{
    PyBool, PyByteArray, PyBytes, PyDict, PyFloat, PyInt, PyList, PyMapping, PyString,
};
use pyo3::{PyTypeInfo, intern};

pub(crate) type Value<'py> = Bound<'py, PyAny>;

pub(crate) fn invalid(error: impl Display) -> PyErr {
    PyValueError::new_err(error.to_string())
}

pub(crate) fn wrong_type(what: &str, wanted: &str, value: &Value) -> PyErr {
    match value.get_type().name() {
        Ok(name) => PyTypeError::new_err(format!("{what} must be {wanted}, not {name}")),
        Err(error) => error,
    }
}

/// One of an option's choices, by its name.
pub(crate) fn choice<T: FromStr<Err: Display>>(option: &str, name: &str) -> PyResult<T> {
    name.parse()
        .map_err(|error| invalid(format!("{option}: {error}")))
}

/// An integer of any kind, NumPy's included, or a whole float, as data frames make of them. One too
/// large for an `i64` becomes `i64::MAX`, which is past every limit.
#[inline]
pub(crate) fn whole(what: &str, value: &Value) -> PyResult<i64> {
    if !PyInt::is_exact_type_of(value) {
        if PyBool::is_type_of(value) {
            return Err(wrong_type(what, "a whole number", value));
        } else if let Ok(float) = value.cast::<PyFloat>() {
            let float = float.value();
            let not_whole = || invalid(format!("{what} must be a whole number, not {float}"));
            return (float.fract() == 0.0)
                .then_some(float as i64)
                .ok_or_else(not_whole);
        }
    }
    value.extract().or_else(|error: PyErr| match error {
        _ if error.is_instance_of::<PyOverflowError>(value.py()) => Ok(i64::MAX),
        _ if error.is_instance_of::<PyTypeError>(value.py()) => {
            Err(wrong_type(what, "a whole number", value))
        }
        _ => Err(error),
    })
}

pub(crate) fn amount(what: &str, value: &Value) -> PyResult<usize> {
    whole(what, value)?
        .try_into()
        .map_err(|_| invalid(format!("{what} cannot be negative")))
}

#[inline(always)]
fn card(value: &Value) -> PyResult<i32> {
    match PyInt::is_exact_type_of(value).then(|| value.extract()) {
        Some(Ok(card)) => Ok(card),
        _ => unusual_card(value),
    }
}

#[cold]
fn unusual_card(value: &Value) -> PyResult<i32> {
    if let Ok(text) = value.cast::<PyString>() {
        let text = text.to_string_lossy();
        return match text.parse::<Hand>().map_err(invalid)?.cards() {
            &[card] => Ok(card),
            _ => Err(invalid(format!("{text:?} is more than one card"))),
        };
    }
    whole("a card", value)?.try_into().map_err(|_| {
        invalid(format!(
            "a card is a whole number from -{MAX_CARD} to {MAX_CARD}"
        ))
    })
}

/// Text such as `"3 3 8 8"`, or the cards in a list, an array or any other iterable.
#[inline(always)]
pub(crate) fn hand(value: &Value) -> PyResult<Hand> {
    // One more than the limit, for the engine to refuse.
    let mut cards = [0; MAX_CARDS + 1];
    let len = read_cards(value, &mut cards)?;
    match Hand::new(&cards[..len]) {
        Ok(hand) => Ok(hand),
        Err(error) => Err(invalid(error)),
    }
}

/// Gives how many there are.
fn read_cards(value: &Value, cards: &mut [i32]) -> PyResult<usize> {
    let mut len = 0;
    if let Ok(list) = value.cast_exact::<PyList>() {
        len = list.len().min(cards.len());
        for (index, place) in cards[..len].iter_mut().enumerate() {
            *place = card(&list.get_item(index)?)?;
        }
    } else if let Ok(text) = value.cast::<PyString>() {
        let hand: Hand = text.to_string_lossy().parse().map_err(invalid)?;
        len = hand.cards().len();
        cards[..len].copy_from_slice(hand.cards());
    } else {
        for (place, item) in
            cards
                .iter_mut()
                .zip(items("a hand", "a list of cards or a string", value)?)
        {
            *place = card(&item?)?;
            len += 1;
        }
    }
    Ok(len)
}

/// The items of a collection, but not the letters of a string or the keys of a dictionary.
pub(crate) fn items<'py>(
    what: &str,
    wanted: &str,
    value: &Value<'py>,
) -> PyResult<Bound<'py, pyo3::types::PyIterator>> {
    let is_one_thing = PyString::is_type_of(value)
        || PyBytes::is_type_of(value)
        || PyDict::is_type_of(value)
        || PyByteArray::is_type_of(value);
    value
        .try_iter()
        .ok()
        .filter(|_| !is_one_thing)
        .ok_or_else(|| wrong_type(what, wanted, value))
}

/// What a dictionary or other mapping holds under the first of the keys that is not `None` there.
#[inline]
pub(crate) fn field<'py>(
    mapping: &Value<'py>,
    keys: &[&Bound<'py, PyString>],
) -> PyResult<Option<Value<'py>>> {
    for &key in keys {
        let found = match mapping.cast::<PyDict>() {
            Ok(dict) => dict.get_item(key)?,
            Err(_) => Some(mapping.call_method1(intern!(mapping.py(), "get"), (key,))?),
        };
        if found.as_ref().is_some_and(|value| !value.is_none()) {
            return Ok(found);
        }
    }
    Ok(None)
}

#[inline]
pub(crate) fn is_mapping(value: &Value) -> bool {
    value.is_instance_of::<PyDict>() || !is_plain(value) && value.cast::<PyMapping>().is_ok()
}

/// These need no look at their abstract classes, which is slow.
#[inline]
fn is_plain(value: &Value) -> bool {
    value.is_none()
        || PyList::is_type_of(value)
        || PyString::is_type_of(value)
        || PyInt::is_type_of(value)
}

/// verl's `ground_truth`, if it is a mapping. A Parquet column that several tasks share can only hold one as JSON.
#[inline]
pub(crate) fn ground_truth<'py>(value: &Value<'py>) -> PyResult<Option<Value<'py>>> {
    let truth = match value.is_instance_of::<PyString>() {
        true => value
            .py()
            .import("json")?
            .call_method1("loads", (value,))
            .ok(),
        false => Some(value.clone()),
    };
    Ok(truth.filter(is_mapping))
}

/// The one that is given, or else a fresh one.
pub(crate) fn seed(py: Python, given: Option<&Value>) -> PyResult<u64> {
    match given {
        Some(seed) => seed
            .extract()
            .map_err(|_| invalid("seed must be a whole number from 0 to 2**64 - 1")),
        None => py
            .import("secrets")?
            .call_method1("randbits", (u64::BITS,))?
            .extract(),
    }
}

#[inline]
pub(crate) fn target(value: &Value) -> PyResult<i64> {
    if PyInt::is_exact_type_of(value) || !PyString::is_type_of(value) {
        return whole("the target", value);
    }
    let text = value.str()?;
    let text = text.to_string_lossy();
    whole_number(text.trim())
        .ok_or_else(|| invalid(format!("the target must be a whole number, not {text:?}")))
}
