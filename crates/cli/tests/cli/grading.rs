use std::fs;
use std::io::{BufRead, BufReader};

use serde_json::{Value, json};

use crate::{User, finish};

const CLASS: &str =
    "name,cards,answer\nAnn,1 2 3 4,1*2*3*4\nBo,1 2 7 7,7*7//2*1\nBo,1 2 x,3\nAnn,1 1 1 1,no\n";

fn with_file(name: &str, text: &str) -> User {
    let user = User::new();
    fs::write(user.home().join(name), text).unwrap();
    user
}

fn text_of(user: &User, name: &str) -> String {
    fs::read_to_string(user.home().join(name)).unwrap()
}

/// Rows for several batches, which differ in their verdicts.
fn many_rows() -> String {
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
    assert!(
        ran.status == 2
            && ran
                .err
                .contains("“solution”, “llama”. Choose one with --answer-column"),
        "{}",
        ran.err
    );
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
fn by_name_finds_the_pupil_under_any_usual_heading() {
    let ran = User::new().pipe(
        "grade - --by name --json --output a.csv",
        "姓名,题目,答案\n小明,4 6,4×6\n",
    );
    assert_eq!(ran.column("group"), json!([{"姓名": "小明"}, null]));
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
fn two_whole_answers_are_not_taken_for_steps_where_any_cards_will_do() {
    let text = "answer\n\"25*4=100; 50*2=100\"\n";
    let ran = User::new().pipe(
        "grade - --contest --json --cards 25_4_50_2 --use any --target 100",
        text,
    );
    assert_eq!(ran.column("points"), json!([1, 1]));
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
fn any_number_of_threads_gives_the_same_rows_in_order() {
    let user = with_file("rows.jsonl", &many_rows());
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
fn a_contest_scores_each_pupil() {
    let text = "name,answer\nAnn,1*2*3*4\nBo,\"(1+3)*(2+4); 1+2=3, 3+3=6, 6*4=24\"\nAnn,1+2+3+4\nAnn,4/1*3*2\nCy,\n";
    let user = with_file("papers.csv", text);
    let grade = |flags| {
        user.run(&format!(
            "grade papers.csv --contest --cards 1_2_3_4 {flags}"
        ))
    };
    let rows = grade("--json");
    assert_eq!(
        rows.column("name"),
        json!(["Ann", "Bo", "Bo", "Ann", "Ann", "Cy"])
    );
    assert_eq!(rows.column("points"), json!([1, 1, 1, -1, -1, 0]));
    assert_eq!(rows.column("score"), json!([-1, 2, 2, -1, -1, 0]));
    assert_eq!(
        rows.column("same_as"),
        json!([null, null, null, null, 0, null])
    );
    assert_eq!(
        (&rows.column("missed")[1], &rows.column("missed")[2]),
        (&json!(null), &json!("4*3*2*1"))
    );
    assert_eq!(
        grade("--json --output marked.csv --distinct algebraic").column("score"),
        json!([1, 2, 0])
    );
    let said = grade("").out;
    assert!(
        said.starts_with("Ann\tScore -1 (distinct: 1, repeated: 1, wrong: 1)"),
        "{said}"
    );
    assert!(
        said.contains("It repeats answer 1 on line 2: 1*2*3*4")
            && said.contains("Not found (1): 4*3*2*1")
    );
}

#[test]
fn a_contest_may_have_a_column_for_each_answer() {
    let text = "姓名,题目,答案1,答案2,答案3\n小明,1 2 3 4,1*2*3*4,(1+2+3)*4,\n,1 2 3 4,1*2*3*4,,\n";
    let ran = User::new().pipe("grade - --contest --json", text);
    assert_eq!(ran.column("score"), json!([2, 2]));
    assert!(
        ran.status == 2 && ran.err.contains("line 3: “姓名” is empty"),
        "{}",
        ran.err
    );
    let merged =
        "name,cards,answers,\nAnn,1 2 3 4,1*2*3*4,(1+2+3)*4\nAnn\u{a0},4 3 2 1,(1+3)*(2+4),\n";
    assert_eq!(
        User::new()
            .pipe("grade - --contest --json", merged)
            .column("score"),
        json!([3, 3, 3])
    );
}

#[test]
fn an_input_is_never_replaced() {
    let user = with_file("a.csv", CLASS);
    for line in [
        "grade a.csv --output ./a.csv",
        "deal --exclude a.csv --output a.csv",
    ] {
        let ran = user.run(line);
        assert!(
            ran.status == 2 && ran.err.contains("is the file being read"),
            "{}",
            ran.err
        );
    }
    #[cfg(unix)]
    {
        std::os::unix::fs::symlink("a.csv", user.home().join("link.csv")).unwrap();
        assert!(
            user.run("grade a.csv --output link.csv")
                .err
                .contains("is the file being read")
        );
        let mut redirected = user.command("grade - --output a.csv");
        redirected.stdin(fs::File::open(user.home().join("a.csv")).unwrap());
        assert!(
            finish(redirected.spawn().unwrap())
                .err
                .contains("is the file being read")
        );
    }
    assert_eq!(text_of(&user, "a.csv"), CLASS);
}

#[test]
fn a_run_that_fails_leaves_the_old_output() {
    let user = with_file("marked.csv", "old");
    let cut_off = r#"[{"cards": [4, 6], "answer": "4*6"}, {"cards": [4,"#;
    for text in [
        "",
        "cards,answer\n",
        "cards,answer\nx,1\n",
        "cards\n1 2\n",
        cut_off,
    ] {
        assert_eq!(user.pipe("grade - --output marked.csv", text).status, 2);
    }
    assert_eq!(
        (
            text_of(&user, "marked.csv").as_str(),
            user.home().read_dir().unwrap().count()
        ),
        ("old", 1)
    );
    assert!(
        user.pipe("grade - --output missing/a.csv", CLASS)
            .err
            .contains("cannot write missing/a.csv")
    );
    assert!(
        user.pipe("grade - --output a.pdf", CLASS)
            .err
            .contains("cannot be written in that format")
    );
    for line in ["deal --output a.xlsx", "worksheet --output a.PDF"] {
        assert_eq!(
            (
                user.run(line).status,
                user.home().read_dir().unwrap().count()
            ),
            (2, 1)
        );
    }
}

#[test]
fn a_closed_pipe_ends_it_quietly() {
    let user = with_file("rows.jsonl", &many_rows());
    let mut child = user.command("grade rows.jsonl --json").spawn().unwrap();
    BufReader::new(child.stdout.take().unwrap())
        .read_line(&mut String::new())
        .unwrap();
    let ran = finish(child);
    assert_eq!((ran.status, ran.err.lines().count()), (0, 1));
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_reported() {
    let user = with_file("rows.jsonl", &many_rows());
    for line in ["grade rows.jsonl", "deal", "worksheet"] {
        let ran = user.run(&format!("{line} --output /dev/full"));
        assert!(
            ran.status == 2
                && ran
                    .err
                    .contains("cannot write /dev/full: there is no space"),
            "{}",
            ran.err
        );
    }
}

#[test]
fn what_is_dealt_reads_back_in_every_command() {
    let user = User::new();
    let deal = "deal --seed 1 --range 1-6 --targets 1-40";
    let dealt = user.run(&format!("{deal} --count 30 --json"));
    user.run(&format!("{deal} --count 30 --output set.json"));
    assert_eq!(
        serde_json::from_str::<Vec<Value>>(&text_of(&user, "set.json")).unwrap(),
        dealt.json()
    );
    for file in ["set.txt", "set.csv", "set.jsonl", "set.json"] {
        user.run(&format!("{deal} --count 30 --output {file}"));
        for command in ["solve --first", "rate"] {
            let ran = user.run(&format!("{command} --json --file {file}"));
            assert_eq!(
                (ran.column("cards"), ran.column("target")),
                (dealt.column("cards"), dealt.column("target"))
            );
        }
        assert!(
            user.run(&format!("grade {file}"))
                .out
                .starts_with("30 of 30 correct")
        );
        let others = user
            .run(&format!("{deal} --count 500 --json --exclude {file}"))
            .json();
        assert_eq!(others.len(), 500);
        assert!(
            dealt
                .json()
                .iter()
                .all(|old| others.iter().all(|new| old["cards"] != new["cards"]))
        );
    }
}

#[test]
fn an_excluded_hand_is_left_out_in_any_order_and_a_bad_one_is_refused() {
    let deal = |excluded| {
        User::new().pipe(
            "deal --seed 1 --size 2 --range 1-2 --target 2 --count 2 --json --exclude -",
            excluded,
        )
    };
    assert!(
        deal("nums,target\n2 1,99\n")
            .err
            .contains("the number that exist is 1")
    );
    assert!(deal("nums,target\n").err.contains("no hands"));
    let ran = deal("9 9\n2 x\n");
    assert!(
        ran.status == 2 && ran.out.is_empty() && ran.err.contains("line 2"),
        "{}",
        ran.err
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
