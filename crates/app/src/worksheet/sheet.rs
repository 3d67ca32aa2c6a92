//! The pages that pupils write on.

use make24_engine::{DealError, Level, Rules, Watch};
use make24_game::words::signs_of;
use make24_game::{Lang, Puzzle, say};
use maud::{Markup, html};

use super::choose::proceed;
use super::{Paper, Question, Section, Task};

/// In millimetres: what a page has for its sections, and what a section's instructions take.
const PAGE_HEIGHT: usize = 220;
const HEADING_HEIGHT: usize = 15;
/// The same for a dense sheet, and what each half of its page has.
const DENSE_PAGE_HEIGHT: usize = 232;
const DENSE_HEADING_HEIGHT: usize = 10;
const HALF_HEIGHT: usize = 106;
/// Hands of more cards than this get a wider and taller box.
const SMALL_HAND: usize = 4;
const LINES_FOR_MANY: usize = 6;

/// A root or a factorial is a step that uses up no card.
pub(super) fn has_steps_on_one(rules: &Rules) -> bool {
    rules.signs().ops().any(|op| op.takes_one())
}

/// Enough for a step on each.
fn lines_for(puzzle: &Puzzle) -> usize {
    /// Every box has these, so that its lines do not tell which hands need a root or a factorial.
    const SPARE: usize = 3;
    let merges = puzzle.hand().cards().len() - 1;
    if !has_steps_on_one(puzzle.rules()) {
        return merges;
    }
    let steps = puzzle.simple_solution().map_or(0, |one| one.steps().len());
    steps.max(merges + SPARE)
}

/// A kind of box: its name in the style sheet, how many go across, and its height in millimetres with the gap.
fn layout(
    section: &Section,
    questions: &[Question],
    is_dense: bool,
) -> (&'static str, usize, usize) {
    let is_small = questions
        .iter()
        .all(|question| question.puzzle.hand().cards().len() <= SMALL_HAND);
    let is_short = section.is_formula || section.task == Task::Impossible;
    let is_long = section.task == Task::Many || !is_short && has_steps_on_one(&section.rules);
    match (is_short, is_small && !is_long, is_dense) {
        (false, true, false) => ("small", 3, 51),
        (false, false, false) => ("large", 2, 68),
        (true, true, false) if section.is_formula => ("small one-line", 3, 41),
        (true, false, false) if section.is_formula => ("large one-line", 2, 41),
        (true, true, false) => ("small short", 3, 34),
        (true, false, false) => ("large short", 2, 34),
        (false, true, true) => ("small", 4, 32),
        (false, false, true) => ("large", 2, 46),
        (true, true, true) => ("small short", 3, 20),
        (true, false, true) => ("large short", 2, 20),
    }
}

/// A version's pages, and whether they are one that needs only half the paper. The boxes give way to an `example`.
pub(super) fn pages(
    paper: &Paper,
    version: usize,
    example: Option<&Markup>,
    watch: &dyn Watch,
) -> Result<(Vec<Markup>, bool), DealError> {
    let (lang, parts, is_dense) = (
        paper.recipe.lang,
        paper.parts(version),
        paper.recipe.is_dense,
    );
    let (page_height, heading_height) = if is_dense {
        (DENSE_PAGE_HEIGHT, DENSE_HEADING_HEIGHT)
    } else {
        (PAGE_HEIGHT, HEADING_HEIGHT)
    };
    let (blanks, mut example) = (blanks(paper, version), example);
    let (mut pages, mut room) = (Vec::<Markup>::new(), 0_usize);
    for (place, (section, questions)) in parts.iter().enumerate() {
        let mut levels = Vec::new();
        for question in questions {
            proceed(watch, 0.0)?;
            levels.push(question.puzzle.level());
        }
        // Dots on the others would show which have no solution.
        let may_be_unsolvable = section.task == Task::Impossible || levels.contains(&None);
        let heading = heading(
            section,
            questions,
            (parts.len() > 1).then_some(place + 1),
            may_be_unsolvable,
            is_dense,
            lang,
        );
        let (class, across, height) = layout(section, questions, is_dense);
        let boxes = questions.iter().zip(levels).map(|(question, level)| {
            exercise(
                question,
                level.filter(|_| !may_be_unsolvable && !is_dense),
                section.is_formula,
                is_dense,
                lang,
            )
        });
        let mut boxes = Vec::from_iter(boxes);
        while !boxes.is_empty() {
            if room < heading_height + height {
                pages.push(blanks.clone());
                room = page_height;
            }
            let rows = ((room - heading_height) / height).min(boxes.len().div_ceil(across));
            let here = Vec::from_iter(boxes.drain(..boxes.len().min(rows * across)));
            room -= heading_height + rows * height;
            let block = html! { (heading) @if let Some(example) = example.take() { (example) } div.exercises.(class) { @for one in here { (one) } } };
            pages.last_mut().expect("a page has been begun").0 += &block.0;
        }
    }
    let is_half = is_dense && pages.len() == 1 && page_height - room <= HALF_HEIGHT;
    Ok((pages, is_half))
}

