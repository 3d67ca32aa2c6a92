//! Keys: the form in which headings are compared.

use unicode_normalization::UnicodeNormalization;

/// The traditional characters of the names here, each before its simplified form.
const TRADITIONAL: &str = "學学題题標标數数規规則则撲扑號号級级張张個个結结請请輸输寫写編编電电郵邮別别妳你湊凑參参準准確确員员稱称時时間间幾几試试問问";
/// What a form's question puts before the name of what it asks for.
const POLITE_OPENINGS: [&str; 14] = [
    "please",
    "whatis",
    "whats",
    "enter",
    "type",
    "write",
    "your",
    "the",
    "请输入",
    "请填写",
    "请写出",
    "请写下",
    "你的",
    "您的",
];

/// A name without its case, its spacing and any remark in brackets, in simplified characters.
pub(in crate::read) fn key(name: &str) -> String {
    const LONGEST: usize = 200;
    let name = name.split(['(', '（']).next().unwrap_or(name);
    let letters = name
        .chars()
        .take(LONGEST)
        .nfkc()
        .filter(|c| c.is_alphanumeric());
    letters
        .flat_map(char::to_lowercase)
        .map(simplified)
        .collect()
}

fn simplified(c: char) -> char {
    if c.is_ascii() {
        return c;
    }
    let mut pairs = TRADITIONAL.chars();
    while let (Some(traditional), Some(simple)) = (pairs.next(), pairs.next()) {
        if c == traditional {
            return simple;
        }
    }
    c
}

pub(in crate::read) fn is_numeral(c: char) -> bool {
    c.is_numeric() || "一二三四五六七八九十".contains(c)
}

/// The key of what a form's question asks for: `answer` for `Q3. Your answer` or `3、请写出答案【填空题】`.
pub(in crate::read) fn asked_key(name: &str) -> String {
    let name = without_number(name.trim());
    let key = key(name.split('【').next().unwrap_or(name));
    let mut rest = key.as_str();
    for opening in POLITE_OPENINGS {
        rest = rest.strip_prefix(opening).unwrap_or(rest);
    }
    rest.into()
}

fn without_number(name: &str) -> &str {
    let numbered = name.trim_start_matches(['Q', 'q', '第', '(', '（', '*']);
    let rest = numbered.trim_start_matches(is_numeral);
    if rest.len() == numbered.len() {
        return name;
    }
    let rest = rest.trim_start_matches(['题', '題']);
    rest.strip_prefix([
        '、', '.', '．', ')', '）', ':', '：', '_', '-', ',', '，', ' ',
    ])
    .unwrap_or(name)
}

/// Whether a key has any of these words in it.
pub(in crate::read) fn mentions(key: &str, words: &[&str]) -> bool {
    words.iter().any(|word| key.contains(word))
}

/// Whether a run of letters is this word. Chinese has no spaces, so there it is enough to have it inside.
pub(in crate::read) fn is_word(letters: &str, word: &str) -> bool {
    match word.is_ascii() {
        true => letters.eq_ignore_ascii_case(word),
        false => letters.contains(word),
    }
}
