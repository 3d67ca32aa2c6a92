use std::fs;

use serde_json::{Value, json};

use crate::User;

pub(crate) const CLASS: &str =
    "name,cards,answer\nAnn,1 2 3 4,1*2*3*4\nBo,1 2 7 7,7*7//2*1\nBo,1 2 x,3\nAnn,1 1 1 1,no\n";

/// Rows for several batches, which differ in their verdicts.
pub(crate) fn many_rows() -> String {
    let row = |id| json!({"id": id, "nums": [id % 50, 6], "target": id % 7 * 6, "output": format!("{}*6", id % 50)});
    (0..7000).map(|id| format!("{}\n", row(id))).collect()
}

#[test]
fn rows_keep_their_fields_and_a_bad_one_is_reported() {
    let ran = User::new().pipe("grade - --json", CLASS);
    let first = r#"{"name":"Ann","cards":"1 2 3 4","answer":"1*2*3*4","verdict":"correct","extracted":"1*2*3*4","message":"Right! That makes 24."}"#;
    assert_eq!(ran.out.lines().next(), Some(first));
    assert_eq!(
        ran.column("verdict"),
        json!(["correct", "forbidden_operator", "correct"])
    );
    assert!(
        ran.status == 2 && ran.err.contains("line 4: “x”") && ran.err.contains("2 of 3 correct"),
        "{}",
        ran.err
    );
}

#[test]
fn wrong_answers_are_results_and_are_listed() {
    let ran = User::new().pipe("grade - --cards 4_6 --lang zh", "答案\n4×6\n4+6\n");
    assert_eq!((ran.status, ran.err.lines().count()), (0, 1));
    assert!(
        ran.out.starts_with("第 3 行：4 6\t4+6\t") && ran.out.contains("正确 1、结果不对 1"),
        "{}",
        ran.out
    );
}

#[test]
fn each_way_of_extracting_reports_what_it_took() {
    let row = json!({"cards": [4, 6], "completion": "<answer>4*6</answer> \\boxed{6*4}\n4+6"})
        .to_string();
    let taken = |how| {
        User::new()
            .pipe(&format!("grade - --json --extract {how}"), &row)
            .column("extracted")[0]
            .clone()
    };
    assert_eq!(
        ["auto", "tag", "boxed", "last-line"].map(taken),
        ["6*4", "4*6", "6*4", "4+6"]
    );
    let ran = User::new().pipe("grade - --json --extract tag", "cards,answer\n4 6,4*6");
    assert_eq!(
        (ran.column("extracted"), ran.column("verdict")),
        (json!([null]), json!(["no_answer"]))
    );
}

#[test]
fn a_key_beside_a_response_is_passed_over_aloud() {
    let ran = User::new().pipe(
        "grade - --json",
        r#"{"nums":[4,6],"answer":"4*6","response":"4+6"}"#,
    );
    assert_eq!(ran.column("verdict"), json!(["wrong_value"]));
    assert!(
        ran.err
            .starts_with("Answers are from “response”, not “answer”."),
        "{}",
        ran.err
    );
}

#[test]
fn a_dealt_sets_own_solutions_are_not_marked_in_silence() {
    let row = r#"{"cards":[4,6],"target":24,"solvable":true,"solution":"6*4","split":null,"llama":"4+6"}"#;
    let ran = User::new().pipe("grade -", row);
    ran.assert_says(2, "“solution”, “llama”. Choose one with --answer-column");
}

#[test]
fn a_row_may_name_its_rules_unless_a_flag_does() {
    let text = "cards,rules,answer\n3 3 8 8,Classic,no\n3 3 8 8,standard,no\n3 3 8 8,,no\n";
    let verdicts = |flags| {
        User::new()
            .pipe(&format!("grade - --json {flags}"), text)
            .column("verdict")
    };
    assert_eq!(
        verdicts(""),
        json!(["correct", "wrong_claim", "wrong_claim"])
    );
    assert_eq!(
        verdicts("--rules classic"),
        json!(["correct", "correct", "correct"])
    );
    assert_eq!(
        verdicts("--fractions"),
        json!(["wrong_claim", "wrong_claim", "wrong_claim"])
    );
}