fn blanks(paper: &Paper, version: usize) -> Markup {
    let (lang, questions) = (paper.recipe.lang, paper.questions(version));
    let has_total = questions.iter().all(|question| question.task != Task::Many);
    html! {
        div.blanks {
            span.name { (say!(lang, "sheet-name")) }
            span { (say!(lang, "sheet-class")) }
            span { (say!(lang, "sheet-number")) }
            span { (say!(lang, "sheet-score")) }
            @if has_total { b { "/ " (questions.iter().map(|question| question.points).sum::<u32>()) } }
        }
    }
}

fn heading(
    section: &Section,
    questions: &[Question],
    part: Option<usize>,
    may_be_unsolvable: bool,
    is_dense: bool,
    lang: Lang,
) -> Markup {
    let target = questions[0].puzzle.rules().target();
    let has_one_target = questions
        .iter()
        .all(|question| question.puzzle.rules().target() == target);
    let id = format!(
        "sheet-task-{}{}",
        if section.is_formula {
            "formula"
        } else {
            section.task.name()
        },
        if has_one_target { "" } else { "-any" }
    );
    let mut sentences = vec![say!(
        lang,
        &id,
        target = target,
        signs = signs_of(&section.rules)
    )];
    sentences.push(lang.rules_but_signs(&section.rules));
    if !may_be_unsolvable {
        sentences.extend((!is_dense).then(|| say!(lang, "sheet-dots")));
    } else if section.task != Task::Impossible {
        sentences.push(say!(lang, "sheet-some-unsolvable"));
    }
    if part.is_some() || section.points > 1 || section.task == Task::Many {
        let id = match section.task {
            Task::Many => "sheet-points-many",
            _ => "sheet-points",
        };
        sentences.push(say!(lang, id, points = section.points));
    }
    html! {
        p.task {
            @if let Some(part) = part { b { (say!(lang, "sheet-part", part = part)) } " " }
            (lang.paragraph(sentences))
        }
    }
}

fn exercise(
    question: &Question,
    level: Option<Level>,
    is_formula: bool,
    is_dense: bool,
    lang: Lang,
) -> Markup {
    let (number, puzzle, task) = (question.number, &question.puzzle, question.task);
    let target = puzzle.rules().target();
    let lines = match task {
        Task::Many => LINES_FOR_MANY,
        _ => lines_for(puzzle),
    };
    html! {
        article {
            div.label {
                b { (number) "." }
                @if let Some(level) = level { (dots(level, lang)) }
                @if is_dense {
                    (hand(puzzle)) span.target { "→ " (target) }
                } @else {
                    span.target { (say!(lang, "sheet-make", target = target)) }
                }
            }
            @if !is_dense { (hand(puzzle)) }
            @if task == Task::Impossible {
                div.ticks { span { (say!(lang, "sheet-can")) } span { (say!(lang, "sheet-cannot")) } }
            } @else if is_formula {
                div.formula { div {} "= " (target) }
            } @else {
                div.steps { @for _ in 0..lines { div {} } }
            }
        }
    }
}

pub(super) fn hand(puzzle: &Puzzle) -> Markup {
    let cards = puzzle.hand().cards();
    let digits = cards
        .iter()
        .map(|card| card.to_string().len())
        .max()
        .unwrap_or(1);
    html! {
        div.cards.{ "digits-" (digits) } { @for card in cards { span class=[(*card < 0).then_some("negative")] { (card.to_string().replace('-', "−")) } " " } }
    }
}

pub(super) fn dots(level: Level, lang: Lang) -> Markup {
    html! {
        span.dots role="img" aria-label=(lang.name_of("level", level)) {
            @for &step in Level::ALL { i.full[step <= level] {} }
        }
    }
}
