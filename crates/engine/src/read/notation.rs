//! Layout and handwriting, put in the checker's own notation: labels, notes, Markdown, stops, 先…再…,
//! 得, and signs that only look right.
//!
//! It is a byte for a byte, so a place in the notation is the same place in what was written. No number
//! of a sum is ever taken out, and no unknown word.

use super::labels::{NEXT_STEP, labels};
use super::notes::note;
use super::sign_words::{Sign, after_exponent, begins_operand, ends_operand, sign_at, suffix_at};
use crate::text::{has_equals, offset};

/// A part of a text, in notation.
pub(crate) fn in_notation(text: &str, part: &str) -> String {
    rewritten(text, part, sign_at)
}

/// As [`in_notation`], but words stay words.
pub(crate) fn without_layout(text: &str) -> String {
    rewritten(text, text, |_, _| None)
}

/// What was written where the notation of `written` has this part.
pub(crate) fn as_written<'t>(written: &'t str, notation: &str, part: &str) -> &'t str {
    let start = offset(notation, part);
    let end = written.ceil_char_boundary(start + part.len());
    // The word for a last sign is longer than the sign, and 次方 has none.
    let last = start
        + part
            .char_indices()
            .next_back()
            .map_or(0, |(place, _)| place);
    let end = match written.get(last..).and_then(suffix_at) {
        Some((length, _)) => last + length,
        None => after_exponent(written[end..].trim_start_matches(' '))
            .map_or(end, |next| written.len() - next.len()),
    };
    &written[start..end]
}

fn rewritten(text: &str, part: &str, word_at: fn(&str, &str) -> Sign) -> String {
    let mut labels = labels(text, part).into_iter().peekable();
    // Otherwise a lone pair of stars may be a slip in the sum, which is for the checker to name.
    let may_be_bold =
        has_equals(part) || labels.peek().is_some() || part.matches("**").count().is_multiple_of(2);
    let mut plain = String::with_capacity(part.len());
    while let Some(c) = part[plain.len()..].chars().next() {
        let (before, rest) = part.split_at(plain.len());
        let label = labels.next_if(|label| label.span.start <= before.len());
        let sign = match label.filter(|label| label.span.start == before.len()) {
            Some(label) => Some((label.span.len(), label.sign)),
            None if c == ' ' || c.is_ascii_digit() => None,
            None if rest.starts_with("**") => {
                let is_power = ends_operand(&plain)
                    && begins_operand(rest[2..].trim_start_matches([' ', '-']));
                (may_be_bold && !is_power).then_some((2, ' '))
            }
            None => layout_at(before, rest).or_else(|| word_at(&plain, rest)),
        };
        let (length, sign) = sign.unwrap_or((c.len_utf8(), c));
        plain.push(sign);
        plain.extend(std::iter::repeat_n(' ', length - sign.len_utf8()));
    }
    plain
}

fn layout_at(before: &str, rest: &str) -> Sign {
    let c = rest.chars().next()?;
    let next = &rest[c.len_utf8()..];
    let is_within_word = || before.ends_with(|c: char| c.is_alphabetic() || "\\([（".contains(c));
    match c {
        '✓' | '✔' | '✅' => Some((c.len_utf8(), ' ')),
        // LaTeX aligns steps with `&`, and JSON doubles each backslash.
        '&' if next.starts_with('=') => Some((1, ' ')),
        '\\' if next.starts_with('\\') && next[1..].starts_with(char::is_alphabetic) => {
            Some((1, ' '))
        }
        // More stops than one would be those of a rounded decimal, or of something left unsaid.
        '.' if !before.ends_with('.') => match next
            .trim_start_matches([' ', '✓', '✔', '✅'])
            .chars()
            .next()
        {
            None | Some('\n' | '\r') => Some((1, ' ')),
            Some(first) => (next.starts_with(' ')
                && (first.is_alphanumeric() || "(√".contains(first)))
            .then_some((1, NEXT_STEP)),
        },
        '(' | '[' | '（' => Some((note(rest)?, ' ')),
        _ if c.is_alphabetic() && !is_within_word() => Some((note(rest)?, ' ')),
        _ => None,
    }
}
