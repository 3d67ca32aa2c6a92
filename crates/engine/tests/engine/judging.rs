//! One text has one verdict, whoever wrote it, and a pupil's cell is parted into its answers.

use make24_engine::{
    Asked, CardUse, Deal, Deck, Dice, Expected, Finding, Hand, Preset, Rules, Verdict, judge, trace,
};

use crate::{hand, with_effort};

fn asked(expected: Expected) -> Asked {
    Asked {
        expected,
        ..Asked::default()
    }
}

fn verdicts(text: &str, hand: &Hand, rules: &Rules, expected: Expected) -> Vec<Verdict> {
    judge(text, hand, rules, asked(expected))
        .map(|judged| judged.judgement.verdict())
        .collect()
}

fn answers(text: &str, rules: &Rules) -> Vec<String> {
    judge(text, &hand("1 2 3 4"), rules, asked(Expected::Several))
        .filter_map(|judged| Some(judged.answer?.into_owned()))
        .collect()
}

/// `#` is a step's number, and `@` the step.
const LAYOUTS: [&str; 15] = [
    "@",
    "Step #: @",
    "**Step #:** @",
    "#. @",
    "#) @",
    "(#) @",
    "#、@",
    "第#步：@",
    "- @",
    "* @",
    "• @",
    "#. $@$",
    "@.",
    "@ (left: 4 6)",
    "then @",
];
const SIGNS: [[&str; 5]; 5] = [
    ["+", "-", "*", "/", "="],
    [" + ", " - ", " × ", " ÷ ", " = "],
    [" + ", " - ", " \\times ", " \\div ", " = "],
    [" plus ", " minus ", " times ", " divided by ", " is "],
    ["加", "减", "乘", "除以", "得"],
];
const FORMS: [&str; 8] = [
    "@",
    "<answer>@</answer>",
    "<think>1+2+3+4, or 5*6</think>\n@",
    "Final answer:\n@",
    "答案：@",
    "Let me see.\n@\nThis uses each number once.",
    "<answer>\n@\n</answer>\nI found this by trial and error.",
    "@\n",
];
const ONE_LINE_FORMS: [&str; 7] = [
    "yes, @",
    "@ (easy)",
    "\\boxed{@}",
    "So the answer is @.",
    "**@**",
    "Method 1: @",
    "@, using each number once",
];

fn one_of<T: Copy>(dice: &mut Dice, items: &[T]) -> T {
    items[dice.roll(items.len() as u64) as usize]
}

/// A formula and its steps, which work through the cards from the left, and their value.
fn worked(cards: &[i32], dice: &mut Dice) -> (String, Vec<String>, i64) {
    let (mut formula, mut steps, mut value) =
        (cards[0].to_string(), Vec::new(), i64::from(cards[0]));
    for &card in &cards[1..] {
        let card = i64::from(card);
        let (sign, result) = match dice.roll(4) {
            0 if value % card == 0 => ('/', value / card),
            1 if value > card => ('-', value - card),
            2 => ('*', value * card),
            _ => ('+', value + card),
        };
        formula = if steps.is_empty() {
            formula
        } else {
            format!("({formula})")
        };
        formula += &format!("{sign}{card}");
        steps.push(format!("{value}{sign}{card}={result}"));
        value = result;
    }
    (formula, steps, value)
}

