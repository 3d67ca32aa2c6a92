use super::*;

#[test]
fn a_paper_counts_once_it_is_done_and_only_within_the_term() {
    let (mut class, sheet) = (Device::with("Ann"), paper(json!({ "points": "2" })));
    let begin = json!({ "type": "begin", "sheet": sheet, "date": "2026-03-02" });
    let id = class.change(begin.clone())["paper"].take();
    let term = |class: &Device| class.try_in(Lang::En, json!({ "type": "term", "form": {} }));
    assert!(term(&class).unwrap_err().starts_with("No paper counts yet"));
    class.change(json!({ "type": "add_pupils", "list": "Bo" }));
    assert_eq!(class.ask(begin)["changes"], json!([]));
    assert_eq!(id, class.enter(&sheet, "2026-03-09", &[("Bo", &[12])]));
    assert_eq!(class.totals("Bo"), "Excellent 1 0 11 12 92% 22");
    let again = |is_another| json!({ "type": "begin", "sheet": sheet, "date": "2026-03-16", "is_another": is_another });
    assert!(
        class.change(again(false))["notes"][0]
            .as_str()
            .unwrap()
            .contains("already")
    );
    assert_ne!(class.change(again(true))["paper"], id);
    class.set("since", json!("2026-03-03"));
    assert!(term(&class).unwrap_err().contains("The term began on"));
}

#[test]
fn weeks_run_from_monday_and_an_absence_is_no_miss() {
    let mut class = Device::with("Ann\nBo");
    for (date, hand) in [
        ("2026-12-27", "1 2 3 4"),
        ("2026-12-28", "3 3 8 8"),
        ("2027-01-03", "1 5 5 5"),
    ] {
        let id = class.enter(&paper(json!({ "hands": hand })), date, &[("Ann", &[1])]);
        if hand != "1 5 5 5" {
            class.set(
                &format!("papers/{id}/rows/{}/away", class.id("Bo")),
                json!("absent"),
            );
        }
    }
    let term = class.term();
    let weeks = json!(term.as_str().unwrap().split("By week").nth(1));
    assert_eq!(cells_beside("Name", &weeks), ["Name", "21 Dec", "28 Dec"]);
    assert_eq!(cells_beside("Ann", &weeks), ["Ann", "0/1", "0/2"]);
    assert_eq!(cells_beside("Bo", &weeks), ["Bo", "absent", "1/1"]);
    assert_eq!(class.totals("Bo"), "not sure yet 1 2 1 1 100% 1");
}

#[test]
fn a_need_takes_five_tries_and_its_sheet_keeps_the_size_the_range_and_the_target() {
    let mut class = Device::with("Ann\nBo");
    let section = |count| json!({ "size": "3", "highest": "9", "target": "10", "technique": "add-subtract", "count": count });
    class.enter(
        &paper(section("4")),
        "2026-03-02",
        &[("Ann", &[1, 2, 3, 4])],
    );
    assert_eq!(class.overview()["groups"], json!([]));
    assert!(
        class.overview()["help"]
            .to_string()
            .contains("Not sure yet")
    );
    class.enter(&paper(section("1")), "2026-03-09", &[]);
    let groups = class.overview()["groups"].take();
    assert_eq!(
        groups[0]["pupils"],
        json!([[class.id("Ann"), "Ann", "1/5"]])
    );

    let file = "name,1 2 7 = 10,1 3 6 = 10\nA,✗,✗\nB,✗,✗\nC,✗,✓\nD,✗,✗";
    for (query, highest) in [
        (groups[0]["follow_up"].clone(), 9),
        (mark(file, json!({}))["follow_up"].take(), 7),
    ] {
        assert_eq!(dealt_for(&query), (12, 3, highest, 10));
    }
}

