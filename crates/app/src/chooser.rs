//! The chooser that every form of the page shares: which hands are dealt, under which rules.

use std::ops::RangeInclusive;

use make24_engine::limits::{MAX_CARD, MAX_TARGET};
use make24_engine::{
    Deck, Level, Preset, RuleOptions, Rules, SignSet, Signs, Technique, whole_number, whole_range,
};
use make24_game::{DEALT_SIZES, Lang, say};
use serde::{Deserialize, Serialize};

use crate::Refusal;
use crate::wire::{Named, out_of_range};

/// In order of age.
const PRESETS: [Preset; 6] = [
    Preset::Starter,
    Preset::Junior,
    Preset::Classic,
    Preset::Standard,
    Preset::Countdown,
    Preset::Integers,
];

const MOST_LARGE: i64 = 4;

/// The chooser's values. Each is text, as it is in a form or a link, and any may be left out.
#[derive(Debug, Clone, Default, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields = nullable))]
pub struct Choices {
    rules: Option<Named<Preset>>,
    size: Option<String>,
    lowest: Option<String>,
    highest: Option<String>,
    /// One number, or a range such as `10-20`.
    target: Option<String>,
    signs: Option<String>,
    large: Option<String>,
    level: Option<Named<Level>>,
    technique: Option<Named<Technique>>,
}

/// What [`Choices`] come to.
#[derive(Debug, Clone)]
pub struct Chosen {
    pub deck: Deck,
    pub rules: Rules,
    pub targets: RangeInclusive<i64>,
    pub level: Option<Level>,
    pub technique: Option<Technique>,
}

/// A field's number, unless it is blank. `label` names the field's message.
pub(crate) fn number(
    text: Option<&str>,
    range: RangeInclusive<i64>,
    label: &str,
    lang: Lang,
) -> Result<Option<i64>, Refusal> {
    let text = text.unwrap_or_default().trim();
    match whole_number(text) {
        _ if text.is_empty() => Ok(None),
        Some(number) if range.contains(&number) => Ok(Some(number)),
        _ => Err(out_of_range(&range, label, lang)),
    }
}

pub(crate) fn target(text: Option<&str>, lang: Lang) -> Result<Option<i64>, Refusal> {
    number(text, -MAX_TARGET..=MAX_TARGET, "page-target", lang)
}

/// In a link that was typed by hand, each `+` has become a space.
pub(crate) fn signs(text: Option<&str>, lang: Lang) -> Result<Option<SignSet>, Refusal> {
    let read = |text: &str| {
        text.strip_prefix(' ')
            .map_or(text.to_owned(), |rest| format!("+{rest}"))
            .parse()
    };
    let signs = text.filter(|text| !text.is_empty()).map(read).transpose();
    signs.map_err(|_| Refusal::bad_input(say!(lang, "chooser-bad-signs")))
}

fn targets(text: Option<&str>, lang: Lang) -> Result<Option<RangeInclusive<i64>>, Refusal> {
    match text.and_then(whole_range) {
        Some((low, high)) if low > high => {
            Err(Refusal::bad_input(say!(lang, "chooser-targets-reversed")))
        }
        Some((low, high)) if -MAX_TARGET <= low && high <= MAX_TARGET => Ok(Some(low..=high)),
        _ => Ok(target(text, lang)?.map(|only| only..=only)),
    }
}

impl Choices {
    /// What is left out is as in the chosen rules, or else the `usual` ones.
    pub fn read(&self, usual: Preset, lang: Lang) -> Result<Chosen, Refusal> {
        let (targets, technique) = (
            targets(self.target.as_deref(), lang)?,
            self.technique.map(|named| named.0),
        );
        let options = RuleOptions {
            preset: self.rules.map(|named| named.0),
            target: targets.as_ref().map(|targets| *targets.start()),
            signs: signs(self.signs.as_deref(), lang)?,
            ..RuleOptions::default()
        };
        let (rules, own_targets) = options
            .practising(technique, usual)
            .for_dealing(usual)
            .map_err(|_| Refusal::bad_input(lang.target_error()))?;
        Ok(Chosen {
            deck: self.deck(rules.preset(), lang)?,
            rules,
            targets: targets.unwrap_or(own_targets),
            level: self.level.map(|named| named.0),
            technique,
        })
    }

