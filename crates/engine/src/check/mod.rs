//! The checker: an answer's text to a verdict.

mod explain;
mod mentions;
mod preview;
mod running_equals;
mod unfinished;
mod verdict;
mod working;

pub use explain::{Explained, OperandState, ParserMove, ParserRule, ParserState, explain};
pub use preview::{Preview, preview};
pub(crate) use unfinished::follow_steps;
pub use unfinished::{Unfinished, check_steps};
pub use verdict::{CardFaults, FalseStatement, Finding, Judgement, Verdict};

use smallvec::SmallVec;

use crate::limits::MAX_ANSWER_CHARS;
use crate::read::{self, Line, Lines, Postfix, ReadError, Tokens};
use crate::{Hand, Number, Rules, SignSet, solve};
use working::{MOST_NUMBERS_WORKED, Working};

/// Judges an answer, written in any of the ways that people write one. No text makes it panic.
///
/// ```
/// use make24_engine::{Rules, Verdict, check};
///
/// let hand = "1 2 7 7".parse()?;
/// let judgement = check("7×7÷2×1", &hand, &Rules::default());
/// assert_eq!(judgement.verdict(), Verdict::WrongValue);
/// assert_eq!(judgement.value.unwrap().to_string(), "49/2");
/// assert!(check("7*7=49, 49-1=48, 48/2=24", &hand, &Rules::default()).is_correct());
/// # Ok::<(), make24_engine::HandError>(())
/// ```
pub fn check(answer: &str, hand: &Hand, rules: &Rules) -> Judgement {
    if is_too_long(answer) {
        return Finding::TooLong.into();
    }
    // One line that can be read as it stands has nothing to put in notation.
    let mut tokens = Tokens::default();
    if read::lex(answer, rules.signs(), &mut tokens).is_ok() {
        if read::is_one_sum(&tokens.list) {
            match Working::new(hand, rules).judge_sum(answer, &tokens) {
                Ok(judgement) => return judgement,
                Err(error) if read::is_bare(answer) => return finding_of(error, answer).into(),
                Err(_) => {}
            }
        } else if read::is_one_equation(&tokens.list)
            && let Ok(judgement) = judge_equations(answer, &tokens, hand, rules)
        {
            return judgement;
        }
    }
    check_in_notation(answer, hand, rules)
}

#[cold]
fn check_in_notation(answer: &str, hand: &Hand, rules: &Rules) -> Judgement {
    if read::is_dont_know(answer) {
        return Finding::NoAnswer.into();
    }
    let notation = read::in_notation(answer, answer);
    // A label or a word with no sum is unreadable, and not a blank.
    let has_sum = !notation.trim_matches([' ', read::NEXT_STEP]).is_empty();
    let mut tokens = Tokens::default();
    let read = read::lex(
        if has_sum { &notation } else { answer },
        rules.signs(),
        &mut tokens,
    );
    match read.and_then(|()| judge_equations(answer, &tokens, hand, rules)) {
        Ok(judgement) => judgement,
        Err(error)
            if error != ReadError::TooDeep
                && read::is_claim(answer)
                && read::is_claim_about(answer, hand, rules.target()) =>
        {
            Judgement::from(match solve::settle(hand, rules) {
                Some(true) => Finding::WrongClaim,
                Some(false) => Finding::TrueClaim,
                None => Finding::Unverified,
            })
        }
        Err(error) => finding_of(error, answer).into(),
    }
}

/// The value of one sum with no `=`, whatever its numbers.
pub(crate) fn value_of_sum(text: &str) -> Option<Number> {
    if is_too_long(text) {
        return None;
    }
    let mut tokens = Tokens::default();
    read::lex(text, SignSet::ALL, &mut tokens).ok()?;
    working::value_of(&tokens.list, &tokens)
}

fn finding_of(error: ReadError, answer: &str) -> Finding {
    match error {
        ReadError::TooDeep => Finding::TooDeep,
        ReadError::Forbidden(span) => Finding::ForbiddenOperator(span.place_of_sign(answer)),
        ReadError::Syntax(fault, span) => Finding::Syntax(fault, span.place(answer)),
    }
}

