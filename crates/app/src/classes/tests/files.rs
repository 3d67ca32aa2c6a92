use super::*;
use crate::marking::{Given, KeptMark};

#[test]
fn a_name_that_two_pupils_have_had_is_asked_about_every_time() {
    for renamed in [&["张伟"][..], &["张伟 (2)"], &["张伟", "张伟 (2)"]] {
        let mut class = Device::with("张伟\n张伟");
        let ids = ["张伟", "张伟 (2)"].map(|name| class.id(name));
        for (old, new) in renamed.iter().zip(["大伟", "小伟"]) {
            class.change(json!({ "type": "rename", "pupil": class.id(old), "name": new }));
        }
        for hand in ["1 2 3 4", "3 3 8 8"] {
            let file = results(&format!("姓名,{hand}\n张伟,✓"));
            assert_eq!(class.asked_about(&file), json!([["张伟", null]]));
            class.take(&file, json!([[0, { "pupil": ids[0] }]]), false);
        }
        // Where one has a row of their own, the other is the guess.
        let other = ids.iter().find(|id| **id != class.id("大伟"));
        let file = results("姓名,1 2 3 4\n张伟,✓\n大伟,✓");
        assert_eq!(
            class.asked_about(&file),
            json!([["张伟", { "pupil": other }]])
        );
    }
}

#[test]
fn namesakes_are_guessed_by_the_numbers_in_their_list_and_by_nothing_less() {
    let list = "序号\t学号\t姓名\n1\t0420\t张伟\n2\t0421\t李四\n3\t0435\t张伟";
    let mut class = Device::with(list);
    for again in [list, "张伟\n张伟\n李四"] {
        let reply = class.change(json!({ "type": "add_pupils", "list": again }));
        assert_eq!(reply["changes"], json!([]));
    }
    let file = results("学号,姓名,1 2 3 4\n0435,张伟,✓\n0420,张伟,✗");
    let guesses = class.asked_about(&file);
    for (place, name) in ["张伟 (#435)", "张伟 (#420)"].into_iter().enumerate() {
        assert_eq!(guesses[place][1]["pupil"], class.id(name));
    }

    let mut class = Device::with("张伟\n张伟");
    let race = results("姓名,1 2 3 4\n张伟,✓\n张伟2,✗");
    let owners = json!([[0, "nobody"], [1, { "pupil": class.id("张伟") }]]);
    class.take(&race, owners, false);
    assert_eq!(
        class.asked_about(&race),
        json!([["张伟", null], ["张伟2", null]])
    );
}

#[test]
fn a_file_has_the_same_points_in_the_book_and_taken_twice_doubles_nothing() {
    let mut class = Device::with("Ann\nBo\nCy\nDi");
    let sheet = ask(
        json!({ "type": "new_paper", "sections": [{ "hands": "3 3 8 8\n1 5 5 5", "points": "3" }, { "hands": "2 4 6 8", "task": "many" }] }),
    );
    let file = "name,Q1,Q2,Q3\nann,8/(3-8/3),1+5+5+5,\"6*8/(4-2); 2*6+4+8\"\nBo,,(5-1/5)*5,2+4\nCy,absent,,";
    let form = |wants_results| json!({ "paper": sheet["saved"], "penalty": "1", "wants_results": wants_results });
    let (report, results) = (
        mark(file, form(false))["content"].take(),
        mark(file, form(true))["content"].take(),
    );
    assert_eq!(
        [
            &cells_beside("ann", &report)[2],
            &cells_beside("Bo", &report)[2]
        ],
        ["4", "2"]
    );
    for _ in 0..2 {
        class.take(&results, json!([]), false);
        let totals =
            ["Ann", "Bo", "Cy", "Di"].map(|name| class.totals(name).replace("not sure yet ", ""));
        assert_eq!(
            totals,
            [
                "1 0 2 3 67% 4",
                "1 0 1 3 33% 2",
                "0 1 0 0 – 0",
                "0 1 0 0 – 0"
            ]
        );
    }
    // The paper is the same one when it is entered by hand, and a late pupil's file is added to it.
    let id = class.enter(&sheet["saved"], "2026-03-09", &[]);
    class.take(
        &mark("name,Q1\nDi,8/(3-8/3)", form(true))["content"],
        json!([]),
        false,
    );
    assert_eq!(class.totals("Di"), "not sure yet 1 0 1 1 100% 3");
    let report = class.ask(json!({ "type": "report", "paper": id, "form": {} }));
    assert_eq!(
        cells_beside("Ann", &report["content"]),
        ["1", "Ann", "4", "✓", "✗", "✓2"]
    );
    class.take(&results, json!([]), true);
    assert_eq!(class.totals("Ann"), "Pass 2 0 4 6 67% 8");
}

