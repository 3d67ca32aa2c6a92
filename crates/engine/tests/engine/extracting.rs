use make24_engine::{Asked, Extraction, Hand, Rules, check, extract, judge};

fn assert_takes(how: Extraction, cases: &[(&str, &str)]) {
    let wrong = cases.iter().filter_map(|&(output, expected)| {
        let taken = extract(output, how);
        (taken != Some(expected).filter(|text| !text.is_empty()))
            .then(|| format!("{output:?} gave {taken:?}"))
    });
    assert_eq!(Vec::from_iter(wrong), Vec::<String>::new());
}

#[test]
fn the_last_tag_is_the_answer() {
    let cases = [
        ("<answer>4*6</answer>", "4*6"),
        ("<answer>4*6</answer> or <ANSWER>\n3*8\n</Answer>", "3*8"),
        (
            "<answer>\n\\boxed{\\frac{48}{2}}\n</answer><|eot_id|><|endoftext|>",
            "\\frac{48}{2}",
        ),
        ("<answer>4*6 = \\boxed{24}</answer>", "4*6 = \\boxed{24}"),
        ("<answer>3+3=6\n6*4=24</answer>", "3+3=6\n6*4=24"),
        ("In <answer> tags: <answer>4*6</answer></answer>", "4*6"),
        ("<answer>4*6</answer> is in <answer></answer> tags", "4*6"),
        ("<answer>4*6</answer> and <answer>3*(", "4*6"),
        ("So <answer>4*6<|im_end|>", "4*6"),
        ("<answer>4*6<answer>", "4*6"),
        ("<answer>```\n4*6\n```</answer>", "4*6"),
        ("\\boxed{4*6} <answer> </answer>", ""),
        ("<answer>no solution</answer>", "no solution"),
        ("[ANSWER]4*6[/ANSWER]", "4*6"),
        ("It is <|begin_of_box|>4*6<|end_of_box|> as shown.", "4*6"),
        ("<answer>The expression is 4*6</answer>", "4*6"),
        (
            "<answer>4*6 (which equals 24)\n\nEach number is used once.</answer>",
            "4*6",
        ),
        ("<answer>4*6 = **24**</answer>", "4*6 = **24**"),
        ("<answer>4*6\n3*8</answer>", "4*6\n3*8"),
        (
            "<answer>Either 3*8, or it is 4*6</answer>",
            "Either 3*8, or it is 4*6",
        ),
    ];
    assert_takes(Extraction::Tag, &cases);
    assert_takes(Extraction::Auto, &cases);
}

#[test]
fn thoughts_are_ignored() {
    assert_takes(
        Extraction::Auto,
        &[
            ("<think><answer>4*6</answer></think>", ""),
            ("<think>Maybe \\boxed{4*6}", ""),
            ("<answer>4*6</answer></think>3*8", "3*8"),
            (
                "<answer>3*8</answer><think><answer>4*6</answer></think>",
                "3*8",
            ),
            ("[THINK]<answer>4*6</answer>[/THINK]3*8", "3*8"),
            (
                "<|channel|>analysis<|message|>\\boxed{4*6}<|end|><|channel|>final<|message|>3*8<|return|>",
                "3*8",
            ),
            (
                "<|begin_of_thought|>\\boxed{4*6}<|end_of_thought|>3*8",
                "3*8",
            ),
            ("<think>a</think><answer>3*8</answer></think>", "3*8"),
            (
                "<thinking>Answer: 4*6</thinking>\n3+3=6\n6*4=24",
                "3+3=6\n6*4=24",
            ),
        ],
    );
}

#[test]
fn the_last_box_is_the_answer() {
    let cases = [
        (
            "$\\boxed{1+2}$, no: \\[\\boxed {\\frac{8}{3-\\frac{8}{3}}}\\]",
            "\\frac{8}{3-\\frac{8}{3}}",
        ),
        ("\\boxed{4*6}, in a \\boxed{} as asked. \\boxed{3*", "4*6"),
        ("\\boxed{\\boxed{4*6}}", "4*6"),
        ("We get 4*6 = \\boxed{24}", "4*6 = \\boxed{24}"),
    ];
    assert_takes(Extraction::Boxed, &cases);
    assert_takes(Extraction::Auto, &cases);
    assert_takes(Extraction::Boxed, &[("4*6", "")]);
}

#[test]
fn a_marker_announces_the_answer() {
    assert_takes(
        Extraction::Auto,
        &[
            (
                "1+2\n>> FINAL ANSWER:\n\"\"\"\n4*6 = 24\n\"\"\"",
                "4*6 = 24",
            ),
            ("Answer: 3*8\nNo.\nAnswer: 4*6\nI hope that helps!", "4*6"),
            ("**Answer: 4*6**", "4*6"),
            ("**Final Answer**: **4*6** ✅\nDone", "4*6"),
            ("### Final Answer\n```python\n4*6\n```\nEnjoy", "4*6"),
            ("The final answer is $4*6$. I hope it is correct.", "4*6"),
            (
                "The answer is 4*6, which makes 24.\nSo the answer is correct.",
                "4*6",
            ),
            ("Answer: 3+3=6\n6*4=24\nDone", "3+3=6\n6*4=24"),
            ("Answer: (1+2+3)*4=24\n6*4=24", "(1+2+3)*4=24"),
            ("Answer: 4*6\nFinal answer: I give up", "I give up"),
            ("Answer: 4*6 or 3*8", "4*6 or 3*8"),
            ("Answer: sqrt(16)*6", "sqrt(16)*6"),
            ("Answer: let me think.\nSo the sum is 4*6.", "4*6"),
            ("{\"answer\": \"4*6\"}", "4*6"),
            ("{'answer': '4*6'}", "4*6"),
            ("```json\n{\"expression\": \"4*6\"}\n```", "4*6"),
            ("Answer: **4*6** = 24", "**4*6** = 24"),
            ("**Answer:** 4*6 = **24**", "4*6 = **24**"),
            (
                "Answer: (1+2+3)*4\nLet me verify the answer: 6*4 = 24",
                "(1+2+3)*4",
            ),
            ("Answer: 4*6 = 24 (left: 24)", "4*6 = 24"),
            (
                "So the expression is:\n\n4*6 = 24\n\nThis uses each number once.",
                "4*6 = 24",
            ),
            ("Solution: 4*6\nNo, 3*8 is closer.\nI give up", "I give up"),
            (
                "Solution: 4*6\nThere is no solution.",
                "There is no solution",
            ),
            ("想一想。\n答案：（１＋３）×６。\n完毕", "（１＋３）×６"),
            ("所以答案是 4×6", "4×6"),
            ("【答案】无解", "无解"),
        ],
    );
}

