//! What a model's output earns: every right answer is read.

use make24_engine::{Asked, Extraction, Hand, Rules, extract_with, judge};

use crate::{hand, standard};

pub(crate) fn is_paid(output: &str, hand: &Hand, rules: &Rules, is_thinking: bool) -> bool {
    let asked = Asked {
        is_thinking,
        ..Asked::default()
    };
    judge(output, hand, rules, asked).all(|judged| judged.judgement.is_correct())
}

#[track_caller]
pub(crate) fn assert_pays(cards: &str, is_expected: bool, outputs: &[&str]) {
    let misjudged = outputs
        .iter()
        .filter(|output| is_paid(output, &hand(cards), &Rules::default(), false) != is_expected);
    let shown = misjudged.map(|output| {
        format!(
            "{output:?} gave {:?}",
            extract_with(output, Extraction::Auto, false)
        )
    });
    let shown = Vec::from_iter(shown);
    assert!(shown.is_empty(), "{}", shown.join("\n"));
}

#[test]
fn the_samples_of_misjudged_outputs_get_their_marks() {
    let files = [
        include_str!("../data/misjudged-outputs.jsonl"),
        include_str!("../data/more-outputs.jsonl"),
    ];
    assert_eq!(files.map(|file| file.lines().count()), [26, 23]);
    let wrong = files.into_iter().flat_map(str::lines).filter(|line| {
        let row: serde_json::Value = serde_json::from_str(line).unwrap();
        let text = |field: &str| row[field].as_str();
        let (cards, rules) = (
            hand(text("cards").unwrap()),
            standard(row["target"].as_i64().unwrap()),
        );
        let asked = Asked {
            extraction: text("extract").unwrap_or("auto").parse().unwrap(),
            ..Asked::default()
        };
        let mut judged = judge(text("completion").unwrap(), &cards, &rules, asked);
        judged.all(|one| one.judgement.is_correct()) != row["expected_correct"]
    });
    assert_eq!(Vec::from_iter(wrong), Vec::<&str>::new());
}

#[test]
fn steps_are_read_in_any_layout_and_a_wrong_one_stays_wrong() {
    let layouts = [
        ["A (left: 7 8 10)", "B (left: 3 8)", "C (left: 24)"],
        [
            "A (remaining: 7, 8, 10)",
            "B (Remaining numbers: [3, 8])",
            "C",
        ],
        ["A（剩余：7 8 10）", "B（剩下 3、8）", "C"],
        ["A, left: 7 8 10", "B, left: 3 8", "C, left: 24"],
        ["A\nLeft: 7 8 10", "B\nLeft: 3 8", "C\nLeft: 24"],
        ["Step 1: A", "Step 2: B", "Step 3: C"],
        ["**Step 1:** A", "**Step 2:** B", "**Step 3:** C"],
        ["1. A", "2. B", "3. C"],
        ["1. A.", "2. B.", "3. C."],
        ["1) A (left: 7 8 10)", "2) B (left: 3 8)", "3) C (left: 24)"],
        ["(1) A", "(2) B", "(3) C"],
        ["a) A", "b) B", "c) C"],
        ["第一步：A", "第二步：B", "第三步：C"],
        ["1. $A$", "2. $B$", "3. $C$"],
        ["1. \\(A\\)", "2. \\(B\\)", "3. \\(C\\)"],
        ["1. **A**", "2. **B**", "3. **C**"],
        ["1. `A`", "2. `B`", "3. `C`"],
        ["- `A`", "- `B`", "- `C`"],
        ["- A", "- B", "- C"],
        ["* A", "* B", "* C"],
        ["• A", "• B", "• C ✓"],
        ["- $A$", "- $B$", "- $C$"],
        ["A (7 8 10 left)", "B (3 8 left)", "C (left: none)"],
        [
            "1. Multiply 2 by 5: A",
            "2. Subtract 7 from the result: B",
            "3. **Multiply by 8:** C",
        ],
        ["First, A", "Then B", "Finally, C"],
        ["A", "B", "C. Done!"],
    ];
    for layout in layouts {
        for around in [
            "S",
            "Steps:\nS\n",
            "<answer>\nS\n</answer>",
            "Final answer:\nS",
            "Let me see.\nS\nThis uses each number once.",
        ] {
            for (middle, is_right) in [("10 - 7 = 3", true), ("10 - 8 = 3", false)] {
                let steps = layout
                    .join("\n")
                    .replace('A', "2 * 5 = 10")
                    .replace('B', middle)
                    .replace('C', "3 * 8 = 24");
                let (before, after) = around.rsplit_once('S').unwrap();
                assert_pays("2 5 7 8", is_right, &[&format!("{before}{steps}{after}")]);
            }
        }
    }
}