#[test]
fn each_pupil_has_their_own_version() {
    let mut class = Device::with("Ann\nAnn");
    let sheet =
        ask(json!({ "type": "new_paper", "versions": "2", "sections": [{ "count": "2" }] }));
    let form = json!({ "paper": sheet["saved"], "wants_results": true });
    let results = mark("name,version,Q1,Q2\nAnn,B,✓,✗\nAnn,A,✓,✓", form)["content"].take();
    let owners = json!([[0, { "pupil": class.id("Ann") }], [1, { "pupil": class.id("Ann (2)") }]]);
    let id = class.take(&results, owners, false)["paper"].take();
    let rows = class.ask(json!({ "type": "grid", "paper": id }))["rows"].take();
    assert_eq!(
        json!([rows[0]["version"], rows[0]["ways"], rows[1]["version"]]),
        json!([1, [1, 0], 0])
    );
}

#[test]
fn a_name_that_does_not_match_is_asked_about_once() {
    let mut class = Device::with("王小雨\n李一诺\n张伟\n张伟\n王 芳");
    let file = |hand| {
        results(&format!(
            "班级,姓名,{hand}\n4班,王晓雨,✓\n4班,李一诺,✗\n4班,新同学,✓\n5班,路人,✓\n4班,张伟,✓\n4班,王芳,✓"
        ))
    };
    let asked = class.ask(json!({ "type": "match", "results": file("1 2 3 4") }));
    let guesses = Vec::from_iter(
        asked["names"]
            .as_array()
            .unwrap()
            .iter()
            .map(|name| &name["owner"]["pupil"]),
    );
    assert_eq!(
        json!([asked["matched"], guesses]),
        json!([2, [class.id("王小雨"), null, null, null]])
    );
    let unanswered = json!({ "type": "take", "results": file("1 2 3 4"), "taking": { "title": "", "date": "2026-03-04", "owners": [], "is_another": false } });
    assert!(
        class
            .try_in(Lang::En, unanswered)
            .unwrap_err()
            .contains("王晓雨")
    );
    let owners = json!([[0, { "pupil": class.id("王小雨") }], [2, "newcomer"], [3, "nobody"], [4, { "pupil": class.id("张伟 (2)") }]]);
    class.take(&file("1 2 3 4"), owners, false);
    assert_eq!(class.totals("新同学"), class.totals("张伟 (2)"));
    let again = class.ask(json!({ "type": "match", "results": file("3 3 8 8") }));
    let names = again["names"].as_array().unwrap();
    // The class beside 张伟 does not say which of the two it is.
    let remembered = Vec::from_iter(names.iter().map(|name| &name["is_remembered"]));
    assert_eq!(json!(remembered), json!([true, true, false]));
}

