//! Words and look-alikes that stand for signs: `plus`, `得`, `➖`, `2的3次方`.

use std::sync::LazyLock;

use super::labels::NEXT_STEP;
use crate::text::{RAISED_DIGITS, after, after_any, is_numeral, narrow};

/// Words, and what they stand for. Of two that begin alike, the longer comes first.
const WORDS: [(&str, char); 9] = [
    (
        "首先|先|再|然后|然後|接着|接著|最后|最後|所以|答:|first|then|next|finally|and|和|so|→|⇒|➡|->",
        NEXT_STEP,
    ),
    ("得到|得出|可得|得|等于|等於|equals|makes|gives|is", '='),
    ("加上|加|plus|➕|﹢", '+'),
    ("减去|減去|减|減|minus|take away|➖|ー|─|―|﹣|‒", '-'),
    ("乘上|乘以|乘|times|multiplied by|❌|⨉|⨯|╳|Ⅹ|ⅹ|х|﹡", '*'),
    // Without 以 it divides the other way round.
    ("除以|divided by", '/'),
    ("sqrt|根号|根號|square root of", '√'),
    ("to the power of", '^'),
    ("计算|計算|算|用|把", ' '),
];

/// Each is a sign only after a number or a bracket, with or without 的.
const SUFFIXES: [(&str, char); 7] = [
    ("阶乘", '!'),
    ("階乘", '!'),
    ("factorial", '!'),
    ("平方", '²'),
    ("squared", '²'),
    ("立方", '³'),
    ("cubed", '³'),
];
/// As in `2的三次方`.
const EXPONENT_NUMERALS: &str = "零一二三四五六七八九";
/// Each is only ever a leading minus.
const NEGATIVES: [&str; 3] = ["负", "負", "negative"];
/// Each is a sign only between two numbers, and a numeral anywhere else.
const NUMERALS_AS_SIGNS: [(char, char); 2] = [('一', '-'), ('十', '+')];

/// A length, and the sign that stands for so much of a text.
pub(super) type Sign = Option<(usize, char)>;

/// The word or look-alike that `rest` begins with. What is `before` it is in notation already.
pub(super) fn sign_at(before: &str, rest: &str) -> Sign {
    static SIGNS: LazyLock<Vec<(&str, char)>> = LazyLock::new(|| {
        Vec::from_iter(
            WORDS
                .iter()
                .flat_map(|&(words, sign)| words.split('|').map(move |word| (word, sign))),
        )
    });
    let is_letter = |c: char| c.is_ascii_alphabetic();
    let c = rest.chars().next()?;
    let next = &rest[c.len_utf8()..];
    if c.is_ascii()
        && !rest.starts_with("->")
        && (!is_letter(c) || before.ends_with(|c| is_letter(c) || c == '\\'))
    {
        return None;
    }
    let follows_operand = ends_operand(before);
    let follows_power = || before.trim_end_matches(' ').ends_with(RAISED_DIGITS);
    if follows_operand && let Some(sign) = suffix_at(rest).or_else(|| power_at(before, rest)) {
        return (!follows_power()).then_some(sign);
    } else if let Some(next) = after_any(rest, &NEGATIVES) {
        return (!follows_operand && begins_operand(next))
            .then_some((rest.len() - next.len(), '-'));
    } else if let Some(&(_, sign)) = NUMERALS_AS_SIGNS.iter().find(|(numeral, _)| *numeral == c) {
        return (follows_operand && begins_operand(next)).then_some((c.len_utf8(), sign));
    } else if matches!(c, '点' | '點') {
        // 24点 is the target, but 4点8 is 4.8.
        return (follows_operand && !begins_operand(next)).then_some((c.len_utf8(), ' '));
    }
    let first = rest.as_bytes()[0].to_ascii_lowercase();
    SIGNS
        .iter()
        .filter(|(word, _)| word.as_bytes()[0] == first)
        .find_map(|&(word, sign)| {
            let goes_on = after(rest, word)?.starts_with(is_letter) && word.is_ascii();
            (!goes_on).then_some((word.len(), sign))
        })
}

pub(super) fn ends_operand(text: &str) -> bool {
    /// Looking no further back keeps the time linear where much has been blanked.
    const MOST_SPACES: usize = 16;
    let last = text.chars().rev().take(MOST_SPACES).find(|&c| c != ' ');
    last.is_some_and(|c| c.is_numeric() || ")]}!AJQK".contains(narrow(c)))
}

pub(super) fn begins_operand(text: &str) -> bool {
    let text = text.trim_start_matches(' ');
    text.starts_with(|c: char| c.is_numeric() || "([{√AJQK".contains(narrow(c)))
        || after_any(text, &["sqrt", "根号", "根號"]).is_some()
}

/// A word that ends an operand, as `!` and `²` do.
pub(super) fn suffix_at(text: &str) -> Option<(usize, char)> {
    let word = text.strip_prefix('的').unwrap_or(text);
    let (next, sign) = SUFFIXES
        .iter()
        .find_map(|&(suffix, sign)| Some((after(word, suffix)?, sign)))
        .or_else(|| {
            let mut numerals = EXPONENT_NUMERALS.chars().zip(RAISED_DIGITS);
            numerals.find_map(|(numeral, raised)| {
                Some((after_exponent(word.strip_prefix(numeral)?)?, raised))
            })
        })?;
    // 平方根 is a root.
    let goes_on = next.starts_with(|c: char| c.is_ascii_alphabetic() || c == '根');
    (!goes_on).then_some((text.len() - next.len(), sign))
}

/// What follows the 次方 that the text begins with. In `2的3次方的平方` the last power is that of all before
/// it, which `2^3²` would not say, so there the words stay words.
pub(super) fn after_exponent(text: &str) -> Option<&str> {
    after_any(text, &["次方", "次幂", "次冪"])
        .filter(|next| !next.starts_with(['的', '^', '!', '！']))
}

/// The two halves of `2的3次方`.
fn power_at(before: &str, rest: &str) -> Sign {
    /// In bytes. Looking no further keeps the time linear.
    const LONGEST_EXPONENT: usize = 48;
    if let Some(next) = rest.strip_prefix('的') {
        let end = next[..next.floor_char_boundary(LONGEST_EXPONENT)].find('次')?;
        after_exponent(&next[end..])?;
        return is_one_operand(&next[..end]).then_some(('的'.len_utf8(), '^'));
    }
    let next = after_exponent(rest)?;
    let near = &before[before.ceil_char_boundary(before.len().saturating_sub(LONGEST_EXPONENT))..];
    is_one_operand(near.rsplit_once('^')?.1).then_some((rest.len() - next.len(), ' '))
}

/// Whether the text is a number or one bracket, so that `^` takes all of it.
fn is_one_operand(text: &str) -> bool {
    let text = text.trim_matches([' ', '-', '−', '负', '負']);
    match text.strip_prefix(['(', '（']) {
        Some(inside) => inside
            .split_once([')', '）'])
            .is_some_and(|(_, rest)| rest.is_empty()),
        None => !text.is_empty() && text.chars().all(is_numeral),
    }
}
