//! Marking a class: grids, papers, points and the report.

use std::fs;

use make24_table::{Opened, ReadOptions};
use serde_json::{Value, json};

use crate::User;

const GRID: &str = "name,1 2 3 4,3 3 8 8\n\
    Ann,1*2*3*4; 4*3*2*1; (1+2+3)*4,8/(3-8/3)\n\
    Bo,1+2+3+4,不会\n\
    Cy,\"先算1+2=3\n再算3+3=6\n最后6×4=24\",3*8=24-3=21+8\n\
    Di,(1+3)*(2+4),\n";

fn report(user: &User, flags: &str, file: &str) -> Value {
    let ran = user.pipe(&format!("grade - --report r.json {flags}"), file);
    assert_eq!(ran.status, 0, "{}", ran.err);
    serde_json::from_slice(&fs::read(user.home().join("r.json")).unwrap()).unwrap()
}

fn each(list: &Value, field: &str) -> Value {
    list.as_array()
        .unwrap()
        .iter()
        .map(|item| item[field].clone())
        .collect()
}

/// Each pupil's score, in the order of their names.
fn scores(report: &Value) -> Value {
    let mut pupils = report["pupils"].as_array().unwrap().clone();
    pupils.sort_by_key(|pupil| pupil["name"].to_string());
    each(&pupils.into(), "score")
}

#[test]
fn a_grid_gives_a_row_for_each_answer_pupil_by_pupil() {
    let ran = User::new().pipe("grade - --json", GRID);
    let (right, blank) = ("correct", "no_answer");
    assert_eq!(
        ran.column("name"),
        json!([
            "Ann", "Ann", "Ann", "Ann", "Bo", "Bo", "Cy", "Cy", "Di", "Di"
        ])
    );
    assert_eq!(
        ran.column("verdict"),
        json!([
            right,
            right,
            right,
            right,
            "wrong_value",
            blank,
            right,
            "wrong_cards",
            right,
            blank
        ])
    );
    let row = &ran.json()[2];
    assert_eq!(
        [&row["cards"], &row["target"], &row["answer"]],
        [&json!([1, 2, 3, 4]), &json!(24), &json!("(1+2+3)*4")]
    );
    assert!(
        ran.json()[7]["message"]
            .to_string()
            .contains("running equals")
    );
}

#[test]
fn childrens_answers_get_their_verdicts_through_extraction_too() {
    let ran = User::new().pipe(
        "grade - --json",
        include_str!("../../../engine/tests/data/pupils-answers.jsonl"),
    );
    assert_eq!(
        (ran.json().len(), ran.column("verdict")),
        (10, ran.column("input_verdict"))
    );
    let methods = User::new().pipe(
        "grade - --json",
        "cards,answer\n1 2 3 4,方法一：1+2+3+4 方法二：1*2*3*4",
    );
    assert_eq!(methods.column("verdict"), json!(["wrong_value", "correct"]));
}

#[test]
fn the_teacher_sets_the_points_the_penalty_and_what_is_the_same() {
    for (flags, expected) in [
        ("", [2, 0, 1, 1]),
        ("--points 5 --penalty 2", [10, -2, 3, 5]),
        ("--contest", [2, -1, 0, 1]),
        ("--contest --penalty 0", [3, 0, 1, 1]),
        ("--contest --distinct none", [4, -1, 0, 1]),
    ] {
        assert_eq!(
            scores(&report(&User::new(), flags, GRID)),
            json!(expected),
            "{flags}"
        );
    }
    let contest = User::new().pipe(
        "grade - --contest --points 5 --penalty 0 --json --output a.csv",
        GRID,
    );
    assert_eq!(
        (contest.column("score"), contest.column("wrong")),
        (json!([15, 0, 5, 5]), json!([0, 1, 1, 0]))
    );
}

