//! The claim that a hand has no solution.
//!
//! A claim is one denial, such as "no solution" or "cannot be made", among words that are known to
//! add nothing to it. Any other word could narrow the denial, doubt it or turn it round.

use super::prose::{Vocabulary, words_of};
use crate::Hand;
use crate::text::{is_number, lower_case};

/// Each is a claim only when it stands alone.
const BARE_WORDS: [&str; 5] = ["n", "no", "none", "不能", "没有"];

const IMPOSSIBLE: &str = "impossible unsolvable insoluble infeasible unachievable unreachable \
    unattainable nosolution nosolutions";
const POSSIBLE: &str =
    "possible solvable feasible achievable reachable attainable obtainable doable";
const SOLUTION: &str = "solution solutions expression expressions equation equations way ways \
    combination combinations formula formulas arrangement arrangements sequence answer answers";
const MAKE: &str = "make get reach obtain form achieve produce create equal yield";
const MADE: &str =
    "made reached obtained formed achieved produced created solved done found expressed attained";
/// What may stand between "no" and "solution".
const ADJECTIVES: &str = "valid possible such exact correct feasible arithmetic mathematical";

static IDLE_WORDS: Vocabulary = Vocabulary::new(
    "there it this the that these those given provided available is are s was be exists exist has have to for \
    with using use uses used from of in by a an all each every once exactly and or numbers number cards card \
    digits integers hand puzzle problem target game set input value result results total which i we you m am \
    make makes get gets reach reaches obtain form achieve produce produces create construct find found solve \
    equal equals give gives yield yields evaluate evaluates combine expression equation solution only just \
    basic standard allowed arithmetic mathematical mathematically operations operators rules constraints under \
    sorry but unfortunately apologies afraid so thus therefore hence actually indeed simply here case final answer \
    making getting reaching obtaining forming achieving producing lead leads come comes work works sum sums up \
    combination combinations checked \
    conclusion conclude valid boxed text textbf mathrm one three four five six",
);
/// Each would be a doubt before the denial, as in "It is possible that there is no solution".
const IDLE_AFTERWARDS: &str = "possible can could will would";
/// Chinese has no spaces to tell its words by.
const IDLE_CHARACTERS: &str = "这此本该道个些组四张题目牌数字用得到算出凑成点是的這該個組張題數湊點\
    很抱歉遗憾所以因综上述答案通过使给定和与及则运基式法每各一次结果为于等我们找有效任何都样解方表达合论满足条件";
const CHINESE_DENIALS: [&str; 33] = [
    "无解",
    "無解",
    "没有解",
    "沒有解",
    "没解",
    "不可能",
    "无法",
    "無法",
    "算不出",
    "不能算出",
    "不能得到",
    "不能凑",
    "凑不出",
    "得不到",
    "不存在",
    "找不到",
    "没有办法",
    "没有答案",
    "沒有答案",
    "没答案",
    "无答案",
    "無答案",
    "没有可行",
    "没有有效",
    "没有任何",
    "没有符合条件",
    "没有满足条件",
    "没有算式",
    "没有方法",
    "凑不成",
    "不能得出",
    "不能组成",
    "不可解",
];
/// A claim that names one operation must name them all.
const OPERATIONS: [&str; 4] = [
    "+ addition plus 加",
    "- − subtraction minus 减",
    "* × times multiplication 乘",
    "/ ÷ div division 除",
];
/// Idle beside the operations, but a narrowing without them.
const BRACKETS: &str = "parentheses brackets 括 号";
const PUNCTUATION: &str = ",.:;!'’\"`_()[]{}$\\、。【】\u{200b}\u{feff}";
/// In bytes. Anything longer says more than that there is no solution.
const LONGEST_CLAIM: usize = 400;

/// Whether the text says that there is no solution. [`check`](crate::check()) finds out whether that is true.
///
/// ```
/// assert!(make24_engine::is_claim("There is no solution.") && !make24_engine::is_claim("4*6"));
/// ```
pub fn is_claim(text: &str) -> bool {
    if text.trim().len() > LONGEST_CLAIM || !text.contains(char::is_alphabetic) {
        return false;
    }
    let text = spelled_out(text);
    // It may be said twice over, as in "None, 24 cannot be reached".
    let is_said_twice = |(place, stop): (usize, &str)| {
        let (first, second) = (&text[..place], &text[place + stop.len()..]);
        (is_bare(first) || is_denial(first)) && is_denial(second)
    };
    is_bare(&text)
        || is_denial(&text)
        || text
            .match_indices([',', '.', ':', ';', '(', '—', '。'])
            .take(2)
            .any(is_said_twice)
}

/// Whether a text that is spelled out is one denial among idle words.
fn is_denial(text: &str) -> bool {
    let text = match CHINESE_DENIALS
        .iter()
        .find_map(|denial| text.split_once(denial))
    {
        // "Can" would be a doubt before the denial.
        Some((before, after)) => &format!(
            "{before} impossible {}",
            after.replace("可以", "").replace(['能', '够'], "")
        ),
        None => text,
    };
    let words = Vec::from_iter(words_of(text).filter(|word| !PUNCTUATION.contains(word)));
    let denial = (0..words.len()).find_map(|start| Some((start, denial_length(&words[start..])?)));
    denial.is_some_and(|(start, length)| are_idle(&words[..start], &words[start + length..]))
}

