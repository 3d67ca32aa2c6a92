//! The solver page.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use make24_engine::{Rating, Solver};
use make24_game::{Lang, Puzzle, say};
use serde::Serialize;

use crate::Refusal;
use crate::limits::{LISTED_SOLUTIONS, SOLVER_STEPS};
use crate::views::{BoardView, SolutionsView};

#[derive(Serialize)]
#[serde(tag = "type", rename = "solved")]
pub(super) struct Solved {
    board: BoardView,
    count: usize,
    heading: String,
    rating: Option<String>,
    solutions: SolutionsView,
}

pub(super) fn solve(puzzle: &Puzzle, lang: Lang) -> Result<Solved, Refusal> {
    let steps = AtomicUsize::new(0);
    let watch = |_| steps.fetch_add(1, Relaxed) < SOLVER_STEPS;
    let solver = Solver::new(*puzzle.rules()).with_watch(&watch);
    let solutions = solver.all(puzzle.hand()).map_err(|_| Refusal::bad_input(say!(lang, "unknown")))?;
    let in_words = |rating: Rating| {
        let level = lang.name_of("level", rating.level);
        let text = match rating.reason {
            Some(reason) => say!(lang, "rating-reason", rating = level, reason = lang.name_of("reason", reason)),
            None => level,
        };
        if rating.is_calibrated { text } else { say!(lang, "rating-estimate", rating = text) }
    };
    Ok(Solved {
        board: BoardView::dealt(puzzle, lang),
        count: solutions.len(),
        heading: say!(lang, "web-solution-count", count = solutions.len()),
        rating: solver.rate(puzzle.hand()).ok().flatten().map(in_words),
        solutions: SolutionsView::of(puzzle, solutions.iter(), LISTED_SOLUTIONS, lang),
    })
}
