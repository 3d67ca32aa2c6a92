//! Telling the sums in a line from its words.

use super::tidy::tidy;
use crate::Number;
use crate::check::value_of_sum;
use crate::read::in_notation;
use crate::text::{EQUALS_SIGNS, RAISED_DIGITS, face_card, has_equals, is_numeral, narrow};

const SIGNS: &str = "+-*/×÷−–·⋅xX^加减乘除";
const ROOT: &str = "sqrt";
/// LaTeX commands that stand for words, or for layout.
const PROSE_COMMANDS: &str = "Rightarrow Longrightarrow rightarrow implies to therefore checkmark begin end \
    large Large LARGE huge Huge";
/// What may be left at the end of a sum from the words after it, and at its start from those before.
const OPENINGS: [&str; 10] = [
    "[",
    "(",
    "（",
    ",",
    "，",
    ";",
    "\\text{",
    "\\textbf{",
    "\\(",
    "\\qquad",
];
const CLOSINGS: [char; 6] = ['}', ')', '）', ',', '，', ':'];

/// Whether the text has no words: its only letters are face cards, `x`, `sqrt` and LaTeX commands.
pub(crate) fn is_arithmetic(text: &str) -> bool {
    let has_no_words =
        |text| outside_commands(text).all(|c| !c.is_alphabetic() || is_letter_of_sum(c));
    has_no_words(text) || text.contains(ROOT) && text.split(ROOT).all(has_no_words)
}

/// The characters, in one width, but for the names of LaTeX commands.
fn outside_commands(text: &str) -> impl Iterator<Item = char> {
    let mut is_in_command = false;
    text.chars().map(narrow).filter(move |&c| {
        is_in_command = c == '\\' || is_in_command && c.is_ascii_alphabetic();
        !is_in_command
    })
}

fn is_letter_of_sum(c: char) -> bool {
    matches!(c, 'x' | 'X') || face_card(c).is_some()
}

/// The whole numbers that a sum works on, as written: those before its `=`.
pub(crate) fn numbers_worked(sum: &str) -> impl Iterator<Item = &str> {
    numbers(sum.split(EQUALS_SIGNS).next().unwrap_or(sum))
}

pub(super) fn numbers(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_numeric())
        .filter(|number| !number.is_empty())
}

/// Whether a sum does something with its numbers, rather than only naming them.
pub(super) fn is_working(sum: &str) -> bool {
    let inner = sum.trim_start_matches(['-', ' ']);
    outside_commands(inner).any(|c| SIGNS.contains(c))
        || ["\\times", "\\cdot", "\\div", "\\ast", "frac", ")("]
            .iter()
            .any(|sign| inner.contains(sign))
        || inner
            .match_indices('(')
            .any(|(place, _)| inner[..place].ends_with(is_numeral))
        || has_new_sign(inner)
}

/// A lone `√` is a tick, and `24!` only exclaims.
fn has_new_sign(sum: &str) -> bool {
    sum.contains(ROOT)
        || sum.char_indices().any(|(place, c)| {
            let (before, after) = (&sum[..place], &sum[place + c.len_utf8()..]);
            match c {
                '√' => after
                    .trim_start()
                    .starts_with(|c: char| c.is_numeric() || c == '('),
                '!' => {
                    before
                        .trim_end()
                        .ends_with(|c: char| c.is_numeric() || c == ')')
                        && after.trim_start().starts_with('=')
                }
                _ => RAISED_DIGITS.contains(&c),
            }
        })
}

pub(crate) fn has_working(line: &str) -> bool {
    sums(line).any(is_working)
}

/// What a sum says that it makes, or else what it does make.
pub(super) fn result_of(sum: &str) -> Option<Number> {
    let last_side = sum.rsplit(EQUALS_SIGNS).next()?;
    value_of_sum(in_notation(last_side, last_side).trim_matches(['*', ' ', ',']))
}

/// Each stretch of a line that has numbers and no words.
pub(super) fn sums(line: &str) -> impl Iterator<Item = &str> {
    let mut start = 0;
    std::iter::from_fn(move || {
        while start < line.len() {
            let (end, next) = next_break(line, start, ' ');
            let sum = trimmed(&line[start..end], end < line.len());
            start = next;
            let is_lone_letter = sum.len() == 1 && sum.starts_with(char::is_alphabetic);
            if outside_commands(sum).any(is_numeral) && !is_lone_letter {
                return Some(sum);
            }
        }
        None
    })
}

/// All that the line has before its first word or stop.
pub(super) fn stretch_at_start(line: &str) -> &str {
    &line[..next_break(line, 0, ')').0]
}

