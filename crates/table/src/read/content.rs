//! What a cell holds, as far as that shows without a puzzle to judge it by.

use make24_engine::{tick, whole_number};

use super::heading::Heading;

/// What a teacher or a survey writes for an answer that was not given.
const BLANKS: [&str; 12] = [
    "-",
    "–",
    "—",
    "/",
    "n/a",
    "N/A",
    "(空)",
    "（空）",
    "(跳过)",
    "（跳过）",
    "(跳過)",
    "（跳過）",
];
const ABSENT: [&str; 18] = [
    "absent", "abs", "away", "ill", "sick", "excused", "缺考", "缺席", "缺勤", "缺", "请假",
    "請假", "病假", "事假", "missing", "未交", "没交", "未到",
];
const RIGHT: [&str; 9] = ["right", "correct", "true", "v", "正确", "t", "o", "○", "〇"];
const WRONG: [&str; 5] = ["wrong", "incorrect", "false", "错误", "f"];
/// A larger number is more likely what a spreadsheet made of a formula.
const MOST_POINTS: i64 = 10;
const MOST_FULL_MARKS: i64 = 100;

/// A teacher's number: `3`, or `3/5`.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Score {
    pub points: i64,
    pub out_of: Option<i64>,
}

/// What a teacher has said of an answer, in its place.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum HandMark {
    Tick(bool),
    Points(Score),
    /// A number that does not fit the rest of its column. It may still fit the paper's points.
    Stray(Score),
    Absent,
    /// In a column of marks, something that is neither one nor a sum.
    Unclear,
}

fn is_among(text: &str, words: &[&str]) -> bool {
    let text = text.trim().trim_end_matches('.');
    words.iter().any(|word| text.eq_ignore_ascii_case(word))
}

pub(super) fn is_blank(text: &str) -> bool {
    text.trim().is_empty() || BLANKS.contains(&text.trim())
}

/// Without what 问卷星 writes for a question that was left blank or skipped.
pub(super) fn without_survey_blank(text: &str) -> &str {
    if text.ends_with([')', '）']) && is_blank(text) {
        ""
    } else {
        text
    }
}

pub(super) fn is_absent(text: &str) -> bool {
    // A reason may follow, as in `absent (ill)`.
    is_among(
        text.split(['(', '（', ',', '，', '-', ':'])
            .next()
            .unwrap_or(text),
        &ABSENT,
    )
}

/// The two numbers of a score such as `2 / 3`.
fn fraction(text: &str) -> Option<(&str, &str)> {
    let (points, full) = text.split_once('/')?;
    let [own, most] = [points, full].map(|number| number.trim().parse::<f64>().ok());
    (own? <= most?).then_some((points, full))
}

/// A number that points could be out of.
pub(super) fn full_marks(text: &str) -> Option<i64> {
    whole_number(text.trim()).filter(|full| (1..=MOST_FULL_MARKS).contains(full))
}

fn score(text: &str, most: i64) -> Option<Score> {
    let (points, out_of) = match fraction(text) {
        Some((points, full)) => (points, Some(full_marks(full)?)),
        None => (text, None),
    };
    let points = whole_number(points.trim())?;
    (0..=out_of.unwrap_or(most))
        .contains(&points)
        .then_some(Score { points, out_of })
}

/// A tick, a cross or a few points.
pub(super) fn hand_mark(text: &str) -> Option<HandMark> {
    hand_mark_out_of(text, None)
}

/// The same, with as many points as the file has `stated` that there are.
pub(super) fn hand_mark_out_of(text: &str, stated: Option<i64>) -> Option<HandMark> {
    if let Some(is_right) = tick(text) {
        return Some(HandMark::Tick(is_right));
    } else if is_among(text, &RIGHT) || is_among(text, &WRONG) {
        return Some(HandMark::Tick(is_among(text, &RIGHT)));
    }
    score(text, MOST_POINTS.max(stated.unwrap_or(0))).map(HandMark::Points)
}

/// Whether a text is a sum and nothing else, as no heading is.
pub(super) fn is_sum(text: &str) -> bool {
    let is_word = |c: char| c.is_alphabetic() && !"xXAJK".contains(c);
    has_sum(text)
        && !text.contains(is_word)
        && text.contains(|c| "+*×÷xX(＋＊（".contains(c))
        && Heading::read(text).is_none()
}

/// Whether a text has a sign between two numbers, other than in a date or a class such as `7-1`.
pub(super) fn has_sum(text: &str) -> bool {
    let is_sign = |c| "+*×÷xX/-−＋－＊／^".contains(c);
    let first_word = text
        .trim_start()
        .split([' ', 'T'])
        .next()
        .unwrap_or_default();
    let is_number_edge =
        |c: Option<char>| c.is_some_and(|c| c.is_numeric() || "()（）√!".contains(c));
    let mut signs = text.match_indices(is_sign);
    !crate::looks_like_date(first_word)
        && fraction(text).is_none()
        && signs.any(|(at, sign)| {
            is_number_edge(text[..at].trim_end().chars().next_back())
                && is_number_edge(text[at + sign.len()..].trim_start().chars().next())
        })
}