#[test]
fn a_dash_is_a_minus_unless_it_can_only_be_a_bullet() {
    assert_pays(
        "1 2 3 4",
        false,
        &[
            "- 1*2*3*4",
            "<answer>(1+2+3)\n- (4) = 24</answer>",
            "- \\boxed{1*2*3*4}",
        ],
    );
    assert_pays(
        "1 2 3 4",
        true,
        &["- 1+2=3\n- 3+3=6\n- 6*4", "- 1*2*3*-4 = 24"],
    );
    assert_pays(
        "3 3 8 8",
        true,
        &["8/3-3=\\frac{-1}{3}, -8/\\frac{-1}{3}=24"],
    );
}

#[test]
fn an_announced_answer_is_replaced_only_by_a_later_announced_one() {
    let forms = ["<answer>S</answer>", "\\boxed{S}", "Final answer: S"];
    for first in forms {
        let (right, wrong) = (first.replace('S', "1*2*3*4"), first.replace('S', "1+2+3+4"));
        for words in [
            "I found this by trial and error.",
            "That is wrong.",
            "So the answer is correct.",
            "Also 1+2+3+4 is 10.",
        ] {
            assert_pays("1 2 3 4", true, &[&format!("{right}\n{words}")]);
        }
        for later in forms {
            let then =
                |earlier: &str, answer| format!("{earlier}\nHm.\n{}", later.replace('S', answer));
            assert_pays("1 2 3 4", true, &[&then(&wrong, "1*2*3*4")]);
            assert_pays(
                "1 2 3 4",
                false,
                &[&then(&right, "1+2+3+4"), &then(&right, "no solution")],
            );
        }
    }
    assert_pays(
        "1 2 3 4",
        true,
        &["<answer>1*2*3*4</answer> So the answer is 24."],
    );
}

#[test]
fn a_finished_chain_of_sentences_is_the_answer_where_none_is_announced() {
    let chain = "Pick 9 and 4, work out 9 - 4 = 5. Now we hold [1, 6, 5].\nPick 5 and 1: 5 - 1 = 4.\nMultiply them to get 6 * 4 = 24";
    let with = |end| format!("{chain}{end}");
    assert_pays(
        "1 4 6 9",
        true,
        &[
            chain,
            &with(". Now we hold [24].\nSolved!"),
            "9 - 4 = 5. 5 - 1 = 4. 6 * 4 = 24.",
        ],
    );
    assert_pays(
        "1 4 6 9",
        false,
        &[
            &with(" is wrong"),
            &with("\nAnswer: 1+4+6+9"),
            &with("\nThere is no solution."),
            &chain.replace("= 5.", "= 6."),
            &format!("Try 9 + 4 = 13 here.\n{chain}. Now we hold [24]."),
        ],
    );
}