/// All that the line has after its last word or stop.
pub(super) fn stretch_at_end(line: &str) -> &str {
    let mut start = 0;
    loop {
        let (end, next) = next_break(line, start, ' ');
        if end == line.len() {
            return &line[start..];
        }
        start = next;
    }
}

/// Where the stretch that begins at `start` ends, and where the word or stop that ends it does.
/// `last` is the character before it.
fn next_break(line: &str, start: usize, mut last: char) -> (usize, usize) {
    let (mut at, mut has_result, mut is_in_result) = (start, false, false);
    while let Some(written) = line[at..].chars().next() {
        let c = narrow(written);
        let mut end = at + written.len_utf8();
        if c == '\\' || written.is_ascii_alphabetic() {
            end += line[end..]
                .bytes()
                .take_while(u8::is_ascii_alphabetic)
                .count();
        }
        let (piece, rest) = (&line[at..end], &line[end..]);
        let is_before_number = rest.starts_with(|c: char| c.is_numeric() || narrow(c) == '(');
        let is_after_number = last.is_numeric() || matches!(last, ')' | ']' | '}');
        let is_break = match c {
            '\\' => PROSE_COMMANDS
                .split(' ')
                .any(|name| name == &piece[written.len_utf8()..]),
            'a' | 'A' if piece.len() == 1 => is_article(rest),
            _ if c.is_ascii_alphabetic() => {
                piece != ROOT && !piece.chars().map(narrow).all(is_letter_of_sum)
            }
            '加' | '减' | '乘' | '除' => !is_after_number,
            '以' => !matches!(last, '乘' | '除'),
            '.' => !rest.starts_with(char::is_numeric),
            // In "8:2*6" the colon is a sign, if not one that is allowed.
            ':' => !(is_after_number && (is_before_number || line[..at].ends_with(' '))),
            // After a sum it is a factorial.
            '!' => {
                !(is_after_number || last == '!')
                    || is_in_result && !rest.trim_start().starts_with('=')
            }
            ',' | ';' => !has_result && !line[..at].ends_with('\\'),
            '。' | '?' | '"' | '<' | '|' | '→' | '⇒' => true,
            _ => c.is_alphabetic(),
        };
        if is_break {
            return (at, end);
        }
        has_result |= c == '=';
        is_in_result = c == '=' || is_in_result && !matches!(c, ',' | ';');
        if !c.is_whitespace() {
            last = c;
        }
        at = end;
    }
    (at, at)
}

/// Whether the "a" before this text is a word, and not an ace.
fn is_article(rest: &str) -> bool {
    let mut next = rest.trim_start_matches([' ', '*']).chars();
    rest.starts_with(' ')
        && next.next().is_some_and(char::is_alphabetic)
        && next.next().is_some_and(char::is_alphabetic)
}

pub(super) fn trimmed(mut sum: &str, is_before_words: bool) -> &str {
    loop {
        let before = sum.len();
        // The star is the end of a name, as in `\begin{align*}`.
        sum = sum.strip_prefix("*}").unwrap_or(sum);
        sum = tidy(tidy(sum).trim_start_matches(CLOSINGS));
        if is_before_words {
            sum = OPENINGS
                .iter()
                .find_map(|opening| sum.strip_suffix(opening))
                .unwrap_or(sum);
            // After a result, these lead to a remark.
            if let Some(kept) = ["-", "–", "—", "->", "=>", "//", "#"]
                .iter()
                .find_map(|mark| sum.strip_suffix(mark))
                && has_equals(kept)
            {
                sum = kept;
            }
        }
        if sum.len() == before {
            return without_emphasis(sum);
        }
    }
}

/// Without emphasis that begins or ends elsewhere.
fn without_emphasis(text: &str) -> &str {
    if has_equals(text) && text.matches("**").count().is_multiple_of(2) {
        return text;
    }
    tidy(text.trim_start_matches("**").trim_end_matches("**"))
}

/// The usual answer, which has nothing to take off.
pub(super) fn is_bare_sum(text: &str) -> bool {
    // A table, since a chain of comparisons is mispredicted on every other byte.
    static IS_IN_SUM: [bool; 256] = {
        let (mut table, mut byte) = ([false; 256], 0);
        while byte < 128 {
            table[byte as usize] =
                matches!(byte, b'0'..=b'9' | b'('..=b'+' | b'-' | b'/' | b'=' | b' ');
            byte += 1;
        }
        table
    };
    text.bytes().all(|byte| IS_IN_SUM[usize::from(byte)])
        && !text.trim_ascii_start().starts_with('*')
}
