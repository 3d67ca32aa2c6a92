//! `solve` and `rate`.

use std::time::Duration;

use make24_engine::{Expr, Hand, Rules, Signs, SolveError, Solver, Technique, Watch};
use pyo3::prelude::*;

use crate::convert::{self, Value, choice, invalid};
use crate::interrupt::{FEW_CARDS, detached};
use crate::rule_set::RuleSet;

/// Solutions that are written out between two looks for Ctrl-C.
const WRITTEN_AT_A_TIME: usize = 4096;

fn search<T: Send>(
    py: Python,
    hand: &Hand,
    rules: Rules,
    timeout: Option<f64>,
    work: impl FnOnce(Solver, &dyn Watch) -> Result<T, SolveError> + Send,
) -> PyResult<T> {
    let seconds = |seconds| {
        Duration::try_from_secs_f64(seconds).map_err(|_| invalid("timeout must be 0 s or more"))
    };
    let timeout = timeout.map(seconds).transpose()?;
    let result = match hand.cards().len() {
        ..=FEW_CARDS if !rules.signs().goes_beyond_four() => work(Solver::new(rules), &|_| true),
        _ => detached(py, timeout, |watch| {
            work(Solver::new(rules).with_watch(watch), watch)
        })?,
    };
    result.map_err(|error| match error {
        SolveError::TooManyCards | SolveError::TooManySolutions => {
            invalid(format!("{error}; pass first=True for one solution"))
        }
        _ => invalid(error),
    })
}

/// The distinct solutions, simplest first; an empty list if it is proved that there is none.
///
/// The target is 24 unless one is given. `first` stops at one solution. Past `timeout` seconds it
/// raises TimeoutError.
#[pyfunction]
#[pyo3(signature = (
    cards, target=None, *, first=false, limit=None, distinct="essential", keep_order=false, format="infix",
    timeout=None, rules="standard", fractions=None, negatives=None, r#use=None, signs=None
))]
pub(crate) fn solve(
    cards: &Value,
    target: Option<&Value>,
    first: bool,
    limit: Option<&Value>,
    distinct: &str,
    keep_order: bool,
    format: &str,
    timeout: Option<f64>,
    rules: &str,
    fractions: Option<bool>,
    negatives: Option<bool>,
    r#use: Option<&str>,
    signs: Option<&str>,
) -> PyResult<Vec<String>> {
    let hand = convert::hand(cards)?;
    let rules = RuleSet::new(rules, fractions, negatives, r#use, signs)?.aimed_at(target)?;
    let limit = limit.map_or(Ok(usize::MAX), |limit| convert::amount("limit", limit))?;
    let (distinct, format) = (choice("distinct", distinct)?, choice("format", format)?);
    let text = |solution: Expr| solution.text(format, Signs::Ascii);
    search(cards.py(), &hand, rules, timeout, |solver, watch| {
        let solver = solver.with_distinct(distinct).with_order_kept(keep_order);
        if first {
            let solution = solver.first(&hand)?.filter(|_| limit > 0);
            return Ok(Vec::from_iter(solution.map(text)));
        }
        let is_wanted = |&(_, place): &(Expr, usize)| {
            !place.is_multiple_of(WRITTEN_AT_A_TIME) || watch.proceed(1.0)
        };
        let solutions = solver.simplest(&hand, limit)?;
        Ok(solutions
            .iter()
            .zip(1..)
            .take_while(is_wanted)
            .map(|(solution, _)| text(solution))
            .collect())
    })
}

/// How hard people find the hand, or None if it has no solution.
#[pyfunction]
#[pyo3(signature = (cards, target=None, *, timeout=None, rules="standard", fractions=None, negatives=None, r#use=None, signs=None))]
pub(crate) fn rate<'py>(
    cards: &Value<'py>,
    target: Option<&Value>,
    timeout: Option<f64>,
    rules: &str,
    fractions: Option<bool>,
    negatives: Option<bool>,
    r#use: Option<&str>,
    signs: Option<&str>,
) -> PyResult<Option<Value<'py>>> {
    let hand = convert::hand(cards)?;
    let rules = RuleSet::new(rules, fractions, negatives, r#use, signs)?.aimed_at(target)?;
    let (rating, techniques) = search(cards.py(), &hand, rules, timeout, |solver, _| {
        Ok((solver.rate(&hand)?, solver.techniques(&hand)?))
    })?;
    let Some(rating) = rating else {
        return Ok(None);
    };
    let fields = (
        rating.difficulty,
        rating.level.name(),
        rating.reason.map(|reason| reason.name()),
        rating.is_calibrated,
        names(techniques.as_deref()),
    );
    let package = cards.py().import("make24")?;
    package.call_method1("Rating", fields).map(Some)
}

pub(crate) fn names(techniques: Option<&[Technique]>) -> Option<Vec<&'static str>> {
    Some(techniques?.iter().map(|each| each.name()).collect())
}
