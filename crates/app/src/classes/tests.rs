use data_encoding::BASE64;
use make24_game::{Lang, Puzzle};
use serde_json::{Value, json};

use super::pasted::listed;
use crate::teacher;
use crate::worksheet::Paper;

const VERSION_1: &str = include_str!("../../tests/fixtures/class-1.json");
/// Each is first solved as 3 × 8.
const THREE_EIGHTS: &str = "3 8 1 1\n3 8 2 2\n3 8 5 5\n3 8 7 7\n3 8 10 10";

fn ask_in(lang: Lang, question: Value) -> Result<Value, String> {
    let request = json!({ "question": question }).to_string();
    let reply = teacher::answer(request.as_bytes(), 7, &|_| true, lang)
        .map_err(|refusal| refusal.message)?;
    Ok(serde_json::from_str::<Value>(&reply).unwrap()["view"].take())
}

fn ask(question: Value) -> Value {
    ask_in(Lang::En, question).unwrap()
}

fn paper(section: Value) -> Value {
    ask(json!({ "type": "new_paper", "sections": [section] }))["saved"].take()
}

fn mark(file: &str, mut form: Value) -> Value {
    form["type"] = "mark".into();
    form["file"] = BASE64.encode(file.as_bytes()).into();
    let mut view = ask(form);
    assert!(view["problem"].is_null(), "{view}");
    view["report"].take()
}

fn results(file: &str) -> Value {
    mark(file, json!({ "wants_results": true }))["content"].take()
}

/// The text of each cell of the first row that has this one.
fn cells_beside(name: &str, html: &Value) -> Vec<String> {
    let text = |cell: &str| {
        String::from_iter(
            cell.split('<')
                .filter_map(|part| Some(part.split_once('>')?.1)),
        )
    };
    let rows = html
        .as_str()
        .unwrap()
        .split("<tr>")
        .map(|row| row.split("</tr>").next().unwrap());
    let mut rows =
        rows.map(|row| Vec::from_iter(row.replace("<th", "<td").split("<td").skip(1).map(text)));
    rows.find(|cells| cells.iter().any(|cell| cell == name))
        .unwrap_or_default()
}

/// A class as a device keeps it.
struct Device(Value);

impl Device {
    fn with(list: &str) -> Self {
        let mut device = Self(json!({ "version": 1, "name": [1, "4B"] }));
        device.change(json!({ "type": "add_pupils", "list": list }));
        device
    }

    fn try_in(&self, lang: Lang, question: Value) -> Result<Value, String> {
        ask_in(
            lang,
            json!({ "type": "class", "class": self.0.to_string(), "question": question }),
        )
    }

    fn ask(&self, question: Value) -> Value {
        self.try_in(Lang::En, question).unwrap()
    }

    fn place<'k>(&mut self, path: impl IntoIterator<Item = &'k str>) -> &mut Value {
        path.into_iter()
            .fold(&mut self.0, |node, key| &mut node[key])
    }

    fn set(&mut self, path: &str, value: Value) {
        *self.place(path.split('/')) = json!([1, value]);
    }

    fn change(&mut self, question: Value) -> Value {
        let reply = self.ask(question);
        for change in reply["changes"].as_array().unwrap() {
            let place = self.place(
                change["path"]
                    .as_array()
                    .unwrap()
                    .iter()
                    .map(|key| key.as_str().unwrap()),
            );
            match change.get("value") {
                Some(value) => *place = json!([1, value]),
                None if place.is_null() => *place = json!({}),
                None => {}
            }
        }
        reply
    }

    fn overview(&self) -> Value {
        self.ask(json!({ "type": "overview" }))
    }

    fn id(&self, name: &str) -> String {
        let pupils = self.0["pupils"].as_object().unwrap();
        pupils
            .iter()
            .find(|(_, pupil)| pupil["name"][1] == name)
            .unwrap()
            .0
            .clone()
    }

    /// Enters a paper with each named pupil's misses, and gives its id.
    fn enter(&mut self, sheet: &Value, date: &str, misses: &[(&str, &[usize])]) -> String {
        let begun = self.change(json!({ "type": "begin", "sheet": sheet, "date": date }));
        let id = begun["paper"].as_str().unwrap().to_owned();
        for (name, numbers) in misses {
            for number in *numbers {
                self.set(
                    &format!("papers/{id}/rows/{}/marks/{number}", self.id(name)),
                    json!(0),
                );
            }
        }
        self.set(&format!("papers/{id}/done"), json!(true));
        id
    }

    fn take(&mut self, results: &Value, owners: Value, is_another: bool) -> Value {
        let taking = json!({ "title": "Quiz", "date": "2026-03-04", "owners": owners, "is_another": is_another });
        self.change(json!({ "type": "take", "results": results, "taking": taking }))
    }

    /// Each name that the teacher must say whose it is, with the guess.
    fn asked_about(&self, results: &Value) -> Value {
        let view = self.ask(json!({ "type": "match", "results": results }));
        let names = view["names"].as_array().unwrap().iter();
        let asked = names.filter(|name| name["is_remembered"] == false);
        asked
            .map(|name| json!([name["name"], name["owner"]]))
            .collect()
    }

    fn term(&self) -> Value {
        self.ask(json!({ "type": "term", "form": { "ranks": false } }))["content"].take()
    }

    /// The band, papers, absences, right answers, tries, share and points.
    fn totals(&self, name: &str) -> String {
        cells_beside(name, &self.term())[1..8].join(" ")
    }
}