#[test]
fn rows_of_namesakes_are_never_merged() {
    let mut class = Device::with("Ann\nBo\nBo");
    let file = results("name,1 2 3 4,2 2 6 6\nBo,✓,✓\nAnn,✓,✗\nBo,✓,✗");
    let asked = json!([
        ["Bo (line 2, 2 right)", null],
        ["Bo (line 4, 1 right)", null]
    ]);
    assert_eq!(class.asked_about(&file), asked);
    let owners = json!([[0, { "pupil": class.id("Bo (2)") }], [2, { "pupil": class.id("Bo") }]]);
    class.take(&file, owners, false);
    assert_eq!(class.totals("Bo"), "not sure yet 1 0 1 2 50% 1");
    assert_eq!(class.totals("Bo (2)"), "not sure yet 1 0 2 2 100% 2");
    assert_eq!(class.asked_about(&file), asked);

    // One pupil sent a form twice, and the row that is left out does not shut them out next time.
    let mut class = Device::with("Ann\nBo");
    class.take(
        &file,
        json!([[0, { "pupil": class.id("Bo") }], [2, "nobody"]]),
        false,
    );
    assert_eq!(class.totals("Bo"), "not sure yet 1 0 2 2 100% 2");
    assert_eq!(class.asked_about(&file), asked);

    let answers = results("name,cards,answer\nBo,1 2 3 4,1*2*3*4\nBo,1 2 3 4,1+2+3+4");
    let asked = json!({ "type": "match", "results": answers });
    assert_eq!(Device::with("Bo").ask(asked.clone())["matched"], 1);
    let said = Device::with("Bo\nBo").try_in(Lang::En, asked).unwrap_err();
    assert!(said.contains("“Bo” is on lines 2, 3"), "{said}");
}

#[test]
fn a_corrected_match_takes_the_marks_back_and_a_late_namesake_does_not() {
    let mut class = Device::with("Ann\nBo\nBo");
    let [first, second] = ["Bo", "Bo (2)"].map(|name| json!([[0, { "pupil": class.id(name) }]]));
    let both = |class: &Device| {
        ["Bo", "Bo (2)"].map(|name| class.totals(name).replace("not sure yet ", ""))
    };
    let file = results("name,1 2 3 4,2 2 6 6\nBo,✓,✗\nAnn,✓,✓");
    class.take(&file, first.clone(), false);
    class.take(&file, second, false);
    assert_eq!(both(&class), ["0 1 0 0 – 0", "1 0 1 2 50% 1"]);
    class.take(&results("name,1 2 3 4,2 2 6 6\nBo,✓,✓"), first, false);
    assert_eq!(both(&class), ["1 0 2 2 100% 2", "1 0 1 2 50% 1"]);
}

#[test]
fn a_doubtful_answer_is_judged_under_the_papers_rules() {
    let mut class = Device::with("Ann");
    let sections = json!([{ "hands": "1 5 5 5", "rules": "junior" }, { "hands": "2 4 6 8", "task": "many" }, { "hands": "1 1 1 1", "task": "impossible" }]);
    let id = class.enter(
        &ask(json!({ "type": "new_paper", "sections": sections }))["saved"],
        "2026-03-02",
        &[],
    );
    for (number, text, ways) in [
        (1, "(5-1/5)*5", 0),
        (2, "6*8/(4-2); 8*6/(4-2); 2*6+4+8", 2),
        (3, "no", 1),
        (3, "yes", 0),
    ] {
        let judged = class.ask(json!({ "type": "judge", "paper": id, "pupil": class.id("Ann"), "number": number, "text": text }));
        assert_eq!(judged["ways"], ways, "{judged}");
    }
}

#[test]
fn an_absence_from_some_questions_leaves_the_marks_of_the_paper() {
    let mut class = Device::with("Ann\nBo");
    let sheet = paper(json!({ "hands": THREE_EIGHTS }));
    class.enter(&sheet, "2026-03-09", &[("Bo", &[5])]);
    let before = class.totals("Bo");
    let form = json!({ "paper": sheet, "wants_results": true });
    let part = mark("name,Q1\nAnn,3+8+1+1\nBo,absent", form);
    class.take(&part["content"], json!([]), false);
    assert_eq!(
        [class.totals("Ann"), class.totals("Bo")],
        [before.as_str(); 2]
    );
}

