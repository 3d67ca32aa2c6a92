//! The steps that an output writes, in order, whatever words stand round them.

use super::clauses::first_sentence;
use super::tidy::tidy;
use super::{harmless, marker, sums, tags, tokens};
use crate::limits::MAX_CARDS;
use crate::read::{as_written, in_notation, is_claim, note, split_steps};
use crate::text::{EQUALS_SIGNS, around, has_equals, offset};

pub(crate) struct WrittenStep<'t> {
    /// Without its label, its note and the words round it.
    pub(crate) text: String,
    pub(crate) written: &'t str,
    /// Whether it stands where the final answer is announced.
    is_announced: bool,
}

/// The first `most` steps of what the model says outside its thoughts. Prose is passed over, and any
/// other line is a step, readable or not.
fn written_steps(output: &str, is_thinking: bool, most: usize) -> Vec<WrittenStep<'_>> {
    let mut steps = Vec::new();
    let mut is_announced = false;
    'passages: for passage in tags::scan(output, is_thinking).passages {
        for line in passage.split(['\n', '\r']) {
            if steps.len() >= most {
                break 'passages;
            } else if let Some(step) = usual_step(line) {
                steps.push(WrittenStep {
                    text: step.into(),
                    written: step,
                    is_announced,
                });
                continue;
            }
            let (working, answer) = line.split_at(announcement_in(line).unwrap_or(line.len()));
            add_steps(passage, working, is_announced, &mut steps);
            is_announced |= !answer.is_empty();
            add_steps(passage, answer, is_announced, &mut steps);
        }
    }
    steps.truncate(most);
    steps
}

/// As [`written_steps`], but for a final answer that follows steps, and so only says them again.
pub(crate) fn traced_steps(output: &str, is_thinking: bool, most: usize) -> Vec<WrittenStep<'_>> {
    let mut steps = written_steps(output, is_thinking, most);
    if steps.first().is_some_and(|first| !first.is_announced) {
        steps.retain(|step| !step.is_announced);
    }
    steps
}

/// An output's steps as one answer, if there are several and the words of the last one's sentence
/// leave it standing. A formula of as many numbers as there are `cards` may come before them, as
/// another try or as what they explain.
pub(crate) fn chain_in(output: &str, is_thinking: bool, cards: usize) -> Option<String> {
    output.matches(EQUALS_SIGNS).nth(1)?;
    let steps = written_steps(output, is_thinking, MAX_CARDS);
    let numbers = |step: &WrittenStep| sums::numbers_worked(&step.text).count();
    let own_steps = match steps.iter().rposition(|step| numbers(step) >= cards) {
        // A root or a factorial goes on with the formula.
        Some(whole) if steps[whole + 1..].iter().any(|step| numbers(step) > 1) => {
            &steps[whole + 1..]
        }
        _ => &steps[..],
    };
    let [_, .., last] = own_steps else {
        return None;
    };
    let remark = first_sentence(around(output, last.written).1);
    let chain = Vec::from_iter(own_steps.iter().map(|step| &*step.text)).join(", ");
    (steps.len() < MAX_CARDS && harmless::is_remark(remark, &last.text)).then_some(chain)
}

/// The part of a text that may list answers: its tag, or else all from the first that is announced.
pub(crate) fn listed(text: &str, is_thinking: bool) -> Option<&str> {
    let said = tags::scan(text, is_thinking);
    let list = said.answer.or(said.passages.last().copied())?;
    let start = list
        .lines()
        .find_map(|line| Some(offset(list, line) + announcement_in(line)?));
    Some(tidy(&list[start.unwrap_or(0)..]))
}

/// The step of a line that is one plain equation, with or without a note.
#[inline]
fn usual_step(line: &str) -> Option<&str> {
    let step = match line.split_once(" (l") {
        Some((step, _))
            if note(&line[step.len() + 1..]) == Some(line.trim_end().len() - step.len() - 1) =>
        {
            step
        }
        _ => line,
    };
    let step = step.trim_ascii();
    let is_usual = sums::is_bare_sum(step)
        && step.starts_with(|c: char| c.is_ascii_digit())
        && step.bytes().filter(|&byte| byte == b'=').count() == 1
        && step.as_bytes().get(1) != Some(&b')');
    is_usual.then_some(step)
}

/// Where a tag, a marker or a box of its own announces the answer.
fn announcement_in(line: &str) -> Option<usize> {
    let is_answer_tag = |start: &usize| {
        tokens::tag(&line.as_bytes()[*start..])
            .is_some_and(|tag| tag.name == tokens::Name::Answer && !tag.closes)
    };
    let tag = memchr::memchr2_iter(b'<', b'[', line.as_bytes()).find(is_answer_tag);
    let is_boxed = line.contains("\\boxed")
        && sums::sums(line)
            .last()
            .is_some_and(|sum| sum.starts_with("\\boxed"));
    tag.or_else(|| marker::first_in(line))
        .or(is_boxed.then_some(0))
}

fn add_steps<'t>(
    passage: &str,
    line: &'t str,
    is_announced: bool,
    steps: &mut Vec<WrittenStep<'t>>,
) {
    let line = tidy(line);
    let mut add = |written: &'t str, notation: &str| {
        steps.extend(split_steps(notation).into_iter().map(|step| WrittenStep {
            text: step.into(),
            written: as_written(written, notation, step),
            is_announced,
        }));
    };
    let notation = in_notation(passage, line);
    let has_working = sums::is_working(&notation) || has_equals(&notation);
    if !notation.contains(char::is_alphanumeric) && line.contains(char::is_alphanumeric) {
        return;
    } else if has_working
        && sums::is_arithmetic(&notation)
        && notation.contains(char::is_alphanumeric)
    {
        return add(line, &notation);
    }
    // Words such as "and" are signs only in a line that has no others.
    let working = Vec::from_iter(sums::sums(line).filter(|sum| sums::is_working(sum)));
    let has_equation = working.iter().any(|sum| has_equals(sum));
    for sum in working
        .iter()
        .filter(|sum| has_equals(sum) || !has_equation)
    {
        add(sum, &in_notation(passage, sum));
    }
    if working.is_empty() && !is_announced && !is_prose(line) {
        steps.push(WrittenStep {
            text: line.into(),
            written: line,
            is_announced,
        });
    }
}

/// Whether a line without working is a sentence or a heading, rather than a step gone wrong.
fn is_prose(line: &str) -> bool {
    const FEWEST_WORDS: usize = 4;
    let has_words = line.split_whitespace().count() >= FEWEST_WORDS
        || line.chars().filter(|c| !c.is_ascii()).count() >= FEWEST_WORDS;
    let is_heading = line.trim_end_matches('*').ends_with([':', '：']);
    !has_equals(line)
        && (is_heading
            || has_words && line.contains(char::is_alphabetic)
            || harmless::is_lead_in(line)
            || is_claim(line))
}