#[test]
fn a_list_is_read_however_it_is_pasted() {
    for (list, names) in [
        ("Ann Lee\r\n\r\nSmith, Bo\n", "Ann Lee|Smith, Bo"),
        ("Name\n1. Ann\n2) Bo\n(3) Cy\n4B Di", "Ann|Bo|Cy|4B Di"),
        ("Ann, Bo Li; Cy", "Ann|Bo Li|Cy"),
        ("张三、李四，王五 赵六", "张三|李四|王五|赵六"),
        (
            "1、张三\n02 王 芳\n3号李四\n4欧阳修",
            "张三|王 芳|李四|欧阳修",
        ),
        ("1.张三 2.李四", "张三|李四"),
        (
            "四2班名单\n学号\t姓名\t性别\n01\t张三\t男\n02\t李四\t女",
            "张三|李四",
        ),
        ("01\t张三\t男\t4班\n02\t李四\t女\t4班", "张三|李四"),
        (
            "First name\tSurname\tHouse\nAnn\tLee\tRed\nBo\tLi\tBlue",
            "Ann Lee|Bo Li",
        ),
        ("张三\t李四\n王五\t赵六", "张三|王五|李四|赵六"),
        (
            "序号\t姓名\t性别\t序号\t姓名\n1\t张三\t男\t3\t王五\n2\t李四\t女",
            "张三|李四|王五",
        ),
        (
            "1\t张三\t男\t3\t王五\n2\t李四\t女\t4\t赵六",
            "张三|李四|王五|赵六",
        ),
        ("1\t张三\t男\t张建国\n2\t李四\t女\t李建军", "张三|李四"),
        (
            "1\tAnn\tLee\t3\tCy\tOz\n2\tBo\tLi\t4\tDi\tWu",
            "Ann Lee|Bo Li|Cy Oz|Di Wu",
        ),
        ("Name\tAge\nAnn\t9\nBo\t9\nTotal\t2", "Ann|Bo"),
        ("Ann\nBo\nTotal\t2", "Ann|Bo"),
        ("1\n2\n13", "1|2|13"),
        ("第一组：张三 李四 王五\n第2组\n赵六", "张三|李四|王五|赵六"),
        ("张三 男 13800138000\n李 四,女,139-0013-9000", "张三|李 四"),
        (
            "姓名：张三 性别：男\n李四（女） 王五13800138000",
            "张三|李四|王五",
        ),
        (
            "4.赵六 5.孙 七\n6、王 芳 7、张 男",
            "赵六|孙 七|王 芳|张 男",
        ),
        ("王 芳 李 明 张三 欧阳 修", "王 芳|李 明|张三|欧阳 修"),
        ("张伟 (2)\nAnn (2)\nPupil 107", "张伟 (2)|Ann (2)|Pupil 107"),
        ("Table 1: Ann, Bo\n3. Cy Li 4. Di", "Ann|Bo|Cy Li|Di"),
        ("Ann Lee 555 010 0199\nBo bo@example.org", "Ann Lee|Bo"),
    ] {
        let read = Vec::from_iter(listed(list).into_iter().map(|one| one.name));
        assert_eq!(read.join("|"), names, "{list}");
    }
}