#[test]
fn a_plain_answer_is_taken_whole() {
    let answers = [
        "4*6",
        "3+3=6\r\n6-2=4\n4×6=24",
        "Q×(A+A)",
        "(1+2+\n3)*4",
        "2**3*3",
        "4*6**",
        "8:2*6",
        "-1+25",
        "no",
        "无解",
    ];
    assert_takes(Extraction::Auto, &answers.map(|answer| (answer, answer)));
    assert_takes(
        Extraction::None,
        &[
            (" <answer>4*6</answer>\n", "<answer>4*6</answer>"),
            (" ", ""),
        ],
    );
}

#[test]
fn otherwise_the_last_line_is_the_answer() {
    let cases = [
        ("Let me see.\n\\[\n4*6\n\\]\n</s>", "4*6"),
        ("1*2*3*4\n1+2+3+4", "1+2+3+4"),
        ("1+2+3+4=10\n1*2*3*4=24 ✓", "1*2*3*4=24"),
        ("Hm.\nSo the expression is **4*6**.", "4*6"),
        ("Therefore, $4\\times 6 = 24$.", "4\\times 6 = 24"),
        ("The expression 4*6 equals 24.", "4*6"),
        ("因此，4×6=24。", "4×6=24"),
        ("=4*6", "4*6"),
        ("So 4*6 = 24, which is the target.", "4*6 = 24"),
        (
            "Hm.\nIt is impossible to make 24 with these numbers.",
            "It is impossible to make 24 with these numbers",
        ),
        ("There is no solution.", "There is no solution"),
        ("<|channel|>final<|message|>4*6<|return|>", "4*6"),
        ("4*6\nOr not", "Or not"),
        (" \n<|endoftext|>", ""),
    ];
    assert_takes(Extraction::LastLine, &cases);
    assert_takes(Extraction::Auto, &cases);
}

#[test]
fn a_result_that_markdown_sets_apart_is_still_checked() {
    let is_correct = |output: &str| {
        check(
            extract(output, Extraction::Auto).unwrap(),
            &"4 6".parse().unwrap(),
            &Rules::default(),
        )
        .is_correct()
    };
    for form in [
        "4*6 = **R**",
        "**4*6** = R",
        "**4*6** = **R**",
        "`4*6` = R",
        "**4*6 = R**",
    ] {
        for around in [
            "S",
            "<answer>S</answer>",
            "**Answer:** S",
            "Hm.\nThen we get S.",
        ] {
            let output = around.replace('S', form);
            assert!(is_correct(&output.replace('R', "24")), "{output}");
            assert!(!is_correct(&output.replace('R', "25")), "{output}");
        }
    }
}

/// Any of these would outlast the test run if the time were quadratic.
#[test]
fn megabytes_of_one_fragment_do_not_hide_the_answer() {
    for fragment in [
        "<answer>",
        "\\boxed{",
        "answer is ",
        "Answer:",
        "<think></think>",
        "1=1\n",
        "*",
        "<",
        "`",
        "答",
        "[",
        "solution is ",
        "Assistant:",
        "\"formula\":\"",
        "(left: ",
        "1+2 and ",
        "1, ",
        "</",
    ] {
        let noise = fragment.repeat(1_000_000 / fragment.len());
        assert_eq!(
            extract(&format!("{noise}<answer>4*6</answer>"), Extraction::Auto),
            Some("4*6")
        );
        assert_eq!(
            extract(&format!("{noise}\nAnswer: 4*6\n"), Extraction::LastLine),
            Some("4*6")
        );
        assert_ne!(extract(&noise, Extraction::Auto), Some("4*6"));
    }
}

#[test]
#[ignore = "needs the folder that MAKE24_REFERENCE_DATA names"]
fn published_outputs_get_their_expected_marks() {
    let rows = crate::reference("model-outputs.jsonl");
    let wrong = rows.lines().filter_map(|row| {
        let row: serde_json::Value = serde_json::from_str(row).unwrap();
        let hand: Hand = row["cards"].to_string().parse().unwrap();
        let rules = Rules::default()
            .with_target(row["target"].as_i64().unwrap())
            .unwrap();
        let judged = judge(
            row["completion"].as_str().unwrap(),
            &hand,
            &rules,
            Asked::default(),
        )
        .next()
        .unwrap();
        (judged.judgement.is_correct() != row["expected_correct"])
            .then(|| format!("{hand}: {:?}", judged.answer))
    });
    assert_eq!(Vec::from_iter(wrong), Vec::<String>::new());
}

#[test]
fn a_full_width_backslash_is_read_past() {
    assert_takes(Extraction::Auto, &[("＼J\n4*6", "4*6")]);
    assert_eq!(extract("＼J", Extraction::Auto), Some("＼J"));
}