fn is_too_long(answer: &str) -> bool {
    answer.len() > MAX_ANSWER_CHARS && answer.chars().nth(MAX_ANSWER_CHARS).is_some()
}

/// An answer that has been split into lines, with the values that each line states.
struct Equations<'a> {
    text: &'a str,
    tokens: &'a Tokens,
    lines: &'a [Line],
    stated: &'a [Stated],
}

/// A stated side: the number of its line, and its value or why it has none.
type Stated = (usize, working::Worked);

#[inline]
fn stated_values(tokens: &Tokens, lines: &[Line]) -> Result<SmallVec<[Stated; 2]>, ReadError> {
    let mut values = SmallVec::new();
    for (number, line) in lines.iter().enumerate() {
        for side in &line.stated {
            let mut terms = Postfix::new();
            read::postfix(&tokens.list[side.clone()], &mut terms)?;
            let value = working::work_out(&terms, tokens, |_, _, _, _| {});
            values.extend(value.map(|value| (number, value)));
        }
    }
    Ok(values)
}

fn judge_equations(
    text: &str,
    tokens: &Tokens,
    hand: &Hand,
    rules: &Rules,
) -> Result<Judgement, ReadError> {
    let mut lines = Lines::new();
    read::lines(&tokens.list, &mut lines)?;
    if lines.is_empty() {
        return Ok(Finding::NoAnswer.into());
    }
    let mut judgement = judge_lines(text, tokens, &lines, hand, rules)?;
    running_equals::note(&mut judgement.finding, tokens, &lines);
    if judgement.verdict() != Verdict::WrongCards {
        return Ok(judgement);
    }
    // Working may grow before it shrinks, as in `8/(3-8/3) = 8/(9/3-8/3) = 24`.
    let mut has_changed = false;
    for line in &mut lines {
        has_changed |= line.work_from_first_sum(&tokens.list, MOST_NUMBERS_WORKED);
    }
    let other = has_changed.then(|| judge_lines(text, tokens, &lines, hand, rules));
    match other {
        Some(Ok(mut other)) if other.finding.distance() < judgement.finding.distance() => {
            running_equals::note(&mut other.finding, tokens, &lines);
            Ok(other)
        }
        _ => Ok(judgement),
    }
}

#[inline]
fn judge_lines(
    text: &str,
    tokens: &Tokens,
    lines: &[Line],
    hand: &Hand,
    rules: &Rules,
) -> Result<Judgement, ReadError> {
    let stated = stated_values(tokens, lines)?;
    let answer = Equations {
        text,
        tokens,
        lines,
        stated: &stated,
    };
    let mut best = Working::new(hand, rules).judge(&answer, tokens)?;
    if lines.len() == 1 || best.is_correct() {
        return Ok(best);
    }
    for reading in mentions::readings(&answer) {
        match Working::new(hand, rules).judge(&answer, &reading) {
            Ok(judgement) if judgement.is_correct() => return Ok(judgement),
            Ok(judgement) if judgement.finding.distance() < best.finding.distance() => {
                best = judgement
            }
            _ => {}
        }
    }
    Ok(best)
}

impl Finding {
    /// How far from right this is, for choosing the kindest of several readings.
    fn distance(&self) -> (std::cmp::Reverse<Verdict>, usize) {
        let wrong_numbers = match self {
            Finding::WrongCards(faults) => {
                faults.missing.len() + faults.repeated.len() + faults.foreign.len()
            }
            _ => 0,
        };
        (std::cmp::Reverse(self.verdict()), wrong_numbers)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_bare_sum_is_judged_as_it_would_be_in_notation() {
        let (hand, rules) = ("1 2 3 4".parse().unwrap(), Rules::default());
        let mut texts = vec![String::new()];
        for _ in 0..6 {
            let longer = |text: &String| b"12 -*()".map(|c| format!("{text}{}", c as char));
            texts = texts.iter().flat_map(longer).collect();
            for text in texts.iter().filter(|text| read::is_bare(text)) {
                let slowly = check_in_notation(text, &hand, &rules);
                assert_eq!(check(text, &hand, &rules), slowly, "{text}");
            }
        }
    }
}