#[test]
fn pupils_join_leave_and_are_renamed_without_losing_their_past() {
    let mut class = Device::with("Ann\nBo\nBo");
    class.enter(
        &paper(json!({ "hands": THREE_EIGHTS })),
        "2026-03-02",
        &[("Ann", &[1]), ("Bo (2)", &[1, 2, 3])],
    );
    let again = class.change(json!({ "type": "add_pupils", "list": "ANN\nBo\nBo\nCy" }));
    assert_eq!(
        again["notes"],
        json!(["Pupils added (1): Cy.", "Already in the class: 3."])
    );
    let taken = class.try_in(
        Lang::En,
        json!({ "type": "rename", "pupil": class.id("Ann"), "name": "cy" }),
    );
    assert!(taken.unwrap_err().contains("already"));
    class.change(json!({ "type": "rename", "pupil": class.id("Ann"), "name": "Anna <b>" }));
    class.set(&format!("pupils/{}/left", class.id("Bo (2)")), json!(true));
    assert_eq!(class.totals("Anna &lt;b&gt;"), "Good 1 0 4 5 80% 4");
    assert_eq!(class.totals("Bo (2) (left)"), "– 1 0 2 5 40% 2");
    assert_eq!(class.totals("Cy"), "not sure yet 0 0 0 0 – 0");
    assert_eq!(class.totals("Whole class"), "– 1 0 11 15 73% 11");
    let file = results("name,1 2 3 4\nAnn,1*2*3*4");
    class.take(&file, json!([]), false);
    assert_eq!(class.totals("Anna &lt;b&gt;"), "Good 2 0 5 6 83% 5");
}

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
fn an_erased_pupil_leaves_no_name_and_no_mark_and_can_join_afresh() {
    let mut class = Device::with("Ann\nBoris");
    let id = class.id("Boris");
    let sheet = paper(json!({ "hands": THREE_EIGHTS }));
    class.enter(&sheet, "2026-03-02", &[("Boris", &[1, 2])]);
    let file = results("name,1 2 3 4\nAnn,✓\nBorris,✗");
    class.take(&file, json!([[1, { "pupil": id }]]), false);
    class.change(json!({ "type": "rename", "pupil": id, "name": "Borya" }));
    class.change(json!({ "type": "erase", "pupil": id }));
    let stored = class.0.to_string();
    assert!(
        !stored.contains("Bor") && !stored.contains("marks"),
        "{stored}"
    );
    assert_eq!(class.totals("Whole class"), "– 2 0 6 6 100% 6");
    assert_eq!(class.asked_about(&file), json!([["Borris", null]]));
    class.change(json!({ "type": "add_pupils", "list": "Boris" }));
    assert_eq!(class.totals("Boris"), "not sure yet 0 0 0 0 – 0");
}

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

#[test]
fn a_damaged_or_newer_class_is_refused_by_its_cause() {
    for (old, new, cause) in [
        ("\"version\": 1\n", "\"version\": 2", "newer"),
        ("\"version\": 1\n", "\"other\": 1", "damaged"),
        ("2026-03-02", "2026-13-02", "damaged"),
        ("\"kind\": 0", "\"kind\": 9", "damaged"),
        ("\"absent\"", "7", "damaged"),
    ] {
        let class = Device(serde_json::from_str(&VERSION_1.replacen(old, new, 1)).unwrap());
        assert!(
            class
                .try_in(Lang::En, json!({ "type": "overview" }))
                .unwrap_err()
                .contains(cause),
            "{old}"
        );
    }
}

/// Teachers keep these for years, so mend the program and not this test.
#[test]
fn a_class_of_version_1_opens_whole() {
    let class = Device(serde_json::from_str(VERSION_1).unwrap());
    let totals =
        ["Anna", "王小雨", "Cy (left)", "Di", "Whole class"].map(|name| class.totals(name));
    assert_eq!(
        totals,
        [
            "Pass 2 0 3 5 60% 8",
            "not sure yet 1 1 1 2 50% 5",
            "– 1 0 3 3 100% 5",
            "not sure yet 1 0 2 2 100% 10",
            "– 2 1 9 12 75% 28"
        ]
    );
    assert_eq!(class.overview()["papers"].as_array().unwrap().len(), 4);
    let file = class
        .ask(json!({ "type": "match", "results": results("name,1 2 3 4\n王晓雨,✓\nAnn,✓\nEd,✓") }));
    assert!(
        file["names"]
            .as_array()
            .unwrap()
            .iter()
            .all(|name| name["is_remembered"] == true)
    );
}
