use std::io::{BufRead, BufReader};

use serde_json::json;

use crate::{User, finish, run};

#[test]
fn solve_lists_counts_and_limits() {
    let rest = |flags| {
        let mut row = run(&format!("solve 1,2 3、4 --json {flags}"))
            .json()
            .remove(0);
        let row_fields = row.as_object_mut().unwrap();
        assert_eq!(
            ["cards", "target", "solvable"].map(|field| row_fields.remove(field).unwrap()),
            [json!([1, 2, 3, 4]), json!(24), json!(true)]
        );
        row
    };
    assert_eq!(
        rest(""),
        json!({"count": 3, "solutions": ["4*3*2*1", "(3+2+1)*4", "(4+2)*(3+1)"]})
    );
    assert_eq!(
        rest("--limit 1 --format postfix"),
        json!({"count": 3, "solutions": ["4 3 * 2 * 1 *"]})
    );
    assert_eq!(
        rest("--first --format latex"),
        json!({"solutions": ["4 \\times 3 \\times 2 \\times 1"]})
    );
    assert_eq!(
        rest("--count --keep-order --distinct none"),
        json!({"count": 7})
    );
}

#[test]
fn the_status_tells_the_result() {
    for (line, status, said) in [
        ("solve 3 3 8 8", 0, "8/(3-8/3)"),
        ("solve 3 3 8 8 --no-fractions", 1, "No solution."),
        (
            "solve 3 3 8 8 --rules classic --fractions --format steps",
            0,
            "8/(1/3)=24",
        ),
        ("solve 1 2 --target -1", 0, "1-2"),
        ("solve 1 2 --target -1 --no-negatives", 1, "No solution."),
        (
            "solve 4 6 --target -24",
            1,
            "only with a leading minus: -(6*4)",
        ),
        ("solve 4 6 99 --use any", 0, "6*4"),
        ("solve 1 1 1 1 --lang zh", 1, "无解"),
        ("solve 3 three", 2, "“three” at character 3 is not a card"),
        ("solve -12 -2", 0, "(-12)"),
        ("solve 1000001", 2, "at most 1000000"),
        ("solve 1 1 1 1 1 1 1 1 1", 2, "use --first"),
        ("solve 1 1 1 1 1 1 1 1 1 --first", 0, "1+1"),
        ("solve 1 1 1 1 1 1 1 1 1 1 1 --first", 2, "at most 10 cards"),
        ("solve 1 --target 1000000001", 2, "1000000000"),
        ("solve 1 2 --rules countdown", 2, "--target"),
        ("solve --file missing.txt", 2, "cannot read missing.txt"),
        ("--level easy solve 4 6", 2, "the command first"),
        ("rate 1 1 1 1", 1, "No solution."),
        (
            "rate 3 3 8 8",
            0,
            "Expert, 1.00: it needs a fraction\tTechnique: use a fraction.\n",
        ),
        ("rate 3 8", 0, "uncalibrated"),
        ("census --size 10 --range 1-1000000", 2, "games"),
    ] {
        let ran = run(line);
        assert!(
            ran.status == status && (ran.out.clone() + &ran.err).contains(said),
            "{line}: {} {}{}",
            ran.status,
            ran.out,
            ran.err
        );
        assert!(status != 2 || ran.out.is_empty(), "{line}");
    }
}

#[test]
fn closest_gives_the_nearest_value_and_is_no_success() {
    let ran = run("solve 1 1 2 2 3 3 --rules countdown --target 999 --closest --first --json");
    let row = &ran.json()[0];
    assert_eq!(
        (ran.status, &row["solvable"], &row["closest"]),
        (1, &json!(false), &json!("81"))
    );
    let solution = row["solutions"][0].as_str().unwrap();
    assert_eq!(
        run(&format!(
            "check --cards 1,1,2,2,3,3 --rules countdown --target 81 {solution}"
        ))
        .status,
        0
    );
}

#[test]
fn a_time_out_is_never_no_solution() {
    let ran = run(
        "solve 999983 524287 131071 65537 8191 777773 611953 350377 224737 104729 --target 999999937 --first --timeout 0.05 --json",
    );
    assert_eq!((ran.status, ran.column("solvable")), (3, json!([null])));
    assert!(ran.err.starts_with("Unknown"));
    assert_eq!(run("census --size 7 --range 1-20 --timeout 0.05").status, 3);
}