#[test]
fn one_answer_has_one_verdict_in_every_spelling() {
    let (mut dice, mut wrong) = (Dice::new(21), Vec::new());
    let deal = Deal::new(Deck::new(Preset::Standard), Rules::default(), 21);
    let puzzles = deal.puzzles(50, None).unwrap();
    for _ in 0..with_effort(5000) {
        let hand = puzzles[dice.roll(50) as usize].hand;
        let (formula, steps, value) = worked(hand.cards(), &mut dice);
        let (miss, expected) = one_of(
            &mut dice,
            &[(0, Verdict::Correct), (1, Verdict::WrongValue)],
        );
        let rules = crate::standard(value + miss);
        let signs = one_of(&mut dice, &SIGNS);
        let spelt = |text: &str| {
            String::from_iter(text.chars().map(|c| {
                "+-*/="
                    .find(c)
                    .map_or(c.to_string(), |sign| signs[sign].into())
            }))
        };
        let (answer, forms) = if dice.roll(2) == 0 {
            let layout = one_of(&mut dice, &LAYOUTS);
            let steps = (1..).zip(&steps).map(|(number, step)| {
                layout
                    .replace('#', &number.to_string())
                    .replace('@', &spelt(step))
            });
            let gap = if layout.starts_with(['-', '*', '•']) {
                "\n"
            } else if layout.ends_with('.') {
                one_of(&mut dice, &["\n", " "])
            } else {
                one_of(&mut dice, &["\n", "; ", "，"])
            };
            (Vec::from_iter(steps).join(gap), FORMS.to_vec())
        } else {
            let stated = format!("{formula}={value}");
            (
                spelt(one_of(&mut dice, &[&formula, &stated])),
                [&FORMS[..], &ONE_LINE_FORMS].concat(),
            )
        };
        let form = one_of(&mut dice, &forms);
        let text = form.replace('@', &answer);
        let [by_model, by_pupil] = [Expected::FinalAnswer, Expected::Several]
            .map(|who| verdicts(&text, &hand, &rules, who));
        // Among other words, "plus" and 得 are words too, so the sum is not read.
        let is_among_words = (signs == SIGNS[3] || signs == SIGNS[4]) && !FORMS.contains(&form);
        let is_as_expected =
            by_model == [expected] || is_among_words && by_model != [Verdict::Correct];
        if by_model != by_pupil || !is_as_expected {
            wrong.push(format!("{text:?}: {by_model:?} {by_pupil:?}"));
        }
    }
    assert!(
        wrong.is_empty(),
        "{}: {:#?}",
        wrong.len(),
        &wrong[..wrong.len().min(25)]
    );
}

#[test]
fn claims_and_blanks_are_one_answer() {
    let blanks = ["", "-", "—", "/", "n/a", "N/A", "I don't know", "不会"];
    let claims = [
        "no",
        "无解",
        "Sorry, there is no solution.",
        "<answer>impossible</answer>",
    ];
    for expected in [Expected::FinalAnswer, Expected::Several] {
        let of = |text, cards| verdicts(text, &hand(cards), &Rules::default(), expected);
        for blank in blanks {
            assert_eq!(of(blank, "1 2 3 4"), [Verdict::NoAnswer], "{blank}");
        }
        for claim in claims {
            assert_eq!(
                [of(claim, "1 1 1 1"), of(claim, "1 2 3 4")],
                [[Verdict::Correct], [Verdict::WrongClaim]],
                "{claim}"
            );
        }
    }
}

#[test]
fn yes_is_right_where_no_is_wrong() {
    for (text, cards, finding) in [
        ("Yes!", "1 2 3 4", Finding::TrueYes),
        ("✓", "1 1 1 1", Finding::WrongYes),
        ("✗", "1 2 3 4", Finding::WrongClaim),
        ("无解", "1 1 1 1", Finding::TrueClaim),
        ("yes, 1*2*3*4", "1 2 3 4", Finding::Solution),
    ] {
        let judged = judge(
            text,
            &hand(cards),
            &Rules::default(),
            asked(Expected::YesOrNo),
        );
        assert_eq!(
            Vec::from_iter(judged.map(|one| one.judgement.finding)),
            [finding],
            "{text}"
        );
    }
}

