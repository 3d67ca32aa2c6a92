//! The answers are evidence, and every row and column is accounted for.

use serde_json::json;

use crate::{Ran, User};

/// Two questions: 1 2 3 4 and 3 3 8 8.
const PAPER: &str = "--paper 0420-0085-0460-02SG-0820-20G3-0G20-60R8-12RA-2";

fn grade(flags: &str, file: &str) -> Ran {
    User::new().pipe(&format!("grade - {flags}"), file)
}

/// Each pupil's name and score, best first.
fn scores(flags: &str, file: &str) -> String {
    let ran = grade(&format!("--report r.json {flags}"), file);
    assert_eq!(ran.status, 0, "{file}: {}", ran.err);
    let pupils = ran.out.lines().take_while(|line| !line.is_empty());
    Vec::from_iter(pupils.map(|line| Vec::from_iter(line.split('\t').skip(1).take(2)).join(" ")))
        .join(", ")
}

#[test]
fn a_wrong_plan_stops_before_any_mark_and_names_the_flag_that_mends_it() {
    for (file, suggestion, flags) in [
        (
            "name,1 2 3 6,2 2 3 3\nA,1*2*3*6,2*2*3*3\nB,(1+2+3)*6,3*3*(2+2)",
            "make 36",
            "--target 36",
        ),
        (
            "name,1 2 3 4,1 2 3 6 (36)\nA,1*2*3*4,1*2*3*6",
            "are for 1 2 3 6 → 36",
            "--column 1_2_3_6_(36)=1_2_3_6_->_36",
        ),
        (
            "name,1 2 3 4,3 3 8 9\nA,1*2*3*4,8/(3-8/3)\nB,1*2*3*4,8/(3-8/3)\nC,4*3*2*1,8/(3-8/3)",
            "are for 3 3 8 8 → 24",
            "--column 3_3_8_9=3_3_8_8",
        ),
        (
            "name,1 2 3 4,Bonus\nA,1*2*3*4,8/(3-8/3)",
            "--column \"Bonus=3 3 8 8 → 24\"",
            "--column bonus=3_3_8_8",
        ),
        (
            "cards,answer\n12 30 7 35,12+30-7\n20 6 3 38,20+6*3",
            "the last of their numbers",
            "--target-at last",
        ),
        (
            "cards,answer\n35 12 30 7,12+30-7\n38 20 6 3,20+6*3",
            "the first of their numbers",
            "--target-at first",
        ),
        (
            "cards,aim,answer\n12 30 7,35,12+30-7\n20 6 3,38,20+6*3",
            "the number in “aim”",
            "--target-column aim",
        ),
    ] {
        let ran = grade("--json", file);
        let flag = flags.split(' ').next().unwrap();
        let is_said = [suggestion, flag, "--anyway"]
            .iter()
            .all(|words| ran.err.contains(words));
        assert!(
            ran.status == 2 && ran.out.is_empty() && is_said,
            "{file}: {}",
            ran.err
        );
        assert_eq!(grade("--json --anyway", file).status, 0, "{file}");
        let mended = grade(&format!("--json {flags}"), file);
        assert!(
            mended.status == 0 && mended.json().iter().all(|row| row["verdict"] == "correct"),
            "{file}: {}",
            mended.err
        );
    }
}

#[test]
fn every_command_that_reads_hands_weighs_their_answers() {
    let file = "cards,solution\n12 30 7 35,12+30-7\n20 6 3 38,20+6*3";
    for command in [
        "solve --json --file -",
        "rate --json --file -",
        "deal --seed 1 --json --exclude -",
    ] {
        let ran = User::new().pipe(command, file);
        assert!(
            ran.status == 2 && ran.out.is_empty() && ran.err.contains("--target-at"),
            "{}",
            ran.err
        );
        assert_eq!(
            User::new()
                .pipe(&format!("{command} --target-at last"), file)
                .status,
            0
        );
    }
    let solved = User::new().pipe("solve --json --target-at last --file -", file);
    assert_eq!(
        (solved.column("target"), &solved.column("cards")[0]),
        (json!([35, 38]), &json!([12, 30, 7]))
    );
}

