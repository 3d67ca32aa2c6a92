use std::io::{BufRead, BufReader, Write};

use crate::User;

const HANDS: &str = "--hand 1_2_3_4 --hand 3_3_8_8 --hand 1_2_7_7";

#[test]
fn a_classic_game_in_both_languages() {
    for lang in ["en", "zh"] {
        let typed = b"y\n1+2)\n\xff\xfe\n4(1+2+3)\r\nn\n24\n7*7/2*1\n7+7+2+1\n";
        let ran = User::new().pipe(&format!("{HANDS} --lang {lang}"), typed);
        assert_eq!((ran.status, ran.err.as_str()), (0, ""));
        assert!(ran.out.ends_with("25/30\n"));
        insta::with_settings!({ filters => [(r"\d+\.\d", "0.0")] }, { insta::assert_snapshot!(lang, ran.out) });
    }
}

#[test]
fn the_total_comes_also_when_input_ends_early() {
    assert!(
        User::new()
            .pipe(&format!("play {HANDS}"), "1*2*3*4")
            .out
            .ends_with("Total: 10/30\n")
    );
    assert!(User::new().run("").out.ends_with("Total: 0/30\n"));
}

#[test]
fn half_a_line_does_not_spill_into_the_next_round() {
    let user = User::new();
    let mut child = user
        .command("--hand 1_2_3_4 --hand 1_1_1_1 --answer-seconds 1")
        .spawn()
        .unwrap();
    let mut stdin = child.stdin.take().unwrap();
    stdin.write_all(b"y\n1*2*").unwrap();
    let mut lines = BufReader::new(child.stdout.take().unwrap())
        .lines()
        .map(Result::unwrap);
    assert!(lines.any(|line| line.starts_with("Time is up")));
    stdin.write_all(b"n\n").unwrap();
    assert_eq!(lines.last().unwrap(), "Total: 10/20");
    assert!(child.wait().unwrap().success());
}

#[test]
fn practice_shows_values_and_lists_solutions_on_giving_up() {
    let out = User::new()
        .pipe(
            "play --mode practice",
            "1 2 3 99\n1 1 1 1\n1 2 7 7\n7*7/2*1\n(7*7-1)/2\n1 2 3 4\ngive up\n\n",
        )
        .out;
    let mut rest = out.as_str();
    for expected in [
        "each from 1 to 13",
        "no solution",
        "49/2",
        "Right!",
        "Solutions:\n  4 × 3 × 2 × 1\n  (3 + 2 + 1) × 4\n",
        "Round 3:",
        "Total: 10",
    ] {
        rest = rest
            .split_once(expected)
            .unwrap_or_else(|| panic!("{expected} in {out}"))
            .1;
    }
}

fn dealt(flags: &str) -> Vec<Vec<u32>> {
    let ran = User::new().pipe(
        &format!("play --mode sprint --seed 1 {flags}"),
        "skip\n".repeat(5),
    );
    let hands = ran
        .out
        .lines()
        .filter_map(|line| line.strip_prefix("Round ")?.split_once(':'));
    let cards = |hand: &str| {
        hand.split_whitespace()
            .map(|card| card.parse().unwrap())
            .collect()
    };
    hands.map(|(_, hand)| cards(hand)).collect()
}

#[test]
fn the_size_and_range_of_the_cards_can_be_chosen() {
    let hands = dealt("--rules junior --size 3 --range 2-6 --target 10");
    assert_eq!(hands.len(), 6);
    for hand in hands {
        assert!(hand.len() == 3 && hand.iter().all(|card| (2..=6).contains(card)));
    }
    for (flags, cause) in [
        ("--size 7", "3 to 6 cards"),
        ("--size 3 --range 1-2 --level easy", "No hand was found"),
        ("--technique 3x8 --target 10", "make 3 × 8"),
    ] {
        let ran = User::new().run(&format!("play {flags}"));
        ran.assert_says(2, cause);
    }
}

#[test]
fn hands_are_dealt_by_technique() {
    let hands = dealt("--technique adjust-down");
    let rows = String::from_iter(
        hands
            .iter()
            .map(|hand| format!("{{\"cards\": {hand:?}}}\n")),
    );
    let rated = User::new().pipe("rate --file - --json", rows).json();
    assert_eq!(rated.len(), 6);
    assert!(
        rated
            .iter()
            .all(|hand| hand["techniques"][0] == "adjust-down")
    );
}

#[test]
fn a_young_players_age_chooses_the_rules_unless_a_flag_does() {
    for mode in ["daily", "sprint --seed 1"] {
        let played = |flags| User::new().run(&format!("play --mode {mode} {flags}")).out;
        for (age, same) in [
            ("--age 6", "--rules starter"),
            ("--age 9", "--rules junior"),
            ("--age 10", ""),
            ("--age 6 --rules standard", ""),
        ] {
            assert_eq!(played(age), played(same), "{mode} {age}");
        }
        assert_ne!(played("--age 9"), played(""));
    }
}
