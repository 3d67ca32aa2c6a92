use std::collections::HashSet;

use make24_engine::{CardUse, Hand, Level, Preset, Technique};
use make24_game::Lang;
use serde_json::{Value, json};

use super::{Pages, Paper, PaperError, PaperForm, Task};

const VERSION_1: &str = include_str!("../../tests/fixtures/paper-1.html");

fn made(form: Value, seed: u64) -> Result<Paper, String> {
    let form: PaperForm = serde_json::from_value(form).unwrap();
    form.paper(seed, &|_| true, Lang::Zh)
        .map_err(|refusal| refusal.message)
}

fn read(text: &str) -> Result<Paper, PaperError> {
    Paper::read(text, &|_| true)
}

fn html(paper: &Paper) -> String {
    paper.html(Pages::All, &|_| true).unwrap()
}

fn three_sections() -> Value {
    json!({ "title": "四年级 <b>", "versions": "2", "sections": [
        { "hands": "3388\n2 5 7 = 17", "count": "3", "points": "2" },
        { "task": "many", "count": "2", "rules": "junior", "technique": "3x8" },
        { "task": "impossible", "count": "6", "size": "3", "highest": "9" },
    ] })
}

#[test]
fn each_section_has_what_was_asked_and_no_hand_is_dealt_twice() {
    for seed in 0..10 {
        let paper = made(three_sections(), seed).unwrap();
        assert_eq!(
            HashSet::<Hand>::from_iter(paper.puzzles().map(|puzzle| *puzzle.hand())).len(),
            2 + 2 * 9
        );
        for version in 0..2 {
            let questions = paper.questions(version);
            assert!(questions.iter().map(|question| question.number).eq(1..=11));
            let own = questions[..2].iter().map(|one| {
                (
                    one.puzzle.hand().to_string(),
                    one.puzzle.rules().target(),
                    one.points,
                )
            });
            assert_eq!(
                Vec::from_iter(own),
                [("3 3 8 8".into(), 24, 2), ("2 5 7".into(), 17, 2)]
            );
            assert!(
                questions[3..5]
                    .iter()
                    .all(|one| one.task == Task::Many && one.puzzle.solutions().len() >= 3)
            );
            assert_eq!(
                questions[5..]
                    .iter()
                    .filter(|one| one.puzzle.is_solvable())
                    .count(),
                3
            );
        }
    }
}

#[test]
fn the_saved_sheet_the_code_and_a_link_each_bring_back_the_paper() {
    let paper = made(three_sections(), 7).unwrap();
    let (sheet, code) = (html(&paper), paper.code());
    let as_typed = code
        .to_lowercase()
        .replace('0', "o")
        .replace('1', "l")
        .replace('-', " ");
    for text in [
        &sheet,
        code,
        &as_typed,
        &format!("https://example.org/#/worksheet?code={code}."),
        &format!("make24 试卷码：{code}"),
    ] {
        assert!(html(&read(text).unwrap()) == sheet, "{text}");
    }
}

#[test]
fn a_slip_in_a_code_is_noticed() {
    let paper = made(json!({ "sections": [{}] }), u32::MAX.into()).unwrap();
    assert!(paper.code().len() <= 30, "{}", paper.code());
    for (place, letter) in paper
        .code()
        .char_indices()
        .filter(|(_, letter)| *letter != '-')
    {
        let mut slipped = paper.code().to_owned();
        slipped.replace_range(place..=place, if letter == 'G' { "R" } else { "G" });
        assert_eq!(read(&slipped), Err(PaperError::Mistyped), "{slipped}");
    }
    assert_eq!(read("1234567"), Err(PaperError::FirstRelease));
    assert_eq!(read("<html>"), Err(PaperError::NotASheet));
    assert_eq!(
        read(&paper.saved().replacen("=24,", "", 1)),
        Err(PaperError::Damaged)
    );
}

#[test]
fn a_code_can_name_every_choice() {
    let mut recipe = made(json!({ "sections": [{}] }), 1).unwrap().recipe;
    for (place, &technique) in Technique::ALL.iter().enumerate() {
        let section = &mut recipe.sections[0];
        let rules = make24_engine::Rules::new(Preset::ALL[place % Preset::ALL.len()]);
        section.rules = rules
            .with_card_use(CardUse::ALL[place % 2])
            .with_fractions(place % 3 == 0)
            .with_negatives(place > 4);
        section.task = Task::ALL[place % Task::ALL.len()];
        (section.level, section.technique) =
            (Some(Level::ALL[place % Level::ALL.len()]), Some(technique));
        assert_eq!(
            super::code::decode(&super::code::encode(&recipe, &[]))
                .unwrap()
                .0,
            recipe
        );
    }
}

