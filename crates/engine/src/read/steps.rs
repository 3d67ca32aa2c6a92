//! Parting notation into its steps, so that one that is unreadable does not hide the others.

use super::{Kind, Lines, NEXT_ANSWER, Tokens, lex, lines};
use crate::SignSet;
use crate::text::{EQUALS_SIGNS, has_equals, narrow};

/// Whether a sum is broken over two lines, at a sign or a bracket.
pub(crate) fn is_cut(line: &str, next: &str) -> bool {
    let is_sign = |c| "+-−–*×xX·/÷^=".contains(narrow(c));
    line.ends_with(|c| is_sign(c) || "([{\\".contains(narrow(c)))
        || next.starts_with(|c| is_sign(c) || ")]}".contains(narrow(c)))
}

/// The steps of a text in notation: at its commas and the like, at each line that is not cut, and
/// wherever else the parser finds one to begin.
pub(crate) fn split_steps(text: &str) -> Vec<&str> {
    let mut steps = Vec::new();
    let mut start = 0;
    let separators = text.match_indices(|c| c == NEXT_ANSWER || ",;、。\n".contains(narrow(c)));
    for (end, separator) in separators.chain([(text.len(), "")]) {
        let (step, rest) = (&text[start..end], &text[end + separator.len()..]);
        let goes_on = match separator {
            "\n" => {
                let (line, next) = (
                    step.trim_end_matches([' ', '\r']),
                    rest.trim_start_matches(' '),
                );
                // After a result, a minus begins the next step.
                is_cut(line, next)
                    && !(next.starts_with('-') && line.rsplit('\n').next().is_some_and(has_equals))
            }
            // `\,` and `\;` are spaces in LaTeX.
            _ => !separator.is_empty() && step.ends_with('\\'),
        };
        if !goes_on {
            split_at_spaces(step, &mut steps);
            start = end + separator.len();
        }
    }
    steps.retain(|step| !step.is_empty());
    steps
}

/// As in `1+2=3 3+3=6`.
fn split_at_spaces<'t>(text: &'t str, steps: &mut Vec<&'t str>) {
    let (mut tokens, mut found) = (Tokens::default(), Lines::new());
    let mut start = 0;
    if text.matches(EQUALS_SIGNS).count() > 1
        && lex(text, SignSet::ALL, &mut tokens).is_ok()
        && lines(&tokens.list, &mut found).is_ok()
    {
        for line in found.iter().skip(1) {
            let first = line
                .stated
                .iter()
                .fold(line.work.start, |first, side| first.min(side.start));
            let start_of = |place: usize| tokens.list[place].span.start as usize;
            let is_bracketed = tokens.list[first - 1].kind == Kind::Separator
                && text[start_of(first - 1)..].starts_with(['(', '（', '[']);
            let end = start_of(first - usize::from(is_bracketed)).max(start);
            steps.push(text[start..end].trim());
            start = end;
        }
    }
    steps.push(text[start..].trim());
}
