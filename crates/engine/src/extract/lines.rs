//! Telling a sum, or a list of steps, from the lines of prose around it.

use super::harmless;
use super::sentence::{Reach, answer_in};
use super::sums::{self, numbers, numbers_worked};
use super::tidy::tidy;
use crate::ordering::PutInOrder;
use crate::read::{in_notation, is_claim, is_cut};
use crate::text::{EQUALS_SIGNS, around, has_equals, spanning};

/// Far more than the steps of any hand, with a line for each side of each.
const MOST_LINES: usize = 64;

pub(super) fn lines_of(text: &str) -> impl DoubleEndedIterator<Item = &str> {
    text.split(['\n', '\r'])
        .map(tidy)
        .filter(|line| !line.is_empty())
}

/// A line's sums as the checker reads them, if it has no other words. A note alone leaves nothing.
fn read_line(text: &str, line: &str) -> Option<String> {
    let notation = in_notation(text, line);
    let sums = notation.trim_start_matches([' ', ',', ':']).trim_end();
    sums::is_arithmetic(sums).then(|| sums.to_owned())
}

/// Whether `next` carries on from `line`, as the next step or the rest of the sum.
fn carries_on(line: &str, next: &str) -> bool {
    is_cut(line, next)
        || line.ends_with([',', ';', '，', '；'])
        || has_equals(line) && !is_another_try(line, next)
}

/// Whether two lines work on the same three or more numbers, which two steps never do.
fn is_another_try(line: &str, next: &str) -> bool {
    fn sorted(line: &str) -> Vec<&str> {
        const MOST: usize = 32;
        let mut numbers = Vec::from_iter(numbers_worked(line).take(MOST));
        numbers.put_in_order();
        numbers
    }
    let first = sorted(line);
    first.len() > 2 && first == sorted(next)
}

/// Whether `last` puts earlier steps together as one sum. A last step would use the result before it.
fn sums_up(line: &str, last: &str) -> bool {
    let result = line
        .rsplit_once(EQUALS_SIGNS)
        .and_then(|(_, result)| numbers(result).next());
    result.is_some_and(|result| {
        numbers_worked(last).count() > 2 && !numbers_worked(last).any(|number| number == result)
    }) && !line.contains('.')
}

/// Whether a line is a finished equation of several operations. What follows one only checks it.
fn is_complete(line: &str) -> bool {
    const FEWEST_NUMBERS: usize = 4;
    has_equals(line)
        && !line.ends_with(EQUALS_SIGNS)
        && numbers_worked(line).count() >= FEWEST_NUMBERS
}

/// The last line, without the words round its answer.
pub(super) fn last(text: &str) -> &str {
    let line = lines_of(text).next_back().unwrap_or(&text[..0]);
    if sums::is_arithmetic(text) && line.ends_with("**") {
        return line;
    }
    answer_in(text, line, Reach::Line).unwrap_or(line)
}

/// The last answer in the text, with its earlier steps, if only harmless lines follow it.
pub(super) fn closing_answer(text: &str) -> Option<&str> {
    if sums::is_arithmetic(text) && lines_of(text).nth(1).is_none() {
        return Some(last(text));
    }
    for line in lines_of(text).rev().take(MOST_LINES) {
        let Some(answer) = answer_in(text, line, Reach::Line) else {
            if sums::has_working(line) {
                return None;
            }
            continue;
        };
        let after = around(text, line).1;
        if is_claim(answer) {
            return Some(answer);
        }
        let is_last = lines_of(after).all(|line| harmless::is_remark(line, answer));
        return is_last.then(|| with_earlier_steps(text, answer));
    }
    None
}

/// A sum of the text, with the steps on the lines above that lead to it.
pub(super) fn with_earlier_steps<'t>(text: &'t str, sum: &'t str) -> &'t str {
    let before = around(text, sum).0;
    let line_start = before.rfind(['\n', '\r']).map_or(0, |place| place + 1);
    let Some(mut next) = read_line(text, tidy(&text[line_start..before.len() + sum.len()])) else {
        return sum;
    };
    let mut first = sum;
    for line in lines_of(&before[..line_start]).rev().take(MOST_LINES) {
        let whole = read_line(text, line);
        let is_whole = whole.is_some();
        // The first step may have words before it.
        let start = if is_whole {
            Some(line)
        } else {
            answer_in(text, line, Reach::Line)
        };
        let Some((start, step)) =
            start.and_then(|start| Some((start, read_line(text, spanning(text, start, line))?)))
        else {
            break;
        };
        if step.is_empty() {
            continue;
        }
        let is_last = std::ptr::eq(first, sum);
        if !carries_on(&step, &next) || is_last && sums_up(&step, &next) {
            break;
        }
        (first, next) = (start, step);
        if !is_whole {
            break;
        }
    }
    spanning(text, first, sum)
}

/// The answer that the text begins with, with its later steps.
pub(super) fn leading_answer(text: &str) -> Option<&str> {
    let mut lines = lines_of(text);
    let line = lines.next()?;
    let answer = answer_in(text, line, Reach::Sentence)?;
    let Some(mut step) =
        read_line(text, line).or_else(|| read_line(text, spanning(text, answer, line)))
    else {
        return Some(answer);
    };
    let (mut last, mut last_line) = (answer, line);
    for next_line in lines.take(MOST_LINES) {
        let gap = around(spanning(text, last_line, next_line), last_line).1;
        let is_adjacent = sums::is_arithmetic(&gap[..gap.len() - next_line.len()]);
        // The last step may have words after it.
        let end = answer_in(text, next_line, Reach::Sentence).unwrap_or(next_line);
        let Some(next) = read_line(text, spanning(text, next_line, end)).filter(|_| is_adjacent)
        else {
            break;
        };
        if next.is_empty() {
            last_line = next_line;
            continue;
        }
        let is_check = is_complete(&step) && !next.starts_with('=');
        if is_check || sums::sums(&next).next().is_none() || !carries_on(&step, &next) {
            break;
        }
        (last, last_line, step) = (end, next_line, next);
        if read_line(text, next_line).is_none() {
            break;
        }
    }
    let has_steps = !std::ptr::eq(last, answer);
    let first = if has_steps && read_line(text, line).is_some() {
        line
    } else {
        answer
    };
    Some(spanning(text, first, last))
}

/// The one answer of a text whose other words are all harmless, or else the whole text.
pub(super) fn only_answer(text: &str) -> &str {
    let Some(answer) = closing_answer(text) else {
        return text;
    };
    let (before, after) = around(text, answer);
    let is_alone = if is_claim(answer) {
        // A sum beside a claim would be a second answer.
        !sums::has_working(before) && !sums::has_working(after)
    } else {
        harmless::is_lead_in(before) && harmless::is_remark(after, answer)
    };
    if is_alone { answer } else { text }
}
