use serde_json::json;

use crate::{User, run};

#[test]
fn signs_and_negative_cards_are_not_taken_for_flags() {
    for line in [
        "solve -3 -8 1 1 --rules integers",
        "solve -3_-8_1_1",
        "solve --signs -* 4 7 1",
        "check --rules integers --cards -3_-8 -3*-8",
        "check --signs -+ --cards 25_1 -1+25",
        "deal --range -5--1 --count 3",
    ] {
        let ran = run(line);
        assert_eq!(ran.status, 0, "{line}: {}", ran.err);
    }
    let unknown = run("solve 1 2 3 4 --signs +%");
    assert!(unknown.status == 2 && unknown.err.contains("\"%\""));
    for line in [
        "solve 1 2 3 4 5 6",
        "rate 1 2 3 4 5 6",
        "deal --size 6",
        "census --size 6",
        "worksheet --size 6",
        "play --rules countdown",
    ] {
        let ran = run(&format!("{line} --signs +-*/!"));
        assert!(
            ran.status == 2 && ran.err.contains("^, √ or !"),
            "{line}: {}",
            ran.err
        );
    }
}

/// A dealt file with a column of answers, which are its solutions in brackets.
fn answered(dealt: &str, format: &str) -> String {
    let with_answer = |(place, line): (usize, &str)| match (format, place) {
        ("csv", 0) => format!("{line},answer\n"),
        ("csv", _) => format!("{line},({})\n", line.split(',').nth(3).unwrap()),
        _ => {
            let mut row: serde_json::Value = line.parse().unwrap();
            row["answer"] = format!("({})", row["solution"].as_str().unwrap()).into();
            format!("{row}\n")
        }
    };
    dealt.lines().enumerate().map(with_answer).collect()
}

#[test]
fn dealt_rows_are_marked_under_their_own_rules_with_no_flag() {
    for flags in [
        "--signs +-*/^r! --technique root",
        "--technique power",
        "--technique factorial",
        "--rules integers",
        "--rules starter --range -5-9",
        "--rules countdown --large 2",
    ] {
        for format in ["jsonl", "csv"] {
            let user = User::new();
            let dealt = user.run(&format!(
                "deal --seed 1 --count 12 {flags} --format {format}"
            ));
            let file = answered(&dealt.out, format);
            let marked = user.pipe("grade - --output marked.xlsx", file);
            marked.assert_says(0, "Answers are from “answer”");
            for ran in [marked, user.run("grade marked.xlsx")] {
                assert!(
                    ran.out.starts_with("12 of 12"),
                    "{flags}: {}{}",
                    ran.out,
                    ran.err
                );
            }
        }
    }
}

#[test]
fn a_technique_adds_its_sign_to_a_deal_unless_the_signs_are_given() {
    for (technique, sign) in [("power", '^'), ("root", '√'), ("factorial", '!')] {
        let deal = format!("deal --seed 1 --count 1 --json --technique {technique}");
        assert_eq!(
            run(&deal).column("rules"),
            json!([format!("standard --signs +-*/{sign}")])
        );
        assert_eq!(run(&format!("{deal} --signs +-*/")).status, 2);
    }
    let sums = "deal --seed 1 --technique add-subtract";
    assert_eq!(run(sums).out, run(&format!("{sums} --signs +-*/")).out);
}

#[test]
fn a_row_may_list_its_signs_unless_a_flag_does() {
    let (right, wrong) = ("correct", "forbidden_operator");
    let csv =
        "cards,rules,Signs,answer\n4 6,,+ -,4*6\n4 1,junior,*!,4!*1\n4 6,standard --signs +,,4*6";
    let json = r#"{"cards":[4,6],"meta":{"signs":["+","-"]},"answer":"4*6"}"#;
    for (file, flags, verdicts) in [
        (csv, "", json!([wrong, right, wrong])),
        (csv, "--rules classic", json!([wrong, right, right])),
        (csv, "--signs *", json!([right, wrong, right])),
        (json, "", json!([wrong])),
    ] {
        let ran = User::new().pipe(&format!("grade - --json {flags}"), file);
        assert_eq!(ran.column("verdict"), verdicts, "{flags}: {}", ran.err);
        assert_eq!(ran.err.contains("Signs listed"), !flags.contains("signs"));
    }
}

