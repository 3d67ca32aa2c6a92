use std::fs;

use serde_json::json;

use crate::{User, run};

#[test]
fn the_formats_hold_the_same_puzzles() {
    let options =
        "deal --seed 3 --count 20 --targets 1-50 --unsolvable 0.25 --split train=0.8,test=0.2";
    let [text, csv, jsonl] =
        ["text", "csv", "jsonl"].map(|format| run(&format!("{options} --format {format}")));
    assert_eq!(jsonl.out, run(&format!("{options} --json --threads 1")).out);
    let mut expected_text = String::from("cards\ttarget\tsolution\tsplit\n");
    let mut expected_csv = String::from("cards,target,solvable,solution,split\n");
    for row in jsonl.json() {
        let cards = row["cards"]
            .to_string()
            .replace(',', " ")
            .replace(['[', ']'], "");
        let (target, solution, split) = (
            &row["target"],
            row["solution"].as_str(),
            row["split"].as_str().unwrap(),
        );
        assert_eq!(row["solvable"], solution.is_some());
        expected_text += &format!(
            "{cards}\t{target}\t{}\t{split}\n",
            solution.unwrap_or("no solution")
        );
        expected_csv += &format!(
            "{cards},{target},{},{},{split}\n",
            solution.is_some(),
            solution.unwrap_or("")
        );
    }
    assert_eq!(
        (text.status, text.out, text.err),
        (0, expected_text, String::new())
    );
    assert_eq!(csv.out, expected_csv);
    assert_eq!(run("deal --count 1 --json").column("split"), json!([null]));
}

#[test]
fn a_fresh_seed_is_told_and_deals_the_same_again() {
    let first = run("deal");
    assert_eq!(first.out.lines().count(), 11);
    assert_eq!(
        run(&format!(
            "deal --seed {}",
            first.err.strip_prefix("Seed: ").unwrap()
        ))
        .out,
        first.out
    );
}

#[test]
fn the_ending_of_the_output_picks_the_format() {
    let user = User::new();
    for (name, start) in [
        ("a.CSV", "\u{feff}cards,"),
        ("a.jsonl", "{\"cards\""),
        ("a.txt", "cards\t"),
    ] {
        assert_eq!(user.run(&format!("deal --seed 1 --output {name}")).out, "");
        assert!(user.text_of(name).starts_with(start));
    }
}

#[test]
fn a_solution_in_csv_cannot_be_taken_for_a_date() {
    let ran = run("deal --seed 1 --count 1 --size 2 --range 8-8 --target 1 --format csv");
    assert_eq!(
        ran.out,
        "cards,target,solvable,solution\n8 8,1,true,(8/8)\n"
    );
}

#[test]
fn a_refusal_gives_the_number_that_exist_and_leaves_the_old_file() {
    let user = User::new();
    fs::write(user.home().join("set.csv"), "old").unwrap();
    for lang in ["en", "zh"] {
        let ran = user.run(&format!("deal --count 2000 --output set.csv --lang {lang}"));
        ran.assert_says(2, "1362");
    }
    assert_eq!(user.text_of("set.csv"), "old");
    assert_eq!(user.home().read_dir().unwrap().count(), 1);
    assert!(
        user.run("deal --output missing/set.csv")
            .err
            .contains("cannot write missing/set.csv")
    );
}

#[test]
fn a_split_that_runs_out_is_reported() {
    let ran = run("deal --seed 1 --count 1362 --split a=0.5,b=0.5");
    assert!(
        ran.status == 0 && ran.err.contains("ran out of hands") && ran.err.contains("not 681"),
        "{}",
        ran.err
    );
}

#[test]
fn a_rated_deal_of_mixed_sizes_says_what_rate_says() {
    let options = "deal --seed 2 --count 10 --size 3-4 --shuffle --rate --unsolvable 0.2";
    let rows = run(&format!("{options} --json")).json();
    let mut sizes = [0; 5];
    for row in &rows {
        let rated = &run(&format!("rate --json {}", row["cards"])).json()[0];
        for field in ["level", "difficulty", "techniques"] {
            assert_eq!(row[field], rated[field], "{row}");
        }
        sizes[row["cards"].as_array().unwrap().len()] += 1;
    }
    assert_eq!(sizes, [0, 0, 0, 5, 5]);
    for (format, separator) in [("text", '\t'), ("csv", ',')] {
        let table = run(&format!("{options} --format {format}")).out;
        let levels = table
            .lines()
            .map(|line| line.rsplit(separator).nth(2).unwrap());
        let expected = rows
            .iter()
            .map(|row| row["level"].as_str().unwrap_or_default());
        assert!(levels.eq(["level"].into_iter().chain(expected)), "{table}");
    }
    let refusal = run("census --size 3-4");
    assert!(
        refusal.status == 2 && refusal.err.contains("only deal"),
        "{}",
        refusal.err
    );
}

#[test]
fn a_set_carries_its_rules_and_so_its_own_solutions_are_right() {
    for (flags, rules) in [
        ("--rules countdown", "countdown"),
        (
            "--no-fractions --use any",
            "standard --no-fractions --use any",
        ),
        (
            "--rules junior --negatives --target -3",
            "junior --negatives",
        ),
    ] {
        let deal = format!("deal --seed 1 --count 20 --prompt {flags}");
        assert_eq!(
            run(&format!("{deal} --json")).column("rules"),
            json!(vec![rules; 20])
        );
        for format in ["text", "csv", "jsonl"] {
            let marked = User::new().pipe("grade -", run(&format!("{deal} --format {format}")).out);
            assert!(
                marked.out.starts_with("20 of 20"),
                "{flags}: {}{}",
                marked.out,
                marked.err
            );
        }
    }
    assert!(!run("deal --json").out.contains("rules"));
}

#[test]
fn a_prompt_has_the_shuffled_cards() {
    let rows = run("deal --seed 1 --count 20 --prompt --json");
    assert_eq!(
        rows.column("cards"),
        run("deal --seed 1 --count 20 --shuffle --json").column("cards")
    );
    for row in rows.json() {
        let cards = row["cards"]
            .to_string()
            .replace(',', ", ")
            .replace(['[', ']'], "");
        assert!(row["prompt"].as_str().unwrap().contains(&cards), "{row}");
    }
}

#[test]
fn an_excluded_hand_is_left_out_in_any_order_and_a_bad_one_is_refused() {
    let deal = |excluded| {
        User::new().pipe(
            "deal --seed 1 --size 2 --range 1-2 --target 2 --count 2 --json --exclude -",
            excluded,
        )
    };
    assert!(
        deal("nums,target\n2 1,99\n")
            .err
            .contains("the number that exist is 1")
    );
    assert!(deal("nums,target\n").err.contains("no hands"));
    let ran = deal("9 9\n2 x\n");
    assert!(
        ran.status == 2 && ran.out.is_empty() && ran.err.contains("line 2"),
        "{}",
        ran.err
    );
}