/// How many hands a follow-up sheet has, their size, their highest card, and their target.
fn dealt_for(query: &Value) -> (usize, usize, i32, i64) {
    let value = |name| {
        let (_, rest) = query.as_str().unwrap().split_once(name).unwrap();
        rest.split('&').next().unwrap()
    };
    let sheet = ask(
        json!({ "type": "follow_up", "techniques": [value("techniques=")], "like": [value("like=")] }),
    );
    let sheet = Paper::read(sheet["code"].as_str().unwrap(), &|_| true).unwrap();
    let shape = |puzzle: &Puzzle| (puzzle.hand().cards().len(), puzzle.rules().target());
    let (size, target) = shape(sheet.puzzles().next().unwrap());
    assert!(
        sheet
            .puzzles()
            .all(|puzzle| shape(puzzle) == (size, target))
    );
    let cards = sheet.puzzles().flat_map(|puzzle| puzzle.hand().cards());
    (sheet.puzzles().count(), size, *cards.max().unwrap(), target)
}

#[test]
fn a_groups_sheet_after_short_files_keeps_their_size_range_and_target() {
    let mut class = Device::with("Ann");
    for hands in [
        "1 1 8 = 10,2 2 6 = 10",
        "1 2 7 = 10,3 3 4 = 10",
        "2 3 5 = 10,2 4 4 = 10",
    ] {
        class.take(
            &results(&format!("name,{hands}\nAnn,✗,✗")),
            json!([]),
            false,
        );
    }
    let query = &class.overview()["groups"][0]["follow_up"];
    assert_eq!(dealt_for(query), (12, 3, 8, 10));
}

#[test]
fn a_file_of_marks_leaves_a_groups_sheet_with_the_classs_rules() {
    let mut class = Device::with("Ann");
    class.enter(
        &paper(json!({ "rules": "junior", "count": "1" })),
        "2026-03-02",
        &[],
    );
    let file = "name,3 8 1 1,3 8 2 2,3 8 5 5,3 8 7 7,3 8 6 6\nAnn,✗,✗,✗,✗,✗";
    let id = class.take(&results(file), json!([]), false)["paper"].take();
    let report = class.ask(json!({ "type": "report", "paper": id, "form": {} }));
    for query in [
        &class.overview()["groups"][0]["follow_up"],
        &report["follow_up"],
    ] {
        assert!(
            query.as_str().unwrap().ends_with("&rules=junior"),
            "{query}"
        );
    }
}

#[test]
fn a_slip_and_a_certificate_name_one_child() {
    let names = ["Annika", "Boris", "Cyrus"];
    let mut class = Device::with(&names.join("\n"));
    class.enter(
        &paper(json!({ "hands": THREE_EIGHTS })),
        "2026-03-02",
        &[("Boris", &[2, 3])],
    );
    for kind in ["slips", "certificates"] {
        let page = class.ask(json!({ "type": kind }))["content"].take();
        let named =
            |part: &str| Vec::from_iter(names.into_iter().filter(|name| part.contains(name)));
        let parts = page.as_str().unwrap().split("<section").skip(1);
        assert_eq!(Vec::from_iter(parts.map(named)), names.map(|name| [name]));
        let one = class
            .ask(json!({ "type": kind, "pupil": class.id("Boris") }))
            .to_string();
        assert_eq!(named(&one), ["Boris"]);
        assert_eq!(one.contains("3 8 2 2 → 24"), kind == "slips");
    }
}

#[test]
fn in_chinese_a_report_has_bands_and_no_order_by_score_unless_ranks_are_asked_for() {
    let mut class = Device::with("甲\n乙");
    let id = class.enter(
        &paper(json!({ "hands": THREE_EIGHTS })),
        "2026-03-02",
        &[("甲", &[1, 2])],
    );
    for kind in ["report", "term"] {
        let shown = |ranks: Value| {
            let view = class.try_in(
                Lang::Zh,
                json!({ "type": kind, "paper": id, "form": { "ranks": ranks } }),
            );
            let page = view.unwrap()["content"].take();
            let tables = page.as_str().unwrap().split_once("<table").unwrap().1;
            let cells = cells_beside("甲", &page);
            (
                cells[..2].contains(&"合格".into()),
                tables.find('甲') < tables.find('乙'),
                tables.contains("名次"),
            )
        };
        assert_eq!(
            [shown(json!(null)), shown(json!(true))],
            [(true, true, false), (false, false, true)]
        );
    }
}