#[test]
fn chats_get_the_marks_that_they_get_in_python() {
    let ran = User::new().pipe(
        "grade - --json",
        include_str!("../../../engine/tests/data/chats.jsonl"),
    );
    assert_eq!((ran.status, ran.json().len()), (0, 21));
    assert_eq!(ran.column("verdict"), ran.column("expected"));
}

#[test]
fn a_list_of_samples_gives_a_row_for_each() {
    let ran = User::new().pipe(
        "grade - --json",
        r#"{"id":7,"nums":[4,6],"responses":["4+6","Answer: 4*6"]}"#,
    );
    assert_eq!(
        (ran.column("id"), ran.column("responses")),
        (json!([7, 7]), json!(["4+6", "Answer: 4*6"]))
    );
    assert!(
        ran.err.contains("pass@1 50.0%, pass@2 100.0% (puzzles: 1)"),
        "{}",
        ran.err
    );
}

#[test]
fn any_number_of_threads_gives_the_same_rows_in_order() {
    let user = User::with_file("rows.jsonl", &many_rows());
    let [one, four] =
        [1, 4].map(|threads| user.run(&format!("grade rows.jsonl --json --threads {threads}")));
    assert!(one.out == four.out && one.err == four.err);
    assert_eq!(one.column("id"), Value::from_iter(0..7000));
    let verdict = |id| {
        if id % 50 == id % 7 {
            "correct"
        } else {
            "wrong_value"
        }
    };
    assert_eq!(
        one.column("verdict"),
        Value::from_iter((0..7000).map(verdict))
    );
}

#[test]
#[ignore = "needs the folder that MAKE24_REFERENCE_DATA names"]
fn the_reference_files_are_read_as_they_are() {
    let data = std::path::Path::new(&std::env::var("MAKE24_REFERENCE_DATA").unwrap()).to_owned();
    let [outputs, times] =
        ["model-outputs.jsonl", "human-times.csv"].map(|name| fs::read(data.join(name)).unwrap());
    let marked = User::new().pipe("grade - --json", outputs).json();
    assert_eq!(marked.len(), 2262);
    assert!(
        marked
            .iter()
            .all(|row| row["expected_correct"] == (row["verdict"] == "correct"))
    );
    assert_eq!(
        User::new()
            .pipe("solve --file - --first --json", times)
            .column("solvable"),
        json!(vec![true; 690])
    );
}

#[test]
fn an_output_that_never_closes_the_prompts_thought_has_no_answer() {
    let rows = "cards,answer\n4 6,4*6\n4 6,Hm.</think>4*6\n";
    let ran = User::new().pipe("grade - --json --thinking", rows);
    assert_eq!(ran.column("verdict"), json!(["no_answer", "correct"]));
}

#[test]
fn each_models_outputs_tell_whether_its_thoughts_were_opened() {
    let rows = |model: &str, output: &str, count| {
        format!(
            "{}\n",
            json!({"model": model, "cards": "4 6", "completion": output})
        )
        .repeat(count)
    };
    // The model that thinks begins only at the last of the rows that are read ahead, and with one that is cut off.
    let file = [
        rows("plain", "Hm.</think>4*6", 1),
        rows("plain", "4*6", 1998),
        rows("thinker", "4*6", 1),
        rows("thinker", "Hm.</think>4*6", 3),
        rows("thinker", "4*6", 1),
    ];
    let user = User::new();
    for (flags, correct) in [
        ("", [1999, 3]),
        ("--anyway", [1999, 3]),
        ("--thinking", [1, 3]),
        ("--no-thinking", [1999, 5]),
    ] {
        let ran = user.pipe(
            &format!("grade - --by model --json --output marked.csv {flags}"),
            file.concat(),
        );
        assert_eq!(
            ran.column("correct"),
            json!([correct[0], correct[1], correct[0] + correct[1]]),
            "{flags}"
        );
        assert_eq!(
            ran.err.contains("--no-thinking"),
            !flags.contains("thinking"),
            "{}",
            ran.err
        );
    }
}