#[test]
fn harmless_words_are_dropped() {
    assert_pays(
        "1 2 3 4",
        true,
        &[
            "Answer: (1+2+3)*4 = 24 (uses each number exactly once)",
            "(1+2+3)*4 = 24, using 1, 2, 3 and 4 once each.",
            "(1+2+3)*4 = 24 (since 6*4 = 24)",
            "(1+2+3)*4 = 24 - all four numbers are used",
            "(1+2+3)*4 = 24 as required",
            "(1+2+3)*4 = 24! Hope this helps!",
            "(1+2+3)*4 = 24\nThis uses each number once.",
            "(1+2+3)*4 = 24\n\nLet me know if you'd like another solution!",
            "(1+2+3)*4 = 24. Would you like to see a different one?",
            "(1+2+3)*4 is the answer.",
            "(1+2+3)*4 = 24，每个数字只用一次。",
            "To make 24 from 1, 2, 3 and 4, we can use (1+2+3)*4.",
            "My first try was wrong, so the answer is (1+2+3)*4.",
            "1+2+3+4 is wrong\n<answer>(1+2+3)*4</answer>",
            "1+2+3+4 = 10, not 24\n<answer>(1+2+3)*4</answer>",
            "no\n<answer>(1+2+3)*4</answer>",
            "(1+2+3)*4 = 24 [no number is repeated]",
            "<answer>(1+2+3)*4 equals 24</answer>",
            "<answer>(1+2+3)*4</answer>\nNo number is used twice. It is not the only solution. Tell me if I am wrong.",
            "Answer: (1+2+3)*4\nFirst add 1, 2 and 3. This gives 6.",
            "1+2=3\n3+3=6\n6*4=24\n(1+2+3)*4=24",
            "Thus, a valid expression that evaluates to 24 is $\\boxed{(1+2+3) \\times 4}$.",
            "**Final Answer**\n\\[\n\\boxed{(1+2+3) \\times 4}\n\\]\nThis is not the only way.",
            "\\[ \\Rightarrow \\boxed{(1+2+3) \\times 4} = 24 \\]",
            "\\text{Answer: } \\boxed{(1+2+3)*4}",
        ],
    );
}

#[test]
fn a_box_with_only_the_value_stands_for_the_working_that_ends_in_it() {
    assert_pays(
        "1 2 3 4",
        true,
        &[
            "So we have \\[ (1+2+3) \\times 4 = 6 \\times 4 = \\boxed{24} \\] as required.",
            "\\begin{align*}\n(1+2+3) \\times 4 &= 6 \\times 4 \\\\\n&= \\boxed{24}\n\\end{align*}",
            "Steps:\n1+2=3\n3+3=6\n6*4=\\boxed{24}",
            "(1+2+3)*4\n= \\boxed{24}",
            "(1+2+3)*4 = 24\n\nThe final answer is $\\boxed{24}$.",
        ],
    );
    assert_pays(
        "1 2 3 4",
        false,
        &[
            "(1+2+3)*4 = \\boxed{25}",
            "1+2+3+4 = \\boxed{24}",
            "(1+2+3)*4 = 24\nThe answer is \\boxed{25}",
            "(1+2+3)*4 = 24\nThat repeats a card. The answer is \\boxed{24}",
        ],
    );
}

#[test]
fn broken_tags_and_json_are_read() {
    assert_pays(
        "1 2 3 4",
        true,
        &[
            "<answer>1*2*3*4</ answer >",
            "< answer >1*2*3*4< /answer>",
            "<answer>1*2*3*4</ans",
            "<answer>1*2*3*4</",
            "<answer>1*2*3*4</answer\nDone",
            "<think>4+6</think\n<answer>1*2*3*4</answer>",
            "<answer>1*2*3*4</answer> is in the <answer>...</answer> tags",
            "{\"formula\": \"1*2*3*4\", \"answer\": 24}",
            "```json\n{\"answer\": \"24\", \"formula\": \"1*2*3*4 = 24\"}\n```",
            "{'cards': [1, 2, 3, 4], 'equation': '1*2*3*4'}",
            "{\"formula\": \"(1+2+3) \\\\times 4\"}",
            "{\"final_answer\": \"1*2*3*4\"}",
        ],
    );
    assert_pays(
        "1 2 3 4",
        false,
        &[
            "{\"formula\": \"1*2*3*4=25\"}",
            "{\"wrong_answer\": \"1*2*3*4\"}",
            "{\"formula\": \"not 1*2*3*4\"}",
        ],
    );
}

