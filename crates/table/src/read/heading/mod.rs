//! The puzzle that a heading stands for: `3 3 6 10`, `Make 24 with 3 3 6 10`, `第3题` or `Q3`.
//! A number is a card, a target or a question's number only where its form says so.

mod numbers;

use std::fmt;

use make24_engine::Hand;

use super::names::{KEY_WORDS, SCORE_WORDS, is_word};
use numbers::{BEFORE_QUESTION, Numbers};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Heading {
    Hand {
        hand: Hand,
        target: Option<i64>,
    },
    /// Of a question on a paper.
    Number(usize),
}

/// What else a heading says, beside its puzzle.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Wording {
    Plain,
    /// Words that may make it something else, as in `Q1. Your class`.
    Unknown,
    /// A word of scores or of the key, as in `Points - 3 3 6 10` or `Right answer 1`.
    OfMarking,
}

impl Heading {
    /// `None` unless the text plainly stands for one puzzle.
    pub fn read(text: &str) -> Option<Self> {
        let (heading, wording) = Self::with_wording(text)?;
        (wording == Wording::Plain || heading.is_hand()).then_some(heading)
    }

    pub(super) fn with_wording(text: &str) -> Option<(Self, Wording)> {
        let numbers = Numbers::of(text);
        let words = || {
            numbers
                .words
                .split(|c: char| !c.is_alphabetic())
                .filter(|word| !word.is_empty())
        };
        let is_of_marking = |letters: &str| {
            KEY_WORDS
                .iter()
                .chain(&SCORE_WORDS)
                .any(|word| is_word(letters, word))
        };
        let is_number_word = |word: &str| {
            let word = word.trim_matches(['第', '的']);
            word.is_empty()
                || BEFORE_QUESTION
                    .split('|')
                    .any(|known| known == word.trim_start_matches("题的"))
        };
        let wording = if words().all(is_number_word) {
            Wording::Plain
        } else if words().any(is_of_marking) {
            Wording::OfMarking
        } else {
            Wording::Unknown
        };
        let heading = match &numbers.hands[..] {
            [cards] => Self::Hand {
                hand: Hand::new(cards).ok()?,
                target: one_target(&numbers)?,
            },
            [] => {
                let bare = numbers
                    .leading
                    .filter(|_| words().next().is_none() && numbers.unexplained.len() <= 2);
                Self::Number(
                    numbers
                        .question
                        .or(bare)
                        .filter(|number| (1..1000).contains(number))?,
                )
            }
            _ => return None,
        };
        Some((heading, wording))
    }

    pub(super) fn is_hand(self) -> bool {
        matches!(self, Self::Hand { .. })
    }

    /// The target that a title gives, as in `Class 4A - Make 36`.
    pub(super) fn target_in_title(title: &str) -> Option<i64> {
        let numbers = Numbers::of(title);
        one_target(&numbers)
            .flatten()
            .filter(|_| numbers.hands.is_empty())
    }

    /// What a heading says that its question is worth.
    pub(super) fn full_marks(text: &str) -> Option<i64> {
        Numbers::of(text).full_marks.filter(|&full| full > 0)
    }

    /// Whether a prompt names a target, and nowhere has the `usual` one.
    pub fn states_other_target(prompt: &str, usual: i64) -> bool {
        !prompt.contains(&usual.to_string()) && !Numbers::of(prompt).targets.is_empty()
    }

    /// The numbers of a heading whose form does not say what they are.
    pub fn unexplained_numbers(text: &str) -> Vec<i64> {
        Numbers::of(text).unexplained
    }
}

/// `None` if there are several.
fn one_target(numbers: &Numbers) -> Option<Option<i64>> {
    let first = numbers.targets.first().copied();
    numbers
        .targets
        .iter()
        .all(|&target| Some(target) == first)
        .then_some(first.or(numbers.game))
}

