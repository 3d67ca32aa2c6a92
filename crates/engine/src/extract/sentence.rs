//! The answer in one line.

use super::clauses::{clause_ends, first_sentence, last_clause, sentences};
use super::tidy::tidy;
use super::{harmless, sums};
use crate::read::{
    NEXT_STEP, Vocabulary, as_written, in_notation, is_bare_claim, is_claim, words_of,
};
use crate::text::{EQUALS_SIGNS, after, around, lower_case, spanning};

/// With one of these, a reason makes its claim hold only in some case.
static CONDITIONS: Vocabulary = Vocabulary::new(
    "if unless suppose supposing assume assuming without wrong false addition subtraction multiplication division 如 若 假 只",
);

/// How far from a sum the words must be harmless. The more firmly it is announced, the less far.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Reach {
    /// All that is before it, and the rest of its sentence: a marker has announced it.
    Sentence,
    /// Its own clause before it, and the rest of the line.
    Line,
}

/// The sum, the steps or the claim that a line of the text holds among harmless words.
pub(super) fn answer_in<'t>(text: &str, line: &'t str, reach: Reach) -> Option<&'t str> {
    // A special token ends a line as well.
    let line = tidy(line.rsplit_once("|>").map_or(line, |(_, rest)| rest));
    only_sums(text, line)
        .map(without_exclamation)
        .or_else(|| sum_in(line, reach))
        .or_else(|| claim_in(line, reach))
}

/// A line that the checker can read, without the label or the note of a lone sum.
fn only_sums<'t>(text: &str, line: &'t str) -> Option<&'t str> {
    let notation = in_notation(text, line);
    let sums = notation.trim_matches([' ', NEXT_STEP]);
    if !sums::is_arithmetic(sums) {
        None
    } else if sums::is_arithmetic(line) && !notation.starts_with(NEXT_STEP) {
        let is_emphasis_open =
            line.matches("**").count() == 1 && (line.starts_with("**") || line.ends_with("**"));
        (!is_emphasis_open && sums::sums(line).next().is_some()).then_some(line)
    } else {
        let written = as_written(line, &notation, sums);
        let first = if sums.contains(NEXT_STEP) {
            line
        } else {
            written
        };
        sums::has_working(sums).then(|| spanning(line, first, written))
    }
}

/// After a stated result, `!` is no factorial.
fn without_exclamation(sum: &str) -> &str {
    let kept = tidy(sum.trim_end_matches(['!', '！']));
    match kept.rsplit_once(EQUALS_SIGNS) {
        Some((_, result)) if !sums::is_working(tidy(result)) && !result.contains(NEXT_STEP) => kept,
        _ => sum,
    }
}

/// The longest sum or else the last, if the words round it are harmless.
fn sum_in(line: &str, reach: Reach) -> Option<&str> {
    let working = || sums::sums(line).filter(|sum| sums::is_working(sum));
    let Some(last) = working().last() else {
        // A lone number is an answer where any cards will do.
        let number = sums::sums(line).last()?;
        let (before, after) = around(line, number);
        let is_announced = tidy(before).is_empty() || before.trim_end().ends_with([':', '：']);
        return (is_announced && is_harmless_round(before, number, after, reach)).then_some(number);
    };
    let longest = working().max_by_key(|sum| sums::numbers_worked(sum).count())?;
    [longest, last].into_iter().find(|sum| {
        let (before, after) = around(line, sum);
        is_harmless_round(before, sum, after, reach)
    })
}

fn is_harmless_round(before: &str, sum: &str, after: &str, reach: Reach) -> bool {
    let after = after.split_once("<|").map_or(after, |(words, _)| words);
    let (lead_in, remark) = match reach {
        Reach::Sentence => (before, first_sentence(after)),
        Reach::Line => (last_clause(before), after),
    };
    harmless::is_lead_in(lead_in) && harmless::is_remark(remark, sum)
}

/// The last sentence that claims that there is no solution, without any reason that it gives.
fn claim_in(line: &str, reach: Reach) -> Option<&str> {
    if is_claim(line) {
        return Some(line);
    }
    let mut claims = sentences(line).filter_map(|sentence| {
        let claim = tidy(without_reason(sentence));
        (is_claim(claim) && !is_bare_claim(claim)).then_some(claim)
    });
    match reach {
        Reach::Sentence => claims
            .next()
            .filter(|claim| harmless::is_lead_in(around(line, claim).0)),
        Reach::Line => claims.last(),
    }
}

/// "Since …, it is impossible", "…, so it is impossible" and "It is impossible, because …" all
/// claim it, unless the reason sets a condition.
fn without_reason(sentence: &str) -> &str {
    const BEFORE_REASON: [&str; 11] = [
        " because ",
        " since ",
        ", as ",
        "，因为",
        "（因为",
        "（数字",
        " (the ",
        " (max",
        " (tried ",
        ": the ",
        " — ",
    ];
    const BEFORE_CONCLUSION: [&str; 7] = [
        ", so ",
        ", and there ",
        ", therefore",
        ", hence ",
        ", thus ",
        "，所以",
        "，因此",
    ];
    const BEFORE_OPENING_REASON: [&str; 8] = [
        "since ", "because ", "after ", "having ", "despite ", "as ", "经过", "由于",
    ];
    let split_at = |words: &[&str]| words.iter().find_map(|words| sentence.find(words));
    let opens_with_reason = BEFORE_OPENING_REASON
        .iter()
        .any(|words| after(sentence.trim_start(), words).is_some());
    let (reason, claim) = if let Some(place) = split_at(&BEFORE_CONCLUSION) {
        let (reason, claim) = sentence.split_at(place);
        (reason, claim.trim_start_matches([',', '，']))
    } else if opens_with_reason && let Some(place) = clause_ends(sentence).next() {
        sentence.split_at(place)
    } else if let Some(place) = split_at(&BEFORE_REASON) {
        let (claim, reason) = sentence.split_at(place);
        (reason, claim)
    } else {
        return sentence;
    };
    if has_condition(reason) {
        sentence
    } else {
        claim
    }
}

pub(super) fn has_condition(text: &str) -> bool {
    words_of(&lower_case(text)).any(|word| CONDITIONS.has(word))
}