#[test]
fn brackets_escapes_and_newer_tokens_are_read() {
    let pays = |is_expected, forms: &[&str]| {
        let outputs = Vec::from_iter(forms.iter().map(|form| form.replace('@', "8/(3-8/3)")));
        assert_pays(
            "3 3 8 8",
            is_expected,
            &Vec::from_iter(outputs.iter().map(String::as_str)),
        );
    };
    pays(
        true,
        &[
            "@ (= 24)",
            "<answer>@ = 24 (8*3=24)</answer>",
            "Answer: @ = 24 (3 - 8/3 = 1/3, and 8 / (1/3) = 24)",
            "Answer: @ (found by trial and error)",
            "(@ = 24)",
            "Steps: (8/3=8/3) (3-8/3=1/3) (8/(1/3)=24)",
            "（8÷3=8/3）（3-8/3=1/3）（8÷(1/3)=24）",
            r#"{"expression": "8\/(3-8\/3)"}"#,
            r#"{"answer": "The answer is 8\u00f7(3\u22128\u00f73)"}"#,
            r#"{"solution": "8/3=8/3\n3-8/3=1/3\n8/(1/3)=24"}"#,
            r#"{"expression": "\frac{8}{3-\frac{8}{3}}"}"#,
            "<|channel>thought\n<channel|>Answer: @<turn|>\n<|turn>user\nNo: 3+3",
            "@user\n\nThanks",
            "<answer>3+3+8+8</answer>user\n\nNo.assistant\n\n@",
        ],
    );
    pays(
        false,
        &[
            "@ (= 25)",
            "@ = 24 (8*3=25)",
            "Answer: @ (or 3+3+8+8 = 22)",
            "(@ = 24",
            "(@ = 24]()",
            "7+(@=24)",
            "(@=24)+1",
            r#"{"expression": "\u221a(@)"}"#,
            r#"{"expression": "@ \u2260 24"}"#,
            "3+3+8+8ipython\n\n<answer>@</answer>",
            "<|tool_response>Answer: @<tool_response|>",
        ],
    );
}

#[test]
fn steps_in_a_sentence_may_follow_a_whole_formula() {
    assert_pays(
        "2 5 7 8",
        true,
        &[
            "(2*5-7)*8 = 24\n\nThis works because 2*5 = 10, 10-7 = 3, and 3*8 = 24.",
            "2+5+7+8 = 22\nHere, 2*5 = 10, then 10-7 = 3, then 3*8 = 24.",
        ],
    );
    assert_pays(
        "2 5 7 8",
        false,
        &[
            "(2*5-7)*8 = 24\n\nOr else 2*5 = 10, 10+7 = 17, and 17+8 = 25.",
            "2+5+7+8 = 22\nHere, 10-7 = 3, and 3*8 = 24.",
        ],
    );
}

#[test]
fn an_answer_that_was_only_reported_gives_way_to_a_later_one() {
    let outputs = |formula: &str| {
        [
            format!("At first I thought the answer is no solution.\nBut wait: {formula} = 24."),
            format!("A wrong answer is 9+7+10-3.\n{formula}"),
            format!("A wrong answer is 9*3+7-10.\nSo we get {formula}."),
        ]
    };
    for (formula, is_paid) in [("9*3+7-10", true), ("9*3+10-7", false)] {
        let outputs = outputs(formula);
        assert_pays("9 7 10 3", is_paid, &outputs.each_ref().map(|one| &**one));
    }
}

#[test]
fn a_formula_is_read_in_any_latex_environment() {
    for name in ["equation", "equation*", "align*", "gather*", "displaymath"] {
        for gap in [" ", "\n"] {
            let output =
                format!(r"\begin{{{name}}}{gap}9 \times 3 + 7 - 10 = 24{gap}\end{{{name}}}");
            assert_pays("9 7 10 3", true, &[&output, &format!("Answer: {output}")]);
        }
    }
}