    fn deck(&self, preset: Preset, lang: Lang) -> Result<Deck, Refusal> {
        let mut deck = Deck::new(preset);
        let sizes = *DEALT_SIZES.start() as i64..=*DEALT_SIZES.end() as i64;
        if let Some(size) = number(self.size.as_deref(), sizes, "page-size", lang)? {
            deck = deck
                .with_size(size as usize)
                .expect("it is one of the sizes");
        }
        let card = |text: &Option<String>, label| {
            number(
                text.as_deref(),
                -i64::from(MAX_CARD)..=MAX_CARD.into(),
                label,
                lang,
            )
        };
        let (lowest, highest) = (
            card(&self.lowest, "page-lowest")?,
            card(&self.highest, "page-highest")?,
        );
        if lowest.is_none() && highest.is_none() {
            return match number(self.large.as_deref(), 0..=MOST_LARGE, "page-large", lang)? {
                Some(large) => deck
                    .with_large(large as usize)
                    .map_err(|error| Refusal::bad_input(lang.deck_error(error))),
                None => Ok(deck),
            };
        }
        let low = lowest.map_or(*deck.range().start(), |card| card as i32);
        let high = highest.map_or(*deck.range().end(), |card| card as i32);
        deck.with_range(low..=high).map_err(|_| {
            Refusal::bad_input(say!(lang, "chooser-range-reversed", low = low, high = high))
        })
    }
}

/// What the chooser offers.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct ChooserMenu {
    rules: Vec<RulesChoice>,
    sizes: Vec<usize>,
    /// Each sign as a request writes it, and as it is shown.
    signs: Vec<(String, &'static str)>,
    /// Each one's name in a request, and in words. The first is any.
    techniques: Vec<(&'static str, String)>,
}

/// A rule set, with the values that it has unless others are chosen.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct RulesChoice {
    id: &'static str,
    name: String,
    about: String,
    size: usize,
    lowest: i32,
    highest: i32,
    /// Such as `24` or `100–999`.
    target: String,
    signs: String,
    /// The numbers of large tiles that may be chosen, if it deals tiles.
    large: Vec<i64>,
    has_levels: bool,
}

impl ChooserMenu {
    pub(crate) fn new(lang: Lang) -> Self {
        let rules_choice = |preset: Preset| {
            let deck = Deck::new(preset);
            let (lowest, highest) = deck.range().into_inner();
            let (first, last) = preset.targets().into_inner();
            RulesChoice {
                id: preset.name(),
                name: lang.name_of("web-rules", preset),
                about: lang.name_of("chooser-about", preset),
                size: deck.size(),
                lowest,
                highest,
                target: match preset.target() {
                    Some(only) => only.to_string(),
                    None => format!("{first}–{last}"),
                },
                signs: Rules::new(preset).signs().to_string(),
                large: (0..=MOST_LARGE)
                    .filter(|&large| deck.with_large(large as usize).is_ok())
                    .collect(),
                // Its few hands are much alike, and some levels have none.
                has_levels: preset != Preset::Starter,
            }
        };
        let mut techniques = vec![("", say!(lang, "technique-any"))];
        for &technique in Technique::ALL {
            techniques.push((technique.name(), lang.technique(technique)));
        }
        Self {
            rules: PRESETS.map(rules_choice).into(),
            sizes: DEALT_SIZES.collect(),
            signs: SignSet::ALL
                .to_string()
                .chars()
                .map(String::from)
                .zip(SignSet::ALL.ops().map(|op| op.sign(Signs::Print)))
                .collect(),
            techniques,
        }
    }
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};

    use super::*;

    fn read(values: Value) -> Result<Chosen, String> {
        let choices = Choices::deserialize(values).unwrap();
        choices
            .read(Preset::Classic, Lang::En)
            .map_err(|refusal| refusal.message)
    }

    #[test]
    fn every_rule_set_is_offered() {
        assert!(Preset::ALL.iter().all(|preset| PRESETS.contains(preset)));
    }

    #[test]
    fn what_is_left_out_is_as_the_rules_have_it() {
        let usual = read(json!({ "target": " ", "level": null })).unwrap();
        assert_eq!(
            (usual.deck, usual.targets),
            (Deck::new(Preset::Classic), 24..=24)
        );
        let own = read(json!({ "rules": "junior", "size": "3", "highest": "６", "target": "10" }))
            .unwrap();
        assert_eq!(
            (own.deck.size(), own.deck.range(), own.targets),
            (3, 1..=6, 10..=10)
        );
        assert!(!own.rules.negatives());
    }

    #[test]
    fn a_bad_value_is_refused_by_its_label() {
        for (values, cause) in [
            (
                json!({ "size": "7" }),
                "Cards in a hand: use a whole number from 3 to 6.",
            ),
            (json!({ "lowest": "x" }), "Lowest card:"),
            (json!({ "target": "2.5" }), "Target:"),
            (
                json!({ "lowest": "11" }),
                "The lowest card, 11, is above the highest, 10.",
            ),
        ] {
            assert!(read(values).unwrap_err().starts_with(cause), "{cause}");
        }
    }
}
