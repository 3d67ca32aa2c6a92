//! `deal`.

use std::ops::RangeInclusive;

use make24_engine::{Deal, Dealt, Deck, Hand, Preset, Rated, RuleOptions, Splits, Technique};
use make24_game::{Lang, say};
use pyo3::intern;
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyList, PyRange, PyRangeMethods, PyString};

use crate::convert::{self, Value, amount, choice, field, invalid, whole, wrong_type};
use crate::fields::{Fields, Shape, no_hand};
use crate::interrupt::detached;
use crate::rule_set::RuleSet;
use crate::solve::names;

/// `count` different puzzles, as the dictionaries that `make24 deal --json` prints for the same seed.
///
/// `range` and `targets` are `(lowest, highest)`. `large` counts Countdown's large tiles.
/// `split` maps names to shares. `size` is a number or
/// such a pair. `exclude` holds hands, or rows with hands, verl's among them. `shuffle` puts each hand's cards
/// in a random order, and `rate` adds `level`, `difficulty` and `techniques`. `prompt` adds `prompt`, and shuffles too.
/// Asking for more puzzles than exist raises ValueError with their number.
#[pyfunction]
#[pyo3(signature = (
    count, *, seed=None, size=None, range=None, large=None, target=None, targets=None, level=None, technique=None,
    unsolvable=0.0, split=None, exclude=None, shuffle=false, rate=false, prompt=false, lang="en",
    rules="standard", fractions=None, negatives=None, r#use=None, signs=None
))]
pub(crate) fn deal<'py>(
    count: &Value<'py>,
    seed: Option<&Value>,
    size: Option<&Value>,
    range: Option<&Value>,
    large: Option<&Value>,
    target: Option<&Value>,
    targets: Option<&Value>,
    level: Option<&str>,
    technique: Option<&str>,
    unsolvable: f64,
    split: Option<&Value>,
    exclude: Option<&Value>,
    shuffle: bool,
    rate: bool,
    prompt: bool,
    lang: &str,
    rules: &str,
    fractions: Option<bool>,
    negatives: Option<bool>,
    r#use: Option<&str>,
    signs: Option<&str>,
) -> PyResult<Bound<'py, PyList>> {
    let (py, count) = (count.py(), amount("count", count)?);
    let RuleSet(options) =
        RuleSet::new(rules, fractions, negatives, r#use, signs)?.with_target(target)?;
    let technique = technique
        .map(|name| choice("technique", name))
        .transpose()?;
    let options = options.practising(
        technique.filter(Technique::sets_signs_of_deal),
        Preset::default(),
    );
    let (rules, own_targets) = options.for_dealing(Preset::default()).map_err(invalid)?;
    let targets = match (target, targets) {
        (Some(_), Some(_)) => return Err(invalid("give `target` or `targets`, not both")),
        (None, Some(targets)) => span("targets", targets)?,
        (_, None) => own_targets,
    };
    let lang: Lang = choice("lang", lang)?;
    let seed = convert::seed(py, seed)?;
    let mut deck = Deck::new(rules.preset());
    if let Some(range) = range {
        deck = deck.with_range(span("range", range)?).map_err(invalid)?;
    }
    if let Some(large) = large {
        deck = deck.with_large(amount("large", large)?).map_err(invalid)?;
    }
    let mut deal = Deal::new(deck, rules, seed)
        .with_shuffle(shuffle || prompt)
        .with_targets(targets)
        .with_level(level.map(|level| choice("level", level)).transpose()?)
        .with_technique(technique)
        .with_unsolvable(unsolvable)
        .with_splits(split.map(splits).transpose()?)
        .without(exclude.map_or(Ok(Vec::new()), hands)?);
    if let Some(size) = size {
        deal = deal.with_sizes(sizes(size)?).map_err(invalid)?;
    }
    let puzzles = detached(py, None, |watch| deal.puzzles(count, Some(watch)))?.map_err(invalid)?;
    let unverifiable = puzzles.iter().filter(|puzzle| puzzle.is_unverifiable);
    if let count @ 1.. = unverifiable.count() {
        let warning = say!(Lang::En, "deal-unverifiable", count = count);
        py.import("warnings")?.call_method1("warn", (warning,))?;
    }
    let mut ratings = Vec::new();
    if rate {
        ratings = detached(py, None, |watch| deal.rate(&puzzles, Some(watch)))?.map_err(invalid)?;
    }
    let (rows, rules_text) = (PyList::empty(py), RuleOptions::text_for(&rules));
    for (place, puzzle) in puzzles.iter().enumerate() {
        py.check_signals()?;
        let row = row(py, puzzle, ratings.get(place))?;
        if let Some(rules) = &rules_text {
            row.set_item(intern!(py, "rules"), rules)?;
        }
        if prompt {
            row.set_item(
                intern!(py, "prompt"),
                lang.prompt(&puzzle.hand, &puzzle.rules(rules)),
            )?;
        }
        rows.append(row)?;
    }
    Ok(rows)
}