impl fmt::Display for Heading {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Hand {
                hand,
                target: Some(target),
            } => write!(out, "{hand} → {target}"),
            Self::Hand { hand, target: None } => write!(out, "{hand}"),
            Self::Number(number) => write!(out, "Q{number}"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_hand_is_found_among_words_and_other_numbers() {
        for (heading, target) in [
            ("3 3 6 10", None),
            ("3、3、6、10", None),
            ("[3, 3, 6, 10]", None),
            ("３，３，６，１０", None),
            ("1. 3 3 6 10", None),
            ("2、3、3、6、10", None),
            ("Q1 3 3 6 10", None),
            ("Question 2: 3 3 6 10", None),
            ("4、第2题 3 3 6 10（5分）", None),
            ("Puzzle 3 3 6 10", None),
            ("Puzzle 7 3 3 6 10", None),
            ("Round 2: 3 3 6 10", None),
            ("Week 12 - 3 3 6 10", None),
            ("第2轮 3 3 6 10 5分", None),
            ("#2 3 3 6 10", None),
            ("3/3/6/10", None),
            ("3♠ 3♥ 6♦ 10♣", None),
            ("3 3 6 10 (12/03)", None),
            ("第2题 3 3 6 10 5分", None),
            ("2) 3-3-6-10", None),
            ("2.3 3 6 10", None),
            ("Part A 3 3 6 10", None),
            ("Class 4A 3 3 6 10", None),
            ("Use a 3, 3, 6 & 10", None),
            ("3 3 6 10 (2.5 points)", None),
            ("3 3 6 10 2.5 pts", None),
            ("3 3 6 10 (30 seconds)", None),
            ("3 3 6 10 /5", None),
            ("3 3 6 10 [2]", None),
            ("2026/10/1 3 3 6 10", None),
            ("10月1日 3 3 6 10", None),
            ("Make 24: 3 3 6 10", Some(24)),
            ("36 from 3 3 6 10", Some(36)),
            ("3 3 6 10 = -6", Some(-6)),
            ("3 3 6 10 -> 36 (60s)", Some(36)),
            ("3 3 6 10 (target: 36)", Some(36)),
            ("24点：用3 3 6 10算36", Some(36)),
            ("3 3 6 10 36点", Some(36)),
            ("Make 24 with 3 3 6 10", Some(24)),
            ("Make 36 3 3 6 10", Some(36)),
            ("3 3 6 10 → 36", Some(36)),
            ("5、用3、3、6和10算出24点【填空题】", Some(24)),
            (
                "Write a sum with the 4 cards 3, 3, 6 and 10 to reach 22 (2 points)",
                Some(22),
            ),
        ] {
            assert_eq!(
                Heading::read(heading),
                Some(Heading::Hand {
                    hand: "3 3 6 10".parse().unwrap(),
                    target
                }),
                "{heading}"
            );
        }
        assert_eq!(
            Heading::read("A J Q K"),
            Some(Heading::Hand {
                hand: "1 11 12 13".parse().unwrap(),
                target: None
            })
        );
    }

    #[test]
    fn a_question_is_known_by_its_number() {
        for heading in [
            "12",
            "12.",
            "Q12",
            "q 12",
            "Question 12",
            "第12题",
            "第十二題",
            "题目12",
            "14、第12题",
            "第12题（5分）",
            "Answer 12",
            "Response 12",
            "#12",
            "第12题 5分",
            "Q12 (2.5 points)",
            "Q12 /2",
            "Q. 12 /1.00",
            "Q12/2",
            "12 (2 marks)",
        ] {
            assert_eq!(
                Heading::read(heading),
                Some(Heading::Number(12)),
                "{heading}"
            );
        }
    }

    #[test]
    fn a_heading_may_say_what_its_question_is_worth() {
        for heading in [
            "Q2 /5",
            "Q2/5",
            "第2题（5分）",
            "3 3 6 10 (5 points)",
            "3 3 6 10 5分",
            "Q2 (out of 5)",
            "Q2 (max 5)",
            "Q2 [5]",
        ] {
            assert_eq!(Heading::full_marks(heading), Some(5), "{heading}");
        }
        for heading in [
            "Q5",
            "Q2 (2.5 points)",
            "3/3/6/10",
            "3 3 6 10 (12/03)",
            "第2题 5分钟",
            "Q2 /0",
        ] {
            assert_eq!(Heading::full_marks(heading), None, "{heading}");
        }
    }

    #[test]
    fn other_headings_are_no_puzzles() {
        for heading in [
            "Name2",
            "1、姓名",
            "Q1. Your class",
            "2026/10/1",
            "7-1",
            "2024 3 5",
            "5 3 2024",
            "10:30",
            "Round 2",
            "Grade/2.00",
            "3、答案",
            "No.",
            "",
        ] {
            assert_eq!(Heading::read(heading), None, "{heading}");
        }
        assert_eq!(Heading::read("1 2 3 4 or 5 6 7 8"), None);
    }
}
