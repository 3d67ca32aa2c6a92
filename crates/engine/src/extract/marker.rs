//! Words that announce the answer: `Answer:`, `>> FINAL ANSWER:`, `the answer is`, `答案：`.

use super::clauses::last_clause;
use super::tidy::tidy;
use super::{harmless, lines, sums};
use crate::text::{after_any, around, offset, spanning};

/// Each may announce an answer. In lower case.
const WORDS: [&str; 7] = [
    "answer",
    "final expression",
    "final equation",
    "final solution",
    "答案",
    "最终算式",
    "答",
];
/// The fields of a JSON reply that hold a sum. They outrank its `answer`, which may be only the value.
const FIELDS: [&str; 4] = ["formula", "expression", "equation", "solution"];
const VERBS: [&str; 7] = ["=", "is", "would be", "should be", "是", "为", "為"];

/// These announce tries as well as answers.
const WEAK_WORDS: [&str; 5] = ["expression", "equation", "solution", "算式", "表达式"];

/// Before a marker, these begin a check of the answer that was given earlier.
const CHECKS: [&str; 8] = [
    "verify the ",
    "check the ",
    "verifying the ",
    "checking the ",
    "verify our ",
    "check our ",
    "验证",
    "检验",
];

/// What the last marker announces.
pub(super) fn last(text: &str) -> Option<&str> {
    let announced = last_of(text, &WORDS, |byte| {
        matches!(byte, b'a' | b'A' | b'f' | b'F' | 0xe6 | 0xe7)
    });
    match (last_field(text), announced) {
        (Some(field), Some(announced)) if is_later_and_outside_json(text, field, announced) => {
            Some(announced)
        }
        (field, announced) => field.or(announced),
    }
}

/// Where the first marker in a line is.
pub(super) fn first_in(line: &str) -> Option<usize> {
    line.char_indices().map(|(start, _)| start).find(|&start| {
        let rest = after_any(&line[start..], &WORDS);
        rest.is_some_and(|rest| {
            rest.trim_matches(is_emphasis).is_empty() || announced(&line[..start], rest).is_some()
        })
    })
}

fn is_later_and_outside_json(text: &str, field: &str, announced: &str) -> bool {
    let (field, announced) = (offset(text, field), offset(text, announced));
    field < announced && text[field..announced].contains('}')
}

/// The answer in the last of [`FIELDS`] that holds text.
fn last_field(text: &str) -> Option<&str> {
    memchr::memrchr2_iter(b'"', b'\'', text.as_bytes()).find_map(|quote| {
        let rest = after_any(&text[quote + 1..], &FIELDS)?;
        let value = rest
            .strip_prefix(['"', '\''])?
            .trim_start()
            .strip_prefix(':')?;
        Some(lines::only_answer(tidy(quoted(value)?)))
    })
}

/// What the quotes that the text begins with hold, unless that is nothing.
fn quoted(text: &str) -> Option<&str> {
    let text = text.trim_start();
    let quote = text.chars().next().filter(|c| matches!(c, '"' | '\''))?;
    let (inside, _) = text[1..].split_once(quote)?;
    (!tidy(inside).is_empty()).then_some(inside)
}

/// The last sum that is announced in any way, if only words follow it.
pub(super) fn before_closing_words(text: &str) -> Option<&str> {
    let sum = last_of(text, &WEAK_WORDS, |byte| {
        matches!(byte, b'e' | b'E' | b's' | b'S' | 0xe7 | 0xe8)
    })?;
    let is_last =
        sums::has_working(sum) && !lines::lines_of(around(text, sum).1).any(sums::has_working);
    is_last.then_some(sum)
}

/// `may_begin` passes the first byte of each of the words.
fn last_of<'t>(text: &'t str, words: &[&str], may_begin: impl Fn(u8) -> bool) -> Option<&'t str> {
    // Each marker is read only as far as the next, which keeps the time linear.
    let mut end = text.len();
    for start in (0..text.len()).rev() {
        if !may_begin(text.as_bytes()[start]) {
            continue;
        }
        let Some(rest) = after_any(&text[start..end], words) else {
            continue;
        };
        let Some((rest, is_firm)) = announced(&text[..start], rest) else {
            continue;
        };
        let is_field = text[..start].ends_with(['"', '\'', '_']);
        // A field's value may hold a marker of its own.
        let answer = match is_field
            .then(|| quoted(&text[offset(text, rest)..]))
            .flatten()
        {
            Some(field) => lines::only_answer(tidy(field)),
            None => match lines::leading_answer(rest) {
                Some(answer) => answer,
                None if is_firm && !tidy(rest).is_empty() => after_other_words(tidy(rest)),
                // "The answer is correct" announces nothing.
                None => {
                    end = start;
                    continue;
                }
            },
        };
        let lead_in = last_clause(&text[..start]);
        if harmless::is_lead_in(lead_in) {
            return Some(answer);
        }
        // "A wrong answer is …" keeps its words, and gives way to any answer on a later line.
        let later = around(text, answer).1.split_once(['\n', '\r']);
        let gives_way = later.is_some_and(|(_, later)| lines::closing_answer(later).is_some());
        return (!gives_way).then(|| spanning(text, lead_in, answer));
    }
    None
}

fn after_other_words(text: &str) -> &str {
    lines::closing_answer(text).unwrap_or_else(|| lines::last(text))
}

fn ends_in(text: &str, word: &str) -> bool {
    text.get(text.len().saturating_sub(word.len())..)
        .is_some_and(|end| end.eq_ignore_ascii_case(word))
}

fn is_emphasis(c: char) -> bool {
    matches!(c, '*' | '_' | '"' | '\'' | '】' | ']' | ' ' | '\t')
}

/// What follows one of the words, if it is used as a marker, and whether it can be nothing else.
fn announced<'t>(before: &str, rest: &'t str) -> Option<(&'t str, bool)> {
    if CHECKS.iter().any(|words| ends_in(before, words)) {
        return None;
    }
    let is_labelled = rest.starts_with('】');
    let rest = rest.trim_start_matches(is_emphasis);
    let verb = after_any(rest, &VERBS).filter(|rest| !rest.starts_with(char::is_lowercase));
    let rest = verb.unwrap_or(rest);
    if let Some(rest) = rest
        .trim_start_matches(is_emphasis)
        .strip_prefix([':', '：'])
    {
        return Some((rest.trim_start_matches(['*', '_']), true));
    }
    // After a verb, a short dash is the formula's minus.
    let dashes = &["——", "— ", "– ", "- "][..if verb.is_some() { 2 } else { 4 }];
    if let Some(rest) = after_any(rest.trim_start_matches(is_emphasis), dashes) {
        return Some((rest, false));
    }
    let is_heading = || {
        let before = before.trim_end_matches(is_emphasis);
        let is_final = ends_in(before, "final");
        rest.starts_with(['\n', '\r'])
            && (is_final || before.is_empty() || before.ends_with(['\n', '#', '终']))
    };
    (verb.is_some() || is_labelled || is_heading()).then_some((rest, false))
}