#[test]
fn a_band_goes_by_part_marks_and_needs_every_mark_to_be_read() {
    let file = "name,1 2 3 4,3 3 8 8\nAnn,5,5\nBo,1,1\nCy,4,3\nDi,5,\nEd,5,0.5";
    let report = mark(file, json!({ "ranks": false }));
    let rows = ["Ann", "Bo", "Cy", "Di", "Ed"]
        .map(|name| cells_beside(name, &report["content"]).join(" "));
    assert_eq!(
        rows,
        [
            "Excellent Ann 10 ✓ ✓",
            "Not yet Bo 2 ✗ ✗",
            "Good Cy 7 ✓ ✓",
            "Not yet Di 5 ✓ –",
            "– Ed 5 ✓ "
        ]
    );
}

#[test]
fn part_marks_have_the_same_points_and_bands_in_the_book() {
    let names = ["Ann", "Bo", "Cy"];
    for (file, expected) in [
        (
            "name,1 2 3 4,3 3 8 8\nAnn,✓,8/(3-8/3)\nBo,3,3\nCy,5,5",
            [
                "Excellent Ann 10 ✓ ✓",
                "Pass Bo 6 ✓ ✓",
                "Excellent Cy 10 ✓ ✓",
            ],
        ),
        (
            "name,1 2 3 4,3 3 8 8\nAnn,2/5,3/5\nBo,1/5,1/5\nCy,0/5,",
            ["Not yet Ann 5 ✗ ✓", "Not yet Bo 2 ✗ ✗", "Not yet Cy 0 ✗ –"],
        ),
        (
            "name,1 2 3 4,3 3 8 8\nAnn,4,4\nBo,4,1\nCy,1,0\n,9,5",
            ["Excellent Ann 8 ✓ ✓", "Pass Bo 5 ✓ ✗", "Not yet Cy 1 ✗ ✗"],
        ),
        (
            "name,1 2 3 4,3 3 8 8\nAnn,✓,✓\nBo,✓,3\nCy,✗,✓",
            [
                "Excellent Ann 2 ✓ ✓",
                "Excellent Bo 4 ✓ ✓",
                "Not yet Cy 1 ✗ ✓",
            ],
        ),
        (
            "name,1 2 3 4,3 3 8 8\nAnn,1/1,1/1\nBo,1/1,0/1\nCy,0/1,0/1",
            [
                "Excellent Ann 2 ✓ ✓",
                "Not yet Bo 1 ✓ ✗",
                "Not yet Cy 0 ✗ ✗",
            ],
        ),
    ] {
        let (mut class, form) = (Device::with(&names.join("\n")), json!({ "ranks": false }));
        let id = class.take(&results(file), json!([]), false)["paper"].take();
        let kept = class.ask(json!({ "type": "report", "paper": id, "form": form }));
        for report in [mark(file, form), kept] {
            let rows = names.map(|name| cells_beside(name, &report["content"]).join(" "));
            assert_eq!(rows, expected, "{file}");
        }
    }
    let stored = serde_json::from_str::<KeptMark>(r#"[{"out_of":5},2]"#).unwrap();
    assert_eq!(stored, KeptMark::Scored(Given::OutOf(5), 2));
}

#[test]
fn a_file_with_a_mark_that_was_not_read_stays_out_of_the_book() {
    let file = BASE64.encode(b"name,1 2 3 4,3 3 8 8\nAnn,5,5\nBo,2.5,4\nCy,4,3");
    let asked = json!({ "type": "mark", "file": file, "wants_results": true });
    let refusal = ask_in(Lang::En, asked).unwrap_err();
    assert!(
        refusal.contains("Correct the file first") && refusal.contains("line 3: “2.5”"),
        "{refusal}"
    );
}