#[test]
fn earlier_papers_hands_are_avoided_and_the_code_still_brings_the_paper_back() {
    let (mut earlier, mut seen) = (Vec::new(), HashSet::new());
    for _ in 0..6 {
        let paper = made(
            json!({ "sections": [{ "rules": "junior" }], "versions": "3", "avoid": earlier }),
            1,
        )
        .unwrap();
        assert!(paper.puzzles().all(|puzzle| seen.insert(*puzzle.hand())));
        assert!(read(paper.code()).unwrap().puzzles().eq(paper.puzzles()));
        earlier.push(paper.saved());
    }
}

#[test]
fn every_page_has_its_title_version_and_number_and_the_key_every_solution() {
    let paper = made(
        json!({ "title": "T", "versions": "2", "sections": [{ "count": "30" }] }),
        1,
    )
    .unwrap();
    let html = html(&paper);
    let pages = Vec::from_iter(html.split("<section").skip(1));
    assert!(
        pages.len() >= 10
            && pages
                .iter()
                .all(|page| ["T</h1>", " 卷</p>", "页，共", &paper.tag()]
                    .iter()
                    .all(|part| page.contains(part)))
    );
    let solutions: usize = paper.puzzles().map(|puzzle| puzzle.solutions().len()).sum();
    assert_eq!(
        [
            html.matches("<td class=\"solution\">").count(),
            html.matches("<td class=\"technique\">").count()
        ],
        [solutions; 2]
    );
}

#[test]
fn nothing_that_a_pupil_gets_opens_the_key() {
    let paper = made(three_sections(), 1).unwrap();
    for page in html(&paper).split("<section").skip(1) {
        assert_eq!(page.contains(paper.code()), page.contains("page key"));
    }
    for pages in [Pages::Sheet, Pages::Cards] {
        let file = paper.html(pages, &|_| true).unwrap();
        assert_eq!(file.matches("<article>").count(), 2 * 11);
        assert!(
            file.contains(&paper.tag()) && !file.contains(paper.code()) && !file.contains("<table")
        );
        assert_eq!(read(&file), Err(PaperError::NotASheet));
    }
    assert!(read(&paper.tag()).is_err());
    let key = paper.html(Pages::Key, &|_| true).unwrap();
    assert!(!key.contains("<article>") && read(&key).unwrap() == paper);
}

#[test]
fn a_dense_sheet_takes_half_the_paper_and_its_code_keeps_its_look() {
    let sheet = |count: &str, task: &str, is_dense: bool| {
        let form = json!({ "is_dense": is_dense, "has_example": true, "sections": [{ "count": count, "task": task }] });
        let paper = made(form, 1).unwrap();
        assert!(html(&read(paper.code()).unwrap()) == html(&paper));
        let file = paper.html(Pages::Sheet, &|_| true).unwrap();
        ["<section", "half copy", "class=\"formula\""].map(|part| file.matches(part).count())
    };
    assert_eq!(
        [sheet("12", "one", false), sheet("12", "one", true)],
        [[1, 0, 0], [2, 1, 0]]
    );
    assert_eq!(
        [sheet("24", "one", false), sheet("24", "one", true)],
        [[2, 0, 0], [1, 0, 0]]
    );
    assert_eq!(
        [sheet("33", "formula", false), sheet("33", "formula", true)],
        [[3, 0, 33], [1, 0, 33]]
    );
}

