//! True equations that only check the answer before them.

use super::harmless::{LONGEST, confirms, is_known, without_phrases};
use super::sums;
use super::tidy::tidy;
use crate::read::words_of;
use crate::text::{after_any, has_equals};

/// Each begins a check. In lower case.
const WORDS: [&str; 9] = [
    "check", "verif", "验算", "驗算", "验证", "驗證", "检验", "檢驗", "检查",
];

/// An answer without the brackets that it ends in, if they hold true equations among harmless words.
pub(crate) fn before_bracketed_check(answer: &str) -> Option<&str> {
    let mut depth = 0;
    let inside = answer
        .strip_suffix([')', '）', ']'])
        .filter(|_| answer.len() <= LONGEST)?;
    let (start, opener) = inside.char_indices().rfind(|&(_, c)| {
        depth += i32::from(")）]".contains(c)) - i32::from("(（[".contains(c));
        depth < 0
    })?;
    is_check(&inside[start + opener.len_utf8()..], usize::MAX).then(|| tidy(&answer[..start]))
}

/// A text without the `Check: …` or `验算…` that it ends in. An equation of as many numbers as there are
/// `cards` is an answer, and no check.
pub(crate) fn before_closing_check(text: &str, cards: usize) -> Option<&str> {
    let near = text.ceil_char_boundary(text.len().saturating_sub(LONGEST));

    let is_start = |&start: &usize| {
        after_any(&text[start..], &WORDS).is_some() && is_check(tidy(&text[start..]), cards - 1)
    };
    let firsts = text[near..].match_indices(['c', 'C', 'v', 'V', '验', '驗', '检', '檢']);
    let start = firsts.map(|(place, _)| near + place).find(is_start)?;
    let before = text[..start].trim_end_matches(['*', '_']);
    Some(before.trim_end_matches(|c: char| c.is_whitespace() || ",，;；(（#".contains(c)))
}

/// Whether the text is true equations of at most so many numbers, among harmless words.
fn is_check(text: &str, most_numbers: usize) -> bool {
    let text = without_phrases(text);
    let mut words = text.clone();
    for equation in text
        .lines()
        .flat_map(sums::sums)
        .flat_map(|sums| sums.split([',', ';']))
    {
        let is_true =
            sums::result_of(equation).is_some_and(|result| confirms(equation, Some(&result)));
        if !is_true || sums::numbers_worked(equation).count() > most_numbers {
            return false;
        }
        words = words.replacen(equation, " ", 1);
    }
    has_equals(&text) && words_of(&words).all(is_known)
}
