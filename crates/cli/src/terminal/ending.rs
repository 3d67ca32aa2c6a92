//! What is said of a round as it ends, whichever way it is then laid out.

use make24_game::{Game, Lang, Mode, Round};

pub(super) struct Ending {
    pub(super) verdict: Vec<String>,
    /// The coach's lines, the best possible or one solution, if any is called for.
    pub(super) review: Vec<String>,
    /// Whether a list of every solution follows.
    pub(super) lists_solutions: bool,
}

impl Ending {
    /// `round` is the game's latest.
    pub(super) fn of(game: &Game, round: &Round, lang: Lang) -> Self {
        let (mode, debrief, is_won) = (game.setup().mode, game.debrief(), round.outcome.is_won());
        let mut ending = Self {
            verdict: vec![lang.round_result_in(mode, round)],
            review: Vec::new(),
            lists_solutions: mode == Mode::Practice && !is_won,
        };
        if mode == Mode::Nearest && !is_won {
            ending.review.push(lang.best_after(round));
            return ending;
        }
        if debrief.is_none() || is_won {
            ending.verdict.extend(lang.round_technique(round));
        }
        if let Some(debrief) = debrief {
            ending
                .review
                .extend(lang.debrief(&debrief, round).lines(lang));
        } else if !ending.lists_solutions && (mode == Mode::Classic || !is_won) {
            ending.review.push(lang.reveal(&round.puzzle));
        }
        ending
    }
}