#[test]
fn the_report_ranks_pupils_and_finds_what_was_hard() {
    let report = report(&User::new(), "", &format!("{GRID}Ed,1*2*3*4,no\n"));
    assert_eq!(
        each(&report["pupils"], "name"),
        json!(["Ann", "Cy", "Di", "Ed", "Bo"])
    );
    assert_eq!(each(&report["pupils"], "rank"), json!([1, 2, 2, 2, 5]));
    assert_eq!(
        (
            each(&report["puzzles"], "cards"),
            each(&report["puzzles"], "right")
        ),
        (json!(["3 3 8 8", "1 2 3 4"]), json!([1, 4]))
    );
    assert_eq!(
        (
            &report["techniques"][0]["id"],
            each(&report["techniques"], "is_weak")
        ),
        (&json!("fraction"), json!([true, false]))
    );
    let follow_up = report["follow_up"].as_str().unwrap();
    assert!(follow_up.starts_with("techniques=fraction&rules=standard&like="));
}

#[test]
fn a_paper_gives_its_hands_rules_tasks_and_points() {
    let user = User::new();
    let sections = "--section task=many_hands=1,2,3,4_points=2 --section task=impossible_hands=1,1,1,1;2,4,6,8_points=3";
    assert_eq!(
        user.run(&format!(
            "worksheet --rules junior --hand 1_5_5_5 --output p.html {sections}"
        ))
        .status,
        0
    );
    let file = "姓名,第1题,第2题,第3题,第4题\n\
        A,无解,方法一：1*2*3*4 方法二：(1+2+3)*4,×,能\n\
        B,(5-1/5)*5,1*2*3*4 或 4*3*2*1,能,8*4-6-2\n";
    assert_eq!(
        scores(&report(&user, "--paper p.html", file)),
        json!([1 + 4 + 3 + 3, 2 + 3])
    );
    let ran = user.pipe("grade - --paper p.html", file);
    assert!(
        ran.out
            .starts_with("1\tA\t11\t✓ ✓2 ✓ ✓\n2\tB\t5\t✗ ✓ ✗ ✓\n"),
        "{}",
        ran.out
    );
    let ran = user.pipe("grade -", file);
    ran.assert_says(2, "--paper");
}

#[test]
fn a_races_results_keep_their_own_points() {
    let file = "round,cards,target,rules,player,answer,verdict,seconds,points\n\
        1,4 6,24,standard,Ann,4+6,wrong_value,2.0,0\n1,4 6,24,standard,Ann,4*6,correct,3.0,870\n\
        1,4 6,24,standard,Bo,,no_answer,,0\n2,4 6,24,standard,Bo,6*4,correct,1.0,990\n";
    let report = report(&User::new(), "", file);
    assert_eq!(
        (scores(&report), &report["numbers"]),
        (json!([870, 990]), &json!([1, 2]))
    );
}

#[test]
fn a_races_results_count_no_miss_for_those_who_had_no_time() {
    let tries_and_standing = |added: &str, winner: &str, others: &str| {
        let mut file =
            format!("round,cards,target,rules,player,answer,verdict,seconds,points{added}\n");
        for name in ["A", "B", "C", "D", "E"] {
            file += &format!("1,1 2 3 4,24,standard,{name},,no_answer,,0{others}\n");
        }
        file += &format!("1,1 2 3 4,24,standard,Z,1*2*3*4,correct,2.0,{winner}\n");
        let report = report(&User::new(), "", &file);
        assert_eq!(report["pupils"][5]["rank"], 2);
        json!([
            report["puzzles"][0]["tries"],
            report["techniques"][0]["standing"]
        ])
    };
    let (unclear, weak) = (
        json!([1, "too few answers to tell"]),
        json!([6, "needs practice"]),
    );
    assert_eq!(tries_and_standing("", "1", ""), unclear);
    assert_eq!(tries_and_standing("", "980", ""), weak);
    assert_eq!(
        tries_and_standing(",task,cut_short", "980,one,FALSE", ",one,TRUE"),
        unclear
    );
    assert_eq!(
        tries_and_standing(",task,cut_short", "1,many,false", ",many,false"),
        weak
    );
}

