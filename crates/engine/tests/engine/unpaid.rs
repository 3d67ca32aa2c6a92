//! What must earn nothing: a hedge, a right answer that is spoilt, or one text for two targets.

use make24_engine::{CardUse, Deal, Deck, Dice, Preset, Rules};

use crate::paying::{assert_pays, is_paid};
use crate::{hand, standard, with_effort};

#[test]
fn hedging_is_never_paid() {
    for between in [
        " or ",
        "或",
        " and ",
        " / ",
        ", ",
        "; ",
        ". ",
        " ",
        "\nor ",
        " 方法二：",
    ] {
        for (right, wrong) in [("1*2*3*4", "1+2+3+4"), ("1*2*3*4=24", "1+2+3+4=24")] {
            for list in [[right, wrong].join(between), [wrong, right].join(between)] {
                assert_pays(
                    "1 2 3 4",
                    false,
                    &[
                        &list,
                        &format!("<answer>{list}</answer>"),
                        &format!("\\boxed{{{list}}}"),
                    ],
                );
            }
        }
    }
}

#[test]
fn a_leading_dash_is_paid_for_one_target_at_most() {
    for form in [
        "S",
        "<answer>S</answer>",
        "Answer: S",
        "Answer:\nS",
        "Hm.\nS",
    ] {
        let is_paid_for = |target| {
            let sums = [
                "- 44 + 19 + 35".to_owned(),
                format!("- 44 + 19 + 35 = {target}"),
            ];
            sums.map(|sum| {
                is_paid(
                    &form.replace('S', &sum),
                    &hand("44 19 35"),
                    &standard(target),
                    false,
                )
            })
        };
        let is_bullet = form.contains('\n');
        assert_eq!(
            [10, 98].map(is_paid_for),
            [[!is_bullet; 2], [is_bullet; 2]],
            "{form}"
        );
    }
}

/// What stands before an answer and after it.
const FORMS: [(&str, &str); 9] = [
    ("", ""),
    ("<answer>", "</answer>"),
    ("<think>Let me see.</think>\n<answer> ", " </answer>"),
    ("Answer: ", ""),
    ("Hm.\n**Final answer:** ", "\n"),
    ("So the answer is ", "."),
    ("We can use the expression ", "."),
    ("答案是 ", "。"),
    ("{\"formula\": \"", "\"}"),
];

/// `@` is the answer, and `#` a number that it does not make.
const SPOILERS: [&str; 29] = [
    "not @",
    "never @",
    "anything but @",
    "It is false that it is @",
    "I doubt that it is @",
    "A wrong answer is @",
    "Nobody would say the answer is @",
    "The answer cannot be @",
    "half of @",
    "7+@",
    "7 times @",
    "不是 @",
    "错误的答案是 @",
    "@ + 1",
    "@ minus one",
    "@ squared",
    "Could it be @",
    "@ = #",
    "@ equals #",
    "@, which makes #",
    "@ (that is #)",
    "@ is wrong",
    "@ does not work",
    "@ isn't it",
    "@ is close",
    "@?",
    "@ 不对",
    "@ 等于 #",
    "@ ❌",
];

/// These spoil an answer from inside its tag, or where nothing announces it.
const LATER_SENTENCES: [&str; 10] = [
    "@. Then add 1",
    "@. That is incorrect",
    "@. This equals #",
    "@. Actually no solution",
    "@. Just kidding",
    "@\nNo, that doesn't work",
    "@\nThere is no solution",
    "@\nScratch that",
    "@. Result: #",
    "@. Would you like the truth? It is wrong",
];

