//! The rule keywords that every function takes, and a row's own rules.

use make24_engine::{RuleOptions, RuleOptionsError, Rules, SignSet};
use make24_table::PuzzleField;
use pyo3::prelude::*;
use pyo3::types::PyString;

use crate::convert::{self, Value, choice, invalid, wrong_type};

/// The rule keywords, with any target.
#[derive(Clone, Copy)]
pub(crate) struct RuleSet(pub(crate) RuleOptions);

impl RuleSet {
    #[inline]
    pub(crate) fn new<'r>(
        rules: impl Into<Option<&'r str>>,
        fractions: Option<bool>,
        negatives: Option<bool>,
        card_use: Option<&str>,
        signs: Option<&str>,
    ) -> PyResult<Self> {
        let keywords = RuleOptions {
            fractions,
            negatives,
            card_use: card_use.map(|name| choice("use", name)).transpose()?,
            signs: signs.map(|signs| choice("signs", signs)).transpose()?,
            ..RuleOptions::default()
        };
        Ok(Self(match rules.into() {
            Some(rules) => keywords.over(choice("rules", rules)?),
            None => keywords,
        }))
    }

    /// Over a row's own rules and signs, if it has any.
    #[inline]
    pub(crate) fn over(mut self, rules: Option<&Value>, signs: Option<&Value>) -> PyResult<Self> {
        if let Some(signs) = signs.filter(|_| self.0.signs.is_none()) {
            self.0.signs = own_signs(signs)?;
        }
        rules.map_or(Ok(self), |own| Ok(Self(self.0.over(own_rules(own)?))))
    }

    /// With this target, if there is one, in place of any that it had.
    #[inline]
    pub(crate) fn with_target(mut self, target: Option<&Value>) -> PyResult<Self> {
        self.0.target = target.map(convert::target).transpose()?.or(self.0.target);
        Ok(self)
    }

    /// The rules with this target, or else with their own.
    #[inline]
    pub(crate) fn aimed_at(self, target: Option<&Value>) -> PyResult<Rules> {
        let Self(options) = self.with_target(target)?;
        options.for_one_target().map_err(|error| match error {
            RuleOptionsError::Target(error) => invalid(error),
            RuleOptionsError::NoTarget(preset) => invalid(format!(
                "rules=\"{preset}\" has no target of its own: give `target`"
            )),
        })
    }
}

/// What a row holds under `rules`.
pub(crate) fn own_rules(value: &Value) -> PyResult<RuleOptions> {
    let text = value
        .cast::<PyString>()
        .map_err(|_| wrong_type("a row's rules", "a string", value))?;
    match text.to_string_lossy().trim() {
        "" => Ok(RuleOptions::default()),
        text => text.to_ascii_lowercase().parse().map_err(|error| {
            invalid(format!(
                "a row's rules: {error}; the option `rules` sets them aside"
            ))
        }),
    }
}

/// What a row holds under `signs`.
pub(crate) fn own_signs(value: &Value) -> PyResult<Option<SignSet>> {
    match value.str()?.to_string_lossy().trim() {
        "" => Ok(None),
        text => PuzzleField::signs(text).map(Some).ok_or_else(|| {
            invalid(format!(
                "a row's signs: {text:?} is not a list of signs; the option `signs` sets them aside"
            ))
        }),
    }
}