#[test]
fn each_pupil_in_a_grid_may_have_rules_and_signs() {
    let csv = "name,1 5 5 5,rules,signs\nAnn,(5-1/5)*5,classic,\nBo,(5-1/5)*5,,+-\nCy,(5-1/5)*5,,";
    let ran = User::new().pipe("grade - --json", csv);
    assert_eq!(
        ran.column("verdict"),
        json!(["forbidden_step", "forbidden_operator", "correct"])
    );
    assert!(!ran.err.contains("Not used"), "{}", ran.err);
}

#[test]
fn rules_or_signs_that_are_misspelt_are_named() {
    for (heading, cell, cause, flag) in [
        ("rules", "juniour", "is not a rule set", "--rules junior"),
        (
            "rules",
            "junior --sings +",
            "is not a rule set",
            "--rules junior",
        ),
        ("signs", "plus", "is not a list of signs", "--signs *"),
    ] {
        let file = format!("cards,{heading},answer\n4 6,{cell},4*6");
        for command in ["grade -", "solve --file -", "rate --file -"] {
            let ran = User::new().pipe(command, &file);
            ran.assert_says(2, &format!("line 2: “{cell}” {cause}"));
            ran.assert_says(2, &format!("--{heading}"));
            assert_eq!(
                User::new().pipe(&format!("{command} {flag}"), &file).status,
                0
            );
        }
    }
}

#[test]
fn a_grids_headings_may_have_negative_cards() {
    let user = User::new();
    std::fs::write(
        user.home().join("class.csv"),
        "Name,-3 -8 1 1,Q2: 2 -12 -1 1\nAda,(-3)×(-8)×1×1,2×(-12)×(-1)×1\nBo,3×8×1×1,\n",
    )
    .unwrap();
    let marked = user.run("grade class.csv --rules integers --json");
    assert_eq!(
        marked.column("verdict"),
        json!(["correct", "correct", "wrong_cards", "no_answer"]),
        "{}",
        marked.err
    );
}

#[test]
fn a_paper_keeps_its_signs_its_negative_cards_and_its_large_tiles_in_its_code() {
    for flags in [
        "--technique add-subtract",
        "--technique factorial",
        "--rules integers --range -9-9 --hand -3_-8_1_1 --count 4",
        "--rules countdown --large 4 --count 2 --level hard",
    ] {
        let sheet = run(&format!("worksheet --seed 1 {flags}")).out;
        let code = sheet
            .split("make24-paper:")
            .nth(1)
            .unwrap()
            .split(':')
            .next()
            .unwrap();
        assert_eq!(
            run(&format!("worksheet --paper {code}")).out,
            sheet,
            "{flags}"
        );
    }
    let sums = run("worksheet --seed 1 --count 40 --technique add-subtract").out;
    assert!(!sums.contains(['×', '÷']));
}

#[test]
fn nearest_wins_ends_with_a_total_and_the_history_keeps_the_signs() {
    let user = User::new();
    let near = user.pipe(
        "play --mode nearest --hand 25_50_75_100_3_6 --target 952",
        "100*(6+3)+50\n",
    );
    assert!(
        near.out.contains("= 952") && near.out.trim_end().ends_with("7/10"),
        "{}",
        near.out
    );
    user.pipe("play --mode practice --hand 1_1_1_1 --signs +!", "skip\n");
    let again = user.pipe("play --missed --rounds 1", "(1+1+1+1)!\n");
    assert!(again.out.trim_end().ends_with("10/10"), "{}", again.out);
}

#[test]
fn a_negative_card_that_lost_its_sign_is_told_how_to_keep_it() {
    let ran = run("check --rules integers --cards=-3,8,12,7 8+12+7-3");
    assert!(
        ran.status == 1 && ran.out.contains("write + (−3)"),
        "{}",
        ran.out
    );
}