/// `4`, `(3, 4)`, or `range(3, 5)`.
fn sizes(value: &Value) -> PyResult<RangeInclusive<usize>> {
    if value.is_instance_of::<PyString>() || value.try_iter().is_err() {
        let size = amount("size", value)?;
        return Ok(size..=size);
    }
    span("size", value)
}

/// `(1, 100)`, or `range(1, 101)`.
fn span<T: TryFrom<i64>>(what: &str, value: &Value) -> PyResult<RangeInclusive<T>> {
    let (low, high) = if let Ok(range) = value.cast::<PyRange>() {
        if range.step()? != 1 {
            return Err(invalid(format!("{what} must have a step of 1")));
        }
        (
            range.start()? as i64,
            (range.stop()? as i64).saturating_sub(1),
        )
    } else {
        let ends = convert::items(what, "(lowest, highest)", value)?.take(3);
        match &ends.collect::<PyResult<Vec<_>>>()?[..] {
            [low, high] => (whole(what, low)?, whole(what, high)?),
            _ => return Err(invalid(format!("{what} must be (lowest, highest)"))),
        }
    };
    let end = |end| T::try_from(end).map_err(|_| invalid(format!("{what} cannot reach {end}")));
    Ok(end(low)?..=end(high)?)
}

fn splits(value: &Value) -> PyResult<Splits> {
    if let Ok(text) = value.cast::<PyString>() {
        return text.to_string_lossy().parse().map_err(invalid);
    }
    let shares = value
        .cast::<PyDict>()
        .map_err(|_| wrong_type("split", "a dictionary of shares", value))?;
    let shares: Vec<(String, f64)> = shares.items().extract()?;
    Splits::new(shares.iter().map(|(name, share)| (name.as_str(), *share))).map_err(invalid)
}

fn hands(value: &Value) -> PyResult<Vec<Hand>> {
    let items = convert::items("exclude", "a list of hands", value)?;
    items.map(|item| hand_in(item?)).collect()
}

/// A hand, or that of a row. verl keeps it in `reward_model.ground_truth`.
fn hand_in(item: Value) -> PyResult<Hand> {
    if !convert::is_mapping(&item) {
        return convert::hand(&item);
    }
    let py = item.py();
    let holder = field(&item, &[intern!(py, "reward_model")])?.filter(convert::is_mapping);
    let truth = field(
        holder.as_ref().unwrap_or(&item),
        &[intern!(py, "ground_truth")],
    )?;
    let truth = truth
        .as_ref()
        .map(convert::ground_truth)
        .transpose()?
        .flatten();
    for row in [item].into_iter().chain(truth) {
        if let Some(hand) = Fields::of(&row, Shape::Row)?.hand()? {
            return Ok(hand);
        }
    }
    Err(no_hand("a row of `exclude`"))
}

fn row<'py>(
    py: Python<'py>,
    puzzle: &Dealt,
    rated: Option<&Rated>,
) -> PyResult<Bound<'py, PyDict>> {
    let row = PyDict::new(py);
    row.set_item(intern!(py, "cards"), puzzle.hand.cards())?;
    row.set_item(intern!(py, "target"), puzzle.target)?;
    row.set_item(intern!(py, "solvable"), puzzle.solution.is_some())?;
    row.set_item(intern!(py, "solution"), puzzle.solution.as_deref())?;
    row.set_item(intern!(py, "split"), puzzle.split.as_deref())?;
    if let Some(rated) = rated {
        let level = rated.rating.map(|rating| rating.level.name());
        let difficulty = rated.rating.map(|rating| rating.difficulty);
        let techniques = names(rated.techniques.as_deref());
        row.set_item(intern!(py, "level"), level)?;
        row.set_item(intern!(py, "difficulty"), difficulty)?;
        row.set_item(intern!(py, "techniques"), techniques)?;
    }
    Ok(row)
}
