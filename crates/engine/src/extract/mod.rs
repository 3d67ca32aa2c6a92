//! Finding the one final answer in a model's output. Nothing here knows the hand, so nothing can
//! pick the best of several answers. Every step takes linear time.
//!
//! Words beside an answer are dropped only if they are known to be [`harmless`]. Otherwise they stay,
//! and the checker refuses them. Other sentences may say anything: an announced answer is replaced
//! only by a later announced one.

mod boxed;
mod branch;
mod chat;
mod checks;
mod clauses;
mod escapes;
mod harmless;
mod lines;
mod marker;
mod search;
mod sentence;
mod steps;
mod sums;
mod tags;
mod thoughts;
mod tidy;
mod tokens;
mod turns;

use std::borrow::Cow;

use crate::named_enum;
use crate::read::{in_notation, is_bare_claim, is_claim};
use crate::text::{around, spanning};
pub use chat::{ChatShape, ChatValue, chat_replies};
pub(crate) use checks::{before_bracketed_check, before_closing_check};
pub(crate) use steps::{WrittenStep, chain_in, listed, traced_steps};
use sums::is_bare_sum;
pub(crate) use sums::{has_working, is_arithmetic, numbers_worked};
use tags::Said;
pub use thoughts::{ThoughtTally, opens_thought, thought_after};
use tidy::{tidy, without_equals};

named_enum! {
    /// Where [`extract`] looks for the answer.
    #[derive(Default)]
    #[non_exhaustive]
    pub enum Extraction {
        /// The last that a tag, a box or a marker such as `Final answer:` announces; or else the last sum
        /// or list of steps, if only harmless words follow it; or else the last line.
        #[default]
        Auto = "auto",
        /// The whole text is the answer.
        None = "none",
        /// The last `<answer>…</answer>`.
        Tag = "tag",
        /// The last `\boxed{…}`.
        Boxed = "boxed",
        /// The last line that says anything.
        LastLine = "last-line",
        /// The last path of a [search](crate::search_trace()). [`extract`] gives all the text from its first
        /// step to its last, and [`judge`](crate::judge()) takes the steps alone.
        Search = "search",
    }
}

/// The final answer in `output`, for [`check`](crate::check()), or `None` if there is none.
/// Except under [`Extraction::None`], thoughts, prompts and the replies of tools are
/// ignored, and Markdown and special tokens around the answer are left off.
///
/// ```
/// use make24_engine::{Extraction, extract};
///
/// let output = "<think>Is it <answer>1+2+3+4</answer>?</think> <answer>\\boxed{1*2*3*4}</answer>";
/// assert_eq!(extract(output, Extraction::Auto), Some("1*2*3*4"));
/// assert_eq!(extract("**Final answer:** `4*6` ✓", Extraction::Auto), Some("4*6"));
/// assert_eq!(extract("4*6", Extraction::Tag), None);
/// ```
pub fn extract(output: &str, how: Extraction) -> Option<&str> {
    extract_with(output, how, false)
}

/// As [`extract`]. If `is_thinking`, the prompt opened a thought, so there is no answer until the
/// output has closed it.
///
/// ```
/// use make24_engine::{Extraction, extract_with};
///
/// assert_eq!(extract_with("Perhaps. \\boxed{4*6}", Extraction::Auto, true), None);
/// assert_eq!(extract_with("Hm.</think>4*6", Extraction::None, true), Some("4*6"));
/// ```
pub fn extract_with(output: &str, how: Extraction, is_thinking: bool) -> Option<&str> {
    locate(output, how, is_thinking).0
}

/// The answer as the checker is to read it, which need not be a part of the output: a search's steps are
/// put together, and JSON's escapes undone. With it is whether it is only a guess, since nothing announces it.
#[inline]
pub fn find_answer(
    output: &str,
    how: Extraction,
    is_thinking: bool,
) -> (Option<Cow<'_, str>>, bool) {
    let is_tag_wanted = !is_thinking && matches!(how, Extraction::Auto | Extraction::Tag);
    if is_tag_wanted && let Some(sum) = lone_tag(output) {
        return (Some(sum.into()), false);
    } else if how == Extraction::Search {
        let path = search::last_path(output, is_thinking);
        return ((!path.is_empty()).then(|| path.join(", ").into()), false);
    }
    let (answer, is_guess) = locate(output, how, is_thinking);
    let decoded = answer
        .filter(|_| how != Extraction::None)
        .and_then(|answer| escapes::decoded(output, answer));
    match decoded {
        Some(decoded) => (Some(within_tag(&decoded).to_owned().into()), false),
        None => (answer.map(Cow::from), is_guess),
    }
}

