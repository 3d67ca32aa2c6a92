//! Flags that several commands share.

use std::fmt::{Debug, Display};
use std::ops::RangeInclusive;
use std::str::FromStr;
use std::time::Duration;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use make24_app::marking::RowRules;
use make24_engine::{
    CardUse, Deck, Hand, Preset, RuleOptions, RuleOptionsError, Rules, SignSet, Technique,
    whole_range,
};
use make24_game::Lang;

use crate::failure::Failure;

pub(crate) const MOST_SECONDS: f64 = 1e6;
pub(crate) const LONGEST_NAME: usize = 100;

/// Reads one of an option's choices by its name.
pub(crate) fn choice<T>(
    all: &'static [T],
    name: fn(T) -> &'static str,
) -> impl TypedValueParser<Value = T>
where
    T: Copy + FromStr<Err: Debug> + Send + Sync,
{
    PossibleValuesParser::new(all.iter().map(|&choice| name(choice)))
        .map(|name| name.parse().expect("it is one of the names"))
}

/// `1-13`, `-5-5`, or one number.
pub(crate) fn range<T: TryFrom<i64> + PartialOrd + Display>(
    text: &str,
) -> Result<RangeInclusive<T>, String> {
    match whole_range(text).map(|(low, high)| (T::try_from(low), T::try_from(high))) {
        Some((Ok(low), Ok(high))) if low <= high => Ok(low..=high),
        Some((Ok(low), Ok(high))) => Err(format!("write the lower number first: {high}-{low}")),
        _ => Err("write a range of whole numbers, such as 1-13".into()),
    }
}

pub(crate) fn seconds(text: &str) -> Result<Duration, String> {
    let seconds = text
        .parse::<f64>()
        .ok()
        .filter(|&seconds| seconds > 0.0 && seconds <= MOST_SECONDS);
    seconds.map(Duration::from_secs_f64).ok_or(format!(
        "write a number of seconds above 0 and up to {MOST_SECONDS}"
    ))
}

pub(crate) fn player(name: &str) -> Result<String, String> {
    let name = name.trim();
    let is_fit = !name.is_empty()
        && name.chars().count() <= LONGEST_NAME
        && !name.contains(char::is_control);
    is_fit.then(|| name.to_owned()).ok_or(format!(
        "a name is 1 to {LONGEST_NAME} characters on one line"
    ))
}

pub(crate) fn hand(text: &str, lang: Lang) -> Result<Hand, Failure> {
    text.parse()
        .map_err(|error| Failure::new(lang.hand_error(&error)))
}

#[derive(clap::Args, Clone, Default, PartialEq)]
#[command(next_help_heading = "Rules")]
pub(crate) struct RuleArgs {
    /// The rule set [default: standard, or classic in the classic game]
    #[arg(long, value_parser = choice(Preset::ALL, Preset::name))]
    pub(crate) rules: Option<Preset>,
    /// The number to make [default: 24]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    pub(crate) target: Option<i64>,
    /// The signs that are allowed, such as +- or '+-*/^√!'; r may stand for √ [default: the rule set's]
    #[arg(long, value_name = "SIGNS", allow_hyphen_values = true)]
    signs: Option<SignSet>,

    /// Allow steps that give a fraction
    #[arg(long, overrides_with = "no_fractions")]
    fractions: bool,
    /// Forbid them
    #[arg(long)]
    no_fractions: bool,
    /// Allow steps that go below zero
    #[arg(long, overrides_with = "no_negatives")]
    negatives: bool,
    /// Forbid them
    #[arg(long)]
    no_negatives: bool,
    /// Whether an answer must use every card
    #[arg(long = "use", value_name = "CARDS", value_parser = choice(CardUse::ALL, CardUse::name))]
    card_use: Option<CardUse>,
}

/// What a pair such as `--fractions` and `--no-fractions` asks for.
pub(crate) fn switch(on: bool, off: bool) -> Option<bool> {
    (on || off).then_some(on)
}

impl RuleArgs {
    pub(crate) fn options(&self) -> RuleOptions {
        RuleOptions {
            preset: self.rules,
            target: self.target,
            fractions: switch(self.fractions, self.no_fractions),
            negatives: switch(self.negatives, self.no_negatives),
            card_use: self.card_use,
            signs: self.signs,
        }
    }

    pub(crate) fn is_only_one_of(&self, presets: impl IntoIterator<Item = Preset>) -> bool {
        presets.into_iter().any(|preset| {
            *self
                == Self {
                    rules: Some(preset),
                    ..Self::default()
                }
        })
    }

    pub(crate) fn for_rows(&self) -> Result<RowRules, Failure> {
        Ok(RowRules::new(self.options())?)
    }

    pub(crate) fn for_one_target(&self) -> Result<Rules, Failure> {
        self.options()
            .for_one_target()
            .map_err(|error| match error {
                RuleOptionsError::Target(_) => Failure::Target,
                RuleOptionsError::NoTarget(preset) => Failure::NoTarget(preset),
            })
    }
}

// Which hands there are. Clap would take a doc comment for the command's own description.
#[derive(clap::Args, Clone, Default, PartialEq)]
#[command(next_help_heading = "Cards")]
pub(crate) struct CardArgs {
    /// Cards in a hand; deal also takes a range, such as 3-4 [default: the rule set's]
    #[arg(long, value_name = "N", value_parser = range::<usize>)]
    pub(crate) size: Option<RangeInclusive<usize>>,
    /// The lowest and highest card, such as 1-13 [default: the rule set's]
    #[arg(long, value_name = "LOW-HIGH", value_parser = range::<i32>, allow_hyphen_values = true)]
    range: Option<RangeInclusive<i32>>,

    /// How many of Countdown's tiles are 25, 50, 75 or 100, from 0 to 4 [default: any]
    #[arg(long, value_name = "N", conflicts_with = "range")]
    large: Option<usize>,
}

impl CardArgs {
    pub(crate) fn deck(&self, preset: Preset) -> Result<Deck, Failure> {
        let mut deck = Deck::new(preset);
        if let Some(sizes) = &self.size {
            if sizes.start() != sizes.end() {
                return Err(Failure::SeveralSizes);
            }
            deck = deck.with_size(*sizes.start())?;
        }
        if let Some(range) = &self.range {
            deck = deck.with_range(range.clone())?;
        }
        if let Some(large) = self.large {
            deck = deck.with_large(large)?;
        }
        Ok(deck)
    }
}

// Which hands and targets there are.
#[derive(clap::Args, Clone)]
#[command(next_help_heading = "Cards")]
pub(crate) struct DeckArgs {
    #[command(flatten)]
    pub(crate) cards: CardArgs,
    /// A range of targets, such as 1-100
    #[arg(long, value_name = "LOW-HIGH", value_parser = range::<i64>, allow_hyphen_values = true, conflicts_with = "target")]
    targets: Option<RangeInclusive<i64>>,
    #[command(flatten)]
    pub(crate) rules: RuleArgs,
}

impl DeckArgs {
    /// A technique that is `practised` sets the signs.
    pub(crate) fn resolve(
        &self,
        practised: Option<Technique>,
    ) -> Result<(Deck, Rules, RangeInclusive<i64>), Failure> {
        let options = self
            .rules
            .options()
            .practising(practised, Preset::default());
        let (rules, targets) = options.for_dealing(Preset::default())?;
        let targets = self.targets.clone().unwrap_or(targets);
        let rules = rules
            .with_target(*targets.end())
            .and(rules.with_target(*targets.start()))?;
        Ok((self.cards.deck(rules.preset())?, rules, targets))
    }
}
