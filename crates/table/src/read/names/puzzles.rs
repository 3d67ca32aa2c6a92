//! The names for a puzzle's cards, target, rules and place on a paper.

use super::keys::{asked_key, key, mentions};

pub(in crate::read) const CARDS: [&[&str]; 3] = [
    &["cards", "numbers", "nums", "牌", "牌面", "扑克牌", "数字"],
    &["puzzle", "puzzles", "题目"],
    &["hand", "hands", "tiles", "problem", "question", "input"],
];
/// Where a pattern looks for the cards, before it tries their usual columns.
pub(in crate::read) const PROMPT: [&[&str]; 3] = [
    &["prompt"],
    &["question", "problem", "题目"],
    &["input", "query", "instruction"],
];
pub(in crate::read) const TARGET: [&[&str]; 3] = [
    &["target", "目标", "目标数", "目标值"],
    &[
        "targetnumber",
        "targetnum",
        "targetno",
        "targetvalue",
        "targetval",
        "targettotal",
        "targetresult",
        "targetsum",
        "目标数字",
        "目标数值",
        "目标结果",
        "目标点数",
    ],
    &[
        "targets",
        "goal",
        "goalnumber",
        "goalvalue",
        "make",
        "tomake",
        "numbertomake",
        "凑成",
    ],
];

pub(in crate::read) fn is_target_key(key: &str) -> bool {
    TARGET.iter().any(|rank| rank.contains(&key))
}

/// Whether a key may be the target's, though it is none of the usual ones.
pub(in crate::read) fn speaks_of_target(key: &str) -> bool {
    mentions(key, &TARGET_WORDS) && !mentions(key, &MEASURES)
}

/// What a name says of a puzzle, for rows that come from no file. Of two ranks, the lower wins.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum PuzzleField {
    Cards {
        rank: usize,
    },
    Target {
        rank: usize,
    },
    Rules,
    Signs,
    /// A whole number under it may be the target, or something else.
    PerhapsTarget,
}

impl PuzzleField {
    /// What stands under [`Self::Signs`], written together or as a list.
    pub fn signs(text: &str) -> Option<make24_engine::SignSet> {
        text.replace(['[', ']', '"', '\''], "").parse().ok()
    }

    #[inline]
    pub fn named(name: &str) -> Option<Self> {
        let usual = |key: &str| {
            let rank_in = |ranks: &[&[&str]]| ranks.iter().position(|rank| rank.contains(&key));
            (rank_in(&CARDS).map(|rank| Self::Cards { rank }))
                .or_else(|| rank_in(&TARGET).map(|rank| Self::Target { rank }))
                .or_else(|| RULES.contains(&key).then_some(Self::Rules))
                .or_else(|| SIGNS.contains(&key).then_some(Self::Signs))
        };
        // Most names are their own keys.
        usual(name).or_else(|| {
            let keys = [key(name), asked_key(name)];
            let may_be_target = |key: &String| speaks_of_target(key) || RESULTS.contains(&&**key);
            let found = keys.iter().find_map(|key| usual(key));
            found.or_else(|| {
                keys.iter()
                    .any(may_be_target)
                    .then_some(Self::PerhapsTarget)
            })
        })
    }
}

const TARGET_WORDS: [&str; 3] = ["target", "goal", "目标"];
const MEASURES: [&str; 12] = [
    "len", "token", "time", "hash", "id", "model", "level", "grade", "count", "size", "match",
    "时间",
];
pub(in crate::read) const QUESTION: [&str; 6] = [
    "questionnumber",
    "questionno",
    "q",
    "题号",
    "题序",
    "第几题",
];
pub(in crate::read) const VERSION: [&str; 7] =
    ["version", "paper", "版本", "卷", "卷别", "试卷", "试卷版本"];
pub(in crate::read) const RULES: [&str; 2] = ["rules", "规则"];
pub(in crate::read) const SIGNS: [&str; 4] = ["signs", "allowedsigns", "运算符号", "可用符号"];

/// The version that a cell or a title names, from 0, as in `B`, `Version B` or `B卷`.
pub(in crate::read) fn version_in(text: &str) -> Option<usize> {
    let rest = VERSION
        .iter()
        .rev()
        .fold(key(text), |rest, word| rest.replace(word, ""));
    match rest.as_bytes() {
        [letter @ b'a'..=b'z'] => Some((letter - b'a').into()),
        _ => None,
    }
}

/// A column of whole numbers under one of these may be the target, in a data set of inputs and outputs.
pub(in crate::read) const RESULTS: [&str; 14] = [
    "output",
    "answer",
    "result",
    "label",
    "答案",
    "结果",
    "得数",
    "groundtruth",
    "gt",
    "gold",
    "expected",
    "tgt",
    "y",
    "total",
];
/// What is left of `card 1` or `第一张牌` without its number.
pub(in crate::read) const ONE_CARD: [&str; 16] = [
    "card",
    "cards",
    "number",
    "num",
    "n",
    "c",
    "x",
    "tile",
    "牌",
    "数",
    "数字",
    "题目",
    "第张",
    "第张牌",
    "第个数",
    "扑克牌",
];

pub(in crate::read) const LETTERS: [&str; 6] = ["a", "b", "c", "d", "e", "f"];