#[test]
fn a_bad_row_is_reported_and_the_others_go_on() {
    let ran = User::new().pipe(
        "solve --file - --count --json",
        "\u{feff}1 2 3 4\r\n\r\n1 x 3 4\r\n1 1 1 1\r\nA J Q K",
    );
    assert_eq!((ran.status, ran.column("count")), (2, json!([3, 0, 1])));
    assert!(ran.err.contains("line 3"), "{}", ran.err);
    assert_eq!(User::new().pipe("solve --file -", "1 1 1 1\n").status, 0);
    assert_eq!(
        User::new().pipe("solve - --count", "1 2 3 4\n").out,
        "1 2 3 4\t3\n"
    );
}

#[test]
fn any_number_of_threads_gives_the_same_output() {
    let hands: String = (0..3000)
        .map(|n| format!("{} {} {} 6\n", n % 13, n % 17, n % 19))
        .collect();
    for command in [
        "--file -",
        "1 2 3 4 5 6 7 --target 500",
        "2 3 5 7 11 13 17 19 --target 19997 --first",
        "1 2 3 4 5 6 7 --target 6000 --closest",
    ] {
        let [one, three] = [1, 3].map(|threads| {
            User::new()
                .pipe(&format!("solve {command} --threads {threads}"), &hands)
                .out
        });
        assert!(one == three && one.contains('*'), "{command}");
    }
}

#[test]
fn census_counts_and_draws() {
    let row = run("census --range 1-10 --no-fractions --json")
        .json()
        .remove(0);
    assert_eq!(
        [&row["hands"], &row["games"], &row["solvable"]],
        [715, 715, 556]
    );
    insta::assert_snapshot!(run("census").out + &run("census --rules countdown --size 4").out);
}

#[test]
fn a_closed_pipe_ends_quietly() {
    let user = User::new();
    let mut child = user.command("solve 1 2 3 4 5 6 7").spawn().unwrap();
    BufReader::new(child.stdout.take().unwrap())
        .read_line(&mut String::new())
        .unwrap();
    let ran = finish(child);
    assert_eq!((ran.status, ran.err.as_str()), (0, ""));
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_named() {
    let user = User::new();
    let ran = finish(
        user.command("solve 4 6")
            .stdout(std::fs::File::create("/dev/full").unwrap())
            .spawn()
            .unwrap(),
    );
    ran.assert_says(2, "no space left");
}

#[test]
fn every_command_has_an_example_and_completions() {
    let help = run("--help").out;
    let listed = help
        .split("Commands:\n")
        .nth(1)
        .unwrap()
        .lines()
        .take_while(|line| !line.is_empty());
    let commands: Vec<&str> = listed
        .filter(|line| !line.starts_with("   "))
        .filter_map(|line| line.split_whitespace().next())
        .collect();
    let completions = run("completions fish").out;
    assert!(commands.len() > 7);
    for command in commands.into_iter().filter(|&command| command != "help") {
        assert!(
            run(&format!("{command} --help"))
                .out
                .contains(&format!("\n  make24 {command}")),
            "{command}"
        );
        assert!(
            completions.contains(&format!("-a \"{command}\"")),
            "{command}"
        );
    }
}

#[test]
fn cards_written_without_spaces_get_advice() {
    assert!(run("solve 3388").err.contains("“3388” is one card"));
    assert_eq!(run("solve 1 1").err, "");
}

#[test]
fn more_trees_than_could_be_held_are_counted_alike_on_any_number_of_threads() {
    for threads in [1, 3] {
        let line = format!(
            "solve 1 2 3 4 5 6 7 8 --target 500 --count --distinct none --threads {threads}"
        );
        assert_eq!(run(&line).out, "14852883\n");
    }
}

#[test]
fn a_list_that_is_printed_as_it_is_made_is_whole() {
    let line = "solve 0 1 2 3 4 --target 0 --distinct none";
    let (text, json) = (
        run(line).out,
        run(&format!("{line} --json")).json().remove(0),
    );
    assert!(text.lines().count() > 10_000);
    assert_eq!(json["count"], text.lines().count());
    assert_eq!(json["solutions"], json!(Vec::from_iter(text.lines())));
}
