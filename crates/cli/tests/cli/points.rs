//! What a teacher's own points are out of.

use crate::{Ran, User};

/// `rows` follow a header with two hands, each of which ends with `worth`.
fn grade(flags: &str, worth: &str, rows: &str) -> Ran {
    let file = format!("Name,1 2 3 4{worth},3 3 8 8{worth}\n{rows}");
    User::new().pipe(&format!("grade - --report r.json --bands {flags}"), file)
}

/// The first pupil's band, name and score.
fn first(ran: &Ran) -> String {
    Vec::from_iter(ran.out.split('\t').take(3)).join(" ")
}

/// Ann with two `marks`, a pupil with the `odd` one, and a dozen more with `marks`.
fn class(marks: &str, odd: &str) -> String {
    let others = String::from_iter((1..=12).map(|number| format!("P{number},{marks}\n")));
    format!("Ann,{marks}\nBo,{odd}\n{others}")
}

#[test]
fn points_are_out_of_what_the_file_says() {
    for (flags, worth, rows, expected) in [
        ("", "", "Ann,3,3\nBo,2,2", "Excellent Ann 6"),
        ("", " /5", "Ann,3,3\nBo,2,2", "Pass Ann 6"),
        ("", "（5分）", "Ann,3,✓\nBo,2,2", "Good Ann 8"),
        ("", "", "Out of,5,5\nAnn,3,3\nBo,2,2", "Pass Ann 6"),
        ("", "", "Ann,3,3\nBo,2,2\n满分,5,10", "Not yet Ann 6"),
        ("", "", "Marks available,5,5\nAnn,3,3\nBo,2,2", "Pass Ann 6"),
        (
            "--points 5",
            "",
            "Ann,2/2,2/2\nBo,1/2,0/2",
            "Excellent Ann 4",
        ),
        ("", "", "Ann,18/20,12/20\nBo,20/20,3/20", "Good Ann 30"),
        ("", "", "Maximum,5,5\nAnn,3,3\nBo,2,2", "Pass Ann 6"),
        (
            "--points 5",
            "",
            "Ann,3,3\nMaximum,3,3\n最低分,3,3",
            "Pass Ann 6",
        ),
        ("", "", &class("5,4", "8,4"), "Excellent Ann 9"),
        ("", " /20", "Ann,18,12\nBo,20,3", "Good Ann 30"),
        ("--points 2", "", "Ann,1/2,1\nBo,1,0\nCy,0,1", "Good Ann 3"),
        ("--points 5", "", &class("1,1", "3,1"), "Excellent Ann 10"),
        ("--points 5", "", &class("✓,✓", "3/5,✓"), "Excellent Ann 10"),
        ("--contest", "", &class("2,1", "6,1"), "Excellent Ann 3"),
    ] {
        let ran = grade(flags, worth, rows);
        assert_eq!(
            (ran.status, &*first(&ran)),
            (0, expected),
            "{rows}: {}",
            ran.err
        );
    }
}

#[test]
fn a_mark_that_does_not_fit_is_reported_and_changes_no_other() {
    for (worth, marks, odd, cause, expected) in [
        ("", "1,1", "10,1", "“10” is not", "Excellent Ann 2"),
        ("", "5,4", "10,4", "“10” is not", "Excellent Ann 9"),
        ("", "1,1", "1/2,1", "“1/2” is not", "Excellent Ann 2"),
        ("", "✓,✓", "3/4,✓", "“3/4” is not", "Excellent Ann 2"),
        ("", "4/5,5/5", "3/4,5/5", "“3/4” is not", "Excellent Ann 9"),
        ("", "4/5,5/5", "3/6,5/5", "“3/6” is not", "Excellent Ann 9"),
        (" /5", "4,5", "6,5", "“6” is not", "Excellent Ann 9"),
        (
            "",
            "5/5,4/5",
            "5-May,5/5",
            "date of “1 2 3 4”",
            "Excellent Ann 9",
        ),
    ] {
        let ran = grade("", worth, &class(marks, odd));
        assert_eq!((ran.status, &*first(&ran)), (2, expected), "{odd}");
        assert!(ran.err.contains(cause), "{odd}: {}", ran.err);
    }
}

#[test]
fn a_grid_of_marks_that_cannot_be_read_gives_no_zeros() {
    for (marks, cause) in [
        ("5-May,3月5日", "made a date"),
        ("14,17", "“14” is not"),
        ("4,17", "“17” is not"),
        ("2.5,4.5", "“2.5” is not"),
    ] {
        let ran = grade("", "", &class(marks, marks));
        assert!(ran.status == 2 && ran.err.contains(cause), "{}", ran.err);
        assert!(!ran.out.contains('✗'), "{}", ran.out);
    }
}

#[test]
fn what_a_spreadsheet_made_of_formulas_earns_no_points() {
    let ran = grade("", "", "Ann,10,8\nBo,24,24\nCy,25,23\nDi,22,26");
    assert_eq!(first(&ran), "Not yet Ann 0", "{}", ran.err);
}
