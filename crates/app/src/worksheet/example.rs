//! A worked example for the top of a sheet: a hand like the first on it, which is not on it.

use make24_engine::{Deal, DealError, Dealt, Deck, Level, Signs, Watch};
use make24_game::words::equation;
use make24_game::{Puzzle, say};
use maud::{Markup, html};

use super::{Kind, Paper, Question, Task, sheet};

/// `None` if no other hand can be solved under its rules.
fn example(paper: &Paper, watch: &dyn Watch) -> Result<Option<Question>, DealError> {
    let first = paper.questions(0)[0];
    let (hand, rules) = (first.puzzle.hand(), *first.puzzle.rules());
    let all = Vec::from_iter(
        paper
            .puzzles()
            .map(|puzzle| (*puzzle.hand(), *puzzle.rules())),
    );
    let deal = |deck| {
        let deal =
            Deal::new(deck, rules, paper.recipe.seed).with_targets(rules.target()..=rules.target());
        deal.without(all.iter().map(|(hand, _)| *hand))
    };
    let deck = Kind::of(hand, &rules, Some(paper), &all).deck();
    let best = match first.technique {
        None => deal(deck).with_level(Some(Level::Easy)),
        technique => deal(deck).with_technique(technique),
    };
    for deal in [best, deal(deck), deal(Deck::new(rules.preset()))] {
        match deal.puzzles(1, Some(watch)).as_deref() {
            Ok([Dealt { hand, .. }]) => {
                return Ok(Puzzle::new(*hand, rules).map(|puzzle| Question { puzzle, ..first }));
            }
            Err(DealError::Interrupted) => return Err(DealError::Interrupted),
            _ => {}
        }
    }
    Ok(None)
}

/// It is written as the first section asks for its answers to be.
pub(super) fn worked(paper: &Paper, watch: &dyn Watch) -> Result<Option<Markup>, DealError> {
    let (lang, section) = (paper.recipe.lang, &paper.recipe.sections[0]);
    Ok(example(paper, watch)?.map(|question| {
        let solutions = question.answers(lang).shown;
        html! {
            div.example {
                b { (say!(lang.for_teachers(), "sheet-example")) }
                (sheet::hand(&question.puzzle))
                span { "→ " (question.puzzle.rules().target()) }
                p {
                    @for solution in solutions.iter().take(if section.task == Task::Many { 2 } else { 1 }) {
                        @if section.task == Task::One && !section.is_formula {
                            @for step in solution.steps() { span { (step.text(Signs::Print)) } " " }
                        } @else {
                            span { (equation(solution, &question.puzzle)) } " "
                        }
                    }
                    @if section.task == Task::Impossible { span { "☑ " (say!(lang, "sheet-can")) } }
                }
            }
        }
    }))
}
