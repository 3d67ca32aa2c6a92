//! Words that announce the answer: `Answer:`, `>> FINAL ANSWER:`, `the answer is`, `答案：`.

use super::{lines, tidy};

/// Each may announce an answer. In lower case.
const WORDS: [&str; 7] = ["answer", "final expression", "final equation", "final solution", "答案", "最终算式", "答"];
const VERBS: [&str; 6] = ["is", "would be", "should be", "是", "为", "為"];

/// What the last marker announces.
pub(super) fn last(text: &str) -> Option<&str> {
    // Each marker is read only as far as the next, which keeps the time linear.
    let mut end = text.len();
    for start in (0..text.len()).rev() {
        if !matches!(text.as_bytes()[start], b'a' | b'A' | b'f' | b'F' | 0xe6 | 0xe7) {
            continue;
        }
        let Some(rest) = WORDS.iter().find_map(|word| after(&text[start..end], word)) else { continue };
        let Some((rest, is_firm)) = announced(&text[..start], rest) else { continue };
        // The answer may be a field of JSON.
        let rest = rest
            .trim_start()
            .strip_prefix('"')
            .and_then(|rest| rest.split_once('"'))
            .map_or(rest, |(field, _)| if field.is_empty() { rest } else { field });
        match lines::leading_sum(rest) {
            Some(sum) => return Some(sum),
            None if is_firm && !tidy(rest).is_empty() => return Some(lines::last(tidy(rest))),
            // "The answer is correct" announces nothing.
            None => end = start,
        }
    }
    None
}

fn after<'t>(text: &'t str, word: &str) -> Option<&'t str> {
    text.split_at_checked(word.len()).filter(|(start, _)| start.eq_ignore_ascii_case(word)).map(|(_, rest)| rest)
}

fn is_emphasis(c: char) -> bool {
    matches!(c, '*' | '_' | '"' | '】' | ']' | ' ' | '\t')
}

/// What follows one of the words, if it is used as a marker, and whether it can be nothing else.
fn announced<'t>(before: &str, rest: &'t str) -> Option<(&'t str, bool)> {
    let is_labelled = rest.starts_with('】');
    let rest = rest.trim_start_matches(is_emphasis);
    let verb = VERBS.iter().find_map(|verb| after(rest, verb)).filter(|rest| !rest.starts_with(char::is_lowercase));
    let rest = verb.unwrap_or(rest);
    if let Some(rest) = rest.trim_start_matches(is_emphasis).strip_prefix([':', '：']) {
        return Some((rest.trim_start_matches(['*', '_']), true));
    }
    let is_heading = || {
        let before = before.trim_end_matches(is_emphasis);
        let is_final = before.get(before.len().saturating_sub(5)..).is_some_and(|end| after(end, "final").is_some());
        rest.starts_with(['\n', '\r']) && (is_final || before.is_empty() || before.ends_with(['\n', '#', '终']))
    };
    (verb.is_some() || is_labelled || is_heading()).then_some((rest, false))
}
