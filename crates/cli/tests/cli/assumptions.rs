//! No file is misread in silence: a run says what it took for what, or stops and names the flag that decides.

use serde_json::{Value, json};

use crate::{Ran, User};

fn pipe(line: &str, input: impl AsRef<[u8]>) -> Ran {
    User::new().pipe(line, input)
}

#[test]
fn every_command_says_in_one_line_what_it_took() {
    let gbk = b"id,nums,answer\n1,4 6,4\xa1\xc16\n";
    let said = |line| pipe(line, gbk).err;
    let guess = "The encoding is guessed to be GBK; --encoding names another.";
    assert_eq!(
        said("grade -"),
        format!(
            "Answers are from “answer”. Cards are from “nums”. The target is 24, as no column gives one. {guess}\n"
        )
    );
    assert_eq!(
        said("solve --file - --target 10 --encoding cp936"),
        "Cards are from “nums”. The target is 10, as given.\n"
    );
    assert_eq!(
        said("rate --file - --encoding gbk --lang zh"),
        "题目取自“nums”。没有目标数列，按 24 算。\n"
    );
    assert_eq!(
        said("deal --seed 1 --exclude - --encoding gbk"),
        "Cards are from “nums”.\nHands left out, from -: 1\n"
    );
    pipe("solve --file -", "cards\n").assert_says(0, "no hands");
    pipe("grade - --encoding morse", gbk).assert_says(2, "such as utf-8");
}

#[test]
fn the_report_has_the_same_facts() {
    let rows =
        "{\"nums\":[4,6],\"target\":10,\"output\":\"4+6\"}\n{\"nums\":[4,6],\"output\":\"4*6\"}";
    for flags in ["", "--contest --by nums"] {
        let ran = pipe(&format!("grade - --json --output a.csv {flags}"), rows);
        let read = &ran.json()[0]["read"];
        assert_eq!(
            (&read[0]["target_column"], &read[0]["answer_columns"]),
            (&json!("target"), &json!(["output"]))
        );
        assert_eq!(
            (&read[1]["line"], &read[1]["target"]),
            (&json!(2), &json!(24))
        );
        ran.assert_says(0, read[1]["message"].as_str().unwrap());
    }
}

#[test]
fn an_encoding_that_shows_late_is_said_then() {
    let file = [
        b"cards,answer\n",
        "4 6,4*6\n".repeat(60_000).as_bytes(),
        b"4 6,4\xa1\xc16\n",
    ]
    .concat();
    let ran = pipe("grade -", file);
    ran.assert_says(0, "guessed to be GBK");
    assert!(ran.out.starts_with("60001 of 60001"), "{}", ran.out);
}

#[test]
fn a_wrong_guess_at_the_encoding_does_not_count_against_the_pupil() {
    // With nothing but signs to go by, GBK is taken for Cyrillic.
    let gbk = include_bytes!("../files/gbk-signs-only.csv");
    for flags in ["--json", "--json --contest"] {
        let ran = pipe(&format!("grade - {flags}"), gbk);
        ran.assert_says(2, "Name the right one with --encoding");
        assert_eq!(ran.out, "");
    }
    assert_eq!(
        pipe("grade - --json --encoding gbk", gbk).column("verdict"),
        json!(vec!["correct"; 6])
    );
}

#[test]
fn an_index_beside_the_cards_does_not_let_test_hands_into_a_deal() {
    let deal = "deal --seed 1 --size 2 --range 1-2 --target 2 --count 1 --json --exclude -";
    for (file, left) in [(",cards\n0,1 2\n", [1, 1]), ("cards,\n1 1,0\n", [1, 2])] {
        assert_eq!(pipe(deal, file).column("cards"), json!([left]));
    }
}

#[test]
fn cards_that_are_run_together_get_the_advice_of_the_command_line() {
    for line in [
        "solve --file -",
        "rate --file -",
        "deal --exclude -",
        "grade -",
    ] {
        let ran = pipe(line, "cards,answer\n1158,(5-1-1)*8\n");
        ran.assert_says(2, "line 2: “1158” is one card. Put spaces between cards.");
        assert_eq!(ran.out, "");
    }
    assert_eq!(
        pipe("solve --file - --json", "cards,target\n100,100").column("solvable"),
        json!([true])
    );
}

#[test]
fn a_path_that_is_in_no_row_gives_no_summary() {
    let (row, late) = (
        "{\"cards\":[4,6],\"a\":{}}\n".repeat(600),
        "{\"cards\":[4,6],\"a\":{\"b\":\"4*6\"}}",
    );
    let ran = pipe("grade - --answer-column a.b", &row);
    ran.assert_says(2, "No row has anything at “a.b”");
    assert_eq!(ran.out, "");
    let ran = pipe("grade - --answer-column a.b", row + late);
    assert!(
        ran.status == 0 && ran.out.contains("1 of 601 correct"),
        "{}",
        ran.out
    );
}

/// The score of each pupil of a contest in which every row has the same right answer.
fn scores(headings: &str, pupils: &[&str]) -> (Value, Ran) {
    let rows = String::from_iter(pupils.iter().map(|pupil| format!("{pupil},4 6,4*6\n")));
    let ran = pipe(
        "grade - --contest --json --output a.csv",
        format!("{headings},cards,answer\n{rows}"),
    );
    (ran.column("score"), ran)
}

