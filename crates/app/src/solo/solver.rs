//! The solver page. A puzzle has too few cards for any search to take long.

use make24_engine::{Rating, Signs, explain};
use make24_game::{Lang, say};
use serde::Serialize;

use crate::Refusal;
use crate::limits::LISTED_SOLUTIONS;
use crate::puzzles::PuzzleText;
use crate::views::{BoardView, SolutionsView};

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename = "solved")]
pub(crate) struct Solved {
    board: BoardView,
    count: usize,
    heading: String,
    rating: Option<String>,
    techniques: Option<String>,
    solutions: SolutionsView,
    /// Where the list goes on from, if it does.
    next: Option<usize>,
    /// How the cards were read, if that was not plain.
    reading: Option<String>,
    /// If there is no solution.
    nearest: Option<String>,
}

/// The tables have their headings first.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct ExplanationView {
    outcome: String,
    parser: Vec<[String; 4]>,
    evaluation: Vec<[String; 3]>,
}

pub(crate) fn explanation(formula: &str, lang: Lang) -> ExplanationView {
    let explained = explain(formula, Signs::Print);
    ExplanationView {
        outcome: lang.worked_out(&explained),
        parser: lang.parser_table(&explained),
        evaluation: lang.evaluation_table(&explained),
    }
}

/// Lists the solutions after the first `from`.
pub(crate) fn solve(text: &PuzzleText, from: usize, lang: Lang) -> Result<Solved, Refusal> {
    let puzzle = text.read(lang)?;
    let solutions = puzzle.solutions();
    let in_words = |rating: Rating| lang.rating(&rating, lang.name_of("level", rating.level));
    let was_run_together = text.typed(lang)?.was_run_together;
    let listing = lang.listing(&puzzle, solutions.iter().skip(from), LISTED_SOLUTIONS);
    // A technique that only another order of the same steps has would be looked for in vain.
    let mut techniques = puzzle.techniques();
    techniques.retain(|&wanted| solutions.iter().any(|one| one.technique() == Some(wanted)));
    Ok(Solved {
        board: BoardView::dealt(&puzzle, lang),
        count: solutions.len(),
        nearest: solutions
            .is_empty()
            .then(|| lang.best_possible(&puzzle, None)),
        heading: say!(lang, "web-solution-count", count = solutions.len()),
        rating: puzzle.rating().map(in_words),
        techniques: lang.techniques(&techniques),
        solutions: SolutionsView::of(&puzzle, listing, lang),
        next: from
            .checked_add(LISTED_SOLUTIONS)
            .filter(|&next| next < solutions.len()),
        reading: was_run_together
            .then(|| say!(lang, "web-read-as", cards = puzzle.hand().to_string())),
    })
}

#[test]
fn every_technique_that_is_named_is_shown() {
    let text = serde_json::from_str(r#"{"cards": "JQKA"}"#).unwrap();
    let named = solve(&text, 0, Lang::En).unwrap().techniques.unwrap();
    assert!(
        named.contains("2 × 12") && !named.contains("fraction"),
        "{named}"
    );
}
