//! Files that are written: whole or not at all, never over an input, and fit to be read back.

use std::fs;
use std::io::{BufRead, BufReader};

use serde_json::Value;

use crate::grading::{CLASS, many_rows};
use crate::{User, finish};

#[test]
fn an_input_is_never_replaced() {
    let user = User::with_file("a.csv", CLASS);
    for line in [
        "grade a.csv --output ./a.csv",
        "deal --exclude a.csv --output a.csv",
    ] {
        let ran = user.run(line);
        ran.assert_says(2, "is the file being read");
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
    assert_eq!(user.text_of("a.csv"), CLASS);
}

#[test]
fn a_run_that_fails_leaves_the_old_output() {
    let user = User::with_file("marked.csv", "old");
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
            user.text_of("marked.csv").as_str(),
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
    let user = User::with_file("rows.jsonl", &many_rows());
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
    let user = User::with_file("rows.jsonl", &many_rows());
    for line in ["grade rows.jsonl", "deal", "worksheet"] {
        let ran = user.run(&format!("{line} --output /dev/full"));
        ran.assert_says(2, "cannot write /dev/full: there is no space");
    }
}

#[test]
fn what_is_dealt_reads_back_in_every_command() {
    let user = User::new();
    let deal = "deal --seed 1 --range 1-6 --targets 1-40";
    let dealt = user.run(&format!("{deal} --count 30 --json"));
    user.run(&format!("{deal} --count 30 --output set.json"));
    assert_eq!(
        serde_json::from_str::<Vec<Value>>(&user.text_of("set.json")).unwrap(),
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
