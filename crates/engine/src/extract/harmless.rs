//! The words that may be dropped from beside a sum, because they cannot change what it says.
//! There is no negation among them, no doubt, no comparison, and nothing that works on a number.

use super::clauses::first_sentence;
use super::sums;
use super::tidy::tidy;
use crate::Number;
use crate::check::value_of_sum;
use crate::read::{Vocabulary, without_layout, words_of};
use crate::text::{has_equals, is_number, lower_case};

/// Each also stands for its forms in -s, -ed, -ing and -ly.
static WORDS: Vocabulary = Vocabulary::new(
    "a an the this that these those it its they them their there here i we you me my our your us let s ll ve m re \
    is are was were be been being has have had do does did done can will would could should shall \
    since because and so thus therefore hence then now finally as which where when how with by of in into on to from for at \
    all each every both once only just exactly also too indeed really actually clearly simply together \
    answer solution expression equation formula result value total target goal number card digit integer hand \
    puzzle problem game task question input output response step way method combination arrangement order sequence \
    operation operator arithmetic mathematical math basic standard parentheses bracket rule requirement constraint \
    condition addition subtraction multiplication division calculation computation evaluation verification \
    explanation breakdown reasoning summary conclusion format form note tag box whole sum \
    final correct valid right exact possible desire require given provide specify available allow original \
    complete full simple simplest straightforward neat nice good great perfect best one such following above below \
    single suitable successful proper necessary need want ask expect request same true \
    use get got gotten make made reach obtain achieve produce yield give equal evaluate come came arrive lead \
    find found write written wrote express solve satisfy satisfies meet match work check verify verified confirm \
    combine put create construct calculate compute simplify simplifies apply follow show shown see present conclude \
    include involve contain utilize employ perform submit round left up out like \
    hope help helpful enjoy thank thanks please know yes ok okay sure certainly course voila qed congratulations \
    ah aha alright well problem anything else further feel free other any matter success assistance happy glad \
    text textbf mathrm mathbf boxed displaystyle quad qquad rightarrow longrightarrow implies checkmark \
    through via upon within must exist among many several various multiple derive discover identify identified \
    determine state list mention fulfill fulfil represent become look go goes turn rearrange group propose easy \
    elegant clever per overall actual fraction fractional intermediate precisely \
    begin end align aligned gather eqnarray displaymath large huge json python latex plaintext",
);
/// Before a sum these introduce it. After one, they would leave it behind.
static ONLY_BEFORE: Vocabulary = Vocabulary::new(
    "try tries trying again attempt approach consider think believe say instead however after some example \
 another first next last option candidate wait oh correction",
);
/// Each counts something, unless it ends the remark: "equals four".
const COUNTS: [&str; 6] = ["one", "two", "three", "four", "five", "six"];
/// Harmless as wholes, such as negations that only say that the rules were kept.
const PHRASES: [&str; 14] = [
    "no number is repeated",
    "no number is used twice",
    "no number is used more than once",
    "no numbers are repeated",
    "no repeats",
    "without repeating",
    "without repetition",
    "without reusing",
    "没有重复",
    "不重复",
    "答案不唯一",
    "not the only",
    "trial and error",
    "i.e.",
];
const OFFERS: [&str; 3] = ["let me know if you", "would you like", "feel free to ask"];
/// Each begins a question.
const ASKING: [&str; 7] = ["is", "does", "can", "could", "will", "would", "should"];
const CHARACTERS: &str = "因此所以故即则那么于是为為的了得到出可能够用使将把这這样樣该个個些种種组四张每各都只恰好正刚一次\
    最终終后答案解法算式表达達等结結果数數字牌点點目标题如下有我们通过计验驗证證检檢查成立完毕符合要求满足条件确对\
    综上述就运加减乘除和与及括号给定希望帮助你您谢找方步骤第凑组其中";
const SYMBOLS: &str =
    ",.:;!()[]{}\"'’“”`*_$\\#>=&+-/×÷–—•·、。【】→⇒✓✔✅☑🎉👍😊\u{fe0f}\u{200b}\u{feff}";
/// In bytes. Nobody leads up to a sum, or remarks on it, at greater length without saying something.
pub(super) const LONGEST: usize = 600;

