//! Where one answer ends and the next begins. What parts steps also parts answers, so steps are kept
//! together until they have used the cards.

use crate::extract::{has_working, is_arithmetic, numbers_worked};
use crate::limits::MAX_CARDS;
use crate::read::{
    NEXT_ANSWER, NEXT_STEP, as_written, in_notation, is_bare_claim, is_claim, labels, split_steps,
};
use crate::text::{has_equals, offset, spanning};
use crate::{CardUse, Distinct, Hand, Rules, Verdict, check};

/// In bytes: ten cards with brackets and spaces. A longer step is not checked again at each of its spaces.
const LONGEST_SUM: usize = 200;

/// The first `most` answers of a list. Words and remarks are none.
pub(super) fn answers_in<'t>(
    text: &'t str,
    hand: &Hand,
    rules: &Rules,
    most: usize,
) -> Vec<&'t str> {
    let (notation, labels) = (in_notation(text, text), labels(text, text));
    let puzzle = Puzzle { hand, rules };
    let steps = split_steps(&notation)
        .into_iter()
        .flat_map(|step| puzzle.sums_in(step));
    let mut steps = steps
        .filter(|step| puzzle.is_attempt(step, as_written(text, &notation, step)))
        .peekable();
    let mut answers = Vec::new();
    while answers.len() < most
        && let Some(first) = steps.next()
    {
        let (mut chain, mut last) = (first.to_owned(), first);
        for _ in 1..MAX_CARDS {
            let is_next = |next: &&str| {
                !spanning(&notation, last, next).contains(NEXT_ANSWER)
                    && puzzle.goes_on(&chain, next)
            };
            let Some(next) = steps.next_if(is_next) else {
                break;
            };
            (chain, last) = (format!("{chain};{next}"), next);
        }
        let mut answer = as_written(text, &notation, spanning(&notation, first, last));
        if chain.len() > first.len() {
            // Steps keep their first label, from which the others count.
            let start = offset(text, answer);
            let label = labels[..labels.partition_point(|label| label.span.end <= start)].last();
            if let Some(label) = label.filter(|label| {
                label.sign == NEXT_STEP && notation[label.span.end..start].trim_start().is_empty()
            }) {
                answer = &text[label.span.start..start + answer.len()];
            }
            // A formula that only puts the steps together is the same answer, unless it is set apart.
            steps.next_if(|next| {
                !spanning(&notation, last, next).contains([NEXT_ANSWER, ';', '；'])
                    && puzzle.sums_up(&chain, next)
            });
        }
        answers.push(answer);
    }
    answers
}

#[derive(Clone, Copy)]
struct Puzzle<'p> {
    hand: &'p Hand,
    rules: &'p Rules,
}

impl Puzzle<'_> {
    fn verdict(self, answer: &str) -> Verdict {
        check(answer, self.hand, self.rules).verdict()
    }

    fn is_whole(self, answer: &str) -> bool {
        let verdict = self.verdict(answer);
        verdict >= Verdict::ForbiddenStep
            || verdict > Verdict::WrongCards && self.rules.card_use() == CardUse::All
    }

    /// Among words, a sum of only a few numbers is a remark, as in "since 6*4=24".
    fn is_attempt(self, step: &str, written: &str) -> bool {
        let has_cards = || numbers_worked(step).count() >= self.hand.cards().len().min(3);
        has_working(step) && (is_arithmetic(step) || has_cards())
            || is_claim(written) && !is_bare_claim(written)
    }

    fn goes_on(self, chain: &str, next: &str) -> bool {
        let is_step = |text| has_equals(text) && !self.is_whole(text);

        // A root or a factorial may follow the step that used the last card.
        let takes_one = has_equals(chain) && numbers_worked(next).count() == 1;
        (is_step(chain) || takes_one)
            && (is_step(next) || self.is_whole(&format!("{chain};{next}")))
    }

    fn sums_up(self, chain: &str, next: &str) -> bool {
        let identity = |answer| {
            Some(
                check(answer, self.hand, self.rules)
                    .expr?
                    .identity(Distinct::Essential),
            )
        };
        self.is_whole(next) && identity(chain) == identity(next)
    }

    /// Parts sums that only a space or ` / ` stands between.
    fn sums_in(self, mut text: &str) -> impl Iterator<Item = &str> {
        std::iter::from_fn(move || {
            let mut gaps = text
                .char_indices()
                .take_while(|&(at, _)| at <= LONGEST_SUM)
                .filter(|(_, c)| c.is_whitespace());
            let (sum, rest) = gaps
                .find_map(|(at, _)| self.parted_at(text, at))
                .unwrap_or((text, &text[text.len()..]));
            text = rest;
            (!sum.is_empty()).then_some(sum)
        })
    }

    fn parted_at(self, text: &str, gap: usize) -> Option<(&str, &str)> {
        let (sum, rest) = (&text[..gap], text[gap..].trim_start());
        let rest = rest.strip_prefix("/ ").unwrap_or(rest);
        let is_one = || {
            // `1*2*3*4=24 (1+2+3)*4` could pass for one false equation.
            let least = if has_equals(sum) {
                Verdict::Correct
            } else {
                Verdict::DivisionByZero
            };
            text.len() <= LONGEST_SUM && self.verdict(text) >= least
        };
        let are_two = sum.ends_with(|c: char| c.is_numeric() || ")）]".contains(c))
            && rest.starts_with(|c: char| c.is_numeric() || "(（[".contains(c))
            && has_working(&rest[..rest.floor_char_boundary(LONGEST_SUM)])
            && self.is_whole(sum);
        (are_two && !is_one()).then_some((sum, rest))
    }
}
