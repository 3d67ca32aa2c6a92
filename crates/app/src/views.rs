//! What the page draws in both solo games and races. Every number in them is ready to show.

use std::time::Duration;

use make24_engine::{Expr, Op, Preset, Signs};
use make24_game::race::RaceQuestion;
use make24_game::words::{Listing, equation};
use make24_game::{Board, Lang, Puzzle, Round, Tile, say};
use serde::Serialize;

use crate::puzzles;

#[derive(Debug, Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct BoardView {
    target: i64,
    rules: String,
    /// `cards`, `signed` cards of which the negative ones are red, Countdown's `tiles`, or `pips`, which
    /// results have too.
    look: &'static str,
    /// Each as a move names it.
    signs: Vec<&'static str>,
    /// Those of them that take one tile.
    lone_signs: Vec<&'static str>,
    tiles: Vec<Option<TileView>>,
    merges: usize,
    /// A merge has made a number that could be declared.
    has_number: bool,
    link: String,
}

#[derive(Debug, Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct TileView {
    /// Such as `8`, `-3` or `8/3`.
    value: String,
    step: Option<String>,
}

impl BoardView {
    pub(crate) fn of(board: &Board, lang: Lang) -> Self {
        let rules = board.puzzle().rules();
        let name = |op: Op| op.sign(Signs::Ascii);
        let tile = |tile: &Tile| TileView {
            value: tile.value.to_string(),
            step: tile.step.as_ref().map(|step| step.text(Signs::Print)),
        };
        Self {
            target: rules.target(),
            rules: lang.rules(rules),
            look: if rules.keeps_signs(board.puzzle().hand()) {
                "signed"
            } else if rules.preset() == Preset::Countdown {
                "tiles"
            } else if rules.preset() == Preset::Starter {
                "pips"
            } else {
                "cards"
            },
            signs: rules.signs().ops().map(name).collect(),
            lone_signs: rules
                .signs()
                .ops()
                .filter(|op| op.takes_one())
                .map(name)
                .collect(),
            tiles: board
                .places()
                .iter()
                .map(|place| place.as_ref().map(tile))
                .collect(),
            merges: board.merges(),
            has_number: board.nearest().is_some(),
            link: puzzles::link(board.puzzle()),
        }
    }

    pub(crate) fn dealt(puzzle: &Puzzle, lang: Lang) -> Self {
        Self::of(&Board::new(*puzzle), lang)
    }
}

#[derive(Debug, Clone, Copy, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct ClockView {
    left_ms: u128,
    total_ms: u128,
}

impl ClockView {
    pub(crate) fn of((left, total): (Duration, Duration)) -> Self {
        Self {
            left_ms: left.as_millis(),
            total_ms: total.as_millis(),
        }
    }
}

#[derive(Debug, Clone, Copy, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub(crate) enum Tone {
    Good,
    Bad,
    Plain,
}

#[derive(Debug, Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct NoticeView {
    pub(crate) tone: Tone,
    pub(crate) text: String,
}

#[derive(Debug, Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct SolutionsView {
    list: Vec<String>,
    /// That of each solution in the list.
    techniques: Vec<Option<String>>,
    /// That there are more, or that there is none.
    note: Option<String>,
}

impl SolutionsView {
    pub(crate) fn of(puzzle: &Puzzle, Listing { shown, note }: Listing, lang: Lang) -> Self {
        let technique = |solution: &Expr| Some(lang.technique(solution.technique()?));
        Self {
            list: shown.iter().map(|one| equation(one, puzzle)).collect(),
            techniques: shown.iter().map(technique).collect(),
            note,
        }
    }

    /// After a race's round. Where the nearest wins, a hand with no solution has the best that was possible.
    pub(crate) fn after_race(puzzle: &Puzzle, asks_nearest: bool, lang: Lang) -> Self {
        let mut view = Self::revealed(puzzle, puzzle.solutions().iter(), lang);
        if asks_nearest && view.list.is_empty() {
            view.note = Some(lang.best_possible(puzzle, None));
        }
        view
    }

    /// The few that are shown after a round.
    pub(crate) fn revealed(
        puzzle: &Puzzle,
        solutions: impl ExactSizeIterator<Item = Expr>,
        lang: Lang,
    ) -> Self {
        Self::of(puzzle, lang.listing(puzzle, solutions, REVEALED), lang)
    }
}

const REVEALED: usize = 4;

/// A finished round in a list.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct RoundView {
    cards: Vec<i32>,
    won: bool,
    text: String,
    /// The player's own, or else another, or that there is none.
    solution: String,
}

impl RoundView {
    pub(crate) fn of(round: &Round, lang: Lang) -> Self {
        Self {
            cards: round.puzzle.hand().cards().to_vec(),
            won: round.has_gone_well(),
            text: lang.round_result(round),
            solution: round
                .own_equation()
                .or_else(|| round.puzzle.simplest_equation())
                .unwrap_or_else(|| lang.reveal(&round.puzzle)),
        }
    }
}

/// What a race or a projector asks of a hand.
pub(crate) fn asked(question: &RaceQuestion, asks_nearest: bool, lang: Lang) -> String {
    let target = question.puzzle.rules().target();
    let task = match asks_nearest {
        true => say!(lang, "ask-nearest", target = target),
        false => say!(lang, &format!("slide-{}", question.task), target = target),
    };
    match question.worth {
        1 => task,
        worth => lang.paragraph([task, say!(lang, "race-worth", worth = worth)]),
    }
}