#[test]
fn a_cell_is_parted_into_answers_and_not_into_steps() {
    let (all, any) = (
        Rules::default(),
        Rules::default().with_card_use(CardUse::Any),
    );
    for (rules, expected) in [
        (all, &["1*2*3*4", "(1+2+3)*4", "1+2"][..]),
        (all, &["1+2+3+4=10", "1*2*3*4=24"]),
        (all, &["1+2=3, 3+3=6, 6+4=10", "1+2=3, 3+3=6, 6*4=24"]),
        (all, &["1+2=3. 3+3=6. 6*4", "4 * 3 * 2 / 1"]),
        (all, &["2*3*4=24", "1*2*3*4=24"]),
        (all, &["1+2", "3*4=12"]),
        (all, &["1*2*3*4\n=24"]),
        (all, &["1\\,*2*3*4", "4*3*2*1"]),
        (all, &["无解", "1*2*3*4"]),
        (any, &["2*3=6, 6*4=24", "2*3*4=24"]),
        (any, &["2*3*4=24", "1*24=24"]),
        (any, &["4*3*2 / 1"]),
        (any, &["4*3 / 1*2"]),
    ] {
        assert_eq!(answers(&expected.join("； "), &rules), expected);
    }
    for text in [
        "8 / (3 - 8 / 3)",
        "8 / (3 - 8 / 3) = 8 / (1 / 3) = 24, since 8 * 3 = 24",
    ] {
        assert_eq!(
            verdicts(text, &hand("3 3 8 8"), &all, Expected::Several),
            [Verdict::Correct],
            "{text}"
        );
    }
}

#[test]
fn every_solution_in_a_cell_counts_however_they_are_parted() {
    let (rules, one, other) = (Rules::default(), "1*2*3*4=24", "(1+3)*(2+4)");
    for list in [
        "方法一：A 方法二：B",
        "解法1:A；解法2:B",
        "第一种方法A第二种方法B",
        "Method 1: A\nMethod 2: B",
        "A B",
        "A或B",
        "A or B",
        "A and B",
        "A和B",
        "A / B",
        "A. B.",
        "①A②B",
        "1、A 2、B",
        "(1) A\n(2) B",
        "- A\n- B",
        "* A\n* B",
        "<answer>A; B</answer>",
        "答案：A，B",
        "yes, A, B",
    ] {
        let text = list.replace('A', one).replace('B', other);
        assert_eq!(answers(&text, &rules), [one, other], "{text}");
    }
    for steps in [
        "①1+2=3 ②3+3=6 ③6*4=24",
        "1) 1+2=3\n2) 3+3=6\n3) 6*4=24",
        "1加2得3，3加3得6，6乘4得24",
    ] {
        for text in [
            format!("法一：{steps} 法二：{one}"),
            format!("{steps}\n{one}"),
        ] {
            assert_eq!(answers(&text, &rules), [steps, one], "{text}");
        }
        assert_eq!(
            answers(&format!("{steps}\n(1+2+3)*4=24"), &rules).len(),
            1,
            "{steps}"
        );
    }
}

/// Any of these would outlast the test run if the time were quadratic.
#[test]
fn a_vast_cell_is_read_in_linear_time_and_up_to_a_limit() {
    assert_eq!(
        answers(&"1*2*3*4 ".repeat(20_000), &Rules::default()).len(),
        10_001
    );
    for fragment in [
        "- ", "\n", "1.", "(1) ", "①", "or ", "left ", "**", " ", "1+\n", "\\,", "1=1 ", "- 1\n",
        "• ",
    ] {
        let text = format!(
            "1*2*3*4; 4*3*2*1; 1{}1",
            fragment.repeat(200_000 / fragment.len())
        );
        assert!(answers(&text, &Rules::default()).len() >= 2, "{fragment}");
    }
}

#[test]
fn no_jumble_of_labels_words_and_signs_is_cut_inside_a_character() {
    let pieces = Vec::from_iter("1|2*3|1+2=3|4|（|)|(1) |2. |①|第一步|法二|或|得|除以|的|次方|的平方|squared|负|验算|check |点|一|**|- |• |\n| |，|。|. |;|✓|剩 4|is|or |/ |\\|\\boxed{|}|<answer>|</answer>|</think>|答案：|无解|Add 1: ".split('|'));
    let (mut dice, hand, rules) = (Dice::new(22), hand("1 2 3 4"), Rules::default());
    for _ in 0..with_effort(10_000) {
        let text = String::from_iter((0..dice.roll(12)).map(|_| one_of(&mut dice, &pieces)));
        let [last, several] = [Expected::FinalAnswer, Expected::Several]
            .map(|who| verdicts(&text, &hand, &rules, who));
        assert!(
            last.len() == 1 && (several.len() > 1 || several == last),
            "{text:?}"
        );
    }
}