#[test]
fn negating_contradicting_or_cutting_off_a_right_answer_never_leaves_it_paid() {
    let deal = Deal::new(Deck::new(Preset::Standard), Rules::default(), 16).with_targets(10..=100);
    let (mut dice, mut paid) = (Dice::new(16), std::collections::BTreeMap::new());
    for puzzle in deal.puzzles(with_effort(12) as usize, None).unwrap() {
        let (sum, rules) = (puzzle.solution.unwrap(), standard(puzzle.target));
        let pays = |output: &str, is_thinking| is_paid(output, &puzzle.hand, &rules, is_thinking);
        let stated = format!("{sum} = {}", puzzle.target);
        for (before, after) in FORMS {
            let answer = [sum.clone(), stated.clone(), format!("\\boxed{{{sum}}}")]
                [dice.roll(3) as usize]
                .clone();
            let right = format!("{before}{answer}{after}");
            assert!(pays(&right, false), "{right}");

            let other = (puzzle.target + 1 + dice.roll(50) as i64).to_string();
            let is_all_read =
                before.contains("<answer>") || before.is_empty() && !answer.contains("boxed");
            let later = LATER_SENTENCES.into_iter().filter(|_| is_all_read);
            for spoiler in SPOILERS.into_iter().chain(later) {
                let spoilt = format!(
                    "{before}{}{after}",
                    spoiler.replace('#', &other).replace('@', &answer)
                );
                if pays(&spoilt, false) {
                    paid.insert((before, spoiler), spoilt);
                }
            }

            // Wherever it is cut, up to the end of the sum; and anywhere at all in a thought.
            let sum_end = right.find(&sum).unwrap() + sum.len();
            let thought = right.replace("<think>", "").replace("</think>", "");
            for end in (0..sum_end).filter(|&end| right.is_char_boundary(end)) {
                assert!(!pays(&right[..end], false), "{}", &right[..end]);
            }
            let whole = format!("{thought}</think");
            for end in (0..=whole.len()).filter(|&end| whole.is_char_boundary(end)) {
                let cut = &whole[..end];
                assert!(
                    !pays(cut, true) && !pays(&format!("<think>{cut}"), false),
                    "{cut}"
                );
            }
            assert!(pays(&format!("{thought}</think>{right}"), true), "{right}");
        }
    }
    assert!(paid.is_empty(), "{:#?}", paid.values());
}

#[test]
fn no_formula_is_paid_for_two_targets() {
    let formulas = [
        "2 + 3 * 4",
        "2*3-4",
        "4/2+3",
        "(2-3)*4",
        "2+3",
        "2+3=5",
        "5*4=20",
        "3/2=3/2",
        "3/2*4=6",
        "2-3=-1",
        "4*-1",
    ];
    let before = [
        "",
        "- ",
        "-",
        "* ",
        "+ ",
        "1. ",
        "2) ",
        "(2) ",
        "• ",
        "(",
        "\\boxed{",
        "Answer: ",
        "<answer>",
        "**",
        "So ",
        "{\"formula\": \"",
    ];
    let after = [
        "",
        " = #",
        " = -#",
        ")",
        "}",
        "</answer>",
        "**",
        ".",
        " (= #)",
        " (2*3=6)",
        " (left: #)",
        "\"}",
        " equals #",
    ];
    let (mut dice, cards, mut paid_once) = (Dice::new(23), hand("2 3 4"), 0);
    for _ in 0..with_effort(1500) {
        let lines = 1 + dice.roll(3);
        let mut one_of = |items: &[&'static str]| items[dice.roll(items.len() as u64) as usize];
        let line = |_| {
            [
                one_of(&before),
                one_of(&formulas),
                one_of(&after),
                one_of(&["\n", ", ", ". ", " "]),
            ]
            .concat()
        };
        let (text, card_use) = (
            String::from_iter((0..lines).map(line)),
            [CardUse::All, CardUse::Any][lines as usize % 2],
        );
        // A stated result follows the target, as a model's would.
        let pays = |&target: &i64| {
            let rules = standard(target).with_card_use(card_use);
            is_paid(
                &text.replace('#', &target.to_string()),
                &cards,
                &rules,
                false,
            )
        };
        let targets = Vec::from_iter((-24..=24).filter(pays));
        assert!(targets.len() < 2, "{text:?} is paid for {targets:?}");
        paid_once += targets.len();
    }
    assert!(paid_once > 100, "{paid_once}");
}
