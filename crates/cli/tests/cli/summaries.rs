//! What `grade` makes of all the rows: groups, intervals, pass@k and traces.

use serde_json::json;

use crate::User;

#[test]
fn by_name_finds_the_pupil_under_any_usual_heading() {
    let ran = User::new().pipe(
        "grade - --by name --json --output a.csv",
        "姓名,题目,答案\n小明,4 6,4×6\n",
    );
    assert_eq!(ran.column("group"), json!([{"姓名": "小明"}, null]));
}

#[test]
fn the_summary_is_given_for_each_group() {
    let text =
        "model,cards,output\na,4 6,4*6\nb,4 6,4+6\na,6 4,4+6\na,3 8,3+8\na,3 8,8-3\nb,4 6,4+6\n";
    let ran = User::new().pipe(
        "grade - --by model --pass-at 2,3 --json --output marked.jsonl",
        text,
    );
    assert_eq!(
        ran.column("group"),
        json!([{"model": "a"}, {"model": "b"}, null])
    );
    assert_eq!(
        (ran.column("answers"), ran.column("correct")),
        (json!([4, 2, 6]), json!([1, 0, 1]))
    );
    let [a, _, all] = &ran.json()[..] else {
        panic!()
    };
    assert_eq!(
        (&a["accuracy"], &a["verdicts"]["wrong_value"]),
        (&json!(0.25), &json!(3))
    );
    assert_eq!(a["pass_at"], json!([{"k": 2, "share": 0.5, "puzzles": 2}]));
    assert_eq!(
        all["pass_at"],
        json!([{"k": 2, "share": 0.25, "puzzles": 2}, {"k": 3, "share": 0.75, "puzzles": 1}])
    );
}

#[test]
fn a_trace_says_at_which_step_and_why_chains_go_wrong() {
    let chains = [
        "3+8=11",
        "3*8=25",
        "8/3=8/3; 8+3=11",
        "8/3=8/3",
        "8/(3-8/3)",
        "I give up on this.",
    ];
    let rows = String::from_iter(
        chains.map(|chain| format!("{}\n", json!({"cards": "3 3 8 8", "answer": chain}))),
    );
    let user = User::new();
    let marked = user.pipe("grade - --trace --json", &rows);
    assert_eq!(
        marked.column("first_error"),
        json!([0, 0, 1, null, null, null])
    );
    assert_eq!(marked.json()[2]["trace"][1]["left"], json!(["8/3", "11"]));
    assert!(
        marked
            .err
            .contains("first error at step 1: 2 (33.3%): dead_end 1"),
        "{}",
        marked.err
    );
    let summary = user.pipe("grade - --trace --json --output marked.csv", &rows);
    let first_errors = json!([
        {"step": 0, "count": 2, "verdicts": {"dead_end": 1, "wrong_value": 1}},
        {"step": 1, "count": 1, "verdicts": {"dead_end": 1}},
    ]);
    let expected =
        json!({"finished": 1, "unfinished": 1, "no_steps": 1, "first_errors": first_errors});
    assert_eq!(summary.json()[0]["trace"], expected);
}

#[test]
fn rows_are_grouped_by_their_puzzles_unless_a_column_has_that_name() {
    let groups = |flags: &str, rows: &str| {
        User::new()
            .pipe(&format!("grade - --json --output marked.csv {flags}"), rows)
            .column("group")
    };
    let rows = "model,cards,answer\na,3 3 8 8,no\na,1 1 1,no\nb,3 3 8 8,no\n";
    let expected = json!([
        {"size": "4", "level": "expert", "technique": "fraction"},
        {"size": "3", "level": "unsolvable", "technique": "unsolvable"},
        null,
    ]);
    assert_eq!(groups("--by size --by level,technique", rows), expected);
    assert_eq!(
        groups("--by model,size", rows)[2],
        json!({"model": "b", "size": "4"})
    );
    assert_eq!(
        groups("--by level", "Level,cards,answer\nB2,4 6,4*6\n")[0],
        json!({"Level": "B2"})
    );
}

#[test]
fn repeats_do_not_narrow_the_interval_and_groups_are_compared_in_pairs() {
    let summary = |samples| {
        let row = |model, card, is_right| {
            format!(
                "{model},{card} 1,{card},{card}{}1\n",
                if is_right { '*' } else { '+' }
            )
        };
        let rows = (2..42).map(|card| {
            (row("a", card, card % 4 == 0) + &row("b", card, card % 2 == 0)).repeat(samples)
        });
        let file = format!(
            "model,cards,target,completion\n{}c,4 6,24,4*6\n",
            String::from_iter(rows)
        );
        User::new()
            .pipe("grade - --by model --json --output marked.csv", file)
            .json()
    };
    let (once, repeated) = (summary(1), summary(16));
    for end in 0..2 {
        let [once, repeated] =
            [&once, &repeated].map(|parts| parts[0]["interval"][end].as_f64().unwrap());
        assert!((once - repeated).abs() < 0.001, "{once} {repeated}");
    }
    let [pair] = &repeated[3]["differences"].as_array().unwrap()[..] else {
        panic!("only a and b share puzzles")
    };
    assert_eq!(
        json!([
            pair["group"],
            pair["versus"],
            pair["puzzles"],
            pair["difference"]
        ]),
        json!([{"model": "b"}, {"model": "a"}, 40, 0.25])
    );
    // 0.25 ± 2.023 × √(7.5 / 39 / 40)
    assert!(
        (pair["interval"][0].as_f64().unwrap() - 0.1097).abs() < 0.001,
        "{pair}"
    );
}