#[test]
fn a_dash_or_a_reason_beside_an_answer_is_no_part_of_it() {
    let is_correct = |text, hand: &str| {
        let mut judged = judge(
            text,
            &hand.parse().unwrap(),
            &Rules::default(),
            Asked::default(),
        );
        judged.next().unwrap().judgement.is_correct()
    };
    for text in [
        "The answer is — (2*5-7)*8 = 24",
        "Final answer - (2*5-7)*8 = 24",
        "答案——(2×5-7)×8=24",
        "可以这样算：(2×5-7)×8=24",
        "The answer is - (7-2*5)*8",
    ] {
        assert!(is_correct(text, "2 5 7 8"), "{text}");
    }
    for text in [
        "- No solution",
        "Conclusion:\n- No solution exists.",
        "<answer>No solution (tried all combinations)</answer>",
        "<answer>No solution (max is 4)</answer>",
        "答案：无解（数字太小）",
        "No solution: the largest is (1+1)*(1+1) = 4.",
    ] {
        assert!(is_correct(text, "1 1 1 1"), "{text}");
    }
}

#[test]
fn a_true_check_after_an_answer_changes_nothing() {
    let (cards, rules) = (hand("1 2 3 4"), Rules::default());
    let steps = "1+2=3\n3+3=6\n6*4=24";
    for check in [
        "\nCheck: 6*4 = 24",
        "\n\n**Check:** 6 × 4 = 24 ✓",
        ". Let me verify: 24 / 4 = 6.",
        "\nVerification:\n1+2+3=6\n24/6=4",
        "，验算：6×4=24",
        " 验算 24÷4＝6，正确",
        "\n检验：6×4=24，24÷6=4",
    ] {
        for (answer, verdict) in [
            ("(1+2+3)*4", Verdict::Correct),
            ("(1+2+3)*4=24", Verdict::Correct),
            (steps, Verdict::Correct),
            ("1+2+3+4", Verdict::WrongValue),
        ] {
            for text in [
                format!("{answer}{check}"),
                format!("<answer>{answer}{check}</answer>"),
            ] {
                for who in [Expected::FinalAnswer, Expected::Several] {
                    assert_eq!(verdicts(&text, &cards, &rules, who), [verdict], "{text}");
                }
            }
        }
        assert!(
            trace(&format!("{steps}{check}"), &cards, &rules, false).is_finished(&rules),
            "{check}"
        );
    }
    for text in [
        "(1+2+3)*4\nCheck: 6*4 = 25",
        "(1+2+3)*4\nCheck: 6*4 = 24, which is wrong",
        "(1+2+3)*4\nCheck: 1+2+3+4 = 10",
        "(1+2+3)*4\nCheck: 6*4 = 24</think>",
        "Check: 6*4 = 24",
    ] {
        assert_ne!(
            verdicts(text, &cards, &rules, Expected::FinalAnswer),
            [Verdict::Correct],
            "{text}"
        );
    }
    assert_eq!(
        answers("(1+2+3)*4\n验算：6×4=24\n1*2*3*4=24", &rules),
        ["(1+2+3)*4", "1*2*3*4=24"]
    );
}

#[test]
fn a_result_may_be_exclaimed() {
    let cards = "1 2 3 4".parse().unwrap();
    for text in ["1*2*3*4=24!", "1×2×3×4＝24！"] {
        assert!(
            make24_engine::check(text, &cards, &Rules::default()).is_correct(),
            "{text}"
        );
    }
}

#[test]
fn a_step_that_makes_the_target_is_no_dead_end() {
    let rules = Rules::default().with_target(-24).unwrap();
    let traced = trace(
        "4*6=24, -24*1=-24",
        &"1 4 6".parse().unwrap(),
        &rules,
        false,
    );
    assert_eq!(traced.steps[1].outcome.name(), "correct");
}
