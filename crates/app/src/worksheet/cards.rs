//! Cards to cut out: one for each of a paper's puzzles.

use make24_game::say;
use maud::{Markup, html};

use super::{Paper, sheet};

/// Two across and four down.
const ON_A_PAGE: usize = 8;

pub(super) fn pages(paper: &Paper, version: usize) -> Vec<Markup> {
    let lang = paper.recipe.lang;
    let letter = paper.letter(version);
    let page = |questions: &[super::Question]| {
        html! {
            div.cut-outs {
                @for question in questions {
                    article {
                        div.label { b { @if let Some(letter) = letter { (letter) } (question.number) } span.target { (paper.tag()) } }
                        (sheet::hand(&question.puzzle))
                        p { (say!(lang, &format!("slide-{}", question.task), target = question.puzzle.rules().target())) }
                        small { (lang.rules(question.puzzle.rules())) }
                    }
                }
            }
        }
    };
    paper
        .questions(version)
        .chunks(ON_A_PAGE)
        .map(page)
        .collect()
}