#[test]
fn namesakes_are_told_apart_by_class_or_number() {
    for headings in [
        "name,Class",
        "姓名,班級",
        "name,number",
        "姓名,座號",
        "Name,Student No.",
        "1、您的姓名,2、班级",
    ] {
        assert_eq!(
            scores(headings, &["A,12", "A,27"]).0,
            json!([1, 1]),
            "{headings}"
        );
    }
    assert_eq!(
        scores("name,id", &["A,12", "A,27", "A,12"]).0,
        json!([0, 1])
    );
    let by_name = pipe(
        "grade - --by name --json --output a.csv",
        "name,class,cards,answer\nA,1,4 6,4*6\nA,2,4 6,4+6",
    );
    assert_eq!(by_name.column("correct"), json!([1, 0, 1]));
}

#[test]
fn the_number_of_a_row_or_a_puzzle_does_not_split_a_pupil() {
    for (headings, rows) in [
        ("ID,name", ["1,A", "2,A", "3,B", "4,B"]),
        ("number,name", ["1,A", "2,A", "3,B", "4,B"]),
        ("No.,name", ["1,A", "2,A", "1,B", "2,B"]),
    ] {
        assert_eq!(scores(headings, &rows).0, json!([0, 0]), "{rows:?}");
    }
}

#[test]
fn one_name_is_one_pupil_however_it_is_stored() {
    for names in [
        ["Zoë", "Zoe\u{308}"],
        ["Ann Li", "Ａｎｎ\u{3000}Ｌｉ"],
        ["Ann Li", "Ann  Li"],
    ] {
        assert_eq!(scores("name", &names).0, json!([0]), "{names:?}");
    }
}

#[test]
fn names_that_are_nearly_alike_are_kept_apart_with_a_note() {
    for (headings, names, note) in [
        (
            "name",
            ["Ann", "ann"],
            "“Ann” and “ann” differ only in case",
        ),
        ("name", ["张三", "张 三"], "differ only in case or spaces"),
        (
            "name,class",
            ["Ann,7A", "Ann,"],
            "differ only by an empty cell",
        ),
    ] {
        let (scores, ran) = scores(headings, &names);
        assert_eq!(scores, json!([1, 1]));
        ran.assert_says(0, note);
    }
    scores("name,class", &["Ann,7A", ",7B"])
        .1
        .assert_says(2, "line 3: “name” is empty");
}

#[test]
fn a_form_may_ask_for_the_name_in_a_teachers_own_words() {
    for heading in [
        "What's your name?",
        "Student’s name",
        "1、你叫什么名字？",
        "孩子姓名（必填）",
    ] {
        let file = format!("Timestamp,{heading},Cards,Answer\n10:02,Ann,4 6,4*6\n");
        let groups = pipe("grade - --json --output a.csv --contest", &file).column("group");
        assert_eq!(groups[0], json!({ heading: "Ann" }));
    }
}

#[test]
fn a_forms_own_empty_name_gives_way_to_the_one_that_was_asked_for() {
    let file =
        "ID,Email,Name,Name2,Cards,Answer\n1,anonymous,,Ann,4 6,4*6\n2,anonymous,,Bo,4 6,4*6\n";
    for flags in ["--contest", "--by name"] {
        let groups = pipe(&format!("grade - --json --output a.csv {flags}"), file).column("group");
        assert_eq!(
            groups.as_array().unwrap()[..2],
            [json!({"Name2": "Ann"}), json!({"Name2": "Bo"})]
        );
    }
}

#[test]
fn a_spreadsheet_is_named_as_the_cause_of_a_result_or_a_date() {
    let messages = |flags, file: &str| {
        pipe(&format!("grade - --json --cards 12_3 {flags}"), file).column("message")
    };
    for (answer, cause) in [
        ("24", Some("saved only the result")),
        ("23.99999999", Some("saved only the result")),
        ("#DIV/0!", Some("saved only the result")),
        ("12-Mar", Some("made a date")),
        ("3月12日", Some("made a date")),
        ("2026/3/12", Some("made a date")),
        ("12/03/2026 00:00", Some("made a date")),
        ("12-3-4", None),
        ("12/3", None),
    ] {
        for flags in ["", "--contest"] {
            let message = messages(flags, &format!("answer\n{answer}"))[0].to_string();
            assert_eq!(
                message.contains(cause.unwrap_or("spreadsheet")),
                cause.is_some(),
                "{message}"
            );
        }
    }
    assert!(
        !messages("", r#"{"answer":"24"}"#)
            .to_string()
            .contains("spreadsheet")
    );
}

#[test]
fn an_open_question_names_the_flag_that_settles_it() {
    for (file, flag, value) in [
        (
            "cards,Target for today,answer\n4 6,10,4+6",
            "--target-column",
            "Target_for_today",
        ),
        ("cards,target-x,answer\n4 6,10,4*6", "--target", "24"),
        (
            r#"{"target":10,"rows":[{"cards":[4,6],"answer":"4+6"}]}"#,
            "--target",
            "10",
        ),
        (
            "cards,answer,gpt4-answer\n4 6,6*4,4*6",
            "--answer-column",
            "gpt4-answer",
        ),
        ("a,b,c,d,answer\n4,,6,,4*6", "--mixed-sizes", ""),
        (
            r#"{"prompt":"Use these numbers: 4 and 6","output":"4*6"}"#,
            "--pattern",
            ":(?<cards>.*)",
        ),
    ] {
        pipe("grade -", file).assert_says(2, flag);
        assert_eq!(
            pipe(&format!("grade - --json {flag} {value}"), file).column("verdict"),
            json!(["correct"]),
            "{file}"
        );
    }
}

#[test]
fn a_kind_of_file_that_is_not_read_is_named_with_what_to_do() {
    pipe("solve --file -", b"\xff\xff\xff\xff\x10\x01\0\0\x10\0\0\0")
        .assert_says(2, "(Arrow) are not read. Load it with pandas");
    pipe("grade -", b"\x1f\x8b\x08").assert_says(2, "Unpack it");
}
