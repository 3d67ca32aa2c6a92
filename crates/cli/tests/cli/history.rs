use std::fs;
use std::io::{BufRead, BufReader, Write};

use serde_json::json;

use crate::User;

const GAME: &str = "--hand 1_2_3_4 --hand 4_6_1_1";

#[test]
fn stats_are_kept_for_each_player() {
    let user = User::new();
    assert_eq!(user.run("stats --json").column("rounds"), json!([0]));
    assert_eq!(user.home().read_dir().unwrap().count(), 0);
    user.pipe(&format!("{GAME} --player =小明"), "-4*-3*2*1\nn\n");
    user.pipe(GAME, "n\n");
    let stats = user.run("stats --player =小明 --json").json().remove(0);
    assert_eq!(
        [&stats["rounds"], &stats["score"], &stats["accuracy"]],
        [&json!(2), &json!(10), &json!(0.5)]
    );
    assert!(user.run("stats").out.contains("me: 0 of 1 rounds won"));

    assert_eq!(
        user.run("stats --player =小明 --export rounds.csv").status,
        0
    );
    let csv = user.text_of("rounds.csv");
    assert!(
        csv.starts_with("\u{feff}player,")
            && csv.contains("\n'=小明,")
            && csv.contains(",'-4*-3*2*1\n"),
        "{csv}"
    );
    assert_eq!(user.run("stats --export history.sqlite").status, 2);
}

#[test]
fn a_name_is_one_player_however_it_is_spelt() {
    let user = User::new();
    for name in ["ada", "Ada"] {
        user.pipe(&format!("{GAME} --player {name}"), "n\n");
    }
    let stats = user.run("stats --player ADA --json").json().remove(0);
    assert_eq!(
        [&stats["rounds"], &stats["players"]],
        [&json!(2), &json!(["ADA"])]
    );
}

#[test]
fn practice_replays_the_missed_hands_until_they_are_solved() {
    let user = User::new();
    user.pipe(GAME, "1*2*3*4\nn\n");
    assert!(
        user.pipe("play --missed", "4*6*1*1\n")
            .out
            .ends_with("Total: 10/10\n")
    );
    assert!(user.run("play --missed").err.contains("no missed hands"));
}

#[test]
fn games_that_are_killed_keep_their_finished_rounds() {
    let user = User::new();
    let games: Vec<_> = (0..8)
        .map(|_| user.command(GAME).spawn().unwrap())
        .collect();
    games.iter().for_each(|game| {
        game.stdin
            .as_ref()
            .unwrap()
            .write_all(b"1*2*3*4\n")
            .unwrap()
    });
    for mut game in games {
        assert!(
            BufReader::new(game.stdout.as_mut().unwrap())
                .lines()
                .any(|line| line.unwrap().starts_with("Right!"))
        );
        game.kill().unwrap();
        game.wait().unwrap();
    }
    assert_eq!(user.run("stats --json").column("score"), json!([80]));
}

/// A database viewer, part way through reading a history of the last release.
pub(crate) fn viewer(user: &User) -> rusqlite::Connection {
    let path = user.home().join("history.sqlite");
    fs::write(
        &path,
        include_bytes!("../../../store/tests/fixtures/version-3.sqlite"),
    )
    .unwrap();
    let viewer = rusqlite::Connection::open(path).unwrap();
    viewer
        .execute_batch("BEGIN; SELECT count(*) FROM rounds")
        .unwrap();
    viewer
}

#[test]
fn a_program_that_reads_the_history_costs_no_round() {
    let user = User::new();
    let viewer = viewer(&user);
    let score = || user.run("stats --player Zoe --json").column("score");
    for _ in 0..2 {
        let ran = user.pipe(&format!("{GAME} --player Zoe"), "1*2*3*4\n4*6*1*1\n");
        assert!(
            ran.err.lines().count() == 1 && ran.err.contains("history-waiting.sqlite"),
            "{}",
            ran.err
        );
    }
    assert_eq!(score(), json!([40]));
    drop(viewer);
    assert_eq!(score(), json!([40]));
    fs::remove_file(user.home().join("history-waiting.sqlite")).unwrap();
    assert_eq!(score(), json!([40]));
}

#[test]
fn a_damaged_history_is_warned_of_once_and_left_alone() {
    let user = User::new();
    let path = user.home().join("history.sqlite");
    fs::write(&path, "not a database").unwrap();
    let ran = user.pipe(GAME, "1*2*3*4\n4*6*1*1\n");
    assert!(ran.status == 0 && ran.out.ends_with("20/20\n"));
    assert!(
        ran.err.lines().count() == 1 && ran.err.contains("damaged"),
        "{}",
        ran.err
    );
    assert_eq!(
        (
            user.run("stats").status,
            fs::read_to_string(path).unwrap().as_str()
        ),
        (2, "not a database")
    );
}

#[test]
fn a_data_folder_that_cannot_be_made_does_not_stop_the_game() {
    let user = User::new();
    fs::write(user.home().join("file"), "").unwrap();
    let mut child = user
        .command("--hand 1_1_1_1")
        .env("MAKE24_HOME", user.home().join("file/folder"))
        .spawn()
        .unwrap();
    child.stdin.take().unwrap().write_all(b"n\n").unwrap();
    let ran = crate::finish(child);
    assert!(
        ran.out.ends_with("10/10\n") && ran.err.contains("not being saved"),
        "{}",
        ran.err
    );
}

#[test]
fn a_daily_game_goes_on_where_it_was_left_and_its_first_result_stands() {
    let user = User::new();
    user.pipe("play --mode daily", "skip\nskip\n");
    let finished = user.pipe("play --mode daily", "skip\n".repeat(5));
    assert!(
        finished.out.contains("Round 3 of 5") && !finished.out.contains("Round 2 of 5"),
        "{}",
        finished.out
    );
    let again = user.pipe("play --mode daily", "skip\n");
    assert!(
        again.out.contains("❌❌❌❌❌ 0/50") && !again.out.contains("Round"),
        "{}",
        again.out
    );
    let stats = &user.run("stats --json").json()[0];
    assert_eq!([&stats["rounds"], &stats["streak"]], [5, 1]);
}

#[test]
fn rounds_that_can_be_saved_nowhere_for_now_are_warned_of_and_counted() {
    let user = User::new();
    let _viewer = viewer(&user);
    fs::write(user.home().join("history-waiting.sqlite"), "not a database").unwrap();
    let ran = user.pipe(GAME, "1*2*3*4\n4*6*1*1\n");
    ran.assert_says(0, "Warning: another program is using");
    ran.assert_says(0, "Rounds that were not saved: 2.");
}