#[test]
fn a_report_is_in_the_teachers_language_and_pupils_text_stays_text() {
    let user = User::new();
    let file = "姓名,1 2 3 4\n<b>甲</b>,1*2*3/4\n=1+1,=HYPERLINK(1)\n,1*2*3*4\n丙,1*2*3*4\n丙,\n";
    for name in ["r.html", "r.xlsx"] {
        assert_eq!(
            user.pipe(&format!("grade - --lang zh --report {name}"), file)
                .status,
            2
        );
    }
    let html = user.text_of("r.html");
    for words in [
        "&lt;b&gt;甲",
        "1×2×3÷4",
        "第 4 行：“姓名”是空的",
        "“丙”各有不止一行",
    ] {
        assert!(html.contains(words), "{words}");
    }
    assert!(!html.contains("<b>") && !html.contains("wrong_value") && !html.contains("置信"));
    let book = fs::read(user.home().join("r.xlsx")).unwrap();
    let answers = ReadOptions {
        sheet: Some("答题明细".into()),
        ..ReadOptions::default()
    };
    let outline = Opened::read(&book[..], None, answers).unwrap().outline();
    assert_eq!(
        outline.examples[..6],
        ["<b>甲</b>", "1", "1 2 3 4 → 24", "1×2×3÷4", "✗", "0"]
    );
}

#[test]
fn bands_take_the_place_of_ranks_when_asked_and_in_chinese() {
    let user = User::new();
    let file = "name,1 2 3 4,3 3 8 8,1 5 5 5\nAnn,✓,✗,✓\nBo,✓,✓,✓\nCy,absent,,\n";
    for (flags, places) in [
        ("", "1 Bo, 2 Ann, – Cy"),
        ("--bands", "Pass Ann, Excellent Bo, – Cy"),
        ("--lang zh", "合格 Ann, 优秀 Bo, – Cy"),
        ("--lang zh --ranks", "1 Bo, 2 Ann, – Cy"),
    ] {
        let out = user
            .pipe(&format!("grade - --report r.json {flags}"), file)
            .out;
        let lines = out
            .lines()
            .take(3)
            .map(|line| Vec::from_iter(line.split('\t').take(2)).join(" "));
        assert_eq!(Vec::from_iter(lines).join(", "), places);
        let report: serde_json::Value =
            serde_json::from_slice(&fs::read(user.home().join("r.json")).unwrap()).unwrap();
        assert!(report["pupils"][1]["rank"] == 2 && report["pupils"][1]["band"] == "pass");
    }
}

#[test]
fn a_report_never_replaces_another_file_of_the_run() {
    let user = User::new();
    user.run("worksheet --output p.html");
    fs::write(
        user.home().join("a.json"),
        r#"[{"cards":"4 6","answer":"4*6"}]"#,
    )
    .unwrap();
    for (flags, cause) in [
        ("--report a.json", "is the file being read"),
        ("--paper p.html --report p.html", "is the file being read"),
        ("--report b.xlsx --output b.xlsx", "different names"),
        ("--report b.pdf", ".xlsx, .html"),
    ] {
        let ran = user.run(&format!("grade a.json {flags}"));
        ran.assert_says(2, cause);
    }
    assert_eq!(user.home().read_dir().unwrap().count(), 2);
}

#[test]
fn a_report_holds_only_the_answers_that_were_given() {
    let row = |pupil: u32, step: u32| format!("P{pupil},{} 1,{0}*1\n", (3 * pupil + step) % 60 + 1);
    let rows =
        String::from_iter((0..40).flat_map(|pupil| (0..3).map(move |step| row(pupil, step))));
    let (user, file) = (User::new(), format!("name,cards,answer\n{rows}"));
    let report = report(&user, "", &file);
    assert_eq!(report["numbers"].as_array().unwrap().len(), 60);
    assert_eq!(
        each(&report["pupils"][0]["questions"], "number"),
        json!([22, 23, 24])
    );
    let ran = user.pipe("grade - --report r.html", &file);
    assert!(
        ran.out.starts_with("1\tP7\t1\t22 ✗  23 ✗  24 ✓\n"),
        "{}",
        ran.out
    );
    let html = user.text_of("r.html");
    assert!(html.contains("22 ✗  23 ✗  24 ✓") && !html.contains("<td></td>"));
}