#[test]
fn the_example_is_right_under_the_papers_rules_and_is_not_on_it() {
    for section in [
        json!({ "rules": "junior", "technique": "4x6" }),
        json!({ "rules": "starter", "count": "28" }),
        json!({ "hands": "1) 2 5 7 = 17\n2) 3 3 8 8", "task": "formula" }),
        json!({ "rules": "integers", "task": "formula" }),
    ] {
        let paper = made(json!({ "has_example": true, "sections": [section] }), 1).unwrap();
        let file = html(&paper);
        let Some((_, example)) = file.split_once("<div class=\"example\">") else {
            assert_eq!(
                paper.puzzles().count(),
                28,
                "only a paper of every hand has none"
            );
            continue;
        };
        let (cards, working) = example
            .split_once("</p>")
            .unwrap()
            .0
            .split_once("<p>")
            .unwrap();
        let (cards, target) = cards.split_once("<span>→ ").unwrap();
        let texts = |part: &str| {
            Vec::from_iter(
                part.split("<span")
                    .skip(1)
                    .map(|span| span.split(['>', '<']).nth(1).unwrap().to_owned()),
            )
        };
        let hand: Hand = texts(cards).join(" ").parse().unwrap();
        let rules = paper.puzzles().next().unwrap().rules();
        assert_eq!(target, format!("{}</span>", rules.target()));
        assert!(
            make24_engine::check(&texts(working).join(", "), &hand, rules).is_correct(),
            "{working}"
        );
        assert!(
            paper
                .puzzles()
                .all(|puzzle| puzzle.hand().sorted() != hand.sorted())
        );
    }
}

#[test]
fn a_bad_hand_is_named_with_its_line_and_one_with_no_solution_is_warned_of() {
    let hands = |hands| made(json!({ "sections": [{ "hands": hands }] }), 1);
    assert!(
        hands("1 2 3 4\n\n11123")
            .unwrap_err()
            .starts_with("第 2 组牌“11123”")
    );
    assert!(
        hands("1 1 1 1")
            .unwrap()
            .warning(Lang::En)
            .unwrap()
            .contains("1 1 1 1")
    );
    assert_eq!(hands("1 2 3 4").unwrap().warning(Lang::En), None);
    let alike = made(
        json!({ "versions": "2", "sections": [{ "hands": "1 2 3 4" }] }),
        1,
    );
    assert!(
        alike
            .unwrap()
            .warning(Lang::En)
            .unwrap()
            .contains("the same")
    );
}

/// Printed sheets carry their code, so mend the program and not this test.
#[test]
fn a_sheet_of_version_1_and_its_code_open_whole() {
    let paper = read(VERSION_1).unwrap();
    assert!(read(paper.code()).unwrap().puzzles().eq(paper.puzzles()));
    let questions = paper.questions(1);
    let hands = Vec::from_iter(
        questions
            .iter()
            .map(|question| question.puzzle.hand().to_string()),
    )
    .join(", ");
    assert_eq!(
        (paper.title().as_str(), hands.as_str()),
        (
            "四年级",
            "3 3 8 8, 2 5 7, 3 12 13 13, 1 4 7 8, 1 2 5 7, 2 2 4, 1 3 5, 8 8 8, 2 4 8, 1 1 6, 1 4 7"
        )
    );
    assert_eq!(
        (questions[0].points, questions[3].task, questions[10].task),
        (2, Task::Many, Task::Impossible)
    );
}

#[test]
fn a_box_has_a_line_for_each_root_and_factorial() {
    let section = json!({ "rules": "integers", "signs": "+-*/^√!", "hands": "1 1 1 1" });
    let page = html(&made(json!({ "sections": [section] }), 1).unwrap());
    assert!(page.contains(&format!(
        "<div class=\"steps\">{}</div>",
        "<div></div>".repeat(6)
    )));
    assert!(page.contains("solution unbroken"));
}

#[test]
fn the_key_shows_the_technique_that_reports_file_a_hand_under() {
    let paper = made(
        json!({ "sections": [{ "hands": "1 2 3 4", "count": "30" }] }),
        1,
    )
    .unwrap();
    for question in paper.questions(0) {
        let (shown, natural) = (
            question.answers(Lang::En).shown,
            question.puzzle.techniques()[0],
        );
        assert_eq!(shown.len(), question.puzzle.solutions().len());
        assert!(
            shown.iter().any(|one| one.technique() == Some(natural)),
            "{}",
            question.puzzle.hand()
        );
    }
}

#[test]
fn each_task_names_the_signs_that_its_rules_have() {
    for task in ["one", "formula", "many", "impossible"] {
        let section = json!({ "rules": "starter", "task": task, "hands": "1 2 7" });
        let paper = made(json!({ "sections": [section] }), 1).unwrap();
        let sheet = paper.html(Pages::Sheet, &|_| true).unwrap();
        assert!(
            sheet.contains("用 + − 和") && !sheet.contains('×'),
            "{task}"
        );
    }
}
