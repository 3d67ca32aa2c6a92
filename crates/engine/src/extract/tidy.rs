//! Taking off what surrounds an answer: Markdown, quotes, special tokens and check marks.

use crate::text::EQUALS_SIGNS;

const OPENERS: [&str; 6] = ["\\[", "\\(", "* ", "> ", ">>", "#"];
const CLOSERS: [&str; 4] = ["\\]", "\\)", "\\checkmark", "\\quad"];
/// Above the length of any special token, such as `<|endoftext|>`.
const LONGEST_TOKEN: usize = 48;

pub(super) fn tidy(mut text: &str) -> &str {
    loop {
        let before = text.len();
        text = without_fence(text.trim_start()).trim_start_matches(|c| is_padding(c) && c != '`');
        text = text.trim_end_matches(|c| is_padding(c) || matches!(c, '.' | '。' | '√' | '🎉'));
        text = OPENERS
            .iter()
            .find_map(|opener| text.strip_prefix(opener))
            .unwrap_or(text);
        text = CLOSERS
            .iter()
            .find_map(|closer| text.strip_suffix(closer))
            .unwrap_or(text);
        text = without_last_token(without_first_token(text));
        // A star at one end only may be a slip in the sum, which is for the checker to name.
        text = text
            .strip_prefix('*')
            .and_then(|rest| rest.strip_suffix('*'))
            .unwrap_or(text);
        if text.len() == before {
            return if text.len() >= 3 && text.bytes().all(|byte| byte == b'-') {
                &text[..0]
            } else {
                text
            };
        }
    }
}

/// An answer without the `=` that begins a spreadsheet's formula.
pub(super) fn without_equals(answer: &str) -> &str {
    answer
        .strip_prefix(EQUALS_SIGNS)
        .map_or(answer, str::trim_start)
}

fn is_padding(c: char) -> bool {
    c.is_whitespace()
        || matches!(
            c,
            '`' | '"' | '\'' | '“' | '”' | '$' | '_' | '✓' | '✔' | '✅' | '☑'
        )
        || matches!(c, '\u{fe0f}' | '\u{200b}' | '\u{feff}')
}

/// Without opening backticks, and the name of a language after them.
fn without_fence(text: &str) -> &str {
    let rest = text.trim_start_matches('`');
    let after_name = if text.starts_with("```") {
        rest.trim_start_matches(|c: char| c.is_ascii_lowercase())
    } else {
        rest
    };
    if after_name.is_empty() || after_name.starts_with(['\n', '\r']) {
        after_name
    } else {
        rest
    }
}

fn is_token_name(name: &str) -> bool {
    name.starts_with(|c: char| c.is_ascii_alphabetic() || matches!(c, '/' | '|' | '｜'))
        && name
            .chars()
            .all(|c| c.is_ascii_alphanumeric() || "/|｜_▁-".contains(c))
}

fn without_first_token(text: &str) -> &str {
    let Some(rest) = text.strip_prefix('<') else {
        return text;
    };
    let end = rest
        .bytes()
        .take(LONGEST_TOKEN)
        .position(|byte| byte == b'>');
    end.filter(|&end| is_token_name(&rest[..end]))
        .map_or(text, |end| &rest[end + 1..])
}

fn without_last_token(text: &str) -> &str {
    let Some(rest) = text.strip_suffix('>') else {
        return text;
    };
    let name = rest
        .bytes()
        .rev()
        .take(LONGEST_TOKEN)
        .position(|byte| byte == b'<')
        .map(|length| rest.len() - length);
    name.filter(|&name| is_token_name(&rest[name..]))
        .map_or(text, |name| &rest[..name - 1])
}
