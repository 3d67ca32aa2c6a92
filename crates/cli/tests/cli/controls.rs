//! No control character from a file, a name or an argument reaches the terminal raw.

use serde_json::json;

use crate::{Ran, User, pipe_to};

/// C1's two ways to begin a command, an escape, DEL, a backspace and a return.
const CONTROLS: &str = "\u{9b}\u{9d}\u{1b}\u{7f}\u{8}\r";

fn rows() -> String {
    let row = |answer: &str| {
        let (name, answer) = (format!("A{CONTROLS}·b"), format!("{answer}{CONTROLS}1"));
        json!({ "name": name, "cards": "4 6", "answer": answer, CONTROLS: [CONTROLS] })
    };
    let bad = json!({ "name": "B", "cards": CONTROLS, "answer": "", "rules": CONTROLS });
    format!("{}\n{}\n{bad}\n", row("4*6"), row("4+6=10; "))
}

/// `%` in the line stands for the control characters.
fn run(user: &User, line: &str, input: &str) -> Ran {
    let mut command = user.command("");
    command.args(line.split(' ').map(|word| word.replace('%', CONTROLS)));
    let ran = pipe_to(command, input);
    let said = format!("{}{}", ran.out, ran.err);
    let is_raw = |c: char| c.is_control() && !matches!(c, '\n' | '\t');
    assert!(
        !said.is_empty() && !said.contains(is_raw),
        "{line}: {said:?}"
    );
    ran
}

#[test]
fn no_command_prints_one_in_either_language() {
    let user = User::new();
    for line in [
        "%",
        "solve 4 6 --%",
        "solve 4 6 --rules %",
        "solve --file - --pattern (%",
        "solve 4 %",
        "solve --file %.csv",
        "solve --file - --json",
        "rate --file - --cards-column %x",
        "check --cards 4,6 --trace --explain 4%6 4*6",
        "check --cards 4,6 --trace --explain --json 4%6",
        "check --explain 4%",
        "deal --split %=1",
        "deal --exclude -",
        "deal --output %/a.csv",
        "worksheet --count 1 --title %a",
        "worksheet --hand %",
        "worksheet --paper %",
        "worksheet --section task=%",
        "grade - --by name --trace",
        "grade - --by name --trace --json",
        "grade - --by name --json --output a.csv",
        "grade - --contest",
        "grade - --contest --json",
        "grade - --contest --json --output a.csv",
        "grade - --report r.html",
        "play --player a%b",
        "play --mode practice --hand 4,6",
        "stats --player a%b",
    ] {
        for lang in ["en", "zh"] {
            run(&user, &format!("--lang {lang} {line}"), &rows());
        }
    }
}

#[test]
fn json_keeps_them_as_escapes() {
    let marked = run(&User::new(), "grade - --json", &rows());
    assert!(marked.out.contains(r"\u009b"));
    let row = &marked.json()[0];
    assert_eq!(
        [&row["name"], &row[CONTROLS]],
        [&json!(format!("A{CONTROLS}·b")), &json!([CONTROLS])]
    );
}

#[test]
fn a_history_from_elsewhere_may_have_them_in_its_names() {
    let user = User::new();
    user.pipe("--hand 1_1_1_1", "n\n");
    let history = rusqlite::Connection::open(user.home().join("history.sqlite")).unwrap();
    history
        .execute("UPDATE games SET player = ?", [CONTROLS])
        .unwrap();
    assert!(run(&user, "stats", "").out.contains("Other players"));
    assert_eq!(
        run(&user, "stats --json", "").column("players"),
        json!([[CONTROLS]])
    );
}

#[test]
fn a_name_cannot_begin_a_line_of_its_own() {
    for line in ["solve --file a\nb", "solve --rules a\nb", "a\nb"] {
        run(&User::new(), line, "").assert_says(2, "a b");
    }
}
