//! The hands of a game on one screen, and what each is worth.

use make24_engine::{Deck, Dice, Level, named_enum};

use super::handicap::{MARGINS, Stock};
use super::{Format, RaceQuestion, RaceSetup};
use crate::{Dealer, Puzzle, SetupError};

/// Dealt beyond a game's own hands. If these do not part the leaders, they share the win.
const DECIDING_HANDS: usize = 5;

named_enum! {
    #[derive(Default)]
    pub enum Worth {
        #[default]
        One = "one",
        /// 1, 2 or 3.
        Difficulty = "difficulty",
        Nearest = "nearest",
    }
}

/// Where a game's hands come from.
pub enum Hands<'h> {
    /// As for any race.
    Dealt(RaceSetup),
    /// A paper's, with its own points.
    Given(Vec<RaceQuestion>),
    /// To fit sides of these abilities: each its own, or where there is one hand for all, the weakest.
    Fitted(&'h [f64]),
}

impl Hands<'_> {
    /// See [`TableSetup::hands`](super::TableSetup::hands).
    pub fn deal(
        self,
        seed: u64,
        format: Format,
        rounds: usize,
        worth: Worth,
    ) -> Result<Vec<Vec<RaceQuestion>>, SetupError> {
        let (mut dice, count) = (Dice::new(seed), rounds + DECIDING_HANDS);
        let worth_of = |puzzle: &Puzzle| match worth {
            Worth::Difficulty => match puzzle.level() {
                Some(Level::Easy) => 1,
                Some(Level::Medium) => 2,
                _ => 3,
            },
            _ => 1,
        };
        // A round is worth the same to every side, which is what the weakest side's hand is worth.
        let round = |puzzles: Vec<Puzzle>, weakest: usize| {
            let worth = worth_of(&puzzles[weakest]);
            Vec::from_iter(puzzles.into_iter().map(|puzzle| RaceQuestion {
                worth,
                ..puzzle.into()
            }))
        };
        match self {
            Self::Dealt(setup) => {
                let dealt = RaceSetup {
                    seed,
                    rounds: count,
                    ..setup
                }
                .deal()?;
                Ok(dealt.iter().map(|one| round(vec![one.puzzle], 0)).collect())
            }
            Self::Given(mut given) => {
                let last = given.last().ok_or(SetupError::NothingToDeal)?.puzzle;
                let rules = *last.rules();
                let usual = Deck::new(rules.preset());
                let deck = usual.with_size(last.hand().cards().len()).unwrap_or(usual);
                let mut dealer = Dealer::new(seed, deck, rules, rules.target()..=rules.target());
                let deciding = std::iter::from_fn(|| dealer.deal(None, true));
                given.extend(deciding.take(DECIDING_HANDS).map(RaceQuestion::from));
                Ok(given.into_iter().map(|one| vec![one]).collect())
            }
            Self::Fitted(abilities) => {
                let least = abilities.iter().copied().fold(f64::INFINITY, f64::min);
                let fitted = if format == Format::SideBySide {
                    abilities
                } else {
                    &[least]
                };
                let weakest = fitted.iter().position(|&one| one == least).unwrap_or(0);
                let mut stock = Stock::new(&mut dice);
                let fit = |_| {
                    let margin = MARGINS[dice.roll(MARGINS.len() as u64) as usize];
                    round(
                        fitted
                            .iter()
                            .map(|ability| stock.take(ability - margin))
                            .collect(),
                        weakest,
                    )
                };
                Ok((0..count).map(fit).collect())
            }
        }
    }
}
