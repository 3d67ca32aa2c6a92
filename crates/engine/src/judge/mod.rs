//! The one door to a verdict: a text, as a model or a pupil wrote it, to its judged answers.

mod several;

use std::borrow::Cow;

use crate::extract::{before_bracketed_check, before_closing_check, chain_in, find_answer, listed};
use crate::text::has_equals;
use crate::{Extraction, Finding, Hand, Judgement, Rules, Verdict, check, extract_with};

/// One more than any table takes, so that it can tell that there are too many.
const MOST_ANSWERS: usize = 10_001;

/// A pupil's replies to "can it be done?", in lower case.
const YES: [&str; 8] = ["yes", "y", "possible", "can", "能", "可以", "有解", "是"];
const NO: [&str; 3] = ["否", "不可以", "不行"];

/// What a text is expected to hold.
#[derive(Debug, Default, Clone, Copy, PartialEq, Eq)]
pub enum Expected {
    /// A model's output, which has one final answer.
    #[default]
    FinalAnswer,
    /// A pupil's cell, which may list several answers.
    Several,
    /// A pupil's cell under "can it be done?": `yes`, `能` or `✓`; `no`, `无解` or `✗`; or else as [`Self::Several`].
    YesOrNo,
}

/// How [`judge`] is to read a text.
#[derive(Debug, Default, Clone, Copy, PartialEq, Eq)]
pub struct Asked {
    /// What the text should hold.
    pub expected: Expected,
    /// Where its answer is.
    pub extraction: Extraction,
    /// Whether it begins inside a thought, and so has no answer until that is closed.
    pub is_thinking: bool,
}

/// One answer of a text.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Judged<'t> {
    /// What was put to the checker, or `None` if nothing could be taken.
    pub answer: Option<Cow<'t, str>>,
    /// What the checker says of it.
    pub judgement: Judgement,
}

/// Finds the answers in a text, and judges each. There is always at least one, and exactly one for
/// [`Expected::FinalAnswer`]. At most 10,001 are given. No text makes it panic.
///
/// ```
/// use make24_engine::{Asked, Expected, Rules, judge};
///
/// let (text, hand, rules) = ("1*2*3*4 or 1+2+3+4", "1 2 3 4".parse()?, Rules::default());
/// let are_correct = |expected| {
///     let asked = Asked { expected, ..Asked::default() };
///     Vec::from_iter(judge(text, &hand, &rules, asked).map(|one| one.judgement.is_correct()))
/// };
/// assert_eq!(are_correct(Expected::Several), [true, false]);
/// assert_eq!(are_correct(Expected::FinalAnswer), [false]);
/// # Ok::<(), make24_engine::HandError>(())
/// ```
#[inline]
pub fn judge<'t>(
    text: &'t str,
    hand: &Hand,
    rules: &Rules,
    asked: Asked,
) -> impl Iterator<Item = Judged<'t>> + use<'t> {
    let several = match asked.expected {
        Expected::FinalAnswer => Vec::new(),
        Expected::YesOrNo => yes_or_no(text, hand, rules).map_or_else(
            || each_listed(text, hand, rules, asked),
            |reply| vec![reply],
        ),
        Expected::Several => each_listed(text, hand, rules, asked),
    };
    // A text that lists no more than one answer is read in the same way, whoever wrote it.
    let (hand, rules, mut is_due) = (*hand, *rules, several.is_empty());
    let mut several = several.into_iter();
    std::iter::from_fn(move || match std::mem::take(&mut is_due) {
        true => Some(final_answer(text, &hand, &rules, asked)),
        false => several.next(),
    })
}

#[inline]
fn final_answer<'t>(text: &'t str, hand: &Hand, rules: &Rules, asked: Asked) -> Judged<'t> {
    let mut judged = last_answer(text, hand, rules, asked);
    // What was taken may be only a check of the answer.
    if matches!(
        judged.judgement.verdict(),
        Verdict::Syntax | Verdict::WrongCards
    ) && asked.extraction != Extraction::None
        && judged.answer.as_deref().is_some_and(has_equals)
        && let Some(before) = before_closing_check(text, hand.cards().len())
    {
        let earlier = last_answer(before, hand, rules, asked).answer;
        judged.prefer(earlier.map(Cow::into_owned), hand, rules);
    }
    judged
}

#[inline]
fn last_answer<'t>(text: &'t str, hand: &Hand, rules: &Rules, asked: Asked) -> Judged<'t> {
    let (answer, is_guess) = find_answer(text, asked.extraction, asked.is_thinking);
    let mut judged = Judged {
        judgement: check(answer.as_deref().unwrap_or_default(), hand, rules),
        answer,
    };
    let is_unread = judged.judgement.verdict() <= Verdict::WrongCards;
    if is_unread && asked.extraction != Extraction::None {
        let before = judged.answer.as_deref().and_then(before_bracketed_check);
        judged.prefer(before.map(str::to_owned), hand, rules);
    }
    // Steps that are written as sentences are the answer if no claim follows them.
    if is_guess && judged.judgement.verdict() < Verdict::WrongClaim {
        judged.prefer(
            chain_in(text, asked.is_thinking, hand.cards().len()),
            hand,
            rules,
        );
    }
    judged
}

impl Judged<'_> {
    /// Takes another reading of the same answer, if that uses the cards and gets further.
    fn prefer(&mut self, other: Option<String>, hand: &Hand, rules: &Rules) {
        let Some(other) = other else { return };
        let judgement = check(&other, hand, rules);
        if judgement.verdict() > self.judgement.verdict().max(Verdict::WrongCards) {
            (self.answer, self.judgement) = (Some(other.into()), judgement);
        }
    }
}

/// Nothing, unless the text lists several answers.
fn each_listed<'t>(text: &'t str, hand: &Hand, rules: &Rules, asked: Asked) -> Vec<Judged<'t>> {
    let list = match asked.extraction {
        Extraction::Auto => listed(text, asked.is_thinking),
        Extraction::Search => None,
        how => extract_with(text, how, asked.is_thinking),
    };
    let list = list.unwrap_or_default();
    let list = before_closing_check(list, hand.cards().len()).unwrap_or(list);
    let answers = several::answers_in(list, hand, rules, MOST_ANSWERS);
    if answers.len() < 2 {
        return Vec::new();
    }
    let extraction = if asked.extraction == Extraction::None {
        Extraction::None
    } else {
        Extraction::Auto
    };
    let each = Asked {
        extraction,
        ..Asked::default()
    };
    Vec::from_iter(
        answers
            .into_iter()
            .map(|answer| final_answer(answer, hand, rules, each)),
    )
}

/// "Yes" is right exactly where "no solution" is wrong.
fn yes_or_no<'t>(text: &'t str, hand: &Hand, rules: &Rules) -> Option<Judged<'t>> {
    let reply = text.trim().trim_end_matches(['.', '。', '!', '！']);
    let says = |words: &[&str]| words.iter().any(|word| reply.eq_ignore_ascii_case(word));
    let is_yes = crate::read::tick(reply).or((says(&YES) || says(&NO)).then(|| says(&YES)))?;
    let claim = check("no solution", hand, rules);
    let finding = match claim.finding {
        Finding::TrueClaim if is_yes => Finding::WrongYes,
        Finding::WrongClaim if is_yes => Finding::TrueYes,
        finding => finding,
    };
    Some(Judged {
        answer: Some(text.trim().into()),
        judgement: finding.into(),
    })
}