#[test]
fn answers_to_another_version_name_it() {
    let user = User::new();
    user.run("worksheet --seed 3 --count 3 --versions 2 --output p.html");
    let set = |letter| {
        let rows = user.pipe(
            &format!("grade - --json --paper p.html --paper-version {letter}"),
            "name,Q1,Q2,Q3\nA,,,",
        );
        let hands = String::from_iter(rows.json().iter().map(|row| format!("{}\n", row["cards"])));
        let solved = user.pipe("solve --first --json --file -", hands).json();
        Vec::from_iter(
            solved
                .iter()
                .map(|row| row["solutions"][0].as_str().unwrap().to_owned()),
        )
        .join(",")
    };
    let (a, b) = (set('A'), set('B'));
    let ran = user.pipe(
        "grade - --paper p.html --paper-version A",
        format!("name,Q1,Q2,Q3\nX,{b}\nY,{b}"),
    );
    ran.assert_says(2, "They fit version B");
    let one = user.pipe(
        "grade - --paper p.html",
        format!("name,version,Q1,Q2,Q3\nX,A,{a}\nY,A,{b}\nZ,A,{a}"),
    );
    assert!(
        one.status == 2 && one.err.contains("line 3 are for version B"),
        "{}",
        one.err
    );
    let both = format!("Version A\nname,Q1,Q2,Q3\nX,{a}\n\nVersion B\nname,Q1,Q2,Q3\nY,{b}");
    let ran = user.pipe("grade - --paper p.html", both);
    assert!(
        ran.out.starts_with("1\tX\t3\t✓ ✓ ✓\n1\tY\t3\t✓ ✓ ✓\n\n"),
        "{}{}",
        ran.out,
        ran.err
    );
}

#[test]
fn a_teachers_own_marks_are_read() {
    for (file, expected) in [
        ("Name,Q1,Q2\nAnn,√,✔️\nBo,×,✅\nCy,x,-", "Ann 2, Bo 1, Cy 0"),
        (
            "Name,Q1,Q2,Total\nAnn,1,1,2\nBo,0,1,1\nClass average,0.5,1,1.5",
            "Ann 2, Bo 1",
        ),
        ("Name,Q1 /3,Q2 /3\nAnn,3,2\nBo,0,1", "Ann 5, Bo 1"),
        (
            "Name,Q1,Q2\nAnn,✓,8/(3-8/3)\nBo,✓,✗\nCy,✗,✗",
            "Ann 2, Bo 1, Cy 0",
        ),
        (
            "姓名,错题\n甲,全对\n乙,第2题\n丙,1-2\n丁,缺考",
            "甲 2, 乙 1, 丙 0, 丁 absent",
        ),
        ("Name,Q1,Q2\nAnn,2/2,2 / 2\nBo,2/2,0/2", "Ann 4, Bo 2"),
        (
            "Name,Q1,Q2\nAnn,correct,correct\nBo,correct,wrong",
            "Ann 2, Bo 1",
        ),
        // Among written answers, a tick is the pupil's own.
        (
            "Name,Q1,Q2\nAnn,1*2*3*4,3*8\nBo,✓,1\nCy,1*2*3*4,",
            "Ann 1, Cy 1, Bo 0",
        ),
    ] {
        assert_eq!(scores(PAPER, file), expected, "{file}");
    }
}

#[test]
fn marks_that_could_mean_two_things_are_asked_about() {
    for (file, cause) in [
        ("Name,Q1,Q2\nAnn,,✗\nBo,✗,", "no ticks"),
        ("Name,Q1,Q2\nAnn,Y,N\nBo,Y,Y", "“Y” is not a mark"),
        (
            "Name,Q1,Q2\nAnn,1,1\nBo,1,1\nCy,0,1\nGot it,2,3",
            "line 5: “2” is not understood",
        ),
        (
            "Name,Wrong\nAnn,1\nMarked on the third of May,",
            "may be a title",
        ),
        ("Name,Q1,Name,Q1\nAnn,✓,Bo,✗", "side by side"),
        (
            "Name,Q1\nOut of,5\nAnn,3\n\nName,Q1\nOut of,10\nBo,3",
            "different full marks",
        ),
        (
            "Name,Q1,Q2\nAnn,✓,✗\n\n4B\nName,Q2,Q1\nAnn,✓,✗",
            "under an earlier header",
        ),
        (
            "Name,Q1,Q1 again\nAnn,1+2+3+4,1*2*3*4",
            "“Q1 again” holds answers",
        ),
        ("Q1,Q2\n✓,✗\n✓,✓", "the pupil's name"),
        ("Name,Wrong\nAnn,0\nBo,2", "only count them"),
        ("Name,Wrong\nAnn,1\nBo,7", "line 3: “7” is not understood"),
        (
            "Name,Q1,Q2\nAnn,1,1\nBo,0,0.5",
            "line 3: “0.5” is not understood",
        ),
    ] {
        let ran = grade(PAPER, file);
        assert!(
            ran.status == 2 && ran.err.contains(cause),
            "{file}: {}",
            ran.err
        );
    }
}