/// Whether the text is a word such as "No", which could as well answer any other question.
pub(crate) fn is_bare_claim(text: &str) -> bool {
    text.len() <= LONGEST_CLAIM && is_bare(&spelled_out(text))
}

/// Whether a claim's numbers are those of this puzzle: its target, and all of its cards or none.
pub(crate) fn is_claim_about(text: &str, hand: &Hand, target: i64) -> bool {
    const COUNTS: [&str; 4] = ["three", "four", "five", "six"];
    let text = spelled_out(text);
    let words = Vec::from_iter(words_of(&text));
    let mut named = Vec::new();
    for (place, word) in words.iter().enumerate() {
        let next = words.get(place + 1).copied().unwrap_or_default();
        let count = COUNTS.iter().position(|count| count == word);
        let number = match count {
            Some(count) => count as u64 + 3,
            None if is_number(word) => word.parse().unwrap_or(u64::MAX),
            None => continue,
        };
        let counts_cards = is_among(next, "numbers cards digits integers given 个 张")
            || count.is_some() && is_number(next);
        if counts_cards && number == hand.cards().len() as u64
            || is_among(next, "basic arithmetic operations operators standard") && number == 4
            || is_among(next, "game 点 點") && number == 24
        {
            continue;
        }
        named.push(number);
    }
    let is_card = |number: &u64| {
        hand.cards()
            .iter()
            .any(|&card| u64::from(card.unsigned_abs()) == *number)
    };
    let is_target = |number: &u64| *number == target.unsigned_abs();
    let names_every_card = hand
        .cards()
        .iter()
        .all(|&card| named.contains(&card.unsigned_abs().into()));
    named
        .iter()
        .all(|number| is_target(number) || is_card(number) && names_every_card)
}

/// In lower case and of one width, without emphasis, and with each "not" a word of its own.
fn spelled_out(text: &str) -> String {
    let text = text.trim_matches(|c: char| c.is_whitespace() || c == '*');
    lower_case(text.strip_prefix("- ").unwrap_or(text))
        .replace('’', "'")
        .replace("**", " ")
        .replace("can't", "can not")
        .replace("cannot", "can not")
        .replace("n't", " not")
        .replace("no-solution", "no solution")
}

fn is_bare(text: &str) -> bool {
    let is_wrapping =
        |word: &&str| PUNCTUATION.contains(word) || is_among(word, "boxed text textbf mathrm");
    let said = String::from_iter(words_of(text).filter(|word| !is_wrapping(word)));
    BARE_WORDS.contains(&&*said)
}

fn is_among(word: &str, list: &str) -> bool {
    list.split(' ').any(|known| known == word)
}

/// How many of the first words make a denial, if they do.
fn denial_length(words: &[&str]) -> Option<usize> {
    let ending_in_solution = |start: usize| {
        let adjectives = words[start..]
            .iter()
            .take_while(|word| is_among(word, ADJECTIVES));
        let noun = start + adjectives.count();
        is_among(words.get(noun)?, SOLUTION).then_some(noun + 1)
    };
    match *words {
        [word, ..] if is_among(word, IMPOSSIBLE) => Some(1),
        ["no", ..] => ending_in_solution(1),
        ["none", "of", "the" | "these", ..] => ending_in_solution(3),
        ["none", "exists" | "exist" | "found" | "possible", ..] => Some(2),
        ["not", word, ..] if is_among(word, POSSIBLE) => Some(2),
        ["there", "is" | "are", "not", "a" | "any", ..] => ending_in_solution(4),
        [
            "does" | "do",
            "not",
            "have" | "exist",
            "a" | "an" | "any",
            ..,
        ] => ending_in_solution(4),
        [noun, "does" | "do", "not", "exist", ..] if is_among(noun, SOLUTION) => Some(4),
        ["can" | "could", "not", "be", verb, ..] if is_among(verb, MADE) => Some(4),
        [
            "can" | "could",
            "not",
            "be",
            "combined" | "used" | "arranged",
            "to",
            verb,
            ..,
        ] if is_among(verb, MAKE) => Some(6),
        ["can" | "could", "not", "find", "a" | "an" | "any", ..]
        | ["unable", "to", "find", "a" | "an" | "any", ..] => ending_in_solution(4),
        // "I cannot make it" only gives up.
        ["can" | "could", "not", verb, what, ..] | ["unable", "to", verb, what, ..]
            if is_among(verb, MAKE) && what != "it" =>
        {
            Some(3)
        }
        _ => None,
    }
}

fn are_idle(before: &[&str], after: &[&str]) -> bool {
    let words = || before.iter().chain(after);
    let named = OPERATIONS.map(|names| words().any(|word| is_among(word, names)));
    let names_all = named == [true; 4];
    let has_operations = names_all || words().any(|word| is_among(word, "operations operators 运"));
    let is_idle = |word: &&str| {
        IDLE_WORDS.has(word)
            || word.bytes().all(|byte| byte.is_ascii_digit())
            || IDLE_CHARACTERS.contains(word)
            || names_all && OPERATIONS.iter().any(|names| is_among(word, names))
            || has_operations && is_among(word, BRACKETS)
    };
    // "Only one operation" narrows it, and "one cannot" does not.
    let counts_one = after.contains(&"one");
    let is_question = matches!(before, ["is" | "are", "it" | "this" | "there", ..]);
    !is_question
        && before.iter().all(is_idle)
        && after
            .iter()
            .all(|word| is_idle(word) || is_among(word, IDLE_AFTERWARDS))
        && !counts_one
}
