//! A claim of "no solution" that nothing announces may speak of one branch of a search, and not of the puzzle.

use super::clauses::sentences;
use super::lines::lines_of;
use super::sentence::has_condition;
use super::tidy::tidy;
use crate::read::{Vocabulary, words_of};
use crate::text::{after_any, around, lower_case, spanning};

/// With one of these, a line sets out a branch.
static BRANCHING: Vocabulary =
    Vocabulary::new("case option try left remain remaining need needs 剩 况 需");
/// A sentence that begins with one of these takes the search up again.
const GOING_ON: [&str; 14] = [
    "next",
    "now try",
    "wait",
    "but wait",
    "hmm",
    "let me try",
    "let's try",
    "what about",
    "case ",
    "option ",
    "再试",
    "接下来",
    "等等",
    "换一种",
];
/// These have no subject of their own, and take it from what was last said.
const WITHOUT_SUBJECT: [&str; 5] = [
    "impossible",
    "not possible",
    "that is impossible",
    "that's impossible",
    "不可能",
];

/// The claim, with any words that keep it to one branch. The checker then refuses it.
pub(super) fn with_its_branch<'t>(text: &'t str, claim: &'t str) -> &'t str {
    let (before, after) = around(text, claim);
    let goes_on = |sentence: &&str| after_any(sentence, &GOING_ON).is_some();
    if let Some(next) = sentences(after).map(tidy).find(goes_on) {
        return spanning(text, claim, next);
    }
    let Some(lead) = lines_of(before).next_back() else {
        return claim;
    };
    let is_under_condition = lead.ends_with([':', '：', ',', '，']) && has_condition(lead);
    let is_on_that_line = !around(before, lead).1.contains(['\n', '\r']);
    let is_terse = words_of(claim).count() <= 2;
    let refers_back = is_on_that_line && is_terse
        || after_any(claim, &WITHOUT_SUBJECT).is_some_and(str::is_empty);
    if is_under_condition || refers_back && sets_out_branch(lead) {
        spanning(text, lead, claim)
    } else {
        claim
    }
}

fn sets_out_branch(line: &str) -> bool {
    has_condition(line) || words_of(&lower_case(line)).any(|word| BRANCHING.has(word))
}
