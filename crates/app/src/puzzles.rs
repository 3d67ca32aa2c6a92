//! Puzzles as people type them, and as links hold them.

use make24_engine::limits::MAX_TARGET;
use make24_engine::{CardUse, Deck, Preset, RuleOptions, Rules};
use make24_game::{Lang, Puzzle, SetupError, TypedHand, say};
use serde::{Deserialize, Serialize};

use crate::limits::ANSWER_CHARS;
use crate::wire::{Named, out_of_range, short_answer};
use crate::{Refusal, chooser, numbered};

/// A hand as it was typed for these rules. One large number was surely meant as several cards.
fn hand(text: &str, deck: &Deck, lang: Lang) -> Result<TypedHand, Refusal> {
    let typed = TypedHand::read(short_answer(text, lang)?, deck.size());
    let typed = typed.map_err(|error| Refusal::bad_input(lang.hand_error(&error)))?;
    match lang.one_card_note(&typed.hand) {
        Some(advice) => Err(Refusal::bad_input(advice)),
        None => Ok(typed),
    }
}

fn bad_target(lang: Lang) -> Refusal {
    out_of_range(&(-MAX_TARGET..=MAX_TARGET), "page-target", lang)
}

/// A puzzle by its content. Every field is text, as it is in a link.
#[derive(Debug, Clone, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields = nullable))]
pub(crate) struct PuzzleText {
    cards: String,
    target: Option<String>,
    #[serde(default)]
    #[cfg_attr(test, ts(optional = nullable))]
    rules: Named<Preset>,
    fractions: Option<Named<bool>>,
    negatives: Option<Named<bool>>,
    #[serde(rename = "use")]
    card_use: Option<Named<CardUse>>,
    signs: Option<String>,
}

impl PuzzleText {
    pub(crate) fn of(puzzle: &Puzzle) -> Self {
        let rules = puzzle.rules();
        Self {
            cards: puzzle.hand().to_string(),
            target: Some(rules.target().to_string()),
            rules: Named(rules.preset()),
            fractions: Some(Named(rules.fractions())),
            negatives: Some(Named(rules.negatives())),
            card_use: Some(Named(rules.card_use())),
            signs: Some(rules.signs().to_string()),
        }
    }

    pub(crate) fn typed(&self, lang: Lang) -> Result<TypedHand, Refusal> {
        hand(&self.cards, &Deck::new(self.rules.0), lang)
    }

    pub(crate) fn read(&self, lang: Lang) -> Result<Puzzle, Refusal> {
        let typed = self.typed(lang)?;

        let target = match typed.target {
            None => chooser::target(self.target.as_deref(), lang)?,
            typed => typed,
        };
        let options = RuleOptions {
            preset: Some(self.rules.0),
            target,
            fractions: self.fractions.map(|named| named.0),
            negatives: self.negatives.map(|named| named.0),
            card_use: self.card_use.map(|named| named.0),
            signs: chooser::signs(self.signs.as_deref(), lang)?,
        };
        let rules = options.for_one_target().map_err(|_| bad_target(lang))?;
        Puzzle::new(typed.hand, rules)
            .ok_or_else(|| Refusal::bad_input(lang.setup_error(SetupError::TooManyCards)))
    }
}

/// The query that [`PuzzleText`] reads back as this puzzle.
pub(crate) fn link(puzzle: &Puzzle) -> String {
    let (rules, usual) = (puzzle.rules(), Rules::new(puzzle.rules().preset()));
    let cards = puzzle.hand().to_string().replace(' ', ",");
    let mut link = format!(
        "cards={cards}&target={}&rules={}",
        rules.target(),
        rules.preset()
    );
    if rules.fractions() != usual.fractions() {
        link += &format!("&fractions={}", rules.fractions());
    }
    if rules.negatives() != usual.negatives() {
        link += &format!("&negatives={}", rules.negatives());
    }
    if rules.card_use() != usual.card_use() {
        link += &format!("&use={}", rules.card_use());
    }
    if rules.signs() != usual.signs() {
        // A chat program would end the link at some of these, and `+` would be a space.
        let signs = rules.signs().to_string().replace('√', "r");
        link += "&signs=";
        link.extend(signs.bytes().map(|byte| format!("%{byte:02X}")));
    }
    link
}

/// Hands that a teacher typed. One with no target typed after it draws one of those chosen.
pub fn own_puzzles<'t>(
    hands: impl Iterator<Item = &'t str>,
    chosen: &chooser::Chosen,
    seed: u64,
    lang: Lang,
) -> Result<Vec<Puzzle>, Refusal> {
    let mut dice = make24_engine::Dice::new(seed);
    let mut read = |text: &str| {
        let typed = hand(text, &chosen.deck, lang)?;
        let rules = chosen
            .rules
            .with_target(typed.target.unwrap_or(dice.pick(&chosen.targets)));
        let rules = rules.map_err(|_| bad_target(lang))?;
        match Puzzle::new(typed.hand, rules) {
            Some(puzzle) if typed.hand.cards().len() > 1 => Ok(puzzle),
            None if rules.signs().goes_beyond_four() => Err(Refusal::bad_input(
                lang.setup_error(SetupError::TooManyCards),
            )),
            _ => Err(Refusal::bad_input(say!(
                lang,
                "sheet-bad-size",
                limit = make24_game::MAX_PLAYED_CARDS
            ))),
        }
    };
    let mut puzzles = Vec::new();
    for (line, text) in (1..).zip(numbered::hands_in(hands, chosen.deck.size())) {
        let shown =
            String::from_iter(text.chars().take(ANSWER_CHARS)).replace(char::is_control, " ");
        let on_line = |refusal: Refusal| {
            Refusal::bad_input(say!(
                lang,
                "web-hand-on-line",
                line = line,
                text = shown,
                cause = refusal.message
            ))
        };
        puzzles.push(read(text).map_err(on_line)?);
    }
    Ok(puzzles)
}
