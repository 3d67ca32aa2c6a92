use std::collections::HashSet;

use crate::{User, run};

/// The text between each `open` and the next `close`.
fn between<'h>(html: &'h str, open: &str, close: &str) -> Vec<&'h str> {
    html.split(open)
        .skip(1)
        .map(|rest| rest.split(close).next().unwrap())
        .collect()
}

fn text(html: &str) -> String {
    let text: String = html
        .split('<')
        .map(|piece| piece.split_once('>').map_or(piece, |(_, text)| text))
        .collect();
    text.trim()
        .replace("&lt;", "<")
        .replace("&gt;", ">")
        .replace("&quot;", "\"")
        .replace("&amp;", "&")
}

fn sheets(html: &str) -> Vec<&str> {
    between(html, "<section class=\"page sheet\">", "</section>")
}

fn hands(html: &str) -> Vec<String> {
    between(html, "<div class=\"cards", "</div>")
        .into_iter()
        .map(text)
        .collect()
}

/// Printed sheets carry their seed, so mend the code and not this test.
#[test]
fn a_seed_makes_the_same_sheets_in_every_release() {
    let html = run("worksheet --seed 7 --count 4 --versions 2").out;
    assert_eq!(
        hands(&html).join(", "),
        "1 2 11 11, 1 11 11 13, 1 3 5 11, 1 3 9 10, 3 12 13 13, 4 7 12 13, 2 6 8 12, 2 2 10 11"
    );
}

#[test]
fn versions_differ_but_match_in_difficulty() {
    let html = run("worksheet --seed 1 --versions 4").out;
    assert_eq!(HashSet::<String>::from_iter(hands(&html)).len(), 48);
    let levels = Vec::from_iter(
        sheets(&html)
            .into_iter()
            .map(|sheet| between(sheet, "aria-label=\"", "\"")),
    );
    assert_eq!(
        levels,
        vec![
            ["Easy", "Medium", "Hard", "Expert"]
                .map(|level| [level; 3])
                .concat();
            4
        ]
    );
    let hard = run("worksheet --seed 1 --level hard").out;
    assert_eq!(
        between(sheets(&hard)[0], "aria-label=\"", "\""),
        ["Hard"; 12]
    );
}

#[test]
fn the_key_solves_the_sheet_and_the_sheet_gives_nothing_away() {
    let html = run("worksheet --seed 1 --rules classic --count 13").out;
    assert_eq!(
        Vec::from_iter(sheets(&html).into_iter().map(|page| hands(page).len())),
        [12, 1]
    );
    assert!(sheets(&html).iter().all(|page| !text(page).contains('=')));
    let first_rows = between(&html, "<tr class=\"first\">", "</tr>");
    let solutions = Vec::from_iter(
        first_rows
            .iter()
            .map(|row| between(row, "<td class=\"solution\">", "</td>")[0]),
    );
    let keyed = between(&html, "<td class=\"hand\">", "</td>");
    assert_eq!(
        HashSet::<String>::from_iter(keyed.iter().map(|hand| hand.to_string())),
        HashSet::from_iter(hands(&html))
    );
    for (hand, solution) in keyed.iter().zip(solutions) {
        let check = format!(
            "check --rules classic --cards {} {}",
            hand.replace(' ', ","),
            solution.replace(' ', "")
        );
        assert_eq!(run(&check).status, 0, "{check}");
    }
}

#[test]
fn the_code_on_a_sheet_makes_it_again_and_a_title_stays_text() {
    let options = [
        "--title <script>'$(touch_x)\"&_`y`",
        "--rules countdown --count 2 --lang zh --title=-四年级",
        "--rules countdown --range 1-100 --size 3 --negatives --fractions --use all --count 2",
        "--targets -9-9 --no-fractions --level easy --versions 2 --use any",
        "--target -3 --range 2-9",
    ];
    for options in options {
        let html = run(&format!("worksheet {options}")).out;
        assert!(!html.contains("<script") && !html.contains("http"));
        let code = between(&html, "<code>", "</code>")[0];
        assert!(
            run(&format!("worksheet --paper {code}")).out == html,
            "{options}"
        );
    }
}

#[test]
fn own_hands_come_in_order_and_earlier_sheets_are_left_out() {
    let user = User::new();
    std::fs::write(user.home().join("own.csv"), "cards,target\n2 5 7,17\n").unwrap();
    let own = user.run("worksheet --hand 8_3_8_3 --hand 1-1-1-1 --file own.csv");
    assert_eq!(hands(&own.out), ["8 3 8 3", "1 1 1 1", "2 5 7"]);
    assert!(
        own.out.contains("Make 17") && own.err.contains("No solution under these rules: 1 1 1 1."),
        "{}",
        own.err
    );

    user.run("worksheet --seed 1 --output first.html");
    let first = user.run("worksheet --paper first.html").out;
    assert_eq!(first, user.text_of("first.html"));
    std::fs::write(user.home().join("first.txt"), hands(&first).join("\n")).unwrap();
    for earlier in ["first.html", "first.txt"] {
        let second = hands(
            &user
                .run(&format!("worksheet --seed 1 --exclude {earlier}"))
                .out,
        );
        assert!(second.len() == 12 && hands(&first).iter().all(|hand| !second.contains(hand)));
    }
}

#[test]
fn hands_are_dealt_by_technique_or_with_no_solution() {
    let by_technique = run("worksheet --seed 1 --technique 4x6").out;
    assert!(
        between(&by_technique, "<tr class=\"first\">", "</tr>")
            .iter()
            .all(|row| row.contains("make 4 × 6"))
    );
    let mixed = run("worksheet --seed 1 --unsolvable 0.25 --section task=many_count=2").out;
    assert_eq!(
        (
            hands(&mixed).len(),
            mixed.matches("There is no solution").count()
        ),
        (14, 3)
    );
    assert!(!sheets(&mixed)[0].contains("aria-label"));
}

#[test]
fn a_deck_that_lacks_a_level_still_fills_a_sheet() {
    assert_eq!(hands(&run("worksheet --seed 1 --range 1-4").out).len(), 12);
}

#[test]
fn what_cannot_be_made_is_refused() {
    let long_title = format!("--title {}", "x".repeat(81));
    let refusals = [
        ("--count 0", "1 to 200"),
        ("--versions 27", "1 to 26"),
        ("--size 7", "2 to 6"),
        ("--output sheet.xlsx", "end its name in .html"),
        ("--hand 11123", "11123"),
        ("--section colour=red", "task=…"),
        ("--paper ABCD", "Check each letter"),
        ("--unsolvable 2", "from 0 to 1"),
        (&long_title, "at most 80"),
        ("--count 200 --versions 7", "1362"),
    ];
    for (options, cause) in refusals {
        let ran = run(&format!("worksheet {options}"));
        assert!(
            ran.status == 2 && ran.out.is_empty() && ran.err.contains(cause),
            "{options}: {}",
            ran.err
        );
    }
}