#[test]
fn an_absent_pupil_loses_nothing_and_is_in_no_average() {
    let file = "Name,Status,Q1,Q2\nAnn,,1*2*3*4,3*8\nBo,,absent,\nCy,Absent,,\nDi,,n/a,/";
    let ran = grade(&format!("{PAPER} --points 4 --penalty 1"), file);
    assert!(
        ran.out
            .contains("Pupils: 2. Questions: 2. Average score: 1.5."),
        "{}",
        ran.out
    );
    assert!(
        ran.out.contains("“Bo”, “Cy”") && ran.out.contains("with 0 of 2 right"),
        "{}",
        ran.out
    );
}

#[test]
fn each_pupil_gets_their_own_answers_and_no_others() {
    let (right, wrong) = ("1×2×3×4,8÷(3-8÷3)", "1×2×3×4,3×8");
    for (file, expected) in [
        (
            format!("Given,Surname,1 2 3 4,3 3 8 8\nAnn,Li,{right}\nBo,Li,{wrong}"),
            "Li Ann 2, Li Bo 1",
        ),
        (
            format!("Score,Name,1 2 3 4 (12/03),3/3/8/8\n2 / 2,Ann,{right}\n1 / 2,Bo,{wrong}"),
            "Ann 2, Bo 1",
        ),
        (
            format!(
                "Name,1 2 3 4,3 3 8 8\nAnn,{wrong}\nModel answer,{right}\n* Cy left early,,\nBo,ABSENT (ill),"
            ),
            "Ann 1, Bo absent",
        ),
        ("Kid,1 2 3 4\nAnn,1×2×3×4\nBo,1+2".into(), "Ann 1, Bo 0"),
        (
            "Name,3 3 8 8,\n,Answer,Correction\nAnn,8÷(3-8÷3),\nBo,3×8,8÷(3-8÷3)".into(),
            "Ann 1, Bo 0",
        ),
        (
            "Name,3 3 8 8,\n,Pupil,Key\nAnn,8÷(3-8÷3),8÷(3-8÷3)\nBo,3×8,8÷(3-8÷3)".into(),
            "Ann 1, Bo 0",
        ),
    ] {
        assert_eq!(scores("", &file), expected, "{file}");
    }
}

#[test]
fn a_target_that_the_file_holds_is_never_passed_over() {
    let weak = |aim: u32| {
        let answer = if aim.is_multiple_of(4) {
            format!("{aim}*2*1")
        } else {
            format!("{aim}+2+1")
        };
        format!(
            "{}\n",
            json!({"nums": [aim, 2, 1], "aim": 2 * aim, "response": answer})
        )
    };
    for (command, file, flag) in [
        (
            "grade -",
            String::from_iter((30..70).map(weak)),
            "--target-column",
        ),
        (
            "solve --file -",
            r#"{"nums":[3,5,7],"ground_truth":22}"#.into(),
            "--target-column",
        ),
        (
            "solve --file -",
            r#"{"nums":[3,5,7],"prompt":"Using [3, 5, 7], write a sum that equals 22."}"#.into(),
            "--pattern",
        ),
        (
            "deal --count 2 --range 2-3 --exclude -",
            "nums\n2 2 2 3 24\n3 3 3 3 24".into(),
            "--target-at",
        ),
        (
            "grade -",
            r#"{"nums":[4,6],"output":"4*6","llm":"4+6"}"#.into(),
            "--answer-column",
        ),
    ] {
        let ran = User::new().pipe(command, &file);
        assert!(
            ran.status == 2 && ran.out.is_empty() && ran.err.contains(flag),
            "{file}: {}",
            ran.err
        );
    }
}

#[test]
fn what_is_not_marked_is_said() {
    let ran = grade(
        PAPER,
        "Name,Q2,Seat colour\nAnn,8/(3-8/3),red\nAnswer key,8/(3-8/3),",
    );
    for said in [
        "Not used: “Seat colour”",
        "no column for these questions: 1",
        "line 3: “Answer key” is passed over",
    ] {
        ran.assert_says(0, said);
    }
}

#[test]
fn the_header_can_be_named() {
    let file = "Name,1 2 3 4,4 4 4 4\nWho,First\nAnn,8/(3-8/3)";
    assert_eq!(
        scores(
            "--header-row 2 --column first=3_3_8_8 --column who=name",
            file
        ),
        "Ann 1"
    );
    assert!(
        grade("--header-row 9", file)
            .err
            .contains("Line 9 is not among")
    );
    assert!(
        grade("--column second=unused", file)
            .err
            .contains("No column is called “second”")
    );
}