/// Whether the words before a sum only lead up to it.
pub(super) fn is_lead_in(text: &str) -> bool {
    if text.len() > LONGEST {
        return false;
    }
    let text = without_phrases(text);
    let words = Vec::from_iter(words_of(&text));
    let words = match &words[..] {
        // These correct what came before.
        ["no", ":", rest @ ..] | ["but", "wait", rest @ ..] => rest,
        words => words,
    };
    let is_harmless = |word: &&str| is_number(word) || is_known(word) || ONLY_BEFORE.has(word);
    // "25 is …" says what the sum makes, but "1. " only numbers it.
    let states_value =
        matches!(words[..], [first, "is" | "equals" | ":" | "是" | "等", ..] if is_number(first));
    let is_question = matches!(words, [verb, "it" | "the" | "this" | "that", ..] if ASKING.contains(verb))
        || words
            .windows(3)
            .any(|words| matches!(words, [verb, "it", "be"] if ASKING.contains(verb)));
    words.iter().all(is_harmless) && !states_value && !is_question && !sums::has_working(&text)
}

/// Whether the words after `sum` only remark on it. Any sum among them must be true, and any number
/// must be its result, or one of a list.
pub(super) fn is_remark(text: &str, sum: &str) -> bool {
    let text = tidy(text);
    if text.is_empty() {
        return true;
    } else if text.len() > LONGEST {
        return false;
    }
    let mut text = without_phrases(text);
    text.truncate(closing_offer(&text).unwrap_or(text.len()));
    let result = sums::result_of(sum);
    for working in Vec::from_iter(sums::sums(&text.clone()).filter(|sum| sums::is_working(sum))) {
        if !confirms(working.trim_end_matches([')', ' ']), result.as_ref()) {
            return false;
        }
        text = text.replacen(working, " ", 1);
    }
    let is_said = |word: &&str| !SYMBOLS.contains(word) && *word != "and" && *word != "和";
    let words = Vec::from_iter(words_of(&text).filter(is_said));
    // Fewer numbers than the smallest hand in use are no list of its cards.
    let has_list =
        words.iter().filter(|word| is_number(word)).count() >= sums::numbers(sum).count().min(3);
    words.iter().enumerate().all(|(place, &word)| {
        let next = words.get(place + 1).copied();
        if is_number(word) {
            let is_listed = next.is_some_and(is_number) || place > 0 && is_number(words[place - 1]);
            let is_count = matches!(next, Some("numbers" | "cards" | "digits" | "个" | "张"));
            has_list && is_listed || is_count || value_of_sum(word) == result
        } else if COUNTS.contains(&word) {
            next.is_some()
        } else {
            is_known(word)
        }
    })
}

/// Where a last sentence begins that only offers more help. With a number in it, it could say more.
fn closing_offer(text: &str) -> Option<usize> {
    let start = OFFERS.iter().find_map(|offer| text.find(offer))?;
    let offer = &text[start..];
    let is_all = first_sentence(offer) == offer && !offer.contains([',', ';', ':']);
    (is_all && !offer.contains(char::is_numeric)).then_some(start)
}

/// Whether an equation is true, and makes `result`.
pub(super) fn confirms(working: &str, result: Option<&Number>) -> bool {
    has_equals(working)
        && working
            .split('=')
            .all(|side| value_of_sum(side).as_ref() == result)
}

pub(super) fn without_phrases(text: &str) -> String {
    let mut text = lower_case(&without_layout(text));
    for phrase in PHRASES {
        if text.contains(phrase) {
            text = text.replace(phrase, " ");
        }
    }
    text
}

pub(super) fn is_known(word: &str) -> bool {
    if !word.starts_with(|c: char| c.is_ascii_alphabetic()) {
        return SYMBOLS.contains(word) || CHARACTERS.contains(word);
    }
    // A shorter stem would let in other words, as "a" would "aly".
    const SHORTEST_STEM: usize = 2;
    let is_stem = |stem: &str| {
        stem.len() > SHORTEST_STEM && WORDS.has(stem)
            || stem.len() >= SHORTEST_STEM && WORDS.has(&format!("{stem}e"))
            || stem.ends_with("tt") && WORDS.has(&stem[..stem.len() - 1])
    };
    // "One time" is harmless, but not "times".
    WORDS.has(word)
        || word == "time"
        || COUNTS.contains(&word)
        || ["s", "es", "ed", "ing", "ly"]
            .iter()
            .any(|ending| word.strip_suffix(ending).is_some_and(is_stem))
}