/// The part of the output that holds the answer, and whether that is only a guess.
fn locate(output: &str, how: Extraction, is_thinking: bool) -> (Option<&str>, bool) {
    let (answer, is_guess) = match how {
        Extraction::None if is_thinking => (
            tags::scan(output, true)
                .passages
                .last()
                .map(|text| text.trim()),
            false,
        ),
        Extraction::None => (Some(output.trim()), false),
        Extraction::Search => {
            let path = search::last_path(output, is_thinking);
            let ends = path.first().zip(path.last());
            (
                ends.map(|(first, last)| spanning(output, first, last)),
                false,
            )
        }
        Extraction::Auto | Extraction::LastLine if !is_thinking && is_bare_sum(output) => {
            (Some(without_equals(output.trim_ascii())), false)
        }
        _ => {
            let said = tags::scan(output, is_thinking);
            let announced = announced(&said, how);
            let is_guess = announced.is_none() && how == Extraction::Auto;
            let answer = match how {
                Extraction::LastLine => in_last_passage(&said, lines::last),
                _ if is_guess => in_last_passage(&said, unannounced),
                _ => announced,
            };
            (answer.map(without_equals), is_guess)
        }
    };
    (answer.filter(|answer| !answer.is_empty()), is_guess)
}

fn announced<'t>(said: &Said<'t>, how: Extraction) -> Option<&'t str> {
    let in_any_passage =
        |find: fn(&str) -> Option<&str>| said.passages.iter().rev().find_map(|text| find(text));
    match (how, said.answer) {
        (Extraction::Tag, tag) => tag.map(within_tag),
        (Extraction::Boxed, _) => in_any_passage(boxed::last),
        (Extraction::Auto, Some(tag)) => {
            announced_after(tag, said).or_else(|| Some(within_tag(tag)))
        }
        (Extraction::Auto, None) => match in_any_passage(boxed::last) {
            Some(boxed) => announced_after(boxed, said).or(Some(boxed)),
            None => in_any_passage(marker::last),
        },
        _ => None,
    }
}

/// The last sum or claim that a box or a marker announces after an answer. A bare value is neither.
fn announced_after<'t>(answer: &str, said: &Said<'t>) -> Option<&'t str> {
    let is_answer = |later: &&str| {
        let notation = in_notation(later, later);
        is_arithmetic(&notation) && has_working(&notation) || is_claim(later)
    };
    let place = said
        .passages
        .iter()
        .rposition(|passage| passage.as_ptr() <= answer.as_ptr())?;
    let rest = around(said.passages[place], answer).1.trim_ascii();
    let rest = rest.strip_prefix("</answer>").unwrap_or(rest);
    let later = said.passages[place + 1..]
        .iter()
        .rev()
        .copied()
        .chain([rest]);
    later.filter(|text| !text.is_empty()).find_map(|text| {
        let found = [boxed::last(text), marker::last(text)]
            .into_iter()
            .flatten();
        found.filter(is_answer).max_by_key(|answer| answer.as_ptr())
    })
}

fn in_last_passage<'t>(said: &Said<'t>, find: fn(&str) -> &str) -> Option<&'t str> {
    let mut passages = said.passages.iter().rev().map(|text| tidy(text));
    let passage = passages.find(|text| !text.is_empty())?;
    let answer = find(passage);
    // After other words, "No" may answer any question.
    (answer.len() == passage.len() || !is_bare_claim(answer)).then_some(answer)
}

fn unannounced(text: &str) -> &str {
    let answer = lines::closing_answer(text)
        .or_else(|| marker::before_closing_words(text))
        .unwrap_or_else(|| lines::last(text));
    if is_claim(answer) {
        branch::with_its_branch(text, answer)
    } else {
        answer
    }
}

fn within_tag(text: &str) -> &str {
    let trimmed = text.trim_ascii();
    if is_bare_sum(trimmed) {
        return trimmed;
    }
    let Some(answer) = boxed::last(text).or_else(|| marker::last(text)) else {
        return lines::only_answer(tidy(text));
    };
    let rest = around(text, answer).1;
    if lines::lines_of(rest).all(|line| harmless::is_remark(line, answer)) {
        answer
    } else {
        tidy(text)
    }
}

/// The sum of an output that is only a plain sum in its tags, as a model's is once it is trained.
#[inline]
fn lone_tag(output: &str) -> Option<&str> {
    let sum = output
        .trim_ascii()
        .strip_prefix("<answer>")?
        .strip_suffix("</answer>")?
        .trim_ascii();
    (is_bare_sum(sum) && !sum.is_empty() && !sum.starts_with('=')).then_some(sum)
}
